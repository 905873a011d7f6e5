package course

import (
	"context"
	"maps"
	"slices"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// wantFlags follows a change to the queue. Reading first spares a write for all but the first change in a while.
func (c Course) wantFlags(ctx context.Context) error {
	listed, err := c.all.store.Range(ctx, store.Global, unflaggedIndex, store.Range{From: c.Name, To: c.Name + "\x00"})
	if err != nil || len(listed) > 0 {
		return err
	}
	return c.enter(ctx, unflaggedIndex, true)
}

// EachChangedQueue visits the courses whose queue may have changed since the last call, by any process.
func (cs *Courses) EachChangedQueue(ctx context.Context, visit func(Course) error) error {
	names, err := cs.store.Range(ctx, store.Global, unflaggedIndex, store.Range{})
	for i := 0; i < len(names) && err == nil; i++ {
		if err = cs.Course(names[i]).enter(ctx, unflaggedIndex, false); err == nil {
			err = visit(cs.Course(names[i]))
		}
	}
	return err
}

// Unflagged returns those among the first posts of the queue whose flagged sentence has not been looked for.
func (c Course) Unflagged(ctx context.Context, first int) ([]Item, error) {
	summary, err := c.Summary(ctx)
	if err != nil {
		return nil, err
	}
	var top []waiter
	for _, backlog := range []bool{false, true} {
		var source lanes
		if len(top) < first {
			err = source.open(ctx, c, summary, QueueQuery{}, backlog, waiter{}, first)
		}
		if err == nil {
			top, err = source.take(ctx, top, first)
		}
		if err != nil {
			return nil, err
		}
	}
	ids := make([]string, len(top))
	for i, w := range top {
		ids[i] = w.id
	}
	records, err := read[storev1.Post](ctx, c, postKey, ids)
	var items []Item
	for _, r := range records {
		if item, ok := itemOf(r); ok && r.Flagged == nil {
			items = append(items, item)
		}
	}
	return items, err
}

// Flag keeps the Flagged sentence of each post, which may be empty, unless the post's text has since changed.
func (c Course) Flag(ctx context.Context, items []Item) error {
	byID := map[string]Item{}
	for _, item := range items {
		byID[item.ID] = item
	}
	return c.update(ctx, func(l *ledger) error {
		l.tx.Load(prefixed(postKey, slices.Collect(maps.Keys(byID)))...)
		for id, item := range byID {
			if r := l.posts.get(id); counted(r) != nil && r.Labeled.GetText() == item.Text {
				l.countFlag(r, -1)
				l.posts.edit(id).Flagged = &item.Flagged
				l.countFlag(r, +1)
			}
		}
		return nil
	})
}

// countFlag lets an open page know that a sentence has been found.
func (l *ledger) countFlag(r *storev1.Post, n int32) {
	if r.GetFlagged() != "" {
		l.checksum(r.GetFlagged(), n)
	}
}
