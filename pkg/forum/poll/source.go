// Package poll is the one loop that reads every kind of forum. A poll lists the
// top of a board, down to a row that it saw the last time. Between polls a review
// walks the listings for edits and deletions; the first review is the backfill.
package poll

import (
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/store"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// longestBackoff bounds the wait after failed polls, unless the interval is longer.
const longestBackoff = 5 * time.Minute

// Source is a forum, and where its posts go.
type Source struct {
	Name     string
	Settings forum.Settings
	Forum    forum.Forum
	Client   *forum.Client

	Store store.Store
	// Publish returns once the posts are durable.
	Publish func(context.Context, []*v1.Post) error
	Log     *zap.Logger
	Metrics *Metrics
}

// Run polls whenever this worker holds the source's lease, until ctx ends.
func (s *Source) Run(ctx context.Context) {
	for ctx.Err() == nil {
		err := s.whileLeased(ctx, func(ctx context.Context, l ledger) error {
			defer s.Metrics.forget(s.Name)
			return (&poller{Source: s, ledger: l, retries: map[string]*retry{}}).run(ctx)
		})
		if err != nil && ctx.Err() == nil {
			s.Log.Warn("source paused", zap.String("source", s.Name), zap.Error(err))
		}
		sleep(ctx, leaseRenewal)
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

// poller is one worker's hold on a source.
type poller struct {
	*Source
	ledger ledger
	cursor cursor
	health forum.Health
	advice []string

	// turn counts the boards that have been listed in turn.
	turn    int
	pass    *pass
	retries map[string]*retry
	// trouble is a failure of one board in this poll, which stops no other.
	trouble error
}

func (p *poller) run(ctx context.Context) (err error) {
	if p.cursor, err = load[cursor](ctx, p.ledger, cursorKey); err != nil {
		return err
	}
	p.health = forum.Health{Name: p.Name, Type: p.Settings.Type, Course: p.Settings.Course, LastSuccess: p.cursor.Succeeded}
	for pause := p.Settings.Interval; ; {
		began := time.Now()
		p.trouble = nil
		err := p.poll(ctx, began)
		if err == nil {
			err = p.review(ctx, began.Add(p.Settings.Interval))
		}
		if ctx.Err() != nil || errors.Is(err, errLeaseLost) {
			return errLeaseLost
		}
		next := began.Add(p.Settings.Interval)
		if err == nil {
			pause = p.Settings.Interval
		} else {
			next = time.Now().Add(max(pause, p.Client.Held()))
			pause = max(p.Settings.Interval, min(2*pause, longestBackoff))
		}
		p.report(ctx, began, next, err)
		sleep(ctx, time.Until(next))
	}
}
