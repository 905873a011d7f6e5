package web

import (
	"slices"
	"strconv"

	"github.com/handraise/handraise/pkg/course"
)

// shownRepeats is how many of a post's repeats its card lists. Its buttons act on them all.
const shownRepeats = 20

// card is a post in a list, with what its buttons need.
type card struct {
	course.Entry
	V    *view
	Desk desk
}

// newCard takes a course.Entry or a course.Item.
func newCard(v *view, post any, desks map[string]desk) card {
	entry, folded := post.(course.Entry)
	if !folded {
		entry.Item = post.(course.Item)
	}
	return card{entry, v, desks[entry.Course]}
}

// Key tells the card from others on a page that may show several courses.
func (c card) Key() string { return coursePath(c.Course, "posts", c.ID) }

// Staff tells whether the caller may act on the post.
func (c card) Staff() bool { return c.V.Can("staff", c.Course) }

// ShownRepeats is the first of the repeats.
func (c card) ShownRepeats() []course.Item { return c.Repeats[:min(len(c.Repeats), shownRepeats)] }

// Group is the post and its repeats, as one action may name them.
func (c card) Group() []course.Item {
	return append([]course.Item{c.Item}, c.Repeats[:min(len(c.Repeats), maxTriaged-1)]...)
}

// toggle is a button that corrects one label with one click.
type toggle struct {
	// Label is the label's name, and Value what a click makes it.
	Label, Text, Value string
	On, Corrected      bool
}

func (c card) toggle(label, text string, on bool) toggle {
	return toggle{label, text, strconv.FormatBool(!on), on, slices.Contains(c.Corrected, label)}
}

// Needs is the labels that can put a post in the queue.
func (c card) Needs() []toggle {
	return []toggle{
		c.toggle("urgent", "Urgent", c.Urgency != nil && c.Urgency.Urgent), c.toggle("question", "Question", c.Question >= course.Likely),
		c.toggle("blocked", "Blocked", c.Blocked >= course.Likely), c.toggle("distress", "Distress", c.Distress >= course.Likely),
	}
}

// Toggles is the labels on a card. A confused post that is clicked becomes neutral.
func (c card) Toggles() []toggle {
	confused := c.toggle("confusion", "Confused", c.Confusion == course.Confused)
	if confused.Value = course.Confused; confused.On {
		confused.Value = course.Neutral
	}
	return append(c.Needs(), confused)
}

// Sentiment is the label for how the author feels.
func (c card) Sentiment() toggle {
	return c.toggle("negative", "Negative", c.Negative >= course.Likely)
}

// Levels is the levels of confusion, of which one holds.
func (c card) Levels() []toggle {
	return c.oneOf("confusion", c.Confusion, []string{course.Unconfused, course.Neutral, course.Confused})
}

// Topics is the course's topics, of which at most one holds.
func (c card) Topics() []toggle { return c.oneOf("topic", c.Topic, c.Desk.Topics) }

func (c card) oneOf(label, current string, values []string) []toggle {
	toggles := make([]toggle, len(values))
	for i, value := range values {
		toggles[i] = toggle{label, capital(value), value, value == current, value == current && slices.Contains(c.Corrected, label)}
	}
	return toggles
}
