package course

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// AuthorID returns the author id behind an id or a pseudonym, or "" if the course has never had their posts.
func (c Course) AuthorID(ctx context.Context, learner string) (string, error) {
	histories, err := read[storev1.Learner](ctx, c, historyKey, []string{learner})
	if err != nil {
		return "", err
	}
	for _, alias := range histories[0].Aliases {
		if alias.Id != "" {
			return alias.Id, nil
		}
	}
	erasure, err := c.all.store.Records(ctx, c.Name, []string{forgottenKey + c.Owner(learner)})
	if err != nil {
		return "", err
	}
	if known, err := c.HasPosts(ctx, learner); !known && erasure[0] == nil {
		return "", err
	}
	return learner, nil
}

// Forget erases an author's posts, anonymous ones included, from the store and the
// labelled stream, for good. It returns how many there were.
func (c Course) Forget(ctx context.Context, author string) (int, error) {
	owner := c.Owner(author)
	err := c.update(ctx, func(l *ledger) error {
		if i := slices.Index(l.settings.get("").MarkedStaff, author); i >= 0 {
			s := l.settings.edit("")
			s.MarkedStaff = slices.Delete(s.MarkedStaff, i, i+1)
		}
		l.tx.Put(forgottenKey+owner, c.all.erasureNow())
		return nil
	})
	if err != nil {
		return 0, err
	}
	return c.erase(ctx, ownersIndex, store.Prefix(owner+"\x00"), true)
}

// ForgetAll erases every post of the course, as Forget does, and returns how many there were.
func (c Course) ForgetAll(ctx context.Context) (int, error) {
	err := c.update(ctx, func(l *ledger) error {
		s := l.settings.edit("")
		s.Forgotten, s.Choices, s.Seed, s.MarkedStaff = c.all.now().UnixMicro(), nil, nil, nil
		l.tx.Put(ontologyKey, nil)
		l.tx.Put(topicsKey, nil)
		return nil
	})
	if err != nil {
		return 0, err
	}
	erased, err := c.erase(ctx, receivedIndex, store.Range{}, true)
	if err != nil {
		return erased, err
	}
	return erased, errors.Join(c.forgetBranches(ctx), c.forgetFits(ctx))
}

// Expire erases the posts first received before a time, and returns how many.
// Unlike forgotten posts, they may be imported again.
func (c Course) Expire(ctx context.Context, before time.Time) (int, error) {
	return c.erase(ctx, receivedIndex, store.Range{To: receivedMember(before.Unix(), "")}, false)
}

func (c Course) erase(ctx context.Context, index string, r store.Range, forGood bool) (int, error) {
	erased := 0
	err := c.walk(ctx, index, r, func(ids []string) error {
		erased += len(ids)
		return c.update(ctx, func(l *ledger) error {
			l.prefetch(ids)
			for _, id := range ids {
				l.replace(id, nil, nil)
				record := l.posts.edit(id)
				l.own(id, record, "")
				l.attach(record.Written, false)
				l.tx.Index(receivedIndex, receivedMember(record.Received, id), false)
				// One learner's post keeps its place as an opener, so that its answers pass to no other.
				if index != ownersIndex {
					l.unstart(id, record)
				}
				marker := forGood || record.Erased
				record.Reset()
				record.Erased = marker
				l.withdraw(id)
				l.markUnpublished(id)
			}
			return nil
		})
	})
	if err != nil {
		return erased, err
	}
	return erased, c.Flush(ctx)
}

// WithoutErased drops from some posts those that have since been forgotten. Deletions stay, since they hold nothing.
func (cs *Courses) WithoutErased(ctx context.Context, posts []*v1.LabeledPost) ([]*v1.LabeledPost, error) {
	erased := map[*v1.LabeledPost]bool{}
	for name, group := range Group(posts, (*v1.LabeledPost).GetCourse) {
		ids := make([]string, len(group))
		for i, p := range group {
			ids[i] = p.Id
		}
		records, err := read[storev1.Post](ctx, cs.Course(name), postKey, ids)
		if err != nil {
			return nil, err
		}
		for i, r := range records {
			erased[group[i]] = r.Erased && !group[i].Deleted
		}
	}
	return slices.DeleteFunc(posts, func(p *v1.LabeledPost) bool { return erased[p] }), nil
}
