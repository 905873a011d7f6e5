package web

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
)

const (
	// maxTriaged is the most posts that one action may name.
	maxTriaged = 1000
	// maxSnoozeHours is 90 days.
	maxSnoozeHours = 90 * 24
)

// desk is what a course's posts can be given.
type desk struct {
	// Staff are the accounts that a post can be assigned to.
	Staff  []string `json:"staff"`
	Topics []string `json:"topics"`
}

func (r *request) desks(names ...string) (map[string]desk, error) {
	users, err := r.site.Accounts.Users(r.Context())
	if err != nil {
		return nil, err
	}
	desks := map[string]desk{}
	for _, name := range names {
		d := desk{Staff: []string{}}
		for _, u := range users {
			if u.Roles.Allow(access.Staff, name) {
				d.Staff = append(d.Staff, u.Name)
			}
		}
		if d.Topics, err = r.site.Courses.Course(name).TopicNames(r.Context()); err != nil {
			return nil, err
		}
		desks[name] = d
	}
	return desks, nil
}

type triageInput struct {
	Posts       []course.Seen `json:"posts"`
	Assignee    *string       `json:"assignee"`
	State       course.State  `json:"state"`
	SnoozeHours int           `json:"snooze_hours"`
	Labels      course.Labels `json:"labels"`
	Uncorrect   bool          `json:"uncorrect"`
	Undo        bool          `json:"undo"`
}

func triage(r *request) (any, error) {
	var in triageInput
	if err := r.input(&in); err != nil {
		return nil, err
	}
	action, err := r.actionOf(in)
	if err != nil {
		return nil, err
	}
	done, err := r.course.Triage(r.Context(), r.caller.Name, in.Posts, action)
	if err != nil {
		return nil, err
	}
	o := outcome{Message: describe(action, in), Posts: done}
	if !action.Undo {
		o.Undo = &form{coursePath(r.course.Name, "triage"), url.Values{"undo": {"true"}}}
		for i, p := range done {
			o.Undo.Fields.Set(fmt.Sprintf("posts.%d.id", i), p.ID)
			o.Undo.Fields.Set(fmt.Sprintf("posts.%d.revision", i), p.Revision)
		}
	}
	return o, nil
}

func (r *request) actionOf(in triageInput) (course.Action, error) {
	a := course.Action{Assignee: in.Assignee, State: in.State, Labels: in.Labels, Uncorrect: in.Uncorrect}
	if in.SnoozeHours != 0 && in.State == "" || in.State == course.Snoozed {
		a.State, a.Until = course.Snoozed, r.now().Add(time.Duration(in.SnoozeHours)*time.Hour)
	}
	desks, err := r.desks(r.course.Name)
	switch d, level, topic := desks[r.course.Name], in.Labels.Confusion, in.Labels.Topic; {
	case err != nil:
	case len(in.Posts) == 0 || len(in.Posts) > maxTriaged:
		err = badRequest("posts must list from 1 to %d posts, each with its id and revision", maxTriaged)
	case in.Undo != (a == course.Action{}):
		err = badRequest("ask for undo alone, or for any of assignee, state, snooze_hours, labels and uncorrect")
	case !slices.Contains([]course.State{"", course.Unhandled, course.Resolved, course.Snoozed}, a.State):
		err = badRequest("state must be open, resolved or snoozed")
	case (a.State == course.Snoozed) != (in.SnoozeHours != 0) || in.SnoozeHours < 0 || in.SnoozeHours > maxSnoozeHours:
		err = badRequest("a snooze, and nothing else, takes snooze_hours from 1 to %d", maxSnoozeHours)
	case in.Assignee != nil && *in.Assignee != "" && !slices.Contains(d.Staff, *in.Assignee):
		err = badRequest("%q is not among the course's staff", *in.Assignee)
	case level != nil && !slices.Contains([]string{course.Confused, course.Neutral, course.Unconfused}, *level):
		err = badRequest("confusion must be confused, neutral or unconfused")
	case topic != nil && !slices.Contains(d.Topics, *topic):
		err = badRequest("topic must be one of the course's: %s", strings.Join(d.Topics, ", "))
	}
	a.Undo = in.Undo
	return a, err
}

func describe(a course.Action, in triageInput) string {
	posts := "the post"
	if len(in.Posts) > 1 {
		posts = report.Count(len(in.Posts), "post")
	}
	switch {
	case a.Undo:
		return "Undone."
	case a.State == course.Resolved:
		return "Resolved " + posts + "."
	case a.State == course.Snoozed:
		return "Snoozed " + posts + " for " + span(in.SnoozeHours*3600) + "."
	case a.State == course.Unhandled:
		return "Reopened " + posts + "."
	case a.Assignee != nil && *a.Assignee == "":
		return "Unassigned " + posts + "."
	case a.Assignee != nil:
		return "Assigned " + posts + " to " + *a.Assignee + "."
	case a.Labels == course.Labels{}:
		return "Brought back the model's labels."
	}
	return "Corrected: " + strings.Join(labelWords(a.Labels), ", ") + "."
}

// labelWords says what corrected labels are, as in "not urgent".
func labelWords(l course.Labels) (words []string) {
	names := []string{"urgent", "a question", "blocked", "in distress", "negative"}
	for i, holds := range []*bool{l.Urgent, l.Question, l.Blocked, l.Distress, l.Negative} {
		if holds != nil && *holds {
			words = append(words, names[i])
		} else if holds != nil {
			words = append(words, "not "+names[i])
		}
	}
	if l.Confusion != nil {
		words = append(words, *l.Confusion)
	}
	if l.Topic != nil {
		words = append(words, "about "+*l.Topic)
	}
	return words
}
