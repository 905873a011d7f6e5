package course

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/stream"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// A post is private when it says so, when it is below a private post, or when a private post opens its
// thread. Every version leaves its marks, stale ones too, and nothing takes them back: so no order of
// arrival matters, and editing, deleting or erasing a private question exposes none of its replies.

// A branch is one of these and an id. Below it are a post's direct replies, or a thread's posts.
const postBranch, threadBranch = "p", "t"

// privateMark is the record of a private post's branch, and of a thread that is named after a private
// post. Any other thread's record is the earliest start among its private posts.
const privateMark = "\x01"

// branchesAbove lists the branches that a version puts its post on.
func branchesAbove(p *v1.Post) (branches []string) {
	if p.GetParent() != "" && p.Parent != p.Id {
		branches = append(branches, postBranch+p.Parent)
	}
	if p.GetThread() != "" && p.Thread != p.Id {
		branches = append(branches, threadBranch+p.Thread)
	}
	return branches
}

// branchesAround lists every branch that a version may change or depend on.
func branchesAround(p *v1.Post) []string {
	return append(branchesAbove(p), postBranch+p.Id, threadBranch+p.Id)
}

// anyPrivate spares a course without private posts the reading of any mark.
func (l *ledger) anyPrivate() bool { return l.tx.Get(privateKey) != nil }

func (l *ledger) mark(branch string) string {
	if !l.anyPrivate() {
		return ""
	}
	return string(l.tx.Get(privateKey + branch))
}

// lowerMark keeps the least mark that a branch has been given.
func (l *ledger) lowerMark(branch, mark string) {
	if old := l.mark(branch); old == "" || mark < old {
		l.tx.Put(privateKey, []byte(privateMark))
		l.tx.Put(privateKey+branch, []byte(mark))
		l.tx.Index(marksIndex, branch, true)
	}
}

// markPrivate leaves the marks of a version.
func (l *ledger) markPrivate(p *v1.Post) {
	if p.Private || p.Parent != "" && l.hides(postBranch+p.Parent) {
		l.lowerMark(postBranch+p.Id, privateMark)
	}
	switch {
	case !p.Private:
	case p.Thread == p.Id, p.Thread == "" && p.Parent == "":
		l.lowerMark(threadBranch+p.Id, privateMark)
	case mayOpen(p):
		l.lowerMark(threadBranch+p.Thread, startOf(p))
	}
}

// attach lists a post below its parent and its thread, which may turn out to be private, or unlists it.
func (l *ledger) attach(p *v1.Post, present bool) {
	for _, branch := range branchesAbove(p) {
		l.tx.Index(belowIndex, branch+"\x00"+p.Id, present)
	}
}

// hides tells whether the posts on a branch are private. A private aside in a public thread does not
// hide the thread, but one that cannot be told from the thread's opener does.
func (l *ledger) hides(branch string) bool {
	mark, thread := l.mark(branch), branch[len(threadBranch):]
	if mark == "" || mark == privateMark {
		return mark != ""
	}
	if named := winner(l.posts.get(thread)); named != nil && !named.Deleted && cmp.Or(named.Thread, thread) == thread {
		return false
	}
	starts := l.replies.get(thread).Starts
	switch {
	case len(starts) == 0 || idOf(mark) == idOf(starts[0]):
		return true
	case numbered(idsOf([]string{mark, starts[0]})):
		return mark < starts[0]
	}
	return mark[:startTime+1] <= starts[0][:startTime+1]
}

// watch notes how some branches stand. Its result lists, for spread, those that have changed since.
func (l *ledger) watch(branches []string) (done func()) {
	if l.anyPrivate() {
		l.tx.Load(prefixed(privateKey, branches)...)
	}
	hid := map[string]bool{}
	for _, branch := range branches {
		if l.hides(branch) {
			hid[branch] = true
		}
	}
	return func() {
		for _, branch := range branches {
			if l.hides(branch) != hid[branch] {
				l.tx.Index(unspreadIndex, branch, true)
			}
		}
	}
}

