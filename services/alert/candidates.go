package alert

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// consider decides about a page of candidates, one by one and then together.
func (p *planner) consider(ctx context.Context, items []course.Item) error {
	if len(items) == 0 {
		return nil
	}
	load(p.tx, markKey, idsOf(items))
	watch := get[alertsv1.Watch](p.tx, watchKey)
	if watch.Active = p.now.UnixMilli(); watch.Digest == 0 {
		p.scheduleDigest(watch)
	}
	if watch.Volume == nil {
		watch.Volume = &alertsv1.Volume{}
	}
	for _, item := range items {
		mark := markOf(p.tx, item.ID)
		p.take(item.ID, mark, p.policy.Consider(item, mark, watch.Volume, p.now))
	}
	if err := p.findBurst(ctx, watch, items); err != nil {
		return err
	}
	put(p.tx, watchKey, watch)
	return p.findJumps(ctx, items)
}

func (p *planner) findBurst(ctx context.Context, watch *alertsv1.Watch, items []course.Item) error {
	if p.policy.NoteComplaints(watch, items, p.now) != policy.Ready {
		return nil
	}
	complaints, err := itemsOf(ctx, p.course, policy.IDs(watch.Complaints))
	if err != nil {
		return err
	}
	raised, err := itemsOf(ctx, p.course, policy.IDs(watch.Bursts))
	if err != nil {
		return err
	}
	reason, burst := p.policy.FindBurst(watch, complaints, raised, p.now)
	p.decided = append(p.decided, reason)
	for _, item := range burst {
		p.pend(p.policy.Recipients(item), policy.Burst, "", item.ID)
	}
	return nil
}

func (p *planner) findJumps(ctx context.Context, items []course.Item) error {
	confused := map[string][]course.Item{}
	for _, item := range items {
		if p.policy.Jump > 0 && policy.Stands(policy.Jump, item) {
			for _, concept := range item.Concepts {
				confused[concept] = append(confused[concept], item)
			}
		}
	}
	load(p.tx, conceptKey, slices.Collect(maps.Keys(confused)))
	for concept, items := range confused {
		record := get[alertsv1.Concept](p.tx, conceptKey+concept)
		if p.policy.NoteConfusion(record, items, p.now) == policy.Ready {
			if err := p.findJump(ctx, concept, record); err != nil {
				return err
			}
		}
		put(p.tx, conceptKey+concept, record)
	}
	return nil
}

func (p *planner) findJump(ctx context.Context, concept string, record *alertsv1.Concept) error {
	usual, err := usualConfusion(ctx, p.course, concept, p.now)
	if err != nil || !policy.Unusual(len(record.Confused), usual) {
		return err
	}
	confused, err := itemsOf(ctx, p.course, policy.IDs(record.Confused))
	reason, jump := p.policy.FindJump(record, confused, usual, p.now)
	p.decided = append(p.decided, reason)
	for _, item := range jump {
		p.pend(p.policy.Staff(), policy.Jump, concept, item.ID)
	}
	return err
}

// usualConfusion is the confused posts about a concept on an average day before the window. History counts here.
func usualConfusion(ctx context.Context, c course.Course, concept string, now time.Time) (float64, error) {
	end := now.Add(-policy.JumpWindow)
	counts, err := c.ConfusedBetween(ctx, end.AddDate(0, 0, -policy.UsualDays), end, concept)
	return float64(counts[concept]) / policy.UsualDays, err
}
