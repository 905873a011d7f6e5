package course

import (
	"context"
	"fmt"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// ledger is one atomic update of a course. A post's share of every count is a
// function of its labelled version, so a change subtracts the old share and adds the new.
type ledger struct {
	course   Course
	tx       *store.Tx
	posts    records[storev1.Post, *storev1.Post]
	replies  records[storev1.Replies, *storev1.Replies]
	learners records[storev1.Learner, *storev1.Learner]
	settings records[storev1.Settings, *storev1.Settings]

	// rostered holds each edited learner's member of learnersIndex as it was before the update.
	rostered map[string]string

	// What depends on other posts is worked out once, in settle.
	unsettledThreads, unsettledPosts map[string]bool
}

func (c Course) update(ctx context.Context, change func(*ledger) error) error {
	err := store.Update(ctx, c.all.store, c.Name, func(tx *store.Tx) error {
		l := &ledger{
			course: c, tx: tx,
			posts:            newRecords[storev1.Post](tx, postKey),
			replies:          newRecords[storev1.Replies](tx, repliesKey),
			learners:         newRecords[storev1.Learner](tx, historyKey),
			settings:         newRecords[storev1.Settings](tx, settingsKey),
			rostered:         map[string]string{},
			unsettledThreads: map[string]bool{}, unsettledPosts: map[string]bool{},
		}
		if err := change(l); err != nil {
			return err
		}
		l.settle()
		l.settleRoster()
		l.posts.save()
		l.replies.save()
		l.learners.save()
		l.settings.save()
		return nil
	})
	if err != nil {
		return fmt.Errorf("updating the course %q: %w", c.Name, err)
	}
	return nil
}

// prefetch reads posts, and then what changing them will touch, in two round trips.
func (l *ledger) prefetch(ids []string) {
	l.tx.Load(prefixed(postKey, ids)...)
	var keys []string
	for _, id := range ids {
		r := l.posts.get(id)
		for _, p := range []*v1.LabeledPost{r.Pending, r.Labeled} {
			if p == nil {
				continue
			}
			keys = append(keys, repliesKey+id, repliesKey+threadOf(p))
			if p.Parent != "" {
				keys = append(keys, repliesKey+p.Parent)
			}
			if p.Learner != nil {
				keys = append(keys, historyKey+*p.Learner)
			}
		}
	}
	l.tx.Load(keys...)
}

// replace makes p, which may be nil, the version of a post that counts.
func (l *ledger) replace(id string, p *v1.LabeledPost, author *v1.Author) {
	l.recount(id, func(r *storev1.Post) {
		if p == nil || p.Deleted {
			r.Triage, r.Flagged = nil, nil
		} else if p.GetText() != r.Labeled.GetText() {
			reopen(r)
		}
		r.Labeled, r.Author = p, author
	})
}

// recount takes a post's share out of the counts, changes the post, and puts its new share in.
func (l *ledger) recount(id string, change func(*storev1.Post)) {
	r := l.posts.edit(id)
	l.wait(r, nil)
	l.markAnswered(r, false)
	l.timeAnswer(r, nil)
	l.count(r, -1)
	change(r)
	// A post's role may settle which post opens a thread.
	for _, thread := range r.Started {
		l.unsettledThreads[thread] = true
	}
	l.count(r, +1)
	l.unsettledPosts[id], l.unsettledThreads[id] = true, true
}

// count adds a post's share to the counts, or with n = -1 takes it away.
func (l *ledger) count(r *storev1.Post, n int32) {
	p := counted(r)
	if p == nil {
		return
	}
	l.countTotals(p, int64(n))
	l.countTrends(p, int64(n))
	l.countMarks(p.Id, r.Triage, n)
	l.countFlag(r, n)
	l.listPost(p, n)
	l.countReply(p, n)
	if p.Role == Staff {
		return
	}
	if p.Learner != nil {
		l.countLearner(p, r.Author, n)
	}
	if level := levelOf(p); level != "" {
		l.countConcepts(p, level, n)
	}
}

func (l *ledger) settle() {
	l.settleThreads()
	var keys []string
	for id := range l.unsettledPosts {
		if p := counted(l.posts.get(id)); p != nil && reasonOf(p) != "" {
			keys = append(keys, repliesKey+id, repliesKey+threadOf(p), postKey+threadOf(p))
			if p.Learner != nil {
				keys = append(keys, historyKey+*p.Learner)
			}
		}
	}
	l.tx.Load(keys...)
	for id := range l.unsettledPosts {
		l.settleQueue(id)
	}
}