// inherit makes some posts as private as their branches, and returns the winning versions that this changed.
func (l *ledger) inherit(ids []string) (changed []*v1.LabeledPost) {
	for _, id := range ids {
		r := l.posts.get(id)
		private := r.Written.GetPrivate()
		for _, branch := range branchesAbove(r.Written) {
			// An opener that is made public speaks for itself.
			private = private || l.hides(branch) && idOf(l.mark(branch)) != id
		}
		switch {
		case r.Written == nil || winner(r).Private == private:
			continue
		case r.Pending != nil:
			l.posts.edit(id).Pending.Private = private
		default:
			p := proto.CloneOf(r.Labeled)
			p.Private, p.Embedding = private, nil
			l.replace(id, p, r.Author)
			l.markUnpublished(id)
		}
		changed = append(changed, winner(r))
	}
	return changed
}

// spread makes the posts that came before their branch changed follow it, even when the process that
// changed it has died. It runs after that update, which is when no post can still join unaware.
func (c Course) spread(ctx context.Context) (changed []*v1.LabeledPost, err error) {
	for {
		branches, err := c.all.store.Range(ctx, c.Name, unspreadIndex, store.Range{Limit: pageSize})
		if err != nil || len(branches) == 0 {
			return changed, err
		}
		hid := map[string]bool{}
		err = c.update(ctx, func(l *ledger) error {
			l.tx.Load(prefixed(privateKey, branches)...)
			for _, branch := range branches {
				hid[branch] = l.hides(branch)
			}
			return nil
		})
		for i := 0; i < len(branches) && err == nil; i++ {
			var some []*v1.LabeledPost
			some, err = c.spreadOver(ctx, branches[i])
			changed = append(changed, some...)
		}
		if err == nil {
			err = c.Flush(ctx)
		}
		if err != nil {
			return changed, err
		}
		err = c.update(ctx, func(l *ledger) error {
			l.tx.Load(prefixed(privateKey, branches)...)
			for _, branch := range branches {
				// A branch that has changed again meanwhile gets another turn.
				l.tx.Index(unspreadIndex, branch, l.hides(branch) != hid[branch])
			}
			return nil
		})
		if err != nil {
			return changed, err
		}
	}
}

func (c Course) spreadOver(ctx context.Context, branch string) (changed []*v1.LabeledPost, err error) {
	err = c.walk(ctx, belowIndex, store.Prefix(branch+"\x00"), func(ids []string) error {
		var some []*v1.LabeledPost
		err := c.update(ctx, func(l *ledger) error {
			l.prefetch(ids)
			if branch[:len(postBranch)] == postBranch {
				below := prefixed(postBranch, ids)
				defer l.watch(below)()
				for _, branch := range below {
					l.lowerMark(branch, privateMark)
				}
			}
			some = l.inherit(ids)
			return nil
		})
		changed = append(changed, some...)
		return err
	})
	return changed, err
}

// republishPrivacy tells the labelled stream of posts that inherit has changed. One that is public
// after all is labelled again, since a private post gets no embedding.
func (c Course) republishPrivacy(ctx context.Context, changed map[string]*v1.LabeledPost) error {
	if len(changed) == 0 {
		return nil
	}
	var public []stream.Envelope
	for _, p := range changed {
		if !p.Private {
			public = append(public, stream.Envelope{Post: withLabels(p, &v1.LabeledPost{Backfill: p.Backfill})})
		}
	}
	if err := c.Flush(ctx); err != nil {
		return err
	}
	return c.all.stream.Clean(ctx, public)
}

// forgetBranches drops what erasing the posts one by one leaves: the marks, and the places of stale versions.
func (c Course) forgetBranches(ctx context.Context) error {
	for _, index := range []string{belowIndex, unspreadIndex, marksIndex} {
		for members, err := range store.Pages(ctx, c.all.store, c.Name, index, store.Range{Limit: 500}) {
			if err != nil {
				return err
			}
			change := store.NewChange()
			for _, member := range members {
				change.Index[store.Entry{Index: index, Member: member}] = false
				if index == marksIndex {
					change.Put[privateKey+member], change.Put[privateKey] = nil, nil
				}
			}
			if err := c.all.store.Commit(ctx, c.Name, &change); err != nil {
				return err
			}
		}
	}
	return nil
}

// isPrivate holds from the moment that a version which hides a post is admitted.
func isPrivate(r *storev1.Post) bool { return r.Labeled.GetPrivate() || r.Pending.GetPrivate() }
