package course

import (
	"math"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// The roles of an author.
const (
	Staff   = "staff"
	Learner = "learner"
)

// The levels of confusion.
const (
	Confused   = "confused"
	Neutral    = "neutral"
	Unconfused = "unconfused"
)

// Reason is why a post needs staff.
type Reason string

// The reasons, gravest first.
const (
	Distress Reason = "distress"
	Blocked  Reason = "blocked"
	Urgent   Reason = "urgent"
	Unscored Reason = "unscored"
	Question Reason = "question"
)

// Likely is the probability from which a label is taken to hold.
const Likely = 0.5

// reasonOf says why a post needs staff unless it is answered, or "".
func reasonOf(p *v1.LabeledPost) Reason {
	if p.Role == Staff {
		return ""
	}
	return needOf(p)
}

// needOf is the reason that a post's labels give, whoever wrote it.
func needOf(p *v1.LabeledPost) Reason {
	switch {
	case p.Unscored != nil:
		return Unscored
	case p.GetDistress() >= Likely:
		return Distress
	case p.GetBlocked() >= Likely:
		return Blocked
	case p.GetUrgency().GetUrgent():
		return Urgent
	case p.GetQuestion() >= Likely:
		return Question
	}
	return ""
}

// priorityOf ranks a post that needs staff, in hundredths of an urgency rating.
func priorityOf(p *v1.LabeledPost, peerAnswered bool) int32 {
	priority := p.GetUrgency().GetRating()
	switch reasonOf(p) {
	case Distress:
		// Above everything else, and no peer's reply makes it less staff's business.
		return int32(math.Round(100 * (10 + 3*p.GetDistress())))
	case Blocked:
		priority = max(priority, 4) + 3*p.GetBlocked()
	case Unscored:
		priority = 4
	}
	if peerAnswered {
		priority /= 2
	}
	return int32(math.Round(100 * min(max(priority, 0), 10)))
}

// levelOf is a post's level of confusion, or "" when it has none.
func levelOf(p *v1.LabeledPost) string {
	switch level := p.GetConfusion().GetLevel(); level {
	case Confused, Neutral, Unconfused:
		return level
	}
	return ""
}

// explains tells an answer from "same here" and from a further question.
func explains(p *v1.LabeledPost) bool {
	return reasonOf(p) == "" && p.GetConfusion().GetUnconfused() > p.GetConfusion().GetConfused()
}
