package alert

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/store"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// resting tells whether the channel must be left alone for now.
func (t *turn) resting() bool { return t.health.Stopped || t.health.RetryAt.After(t.now()) }

// deliver checks, sends and records the sealed message. A crash can repeat it, with its id, but cannot lose it.
func (d *desk) deliver(ctx context.Context) error {
	m, outlet := d.state.Sealed, d.Outlets[d.name]
	if err := d.course.Wake(ctx); err != nil {
		return err
	}
	items, err := itemsOf(ctx, d.course, m.Posts)
	if err != nil {
		return err
	}
	alert, err := d.compose(ctx, items, outlet.Audience())
	if err != nil {
		return err
	}
	if alert == nil {
		return d.record(m, func(tx *store.Tx, state *alertsv1.Desk) *alertsv1.Desk {
			d.finish(tx, m, items)
			return &alertsv1.Desk{Sent: state.Sent, Last: state.Last}
		})
	}
	err = outlet.Send(ctx, alert)
	if err != nil && ctx.Err() != nil {
		return ctx.Err() // That says nothing about the channel.
	}
	switch failure := d.attempt(err); {
	case failure == nil || failure.Delivered:
		d.metrics.sent.WithLabelValues(d.name, m.Kind).Inc()
		return d.record(m, func(tx *store.Tx, state *alertsv1.Desk) *alertsv1.Desk {
			d.finish(tx, m, items)
			return d.policy.Sent(state, policy.Kind(m.Kind), d.now())
		})
	case failure.Refused:
		return d.record(m, func(_ *store.Tx, state *alertsv1.Desk) *alertsv1.Desk {
			state.Sealed.Refused = true
			return state
		})
	}
	return nil
}

// finish settles a message's places, and gives a later one to each of its posts that is snoozed.
func (d *desk) finish(tx *store.Tx, m *alertsv1.Message, items []course.Item) {
	settle(tx, m.Places)
	kind := policy.Kind(m.Kind)
	for _, item := range items {
		if again, owed := policy.Postponed(kind, item, d.now()); owed {
			tx.Index(pendingIndex, place{channel: d.name, kind: kind, since: again, post: item.ID}.member(), true)
			mark := markOf(tx, item.ID)
			replaceMark(tx, item.ID, mark, d.policy.Postpone(mark, again))
		}
	}
}

// record changes the desk, unless another worker has finished with the message.
// It keeps trying, since the only other way on is to send again.
func (d *desk) record(m *alertsv1.Message, change func(*store.Tx, *alertsv1.Desk) *alertsv1.Desk) error {
	return d.Env.Retry(d.whole, Name, func() error {
		return store.Update(d.whole, d.Store, d.course.Name, func(tx *store.Tx) error {
			if state := get[alertsv1.Desk](tx, deskKey+d.name); state.Sealed.GetId() == m.Id {
				put(tx, deskKey+d.name, change(tx, state))
			}
			return nil
		})
	})
}

// attempt notes the result of an attempt in the channel's health, and returns its failure, if any.
func (t *turn) attempt(err error) *channel.Failure {
	h, now := &t.health, t.now()
	t.attempted, h.LastAttempt, h.Error = true, now, ""
	failure, worded := errors.AsType[*channel.Failure](err)
	if err != nil && !worded {
		failure = channel.Unreachable(err)
	}
	if failure == nil || failure.Delivered {
		h.LastSuccess, h.Failures, h.RetryAt, h.Throttled = now, 0, time.Time{}, false
	} else {
		h.Failures++
		h.RetryAt = now.Add(max(failure.RetryAfter+time.Millisecond, pause(h.Failures))).Truncate(time.Millisecond)
		h.Throttled, h.Stopped = failure.RetryAfter > 0, failure.Gone
	}
	if failure != nil {
		h.Error = failure.Problem
		t.metrics.failures.WithLabelValues(t.name).Inc()
		t.Env.Log.Warn("a channel failed", zap.String("channel", t.name), zap.String("problem", failure.Problem), zap.Int("failures", h.Failures))
	}
	return failure
}

// pause is the wait after some failures in a row: about a second, doubling up to a minute.
func pause(failures int) (d time.Duration) {
	pace := &backoff.ExponentialBackOff{InitialInterval: time.Second, RandomizationFactor: 0.2, Multiplier: 2, MaxInterval: 50 * time.Second}
	for range min(failures, 8) {
		d = pace.NextBackOff()
	}
	return d
}
