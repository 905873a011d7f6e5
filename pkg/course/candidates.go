package course

import (
	"context"

	"github.com/handraise/handraise/pkg/store"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const (
	// candidatesIndex holds the live posts that the alert role has yet to consider.
	candidatesIndex = "candidates"
	// dueIndex, in the global space, names the courses that may have candidates.
	dueIndex = "due"
)

// alarming tells whether a post could raise an alert, alone or with others.
func alarming(p *v1.LabeledPost) bool {
	return !p.Backfill && !p.Deleted && p.Role != Staff && (needOf(p) != "" || levelOf(p) == Confused)
}

// nominate makes a post a candidate, in the update that first gives this version its labels.
func (l *ledger) nominate(p *v1.LabeledPost) {
	if alarming(p) {
		l.tx.Index(candidatesIndex, "\x00"+p.Id, true)
	}
}

// withdraw takes an erased post out of the candidates.
func (l *ledger) withdraw(id string) { l.tx.Index(candidatesIndex, "\x00"+id, false) }

// announce follows the update that tracked some posts. It does not ask whether
// the update changed anything, so a redelivery makes up for a crash in between.
func (c Course) announce(ctx context.Context, posts []*v1.LabeledPost) error {
	for _, p := range posts {
		if alarming(p) {
			return c.enter(ctx, dueIndex, true)
		}
	}
	return nil
}

// Due returns the courses that track has given candidates since the last call, by any process.
func (cs *Courses) Due(ctx context.Context) ([]string, error) {
	names, err := cs.store.Range(ctx, store.Global, dueIndex, store.Range{})
	for i := 0; i < len(names) && err == nil; i++ {
		err = cs.Course(names[i]).enter(ctx, dueIndex, false)
	}
	return names, err
}

// TakeCandidates hands the candidates, a page at a time, to an update that also removes them.
func (c Course) TakeCandidates(ctx context.Context, take func(*store.Tx, []Item) error) error {
	return c.walk(ctx, candidatesIndex, store.Range{}, func(ids []string) error {
		return c.update(ctx, func(l *ledger) error {
			l.tx.Load(prefixed(postKey, ids)...)
			var items []Item
			for _, id := range ids {
				if item, ok := itemOf(l.posts.get(id)); ok {
					items = append(items, item)
				}
				l.withdraw(id)
			}
			return take(l.tx, items)
		})
	})
}
