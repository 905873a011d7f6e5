package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/course"
)

// Route sends the posts that meet all of its conditions to channels of its own.
type Route struct {
	// Courses holds names, in which a final * stands for anything.
	Courses []string `yaml:"courses"`
	// Topics and Categories are matched without regard to case.
	Topics     []string `yaml:"topics"`
	Categories []string `yaml:"categories"`
	// Reasons holds any of distress, blocked, urgent and unscored.
	Reasons []course.Reason `yaml:"reasons"`
	// MinUrgency is the least rating, from 1 to 7.
	MinUrgency float64 `yaml:"min_urgency"`
	// Notify names the channels.
	Notify []string `yaml:"notify"`
}

func (r Route) check() error {
	for _, reason := range r.Reasons {
		if reason.Gravity() == 0 {
			return fmt.Errorf("%q is no reason; the reasons are distress, blocked, urgent and unscored", reason)
		}
	}
	if len(r.Notify) == 0 {
		return errors.New("each route needs notify, with at least one channel")
	}
	if valid := r.MinUrgency >= 0 && r.MinUrgency <= 7; !valid {
		return errors.New("min_urgency is a rating from 1 to 7")
	}
	return nil
}

func (r Route) covers(name string) bool {
	return len(r.Courses) == 0 || slices.ContainsFunc(r.Courses, func(pattern string) bool {
		prefix, open := strings.CutSuffix(pattern, "*")
		return pattern == name || open && strings.HasPrefix(name, prefix)
	})
}

// whole tells whether the route has no condition on a post, and so takes all of a course.
func (r Route) whole() bool {
	return len(r.Topics)+len(r.Categories)+len(r.Reasons) == 0 && r.MinUrgency == 0
}

func (r Route) takes(item course.Item) bool {
	return among(r.Topics, item.Topic) && among(r.Categories, item.Category) &&
		(len(r.Reasons) == 0 || slices.Contains(r.Reasons, item.Reason)) && rating(item) >= r.MinUrgency
}

func among(names []string, name string) bool {
	return len(names) == 0 || slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

func rating(item course.Item) float64 {
	if item.Urgency == nil {
		return 0
	}
	return item.Urgency.Rating
}

// Recipients lists the channels that hear of a post: those of every route that
// takes it, or else the course's own. A route for a topic or a category never
// keeps a learner in distress from the course's own channels.
func (p Policy) Recipients(item course.Item) []string {
	names, routed := []string{Topic}, false
	for _, r := range p.Routes {
		if r.takes(item) && !r.whole() {
			names = append(names, r.Notify...)
			routed = routed || item.Reason != course.Distress || len(r.Reasons) > 0
		}
	}
	if !routed {
		names = append(names, p.Staff()...)
	}
	return set(names)
}

// Staff lists the course's own channels, which also hear of the course as a whole.
func (p Policy) Staff() []string {
	names := []string{Topic}
	for _, r := range p.Routes {
		if r.whole() {
			names = append(names, r.Notify...)
		}
	}
	if len(names) == 1 {
		names = append(names, p.Notify...)
	}
	return set(names)
}
