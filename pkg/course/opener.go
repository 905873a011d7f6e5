package course

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// keptStarts is how many of a thread's earliest posts are remembered, to settle ties among them.
const keptStarts = 4

// startTime is how much of a start is its time. The next character is 0 for a post with a title of its own.
const startTime = 18

// mayOpen tells whether a post competes to be its thread's opener.
func mayOpen(p *v1.Post) bool {
	return !p.Deleted && p.Thread != "" && p.Thread != p.Id && (p.Parent == "" || p.Parent == p.Id)
}

// startOf is a post's place among its thread's earliest. Among posts of one time, the shorter id comes first: p9 before p10.
func startOf(p *v1.Post) string {
	untitled := 0
	if p.Title == "" || strings.HasPrefix(strings.ToLower(p.Title), "re:") {
		untitled = 1
	}
	posted := postedAt(p)
	return fmt.Sprintf("%010x%08x%d%04x\x00%s", max(posted.GetSeconds(), 0), posted.GetNanos(), untitled, len(p.Id), p.Id)
}

// start lists a post among its thread's earliest. Every version counts, stale ones too, and a deletion
// takes nothing back: so no order of arrival matters, and a deleted opener's answers pass to no other post.
func (l *ledger) start(p *v1.Post) {
	if !mayOpen(p) {
		return
	}
	old := l.replies.get(p.Thread).Starts
	starts, seen := slices.Sorted(slices.Values(append(slices.Clip(old), startOf(p)))), map[string]bool{}
	starts = slices.DeleteFunc(starts, func(member string) bool {
		later := seen[idOf(member)]
		seen[idOf(member)] = true
		return later
	})
	if starts = starts[:min(len(starts), keptStarts)]; slices.Equal(starts, old) {
		return
	}
	l.setStarts(p.Thread, starts)
	if r := l.posts.edit(p.Id); !slices.Contains(r.Started, p.Thread) {
		r.Started = append(r.Started, p.Thread)
	}
}

// unstart takes a post out of every thread's earliest, when the whole course is going the same way.
func (l *ledger) unstart(id string, r *storev1.Post) {
	for _, thread := range r.Started {
		l.setStarts(thread, slices.DeleteFunc(slices.Clone(l.replies.get(thread).Starts), func(member string) bool { return idOf(member) == id }))
	}
}

func (l *ledger) setStarts(thread string, starts []string) {
	r := l.replies.edit(thread)
	for _, id := range idsOf(r.Starts) {
		l.unsettledPosts[id] = true
	}
	r.Starts, l.unsettledThreads[thread] = starts, true
}

// opener is the post whose id is the thread's, or else the thread's earliest with no parent. It
// is "" when nothing tells which that is, since a guess could pass an urgent post off as answered.
func (l *ledger) opener(thread string) string {
	if r := l.posts.get(thread); r.Erased || r.Labeled != nil && (r.Labeled.Thread == "" || r.Labeled.Thread == thread) {
		return thread
	}
	starts := l.replies.get(thread).Starts
	if len(starts) == 0 {
		return ""
	}
	tied := idsOf(slices.DeleteFunc(slices.Clone(starts), func(member string) bool { return member[:startTime+1] != starts[0][:startTime+1] }))
	if len(tied) == 1 || numbered(tied) {
		return tied[0]
	}
	// Of a learner's post and staff's, with nothing else to go by, the learner's is the question.
	learners := slices.DeleteFunc(slices.Clone(tied), func(id string) bool { return l.posts.get(id).Labeled.GetRole() == Staff })
	if len(learners) == 1 && len(tied) < keptStarts {
		return learners[0]
	}
	return ""
}

// numbered tells whether ids differ only in a number, and so were given out in order.
func numbered(ids []string) bool {
	stem := strings.TrimRight(ids[0], "0123456789")
	return !slices.ContainsFunc(ids, func(id string) bool {
		number, ok := strings.CutPrefix(id, stem)
		_, err := strconv.ParseUint(number, 10, 64)
		return !ok || err != nil
	})
}
