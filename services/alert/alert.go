// Package alert is the role that decides who is told of which posts and when, and delivers.
//
// It works in two halves that meet only in the store. Planning takes a course's
// candidates and timers, and lists posts as pending for channels. Delivery, one
// worker to a channel, seals what is pending into a message, reads its posts
// again, sends it, and only then records it. Package policy makes every decision.
package alert

import (
	"context"
	"sync"
	"time"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/worker"
)

// Name is the role's name.
const Name = "alert"

const (
	// poll is how often the agendas are read.
	poll = 100 * time.Millisecond
	// grace is how long an attempt in progress may take once the role is told to stop.
	grace = 10 * time.Second
)

// Outlet is a channel, and what its health says about it.
type Outlet struct {
	channel.Channel
	Type    string
	Courses []string
	Others  bool
}

// Options is what the role works with.
type Options struct {
	Env     worker.Env
	Store   store.Store
	Courses *course.Courses
	// Policy returns a course's policy.
	Policy  func(course string) policy.Policy
	Outlets map[string]Outlet
	Links   Links
	Now     func() time.Time
}

// Role is one copy of the role. Any number may share a store.
type Role struct {
	Options
	metrics instruments
	// desks says when which channel must next look at which course.
	desks agenda.Agenda
}

// New makes the role, and registers its metrics.
func New(o Options) *Role {
	return &Role{o, newInstruments(o), agenda.Agenda{Store: o.Store, Space: channel.Space, Index: "desks"}}
}

// now has the precision of the store's times.
func (r *Role) now() time.Time { return r.Now().Truncate(time.Millisecond) }

// Run works until ctx ends, and lets the attempts in progress finish.
func (r *Role) Run(ctx context.Context) {
	if r.Env.Retry(ctx, Name, func() error { return r.Start(ctx) }) != nil {
		return
	}
	lingering, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, abandon) })

	var tasks sync.WaitGroup
	defer tasks.Wait()
	tasks.Go(func() { r.Env.Every(ctx, 5*time.Minute, "sweeping alerts", func() error { return r.Sweep(ctx) }) })
	planned := make(chan struct{}, 1)
	tasks.Go(func() {
		r.repeat(ctx, nil, func() (bool, error) {
			courses, err := r.planDue(ctx)
			if courses > 0 && len(planned) == 0 {
				planned <- struct{}{}
			}
			return courses == planBatch, err
		})
	})
	// Each channel's turn has its own goroutine, so one that hangs delays no other.
	var busy sync.Map
	r.repeat(ctx, planned, func() (bool, error) {
		due, err := r.dueDesks(ctx)
		for name, visits := range due {
			if _, running := busy.LoadOrStore(name, true); !running {
				tasks.Go(func() {
					defer busy.Delete(name)
					_ = r.Env.Retry(ctx, Name, func() error { // It fails only with ctx.
						_, err := r.takeTurn(lingering, ctx.Done(), name, visits)
						return err
					})
				})
			}
		}
		return false, err
	})
}

// repeat calls step at every poll or nudge, and at once when it says that there is more.
func (r *Role) repeat(ctx context.Context, nudge <-chan struct{}, step func() (more bool, err error)) {
	for ctx.Err() == nil {
		more := false
		_ = r.Env.Retry(ctx, Name, func() (err error) { // It fails only with ctx.
			more, err = step()
			return err
		})
		if !more {
			select {
			case <-time.After(poll):
			case <-nudge:
			case <-ctx.Done():
			}
		}
	}
}
