package alert

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"sync"
	"time"

	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/store"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// leaseKey, in the channels' space, says which worker has a channel's turn.
const leaseKey = "lease:"

const renewal = agenda.Takeover / 5

func deskVisit(channel, course string, at time.Time) agenda.Visit {
	return agenda.Visit{Name: channel + "\x00" + course, At: at}
}

func deskOf(v agenda.Visit) (channel, course string) {
	channel, course, _ = strings.Cut(v.Name, "\x00")
	return channel, course
}

// dueDesks returns the due visits of this copy's channels, by channel.
func (r *Role) dueDesks(ctx context.Context) (map[string][]agenda.Visit, error) {
	due, err := r.desks.Due(ctx, r.now(), 0)
	if err != nil {
		return nil, err
	}
	byChannel := map[string][]agenda.Visit{}
	var unknown []agenda.Visit
	for _, visit := range due {
		name, _ := deskOf(visit)
		if _, known := r.Outlets[name]; known {
			byChannel[name] = append(byChannel[name], visit)
		} else {
			// If a copy with another config has the channel, its sweep asks for the visit again.
			unknown = append(unknown, visit)
		}
	}
	return byChannel, r.desks.Replace(ctx, unknown, nil)
}

// turn is one worker's hold on a channel. With one sender at a time, a service's Retry-After binds every copy.
type turn struct {
	*Role
	name, holder string
	// whole outlasts the lease: what was sent is worth recording even after that is lost.
	whole     context.Context
	health    channel.Health
	attempted bool
	// waiting says, for each course visited, whether the channel's failure holds up its message.
	waiting map[string]bool
}

// takeTurn visits some desks of a channel, unless another worker has it. It starts no visit after stop.
func (r *Role) takeTurn(ctx context.Context, stop <-chan struct{}, name string, due []agenda.Visit) (taken bool, err error) {
	t := &turn{Role: r, name: name, holder: rand.Text(), whole: ctx, waiting: map[string]bool{}}
	if taken, err := t.lease(ctx, func(tx *store.Tx) { t.health = channel.EditHealth(tx, name, r.Outlets[name].describe) }); !taken {
		return false, err
	}
	held, release := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() {
		defer release()
		t.renew(held)
	})
	err = t.visitAll(held, stop, due)
	release()
	renewing.Wait()
	return true, errors.Join(err, t.end(ctx))
}

// lease takes or extends the lease, if it is free or already this turn's, and with it calls also.
func (t *turn) lease(ctx context.Context, also func(*store.Tx)) (taken bool, err error) {
	err = store.Update(ctx, t.Store, channel.Space, func(tx *store.Tx) error {
		lease := get[alertsv1.Lease](tx, leaseKey+t.name)
		if taken = lease.Holder == t.holder || lease.Until <= t.now().UnixMilli(); taken {
			put(tx, leaseKey+t.name, &alertsv1.Lease{Holder: t.holder, Until: t.now().Add(agenda.Takeover).UnixMilli()})
			also(tx)
		}
		return nil
	})
	return taken && err == nil, err
}

// renew returns when ctx ends, or when the lease is lost or about to be.
func (t *turn) renew(ctx context.Context) {
	for renewed := time.Now(); time.Since(renewed) < agenda.Takeover-renewal; {
		select {
		case <-time.After(renewal):
		case <-ctx.Done():
			return
		}
		started := time.Now()
		inTime, cancel := context.WithDeadline(ctx, renewed.Add(agenda.Takeover))
		taken, err := t.lease(inTime, func(*store.Tx) {})
		cancel()
		if taken {
			renewed = started
		} else if err == nil {
			return
		}
	}
}

func (t *turn) visitAll(ctx context.Context, stop <-chan struct{}, due []agenda.Visit) error {
	claimed, err := t.desks.Claim(ctx, due, t.now())
	if err != nil {
		return err
	}
	// A visit that fails or is never made keeps its claim, and so comes again.
	var done, next []agenda.Visit
	for _, visit := range claimed {
		select {
		case <-stop:
			return t.desks.Replace(ctx, done, next)
		default:
		}
		_, course := deskOf(visit)
		switch again, err := t.visit(ctx, t.Courses.Course(course)); {
		case err != nil && (t.Env.FailFast || ctx.Err() != nil):
			return err
		case err != nil:
			t.Env.Log.Warn("will deliver again", zap.String("channel", t.name), zap.String("course", course), zap.Error(err))
		case again.IsZero():
			done = append(done, visit)
		default:
			done, next = append(done, visit), append(next, deskVisit(t.name, course, again))
		}
	}
	return t.desks.Replace(ctx, done, next)
}

// end gives up the lease, and records what the turn learned of the channel.
func (t *turn) end(ctx context.Context) error {
	_, err := t.lease(ctx, func(tx *store.Tx) {
		tx.Put(leaseKey+t.name, nil)
		channel.EditHealth(tx, t.name, func(h *channel.Health) {
			if t.attempted {
				*h = t.health
			}
		})
		for course, waiting := range t.waiting {
			channel.MarkWaiting(tx, t.name, course, waiting)
		}
	})
	return err
}
