package policy

import (
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/course"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// snoozeCheck is how often a snoozed post that holds up an alert is looked at, since staff can end a snooze early.
const snoozeCheck = 10 * time.Minute

// returns is when a snoozed post is back in the queue. It is always after now.
func returns(item course.Item, now time.Time) time.Time {
	if soon := now.Add(time.Second); item.SnoozedUntil.Before(soon) {
		return soon
	}
	return item.SnoozedUntil
}

// Postponed tells whether a post that is left out of a message is still owed one
// of that kind, and when to look at it again. A snooze means "later", not "never".
func Postponed(kind Kind, item course.Item, now time.Time) (again time.Time, owed bool) {
	owed = item.State == course.Snoozed && slices.Contains([]Kind{Distress, Page, Reminder, Escalation}, kind)
	return earlier(returns(item, now), now.Add(snoozeCheck)), owed
}

// Postpone is the mark of a post of which staff will not hear before a time. Their time to answer starts then.
func (p Policy) Postpone(mark *alertsv1.Mark, until time.Time) *alertsv1.Mark {
	if stage := mark.GetStage(); stage != alertsv1.Stage_STAGE_PAGED && stage != alertsv1.Stage_STAGE_REMINDED {
		return mark
	}
	return &alertsv1.Mark{Stage: mark.Stage, Due: max(mark.Due, p.Awake(until).Add(p.EscalateAfter).UnixMilli()), Gravity: mark.Gravity}
}
