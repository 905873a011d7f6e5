// Package policy decides who is told of which posts, and when. Each decision is
// a function of some state and the time, and returns a named reason, which
// becomes the metric's label and the test's expectation. Nothing here does I/O.
package policy

import (
	"time"

	"github.com/handraise/handraise/pkg/course"
)

// Policy is one course's settings, checked and with their defaults.
type Policy struct {
	// Notify names the channels that get what no route takes.
	Notify      []string
	Routes      []Route
	Sensitivity Sensitivity

	GroupWait  time.Duration
	MaxPerHour int
	// Overdue is how long a post that did not page waits before a reminder; 0 is for ever.
	Overdue time.Duration
	// EscalateAfter is how long a post stays unanswered after staff were told; 0 is for ever.
	EscalateAfter time.Duration
	EscalateTo    []string

	Zone *time.Location
	// Quiet is nil with no quiet hours, and Digest with no digest.
	Quiet  *Hours
	Digest *Clock

	// Burst and Jump are the fewest learners that raise those alerts; 0 turns them off.
	Burst, Jump int
}

// Topic is the name of the built-in channel: the alerts topic and the log. It gets every alert.
const Topic = "alerts"

// Kind is a kind of message.
type Kind string

// The kinds of message.
const (
	Distress   Kind = "distress"
	Burst      Kind = "burst"
	Page       Kind = "page"
	Escalation Kind = "escalation"
	Reminder   Kind = "reminder"
	Jump       Kind = "jump"
	Digest     Kind = "digest"
	Test       Kind = "test"
)

// Kinds lists the kinds that a course sends, the most pressing first.
func Kinds() []Kind { return []Kind{Distress, Burst, Page, Escalation, Reminder, Jump, Digest} }

// Reason names a decision.
type Reason string

// Posted is when a post was written, as far as that can be believed.
func Posted(item course.Item, now time.Time) time.Time {
	if item.CreatedAt.IsZero() || item.CreatedAt.After(now) {
		return item.Received
	}
	return item.CreatedAt
}

// learners counts the authors of some posts. Each post with no known author counts as one.
func learners(items []course.Item) int {
	known, unknown := map[string]bool{}, 0
	for _, item := range items {
		if item.Learner == "" {
			unknown++
		} else {
			known[item.Learner] = true
		}
	}
	return len(known) + unknown
}
