package alert

import (
	"context"
	"time"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/store"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// digestTimer stands where a post's id does in other timers.
const digestTimer = ""

func timer(millis int64, id string) string { return agenda.Stamp(time.UnixMilli(millis)) + id }

// markOf returns a post's mark, or nil.
func markOf(tx *store.Tx, id string) *alertsv1.Mark {
	if tx.Get(markKey+id) == nil {
		return nil
	}
	return get[alertsv1.Mark](tx, markKey+id)
}

// replaceMark moves a post's timer with its mark. Every mark has one timer, the last of which deletes it.
func replaceMark(tx *store.Tx, id string, old, next *alertsv1.Mark) {
	if next == old {
		return
	}
	if old != nil {
		tx.Index(timersIndex, timer(old.Due, id), false)
	}
	if next != nil {
		tx.Index(timersIndex, timer(next.Due, id), true)
	}
	put(tx, markKey+id, next)
}

// take carries out a step.
func (p *planner) take(id string, mark *alertsv1.Mark, step policy.Step) {
	p.decided = append(p.decided, step.Reason)
	p.pend(step.To, step.Kind, "", id)
	replaceMark(p.tx, id, mark, step.Mark)
}

func (p *planner) scheduleDigest(watch *alertsv1.Watch) {
	if watch.Digest = p.policy.NextDigest(watch, p.now); watch.Digest != 0 {
		p.tx.Index(timersIndex, timer(watch.Digest, digestTimer), true)
	}
}

func (p *planner) ringTimers(ctx context.Context) error {
	due := agenda.Through(p.now)
	due.Limit = 250
	for timers, err := range store.Pages(ctx, p.role.Store, p.course.Name, timersIndex, due) {
		if err == nil {
			err = p.course.Wake(ctx)
		}
		if err == nil {
			err = store.Update(ctx, p.role.Store, p.course.Name, func(tx *store.Tx) error { return p.in(tx).ring(ctx, timers) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ring checks each timer against its record, since another worker may have rung it.
func (p *planner) ring(ctx context.Context, timers []string) error {
	ids := make([]string, len(timers))
	for i, member := range timers {
		_, ids[i] = agenda.Unstamp(member)
		p.tx.Index(timersIndex, member, false)
	}
	load(p.tx, markKey, ids)
	items := map[string]course.Item{}
	err := p.course.Items(ctx, ids, func(item course.Item) error {
		items[item.ID] = item
		return nil
	})
	for i, id := range ids {
		if id == digestTimer {
			p.ringDigest(timers[i])
		} else if mark := markOf(p.tx, id); mark != nil && timer(mark.Due, id) == timers[i] {
			p.take(id, mark, p.policy.Revisit(items[id], mark, p.now))
		}
	}
	return err
}

func (p *planner) ringDigest(member string) {
	watch := get[alertsv1.Watch](p.tx, watchKey)
	if timer(watch.Digest, digestTimer) != member {
		return
	}
	if p.policy.Digest != nil {
		p.pend(p.policy.Staff(), policy.Digest, "", "")
	}
	p.scheduleDigest(watch)
	put(p.tx, watchKey, watch)
}

// firstTimer is the visit that a course's timers need, if any.
func (r *Role) firstTimer(ctx context.Context, course string) ([]agenda.Visit, error) {
	members, err := r.Store.Range(ctx, course, timersIndex, store.Range{Limit: 1})
	if len(members) == 0 {
		return nil, err
	}
	at, _ := agenda.Unstamp(members[0])
	return []agenda.Visit{{Name: course, At: at}}, nil
}
