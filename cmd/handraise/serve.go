package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/spf13/cobra"
	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/bus/sqlitebus"
	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/metrics"
	"github.com/handraise/handraise/pkg/scoring"
	"github.com/handraise/handraise/pkg/worker"
	"github.com/handraise/handraise/services/alert"
	"github.com/handraise/handraise/services/classify"
	"github.com/handraise/handraise/services/ingest"
	"github.com/handraise/handraise/services/preprocess"
	"github.com/handraise/handraise/services/track"
	"github.com/handraise/handraise/services/web"
)

const defaultListen = "127.0.0.1:8080"

func allRoles() []string {
	return []string{ingest.Name, preprocess.Name, classify.Name, track.Name, alert.Name, web.Name}
}

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the monitor: every role, or some",
		Long:  "Run the roles " + strings.Join(allRoles(), ", ") + " until interrupted.",
		Example: `  handraise serve
  handraise serve --roles classify --kafka 127.0.0.1:9092`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context()) },
	}
	addSettings(cmd, "listen", "roles", "model", "topic-model", "device")
	return addDeployment(cmd)
}

// process is one run of serve.
type process struct {
	*app
	*deployment
	roles []string
	// address is where the process listens.
	address net.Addr
	model   *scoring.Model
	env     worker.Env
	routes  httpapi.Router
	tasks   *errgroup.Group
}

func (p *process) runs(roles ...string) bool {
	return slices.ContainsFunc(roles, func(role string) bool { return slices.Contains(p.roles, role) })
}

func (a *app) serve(ctx context.Context) (err error) {
	p := &process{app: a, env: worker.Env{Log: a.log, Metrics: metrics.New()}, routes: httpapi.Router{ServeMux: http.NewServeMux(), Log: a.log}}
	if p.roles, err = a.roles(); err != nil {
		return err
	}
	listen := defaultListen
	if !p.runs(ingest.Name, web.Name) {
		listen = "127.0.0.1:0" // Nobody calls these roles, so any number can share a machine.
	}
	listener, err := net.Listen("tcp", cmp.Or(a.config.Listen, listen))
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()
	p.address = listener.Addr()
	if p.runs(classify.Name) {
		if p.model, err = a.openModel(); err != nil {
			return err
		}
		defer p.model.Close()
	}

	server := &httpapi.Server{Metrics: p.env.Metrics.Handler(), Log: a.log}
	tasks, running := errgroup.WithContext(ctx)
	p.tasks = tasks
	tasks.Go(func() error { return server.Serve(running, listener) })
	tasks.Go(func() error {
		files := p.fileStates()
		if err := p.connect(running); err != nil {
			return err
		}
		if p.runs(preprocess.Name) {
			p.background(func() { p.watchFiles(running, files) })
		}
		if err := p.start(running); err != nil {
			return err
		}
		server.Start(p.routes, p.checks())
		a.log.Info("serving", zap.Strings("roles", p.roles), zap.String("address", "http://"+p.address.String()))
		return nil
	})
	err = tasks.Wait()
	if p.deployment != nil {
		p.close()
	}
	if ctx.Err() != nil {
		a.log.Info("stopped")
		return nil
	}
	return err
}

func (a *app) roles() ([]string, error) {
	for _, role := range a.config.Roles {
		if !slices.Contains(allRoles(), role) {
			return nil, fmt.Errorf("there is no role %q; the roles are %s", role, strings.Join(allRoles(), ", "))
		}
	}
	if len(a.config.Roles) == 0 {
		return allRoles(), nil
	}
	return a.config.Roles, nil
}

// connect waits out an outage, and gives up on a mistake in the settings.
func (p *process) connect(ctx context.Context) error {
	n := needs{
		// The dashboard can do without the bus, except for uploads.
		bus:    p.runs(ingest.Name, preprocess.Name, classify.Name, track.Name, alert.Name) || p.onKafka() || !p.onRedis(),
		store:  true,
		create: true,
	}
	return p.env.Retry(ctx, "serve", func() (err error) {
		if p.deployment == nil {
			p.deployment, err = p.open(ctx, n)
		}
		if err == nil {
			err = p.seed(ctx, p.deployment, p.runs(preprocess.Name))
		}
		if err != nil && !temporary(err) {
			return backoff.Permanent(err)
		}
		return err
	})
}

func temporary(err error) bool {
	var marked interface{ Temporary() bool }
	_, network := errors.AsType[*net.OpError](err)
	return network || errors.As(err, &marked) && marked.Temporary()
}

// start wires the roles together.
func (p *process) start(ctx context.Context) error {
	p.env.Out = p.out
	env, tokens := p.env, access.Tokens{Store: p.store}
	if p.runs(ingest.Name) {
		endpoint := ingest.NewEndpoint(env, p.routes, tokens, p.config.MaxBacklog)
		p.background(func() { endpoint.Run(ctx) })
		if err := p.startSources(ctx); err != nil {
			return err
		}
	}
	if p.runs(preprocess.Name) {
		p.tasks.Go(func() error { return preprocess.Run(ctx, env, p.courses) })
	}
	if p.runs(classify.Name) {
		p.log.Info("model loaded", zap.String("model", p.model.Name()), zap.String("device", p.config.Device))
		p.tasks.Go(func() error { return classify.Run(ctx, env, p.model, p.courses) })
		p.background(func() { classify.FlagQueues(ctx, env, p.model, p.courses) })
		p.background(func() { classify.FitOnRequest(ctx, env, p.model, p.courses) })
	}
	if p.runs(track.Name) {
		p.tasks.Go(func() error { return track.Run(ctx, env, p.courses) })
		p.background(func() { track.Maintain(ctx, env, p.courses, time.Duration(p.config.RetentionDays)*24*time.Hour) })
	}
	if p.runs(alert.Name) {
		if err := p.startAlerts(ctx); err != nil {
			return err
		}
	}
	if p.runs(web.Name) {
		if err := p.startWeb(ctx); err != nil {
			return err
		}
	}
	if p.out.Bus != nil {
		env.Metrics.WatchLag(p.out.Bus)
	}
	if log, embedded := p.out.Bus.(*sqlitebus.Bus); embedded {
		p.background(func() {
			env.Every(ctx, time.Minute, "sweeping the log", func() error { return log.Sweep(ctx, time.Now()) })
		})
	}
	return nil
}

// background runs a task that cannot fail and that ends with the process.
func (p *process) background(task func()) {
	p.tasks.Go(func() error {
		task()
		return nil
	})
}

// checks is what readiness depends on.
func (p *process) checks() map[string]func(context.Context) error {
	checks := map[string]func(context.Context) error{"store": p.store.Ping}
	if p.out.Bus != nil {
		checks["bus"] = p.out.Bus.Ping
	}
	return checks
}
