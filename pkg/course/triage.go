package course

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// State is where staff have put a post.
type State string

// The states. A post that is Resolved or Snoozed is out of the queue.
const (
	Unhandled State = "open"
	Resolved  State = "resolved"
	Snoozed   State = "snoozed"
)

// Seen is a post at the revision that someone has before them.
type Seen struct {
	ID       string `json:"id"`
	Revision string `json:"revision"`
}

// Action is a change to staff's marks on a post. What it leaves unset stays as it is.
type Action struct {
	// Assignee is "" for nobody.
	Assignee *string
	State    State
	// Until is when a Snoozed post returns.
	Until  time.Time
	Labels Labels
	// Uncorrect brings back the model's labels.
	Uncorrect bool
	// Undo takes back the last change, and stands alone.
	Undo bool
}

// StaleError means that a post has changed since it was seen, and nothing was done.
type StaleError struct {
	// By is who changed it, or "" when its author edited it.
	By string
}

func (e *StaleError) Error() string {
	if e.By == "" {
		return "the post has changed since you loaded it, so nothing was done"
	}
	return e.By + " has changed the post since you loaded it, so nothing was done"
}

// Triage takes an action on every one of some posts, or on none, and returns their new revisions.
func (c Course) Triage(ctx context.Context, by string, posts []Seen, a Action) ([]Seen, error) {
	ids, done := make([]string, len(posts)), slices.Clone(posts)
	for i, p := range posts {
		ids[i] = p.ID
	}
	now := c.all.now().Unix()
	err := c.update(ctx, func(l *ledger) error {
		l.prefetch(ids)
		for i, seen := range posts {
			r := l.posts.get(seen.ID)
			if counted(r) == nil {
				return noPost(seen.ID)
			} else if revisionOf(r) != seen.Revision {
				return &StaleError{r.Triage.GetBy()}
			}
			before := cmp.Or(r.Triage.GetMarks(), &storev1.Marks{})
			marks := r.Triage.GetBefore()
			if !a.Undo {
				marks = a.applyTo(before, by, now)
			} else if marks == nil {
				return &NotFoundError{"there is nothing to undo"}
			}
			l.recount(seen.ID, func(r *storev1.Post) {
				r.Triage = &storev1.Triage{Revision: r.Triage.GetRevision() + 1, Marks: marks, By: by, At: now}
				if !a.Undo {
					r.Triage.Before = before
				}
			})
			done[i].Revision = revisionOf(r)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return done, c.wantFlags(ctx)
}

func (a Action) applyTo(old *storev1.Marks, by string, now int64) *storev1.Marks {
	m := proto.CloneOf(old)
	if a.Assignee != nil {
		m.Assignee = *a.Assignee
	}
	switch a.State {
	case Unhandled:
		m.ResolvedAt, m.SnoozedUntil = 0, 0
	case Resolved:
		m.ResolvedAt, m.SnoozedUntil = now, 0
	case Snoozed:
		m.ResolvedAt, m.SnoozedUntil = 0, max(a.Until.Unix(), now)
	}
	if a.Uncorrect {
		m.Correction = nil
	}
	if a.Labels != (Labels{}) {
		m.Correction = cmp.Or(m.Correction, &storev1.Correction{})
		proto.Merge(m.Correction, a.Labels.stored(by, now))
	}
	return m
}

// revisionOf covers the text too, so that nobody resolves words that they have not read.
func revisionOf(r *storev1.Post) string {
	return fmt.Sprintf("%d-%08x", r.Triage.GetRevision(), uint32(hash(r.Labeled.GetText())))
}

// reopen drops what was said of a post's old words, lest it hide a new cry for help. The assignee stays.
func reopen(r *storev1.Post) {
	if r.Flagged = nil; r.Triage != nil {
		r.Triage = &storev1.Triage{Revision: r.Triage.Revision + 1, Marks: &storev1.Marks{Assignee: r.Triage.Marks.GetAssignee()}}
	}
}

func stateOf(m *storev1.Marks) State {
	switch {
	case m.GetResolvedAt() != 0:
		return Resolved
	case m.GetSnoozedUntil() != 0:
		return Snoozed
	}
	return Unhandled
}

func (item *Item) showMarks(r *storev1.Post) {
	m := r.Triage.GetMarks()
	item.State, item.SnoozedUntil, item.Assignee = stateOf(m), unixTime(m.GetSnoozedUntil()), m.GetAssignee()
	item.Revision, item.ChangedBy, item.Undoable = revisionOf(r), r.Triage.GetBy(), r.Triage.GetBefore() != nil
	item.Corrected = labelsOf(m.GetCorrection()).Names()
}

// countMarks lists a post among the resolved, the snoozed and the corrected, or with n = -1 unlists it.
func (l *ledger) countMarks(id string, t *storev1.Triage, n int32) {
	if t == nil {
		return
	}
	l.checksum(id+strconv.FormatInt(t.Revision, 10), n)
	list := func(index, order string) {
		l.tx.Index(index, order+"\x00"+id, n > 0)
		l.tx.Add(totalsKey, index, int64(n))
	}
	switch stateOf(t.Marks) {
	case Resolved:
		list(resolvedIndex, latestFirst(t.Marks.ResolvedAt))
	case Snoozed:
		list(snoozedIndex, earliestFirst(t.Marks.SnoozedUntil))
	}
	if c := t.Marks.GetCorrection(); c != nil {
		list(correctedIndex, latestFirst(c.At))
	}
}

// Wake puts back in the queue the posts whose snooze is over. Reading the queue does it too.
func (c Course) Wake(ctx context.Context) error {
	now := c.all.now().Unix()
	return c.walk(ctx, snoozedIndex, store.Range{To: earliestFirst(now + 1)}, func(ids []string) error {
		return c.update(ctx, func(l *ledger) error {
			l.prefetch(ids)
			for _, id := range ids {
				if m := l.posts.get(id).Triage.GetMarks(); stateOf(m) == Snoozed && m.SnoozedUntil <= now {
					l.recount(id, func(r *storev1.Post) {
						m.SnoozedUntil = 0
						r.Triage = &storev1.Triage{Revision: r.Triage.Revision + 1, Marks: m}
					})
				}
			}
			return nil
		})
	})
}
