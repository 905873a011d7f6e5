package course

import (
	"context"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/store"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const (
	// candidatesIndex holds the live posts that the alert role has yet to consider.
	candidatesIndex = "candidates"
	// agendaIndex, in the global space, says when the alert role must next look at which course.
	agendaIndex = "agenda"
)

// Fresh is how long after its receipt every live edit of a post is a candidate.
// The alert role remembers for that long what it has sent about the post.
const Fresh = 7 * 24 * time.Hour

// alarming tells whether a post could raise an alert, alone or with others.
func alarming(p *v1.LabeledPost) bool {
	return !p.Backfill && !p.Deleted && p.Role != Staff && (needOf(p) != "" || levelOf(p) == Confused)
}

// Gravity ranks the reasons. It is 0 for a post that can wait for its turn in the queue.
func (r Reason) Gravity() int {
	return slices.Index([]Reason{Unscored, Urgent, Blocked, Distress}, r) + 1
}

// InDistress tells whether a post reads as distress, answered or not.
func (item Item) InDistress() bool { return item.Reason == Distress || item.Distress >= Likely }

// nominate makes a post a candidate, in the update that first gives this version its labels.
// History stays history, and an old post old, through any edit that does not make it graver.
func (l *ledger) nominate(p *v1.LabeledPost) {
	if !alarming(p) {
		return
	}
	r := l.posts.get(p.Id)
	// With no earlier labels to compare, only distress is surely graver.
	was := Blocked
	if before := counted(r); before != nil {
		was = needOf(before)
	}
	old := r.History || r.Labeled != nil && l.course.all.now().Sub(time.Unix(r.Received, 0)) > Fresh
	if old && needOf(p).Gravity() <= was.Gravity() {
		return
	}
	l.tx.Index(candidatesIndex, "\x00"+p.Id, true)
}

// withdraw takes an erased post out of the candidates.
func (l *ledger) withdraw(id string) { l.tx.Index(candidatesIndex, "\x00"+id, false) }

// announce follows the update that tracked some posts. It does not ask whether
// the update changed anything, so a redelivery makes up for a crash in between.
func (c Course) announce(ctx context.Context, posts []*v1.LabeledPost) error {
	if !slices.ContainsFunc(posts, alarming) {
		return nil
	}
	return c.all.Agenda().Add(ctx, agenda.Visit{Name: c.Name})
}

// Agenda lists courses for the alert role. Track adds each one to which it gives candidates.
func (cs *Courses) Agenda() agenda.Agenda {
	return agenda.Agenda{Store: cs.store, Space: store.Global, Index: agendaIndex}
}

// HasCandidates tells whether TakeCandidates has anything to hand over.
func (c Course) HasCandidates(ctx context.Context) (bool, error) {
	members, err := c.all.store.Range(ctx, c.Name, candidatesIndex, store.Range{Limit: 1})
	return len(members) > 0, err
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
