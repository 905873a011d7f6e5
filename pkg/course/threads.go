package course

import (
	"cmp"
	"hash/fnv"
	"maps"
	"slices"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// threadOf is the thread of a post. In a forum without threads, a post and its direct replies are one.
func threadOf(p *v1.LabeledPost) string { return cmp.Or(p.Thread, p.Parent, p.Id) }

// parentOf is the post that p replies to, or "". Some exports make an opener its own parent.
func parentOf(p *v1.LabeledPost) string {
	if p.Parent == p.Id {
		return ""
	}
	return p.Parent
}

// countReply tells the post or thread above p about it.
func (l *ledger) countReply(p *v1.LabeledPost, n int32) {
	parent := parentOf(p)
	switch {
	case parent != "" && parent != p.Thread:
		r := l.replies.edit(parent)
		r.ToPost = withAnswer(r.ToPost, p, n)
		l.unsettledPosts[parent] = true
	case p.Thread != "" && p.Thread != p.Id:
		r := l.replies.edit(p.Thread)
		r.ToThread = withAnswer(r.ToThread, p, n)
		l.unsettledThreads[p.Thread] = true
	}
}

// withAnswer counts p among answers, if it is one. No answers are nil, so that an empty record is deleted.
func withAnswer(a *storev1.Answers, p *v1.LabeledPost, n int32) *storev1.Answers {
	a = cmp.Or(a, &storev1.Answers{})
	switch {
	case p.Role == Staff || p.Accepted:
		a.Final += n
		if posted := postedAt(p); p.Role == Staff && posted != nil {
			i, _ := slices.BinarySearch(a.StaffTimes, posted.Seconds)
			if n > 0 {
				a.StaffTimes = slices.Insert(a.StaffTimes, i, posted.Seconds)
			} else {
				a.StaffTimes = slices.Delete(a.StaffTimes, i, min(i+1, len(a.StaffTimes)))
			}
		}
	case explains(p):
		a.Peers += n
		a.PeersSum += uint64(n) * hash(p.GetLearner())
	}
	if a.Final == 0 && a.Peers == 0 {
		return nil
	}
	return a
}

// settleThreads passes each changed thread's concepts to its replies, and unsettles who may open it.
func (l *ledger) settleThreads() {
	l.tx.Load(prefixed(repliesKey, slices.Collect(maps.Keys(l.unsettledThreads)))...)
	for thread := range l.unsettledThreads {
		for _, id := range idsOf(l.replies.get(thread).Starts) {
			l.unsettledPosts[id] = true
		}
		l.unsettledPosts[thread] = true
	}
	keys := make([]string, 0, len(l.unsettledPosts))
	for id := range l.unsettledPosts {
		keys = append(keys, postKey+id)
	}
	l.tx.Load(keys...)
	for thread := range l.unsettledThreads {
		l.settleConcepts(thread)
	}
}

// answersTo tells whether staff or an accepted answer, and whether another learner, answered p,
// and how many seconds staff's first reply took, if both have a date.
func (l *ledger) answersTo(p *v1.LabeledPost) (final, peer bool, took *int64) {
	all := []*storev1.Answers{l.replies.get(p.Id).ToPost}
	if thread := cmp.Or(p.Thread, p.Id); l.opener(thread) == p.Id {
		all = append(all, l.replies.get(thread).ToThread)
	}
	for _, a := range all {
		final = final || a.GetFinal() > 0 && !criedSince(p, a.StaffTimes)
		// The sum shows, without a list of names, whether every answer is the asker's own.
		own := p.Learner != nil && a.GetPeersSum() == uint64(a.GetPeers())*hash(*p.Learner)
		peer = peer || a.GetPeers() > 0 && !own
		if times, asked := a.GetStaffTimes(), postedAt(p); len(times) > 0 && asked != nil {
			if seconds := max(times[0]-asked.Seconds, 0); took == nil || seconds < *took {
				took = &seconds
			}
		}
	}
	return final, peer, took
}

// criedSince tells whether a post in distress was edited after staff's last reply, which then cannot
// have answered it. Some forums touch a post when it gets a reply, hence the minute's grace.
func criedSince(p *v1.LabeledPost, staffTimes []int64) bool {
	return reasonOf(p) == Distress && len(staffTimes) > 0 && p.UpdatedAt.GetSeconds() > staffTimes[len(staffTimes)-1]+60
}

func hash(s string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(s))
	return h.Sum64()
}
