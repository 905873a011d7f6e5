package course

import (
	"fmt"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/repeats"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// settleQueue puts a post in the queue, moves it or takes it out, as its answers now stand.
func (l *ledger) settleQueue(id string) {
	var (
		r        = l.posts.get(id)
		place    *storev1.Waiting
		answered bool
	)
	if p := counted(r); p != nil && reasonOf(p) != "" {
		if final, peer := l.answersTo(p); final || p.Resolved {
			answered = len(p.Embedding) > 0
		} else {
			place = &storev1.Waiting{Priority: priorityOf(p, peer), Reason: string(reasonOf(p)), PeerAnswered: peer}
		}
	}
	if !proto.Equal(place, r.Waiting) || answered != r.Answered {
		l.wait(l.posts.edit(id), place)
		l.markAnswered(r, answered)
	}
}

// wait gives a post its place in the queue; nil is none.
func (l *ledger) wait(r *storev1.Post, place *storev1.Waiting) {
	l.countWaiting(r.Labeled, r.Waiting, -1)
	r.Waiting = place
	l.countWaiting(r.Labeled, r.Waiting, +1)
}

func (l *ledger) countWaiting(p *v1.LabeledPost, place *storev1.Waiting, n int32) {
	if place == nil {
		return
	}
	l.tx.Index(queueIndex, queueMember(p, place), n > 0)
	l.tx.Add(openKey, dayOf(p).field(place.Reason), int64(n))
	if p.Learner != nil && !place.PeerAnswered && Reason(place.Reason) != Unscored {
		history := l.learners.edit(*p.Learner)
		history.Days = editDay(history.Days, dayOf(p), func(d *storev1.Day) { d.Unanswered += n })
	}
}

// queueMember sorts the most pressing first, and of two equals the one that has waited longer.
func queueMember(p *v1.LabeledPost, place *storev1.Waiting) string {
	return fmt.Sprintf("%04x%010x%s %s\x00%s", 0xffff-place.Priority, max(postedAt(p).GetSeconds(), 0), place.Reason, questionOf(p).Sketch(), p.Id)
}

func parseQueueMember(member string) (day, Reason, sketched) {
	seconds, _ := strconv.ParseInt(member[4:14], 16, 64) // Only queueMember writes these.
	reason, rest, _ := strings.Cut(member[14:], " ")
	sketch, id, _ := strings.Cut(rest, "\x00")
	return dayAt(seconds), Reason(reason), sketched{id, repeats.ParseSketch(sketch)}
}
