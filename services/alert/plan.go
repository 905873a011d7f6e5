package alert

import (
	"context"
	"fmt"
	"slices"
	"time"

	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/store"
)

// planBatch is how many of the agenda's visits are claimed at a time, and planCalls how many are made at once.
const planBatch, planCalls = 128, 8

// planDue plans some of the courses that are due, and returns how many visits it took from the agenda.
func (r *Role) planDue(ctx context.Context) (int, error) {
	courses := r.Courses.Agenda()
	due, err := courses.Due(ctx, r.now(), planBatch)
	if len(due) == 0 {
		return 0, err
	}
	claimed, err := courses.Claim(ctx, due, r.now())
	if err != nil {
		return 0, err
	}
	timers, desks := make([][]agenda.Visit, len(claimed)), make([][]agenda.Visit, len(claimed))
	var calls errgroup.Group
	calls.SetLimit(planCalls)
	for i, visit := range claimed {
		calls.Go(func() (err error) {
			if timers[i], desks[i], err = r.plan(ctx, r.Courses.Course(visit.Name)); err == nil || r.Env.FailFast || ctx.Err() != nil {
				return err
			}
			// Its claim stays, so it is tried again soon and holds up no other course.
			timers[i] = []agenda.Visit{visit}
			r.Env.Log.Warn("will plan alerts again", zap.String("course", visit.Name), zap.Error(err))
			return nil
		})
	}
	if err := calls.Wait(); err != nil {
		return 0, err
	}
	// The claims go last, so that whatever a crash interrupts is done again.
	if err := r.desks.Add(ctx, slices.Concat(desks...)...); err != nil {
		return 0, err
	}
	return len(due), courses.Replace(ctx, claimed, slices.Concat(timers...))
}

// plan makes pending whatever a course's candidates and timers call for. It returns the visits that must follow.
func (r *Role) plan(ctx context.Context, c course.Course) (timer, desks []agenda.Visit, err error) {
	p := planner{role: r, course: c, policy: r.Policy(c.Name), now: r.now()}
	err = c.TakeCandidates(ctx, func(tx *store.Tx, items []course.Item) error { return p.in(tx).consider(ctx, items) })
	if err == nil {
		err = p.ringTimers(ctx)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("planning the alerts of %q: %w", c.Name, err)
	}
	p.count()
	if timer, err = r.firstTimer(ctx, c.Name); err != nil {
		return nil, nil, err
	}
	lanes, err := r.lanes(ctx, c.Name, "")
	for _, oldest := range lanes {
		if p.now.Sub(oldest.since) > abandoned {
			r.Env.Log.Warn("gave up on alerts after 30 days", zap.String("course", c.Name), zap.String("channel", oldest.channel))
			if err := r.trim(ctx, c.Name, oldest, p.now); err != nil {
				return nil, nil, err
			}
		}
		if _, known := r.Outlets[oldest.channel]; known {
			desks = append(desks, deskVisit(oldest.channel, c.Name, p.policy.Gathered(oldest.kind, oldest.since)))
		}
	}
	return timer, desks, err
}

// planner is one visit to a course.
type planner struct {
	role   *Role
	course course.Course
	policy policy.Policy
	now    time.Time

	// tx is the update in progress, and decided its decisions.
	tx      *store.Tx
	decided []policy.Reason
}

// in starts an attempt at an update. The decisions of one that conflicts are counted twice, which a rate can bear.
func (p *planner) in(tx *store.Tx) *planner {
	p.tx = tx
	return p
}

func (p *planner) count() {
	for _, reason := range p.decided {
		p.role.metrics.decisions.WithLabelValues(string(reason)).Inc()
	}
}

// pend lists a post, or a digest, for some channels.
func (p *planner) pend(channels []string, kind policy.Kind, concept, post string) {
	for _, name := range channels {
		if _, known := p.role.Outlets[name]; known {
			p.tx.Index(pendingIndex, place{name, kind, p.now, concept, post}.member(), true)
		}
	}
}
