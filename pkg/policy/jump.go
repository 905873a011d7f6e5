package policy

import (
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/course"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

const (
	// JumpWindow is how far back confusion counts towards a jump.
	JumpWindow = 24 * time.Hour
	// UsualDays is how many days before that window show what is usual.
	UsualDays = 14
	// jumpFactor is how many times the usual confusion is a jump.
	jumpFactor = 3
	// jumpMemory is how long a concept that has raised an alert raises no other.
	jumpMemory = 7 * 24 * time.Hour
	// mostConfused bounds the posts remembered for a concept.
	mostConfused = 200
)

// NoteConfusion remembers confused posts about a concept, and says whether FindJump is worth its reads.
func (p Policy) NoteConfusion(c *alertsv1.Concept, items []course.Item, now time.Time) Reason {
	if now.Sub(time.UnixMilli(c.Raised)) < jumpMemory {
		return AlreadyRaised
	}
	for _, item := range items {
		c.Confused = withSeen(c.Confused, item, now)
	}
	if c.Confused = recent(c.Confused, now.Add(-JumpWindow), mostConfused); len(c.Confused) < p.Jump {
		return TooFew
	}
	return Ready
}

// Unusual tells whether a number of confused posts in the window is a jump from the usual number a day.
func Unusual(confused int, usual float64) bool { return float64(confused) >= jumpFactor*usual }

// FindJump decides whether the remembered posts, read again, are a jump. It notes in c the jump that it finds.
func (p Policy) FindJump(c *alertsv1.Concept, confused []course.Item, usual float64, now time.Time) (Reason, []course.Item) {
	confused = slices.DeleteFunc(slices.Clone(confused), func(item course.Item) bool { return !Stands(Jump, item) })
	switch {
	case learners(confused) < p.Jump:
		return TooFew, nil
	case !Unusual(len(confused), usual):
		return AsUsual, nil
	}
	c.Confused, c.Raised = nil, now.UnixMilli()
	return JumpFound, confused
}
