package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/backup"
	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/bus/kafkabus"
	"github.com/handraise/handraise/pkg/bus/sqlitebus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/redisstore"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
	"github.com/handraise/handraise/pkg/stream"
)

// needs is what a command uses of a deployment.
type needs struct {
	bus, store bool
	// create starts an embedded deployment where there is none. A command that
	// only reads must not, or a mistyped --data would look like an empty course.
	create bool
	// scratch makes an embedded one that dies with the process.
	scratch bool
}

// deployment is the bus and the store, or the one of them that a command needs.
type deployment struct {
	out     stream.Writer
	store   store.Store
	courses *course.Courses
}

func (a *app) onKafka() bool { return len(a.config.Kafka.Brokers) > 0 }
func (a *app) onRedis() bool { return a.config.Redis.URL != "" }

// embeddedExists tells whether a deployment has been started in the data folder.
func (a *app) embeddedExists() bool {
	return slices.ContainsFunc([]string{sqlitestore.Path(a.config.Data), sqlitebus.Path(a.config.Data)}, func(path string) bool {
		_, err := os.Stat(path)
		return !errors.Is(err, os.ErrNotExist)
	})
}

// using opens a deployment for the length of a call.
func (a *app) using(ctx context.Context, n needs, use func(*deployment) error) error {
	d, err := a.open(ctx, n)
	if err != nil {
		return err
	}
	defer d.close()
	return use(d)
}

func (a *app) open(ctx context.Context, n needs) (d *deployment, err error) {
	if embedded := n.bus && !a.onKafka() || n.store && !a.onRedis(); embedded && !n.create && !a.embeddedExists() {
		return nil, fmt.Errorf("there is no deployment in %s: name yours with --data, or with --kafka and --redis", a.config.Data)
	}
	d = &deployment{out: stream.Writer{Binary: n.scratch}}
	if n.bus {
		if d.out.Bus, err = a.openBus(ctx, n.scratch); err != nil {
			return nil, err
		}
	}
	if n.store {
		if err := a.attachStore(ctx, d, n.scratch); err != nil {
			d.close()
			return nil, err
		}
	}
	return d, nil
}

func (a *app) openBus(ctx context.Context, scratch bool) (bus.Bus, error) {
	if a.onKafka() {
		return kafkabus.Open(ctx, a.config.Kafka.Config, a.config.Prefix, a.log)
	}
	return sqlitebus.Open(ctx, a.config.Data, scratch)
}

func (a *app) openStore(ctx context.Context, scratch bool) (store.Store, error) {
	if a.onRedis() {
		return redisstore.Open(ctx, a.config.Redis.Config, a.config.Prefix, a.log)
	}
	return sqlitestore.Open(ctx, a.config.Data, scratch)
}

// busKey is in the store of a deployment on Kafka.
const busKey = "bus"

func (a *app) attachStore(ctx context.Context, d *deployment, scratch bool) error {
	s, err := a.openStore(ctx, scratch)
	if err != nil {
		return err
	}
	d.store = s
	if err := backup.CheckWhole(ctx, s); err != nil {
		return err
	}
	if d.courses, err = course.Open(ctx, s, d.out, time.Now); err != nil || d.out.Bus == nil {
		return err
	}
	// An erasure or an import that went to the wrong bus would seem to succeed.
	return store.Update(ctx, s, store.Global, func(tx *store.Tx) error {
		if a.onKafka() {
			tx.Put(busKey, []byte("kafka"))
		} else if tx.Get(busKey) != nil {
			return errors.New("this store belongs to a deployment on Kafka: name its brokers with --kafka or in the config")
		}
		return nil
	})
}

func (d *deployment) close() {
	// Whatever was acknowledged is already durable, so a failure to close loses nothing.
	if d.out.Bus != nil {
		d.out.Bus.Close()
	}
	if d.store != nil {
		d.store.Close()
	}
}

// selected returns the course with a name, or with no name every course, with its settings applied to past posts.
func (d *deployment) selected(ctx context.Context, name string) ([]course.Course, error) {
	names, err := d.courses.Names(ctx)
	if err != nil {
		return nil, err
	}
	if name != "" {
		if !slices.Contains(names, name) {
			return nil, noSuchCourse(name, names)
		}
		names = []string{name}
	}
	courses := make([]course.Course, len(names))
	for i, name := range names {
		courses[i] = d.courses.Course(name)
		if err := courses[i].Apply(ctx); err != nil {
			return nil, err
		}
	}
	return courses, nil
}

// reading opens the store for a command that reads one course, or with no name all.
func (a *app) reading(ctx context.Context, name string, read func(*deployment, []course.Course) error) error {
	return a.using(ctx, needs{store: true}, func(d *deployment) error {
		if err := a.seed(ctx, d, false); err != nil {
			return err
		}
		a.warnOfBacklog(ctx)
		courses, err := d.selected(ctx, name)
		if err != nil {
			return err
		}
		return read(d, courses)
	})
}

// warnOfBacklog explains a report that lacks what was imported while nothing served the data folder.
func (a *app) warnOfBacklog(ctx context.Context) {
	if a.onKafka() || a.onRedis() {
		return
	}
	_ = a.using(ctx, needs{bus: true}, func(d *deployment) error { // The report stands without the warning.
		backlog, err := bus.Backlog(ctx, d.out.Bus)
		if backlog > 0 {
			a.log.Warn(report.Count(int(backlog), "message") + " not counted yet; `handraise serve` works through them")
		}
		return err
	})
}

// warnOfUnknownCourses catches a mistyped course in a grant. It is no error, since access may be given before the first post.
func (a *app) warnOfUnknownCourses(ctx context.Context, d *deployment, courses ...string) error {
	known, err := d.courses.Names(ctx)
	if err != nil {
		return err
	}
	for _, name := range courses {
		if name != "" && len(known) > 0 && !slices.Contains(known, name) {
			a.log.Warn(noSuchCourse(name, known).Error())
		}
	}
	return nil
}

func noSuchCourse(name string, known []string) error {
	return fmt.Errorf("there is no course %q; the courses are %q", name, known[:min(len(known), 20)])
}
