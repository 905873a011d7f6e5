package alert

import (
	"context"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/store"
)

// Start lists this copy's channels, and no others, for the dashboard. A restart
// often follows a repair, so it ends every wait that a service did not ask for.
func (r *Role) Start(ctx context.Context) error {
	listed, err := channel.ListHealth(ctx, r.Store)
	if err != nil {
		return err
	}
	return store.Update(ctx, r.Store, channel.Space, func(tx *store.Tx) error {
		for _, h := range listed {
			if _, known := r.Outlets[h.Name]; !known {
				channel.DropHealth(tx, h)
			}
		}
		for name, outlet := range r.Outlets {
			channel.EditHealth(tx, name, func(h *channel.Health) {
				outlet.describe(h)
				if h.Stopped = false; !h.Throttled {
					h.RetryAt = time.Time{}
				}
			})
		}
		return nil
	})
}

func (o Outlet) describe(h *channel.Health) {
	h.Type, h.Courses, h.Others = o.Type, o.Courses, o.Others
}

// Sweep puts back on the agenda every course that has work. It finds what
// waited for a stopped channel, and what a store's failover took off the agenda.
func (r *Role) Sweep(ctx context.Context) error {
	names, err := r.Courses.Names(ctx)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(names, planBatch) {
		var visits []agenda.Visit
		for _, name := range some {
			needed, err := r.needs(ctx, name)
			if err != nil {
				return err
			}
			visits = append(visits, needed...)
		}
		if err := r.Courses.Agenda().Add(ctx, visits...); err != nil {
			return err
		}
	}
	return nil
}

func (r *Role) needs(ctx context.Context, course string) ([]agenda.Visit, error) {
	candidates, err := r.Courses.Course(course).HasCandidates(ctx)
	if err != nil {
		return nil, err
	}
	pending, err := r.Store.Range(ctx, course, pendingIndex, store.Range{Limit: 1})
	if err != nil || candidates || len(pending) > 0 {
		return []agenda.Visit{{Name: course}}, err
	}
	return r.firstTimer(ctx, course)
}
