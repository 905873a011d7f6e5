package course

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// settleQueue puts a post in the queue, moves it or takes it out, as its answers and staff's marks now stand.
func (l *ledger) settleQueue(id string) {
	var (
		r        = l.posts.get(id)
		place    *storev1.Waiting
		answered bool
		took     *int64
	)
	if p := counted(r); p != nil && reasonOf(p) != "" {
		var final, peer bool
		if final, peer, took = l.answersTo(p); final || p.Resolved {
			answered = len(p.Embedding) > 0
		} else if stateOf(r.Triage.GetMarks()) == Unhandled {
			place = &storev1.Waiting{Priority: priorityOf(p, peer), Reason: string(reasonOf(p)), PeerAnswered: peer}
		}
	}
	sameTime := took == r.AnswerTime || took != nil && r.AnswerTime != nil && *took == *r.AnswerTime
	if !proto.Equal(place, r.Waiting) || answered != r.Answered || !sameTime {
		l.wait(l.posts.edit(id), place)
		l.markAnswered(r, answered)
		l.timeAnswer(r, took)
	}
}

// wait gives a post its place in the queue; nil is none.
func (l *ledger) wait(r *storev1.Post, place *storev1.Waiting) {
	l.countWaiting(r, -1)
	r.Waiting = place
	l.countWaiting(r, +1)
}

func (l *ledger) countWaiting(r *storev1.Post, n int32) {
	p, place := r.Labeled, r.Waiting
	if place == nil {
		return
	}
	// Within a lane the most pressing comes first, and of two equals the one that has waited longer.
	member := fmt.Sprintf("%s%04x%s%s\x00%s", laneOf(dayOf(p), Reason(place.Reason)),
		0xffff-place.Priority, earliestFirst(postedAt(p).GetSeconds()), questionOf(p).Sketch(), p.Id)
	l.tx.Index(queueIndex, member, n > 0)
	if assignee := r.Triage.GetMarks().GetAssignee(); assignee != "" {
		l.tx.Index(assignedIndex, assignee+"\x00"+member, n > 0)
	}
	l.checksum(member, n)
	l.tx.Add(openKey, dayOf(p).field(place.Reason), int64(n))
	if p.Learner != nil && !place.PeerAnswered && Reason(place.Reason) != Unscored {
		history := l.history(*p.Learner)
		history.Days = editDay(history.Days, dayOf(p), func(d *storev1.Day) { d.Unanswered += n })
	}
}
