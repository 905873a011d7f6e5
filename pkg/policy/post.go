package policy

import (
	"time"

	"github.com/handraise/handraise/pkg/course"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// Step is what happens next about one post.
type Step struct {
	Reason Reason
	// Kind is the kind of message that the post joins, for the channels in To; with none, nothing is sent.
	Kind Kind
	To   []string
	// Mark replaces the post's mark; nil deletes it.
	Mark *alertsv1.Mark
}

// The reasons of the steps that follow a post's first.
const (
	NotPressing  Reason = "not_pressing"
	AlreadyTold  Reason = "already_told"
	LeftTooLong  Reason = "overdue"
	Unanswered   Reason = "escalated"
	Settled      Reason = "settled"
	PeerAnswered Reason = "peer_answered"
	Snoozed      Reason = "snoozed"
	Finished     Reason = "finished"
)

// gravity rises by at least 1 when an edit gives a graver reason, or a whole point of urgency more.
func gravity(item course.Item) float64 { return 10*float64(item.Reason.Gravity()) + rating(item) }

// Consider decides about a new version of a live post, whose mark may be nil. It counts the post in volume.
func (p Policy) Consider(item course.Item, mark *alertsv1.Mark, volume *alertsv1.Volume, now time.Time) Step {
	// A snoozed post has no reason to judge it by until it returns.
	if item.State == course.Snoozed && mark == nil {
		return Step{Reason: Snoozed, Mark: &alertsv1.Mark{Stage: alertsv1.Stage_STAGE_WAITING, Due: returns(item, now).UnixMilli()}}
	}
	if item.Reason.Gravity() == 0 {
		return Step{Reason: NotPressing, Mark: mark}
	}
	if mark.GetGravity() > 0 && gravity(item) < mark.Gravity+1 {
		return Step{Reason: AlreadyTold, Mark: mark}
	}
	if p.Sensitivity.PerDay > 0 {
		p.Sensitivity.turn(volume, now)
	}
	reason, pages := p.Sensitivity.judge(item, volume)
	if p.Sensitivity.PerDay > 0 && mark == nil && reason != Unreadable {
		p.Sensitivity.note(volume, item.Priority, now)
	}
	switch {
	case pages && item.Reason == course.Distress:
		return Step{reason, Distress, p.Recipients(item), p.told(item, alertsv1.Stage_STAGE_PAGED, now)}
	case pages:
		return Step{reason, Page, p.Recipients(item), p.told(item, alertsv1.Stage_STAGE_PAGED, p.Awake(now))}
	case mark.GetGravity() > 0, mark.GetStage() == alertsv1.Stage_STAGE_WAITING:
		return Step{Reason: reason, Mark: mark}
	case p.Overdue == 0:
		return Step{Reason: reason, Mark: done(0, now)}
	}
	// An old post that an edit has made urgent has not been waiting for staff all that time.
	since := Posted(item, now)
	if now.Sub(since) > course.History {
		since = now
	}
	return Step{Reason: reason, Mark: &alertsv1.Mark{Stage: alertsv1.Stage_STAGE_WAITING, Due: since.Add(p.Overdue).UnixMilli()}}
}

// told is the mark of a post of which staff will have heard by a time.
func (p Policy) told(item course.Item, stage alertsv1.Stage, by time.Time) *alertsv1.Mark {
	// A second reminder to the same people is noise; the digest still lists the post.
	if p.EscalateAfter == 0 || stage == alertsv1.Stage_STAGE_REMINDED && len(p.EscalateTo) == 0 {
		return done(gravity(item), by)
	}
	return &alertsv1.Mark{Stage: stage, Due: by.Add(p.EscalateAfter).UnixMilli(), Gravity: gravity(item)}
}

// done is a mark that is kept only so that an edit does not page again.
func done(gravity float64, now time.Time) *alertsv1.Mark {
	return &alertsv1.Mark{Stage: alertsv1.Stage_STAGE_DONE, Due: now.Add(course.Fresh).UnixMilli(), Gravity: gravity}
}

// Revisit decides about a post whose mark is due. A deleted or erased post is the zero Item.
func (p Policy) Revisit(item course.Item, mark *alertsv1.Mark, now time.Time) Step {
	switch {
	case mark.Stage == alertsv1.Stage_STAGE_DONE:
		return Step{Reason: Finished}
	case item.State == course.Snoozed:
		return Step{Reason: Snoozed, Mark: &alertsv1.Mark{Stage: mark.Stage, Due: returns(item, now).UnixMilli(), Gravity: mark.Gravity}}
	case item.Reason.Gravity() == 0:
		return Step{Reason: Settled, Mark: done(mark.Gravity, now)}
	case !Stands(Reminder, item):
		return Step{Reason: PeerAnswered, Mark: done(mark.Gravity, now)}
	case mark.Stage == alertsv1.Stage_STAGE_WAITING:
		return Step{LeftTooLong, Reminder, p.Recipients(item), p.told(item, alertsv1.Stage_STAGE_REMINDED, p.Awake(now.Add(p.gap(Reminder))))}
	case len(p.EscalateTo) == 0:
		return Step{Unanswered, Reminder, p.Recipients(item), done(mark.Gravity, now)}
	}
	return Step{Unanswered, Escalation, set(append([]string{Topic}, p.EscalateTo...)), done(mark.Gravity, now)}
}

// Stands tells whether a post, read again just before sending, still belongs in a kind of message.
func Stands(kind Kind, item course.Item) bool {
	switch kind {
	case Jump:
		return item.Confusion == course.Confused && !item.Private
	case Digest:
		return item.Reason != ""
	case Burst:
		return item.Reason != "" && !item.Private
	case Reminder, Escalation:
		// A peer can answer a question, but cannot mend a fault or stand in for staff.
		if item.PeerAnswered && item.Reason == course.Urgent {
			return false
		}
	}
	return item.Reason.Gravity() > 0
}
