package alert

import (
	"context"
	"errors"
	"time"

	"github.com/handraise/handraise/pkg/agenda"
)

// Advance is Run for a clock that the caller keeps: it does everything that is
// due up to a time, in order, and calls set to move the clock.
func (r *Role) Advance(ctx context.Context, to time.Time, set func(time.Time)) error {
	for {
		courses, err := r.Courses.Agenda().First(ctx)
		if err != nil {
			return err
		}
		desks, err := r.desks.First(ctx)
		if err != nil {
			return err
		}
		due := func(first []agenda.Visit) bool { return len(first) > 0 && !first[0].At.After(r.now()) }
		next, worked := to, false
		if due(courses) {
			_, err = r.planDue(ctx)
			worked = true
		} else if due(desks) {
			worked, err = r.deliverDue(ctx)
		}
		if err != nil {
			return err
		}
		if worked {
			continue
		}
		if !r.Now().Before(to) {
			return nil
		}
		for _, first := range append(courses, desks...) {
			if !first.At.After(r.now()) {
				first.At = r.now().Add(poll) // Another copy has the channel.
			}
			if first.At.Before(next) {
				next = first.At
			}
		}
		set(next)
	}
}

// deliverDue takes the turns that are due, one after another, and tells whether it got any.
func (r *Role) deliverDue(ctx context.Context) (worked bool, err error) {
	due, err := r.dueDesks(ctx)
	for name, visits := range due {
		taken, failure := r.takeTurn(ctx, ctx.Done(), name, visits)
		worked, err = worked || taken, errors.Join(err, failure)
	}
	return worked, err
}
