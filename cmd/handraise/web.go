package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"

	"github.com/handraise/handraise/services/ingest"
	"github.com/handraise/handraise/services/web"
)

func (p *process) startWeb(ctx context.Context) error {
	url := p.dashboardURL(p.address.String())
	options := web.Options{
		Courses: p.courses, Accounts: p.accounts(), URL: url, OIDC: p.config.Web.OIDC,
		Bus: p.out.Bus, Publish: p.out.Raw, ReadPosts: ingest.File, Log: p.log,
	}
	site, err := web.New(p.routes, options)
	if err != nil {
		return err
	}
	p.background(func() {
		p.env.Every(ctx, web.ChoreInterval, "ending snoozes and sessions", func() error { return site.Chores(ctx) })
	})
	secret, err := options.Accounts.FirstLink(ctx)
	if secret != "" {
		// It is for whoever started the server, so it goes to them and not through the log.
		fmt.Fprintf(os.Stderr, "To make the first account, open this one-time link: %s\n", web.WelcomeLink(url, secret))
	}
	return err
}

// dashboardURL is web.url, or else the address at which a browser on this machine reaches a listener.
func (a *app) dashboardURL(listen string) string {
	if host, port, err := net.SplitHostPort(listen); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		listen = net.JoinHostPort("127.0.0.1", port)
	}
	return cmp.Or(a.config.Web.URL, "http://"+listen)
}

// configuredURL is the dashboard's address, for a command that does not serve it.
func (a *app) configuredURL() string { return a.dashboardURL(cmp.Or(a.config.Listen, defaultListen)) }
