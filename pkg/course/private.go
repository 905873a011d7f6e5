package course

import (
	"cmp"
	"context"
	"strings"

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
	if p.Private || p.Parent != "" && l.mark(postBranch+p.Parent) != "" {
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

// hiddenBy returns the mark that makes the posts on a branch private, or "".
func (l *ledger) hiddenBy(branch string) string {
	mark := l.mark(branch)
	if mark != "" && mark != privateMark && !l.couldOpen(branch[len(threadBranch):], mark) {
		return ""
	}
	return mark
}

// couldOpen tells whether a start is that of its thread's opener, or cannot be told from it.
func (l *ledger) couldOpen(thread, start string) bool {
	if named := winner(l.posts.get(thread)); named != nil && !named.Deleted && cmp.Or(named.Thread, thread) == thread {
		return false
	}
	starts := l.replies.get(thread).Starts
	switch {
	case len(starts) == 0 || idOf(start) == idOf(starts[0]):
		return true
	case numbered(idsOf([]string{start, starts[0]})):
		return start < starts[0]
	}
	return start[:startTime+1] <= starts[0][:startTime+1]
}

// hiding returns hiddenBy for those of some branches that are private.
func (l *ledger) hiding(branches []string) map[string]string {
	if !l.anyPrivate() {
		return nil
	}
	l.tx.Load(prefixed(privateKey, branches)...)
	marks := map[string]string{}
	for _, branch := range branches {
		if mark := l.hiddenBy(branch); mark != "" {
			marks[branch] = mark
		}
	}
	return marks
}

// unsettleBranches lists for spread those of some branches that are no longer as hiding found them.
func (l *ledger) unsettleBranches(branches []string, was map[string]string) {
	now := l.hiding(branches)
	for _, branch := range branches {
		if now[branch] != was[branch] {
			l.tx.Index(unspreadIndex, branch, true)
		}
	}
}

// inherit makes a post as private as its branches.
func (l *ledger) inherit(id string) {
	r := l.posts.get(id)
	private := r.Written.GetPrivate()
	for _, branch := range branchesAbove(r.Written) {
		// An opener that is made public speaks for itself.
		if mark := l.hiddenBy(branch); mark != "" && idOf(mark) != id {
			private = true
		}
	}
	switch {
	case r.Written == nil || winner(r).Private == private:
	case r.Pending != nil:
		l.posts.edit(id).Pending.Private = private
	case private:
		p := proto.CloneOf(r.Labeled)
		p.Private, p.Embedding = true, nil
		l.replace(id, p, r.Author)
		l.markUnpublished(id)
	default:
		// A post that is public after all needs new labels, since a private one gets no embedding.
		l.posts.edit(id).Pending = withLabels(r.Labeled, &v1.LabeledPost{Backfill: true})
		r.Pending.Private = false
	}
}

// spread makes the posts that came before their branch changed follow it, even when the process that
// changed it has died. It runs after that update, when no post can still join the branch unaware.
// It returns the versions that it found waiting for labels, by id.
func (c Course) spread(ctx context.Context) (map[string]*v1.LabeledPost, error) {
	pending := map[string]*v1.LabeledPost{}
	for {
		branches, err := c.all.store.Range(ctx, c.Name, unspreadIndex, store.Range{Limit: pageSize})
		if err != nil || len(branches) == 0 {
			return pending, err
		}
		var was map[string]string
		err = c.update(ctx, func(l *ledger) error {
			was = l.hiding(branches)
			return nil
		})
		for i := 0; i < len(branches) && err == nil; i++ {
			err = c.spreadOver(ctx, branches[i], pending)
		}
		if err == nil {
			err = c.Flush(ctx)
		}
		if err != nil {
			return nil, err
		}
		err = c.update(ctx, func(l *ledger) error {
			for _, branch := range branches {
				l.tx.Index(unspreadIndex, branch, false)
			}
			// A branch that has changed again meanwhile gets another turn.
			l.unsettleBranches(branches, was)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
}

func (c Course) spreadOver(ctx context.Context, branch string, pending map[string]*v1.LabeledPost) error {
	return c.walk(ctx, belowIndex, store.Prefix(branch+"\x00"), func(ids []string) error {
		var public []stream.Envelope
		err := c.update(ctx, func(l *ledger) error {
			l.prefetch(ids)
			if strings.HasPrefix(branch, postBranch) {
				replies := prefixed(postBranch, ids)
				was := l.hiding(replies)
				for _, reply := range replies {
					l.lowerMark(reply, privateMark)
				}
				l.unsettleBranches(replies, was)
			}
			public = nil
			for _, id := range ids {
				l.inherit(id)
				p := l.posts.get(id).Pending
				if pending[id] = p; p != nil && !p.Private {
					public = append(public, stream.Envelope{Post: p})
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		return c.all.stream.Clean(ctx, public)
	})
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
