package web

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
)

// listSize is how many posts a page lists, and apiListSize how many the API does, unless ?limit says otherwise.
const listSize, apiListSize = 25, 200

type queueAnswer struct {
	Queue []course.Entry `json:"queue"`
	Paging
	Counts queueCounts `json:"counts"`
	// Desks is by course.
	Desks map[string]desk `json:"desks"`
	// View is the tab that is shown, and Filtered whether anything narrows it.
	View     string `json:"-"`
	Filtered bool   `json:"-"`
}

// queueCounts counts posts, whatever the filters.
type queueCounts struct {
	Posts    int                   `json:"posts"`
	Current  map[course.Reason]int `json:"current"`
	Backlog  map[course.Reason]int `json:"backlog"`
	Snoozed  int                   `json:"snoozed"`
	Resolved int                   `json:"resolved"`
}

func reasons() []course.Reason {
	return []course.Reason{course.Distress, course.Blocked, course.Urgent, course.Unscored, course.Question}
}

// Reasons lists the reasons, gravest first.
func (queueAnswer) Reasons() []course.Reason { return reasons() }

// Topics lists the topics of all the courses.
func (a queueAnswer) Topics() (all []string) {
	for _, d := range a.Desks {
		all = append(all, d.Topics...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// People lists the staff of all the courses.
func (a queueAnswer) People() (all []string) {
	for _, d := range a.Desks {
		all = append(all, d.Staff...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func queue(r *request) (_ any, err error) {
	names := []string{r.course.Name}
	if r.course.Name == "" {
		if names, err = r.coursesFor(access.Staff); err != nil {
			return nil, err
		}
	}
	a := queueAnswer{Queue: []course.Entry{}, View: r.query.Get("view")}
	if !r.api {
		a.View = cmp.Or(a.View, string(course.Current))
	}
	q, err := r.queueQuery()
	if err != nil {
		return nil, err
	}
	a.Filtered = q.Match != nil || q.Assignee != "" || len(q.Reasons) > 0
	var same bool
	if a.Counts, same, err = r.countQueues(names); same || err != nil {
		return unchanged{}, err
	}
	var next string
	switch a.View {
	case "", string(course.Current), string(course.Backlog):
		q.Part = course.Part(a.View)
		next, err = r.site.Courses.Queue(r.Context(), names, q, func(e course.Entry) error {
			a.Queue = append(a.Queue, e)
			return nil
		})
	case string(course.Snoozed), string(course.Resolved):
		a.Queue, next, err = r.handled(names, course.State(a.View), q)
	default:
		err = badRequest("view must be current, backlog, snoozed or resolved")
	}
	if err != nil {
		return nil, err
	}
	a.Paging = pagingTo(next)
	a.Desks, err = r.desks(names...)
	return a, err
}

func (r *request) queueQuery() (q course.QueueQuery, err error) {
	q.After = r.query.Get("after")
	for _, given := range r.query["reason"] {
		if reason := course.Reason(given); slices.Contains(reasons(), reason) {
			q.Reasons = append(q.Reasons, reason)
		} else if given != "" {
			return q, badRequest("reason must be one of %v", reasons())
		}
	}
	tests := r.searchTests()
	if topic := r.query.Get("topic"); topic != "" {
		tests = append(tests, func(item course.Item) bool { return topicName(item.Topic) == topic })
	}
	if concept := r.query.Get("concept"); concept != "" {
		tests = append(tests, func(item course.Item) bool { return slices.Contains(item.Concepts, concept) })
	}
	// No account's name starts with a bracket.
	switch q.Assignee = r.query.Get("assignee"); q.Assignee {
	case "(me)":
		q.Assignee = r.caller.Name
	case "(none)":
		q.Assignee, tests = "", append(tests, func(item course.Item) bool { return item.Assignee == "" })
	}
	q.Match = allOf(tests)
	q.Limit, err = r.limit(listSize, apiListSize)
	return q, err
}

// countQueues also tells whether the caller already has this state of the queues.
func (r *request) countQueues(names []string) (counts queueCounts, same bool, err error) {
	counts = queueCounts{Current: map[course.Reason]int{}, Backlog: map[course.Reason]int{}}
	var stamps []string
	for _, name := range names {
		c := r.site.Courses.Course(name)
		if err := c.Wake(r.Context()); err != nil {
			return counts, false, err
		}
		s, err := c.Summary(r.Context())
		if err != nil {
			return counts, false, err
		}
		for _, reason := range reasons() {
			counts.Current[reason] += s.Open[reason]
			counts.Backlog[reason] += s.Backlog[reason]
		}
		counts.Posts, counts.Snoozed, counts.Resolved = counts.Posts+s.Posts, counts.Snoozed+s.Snoozed, counts.Resolved+s.Resolved
		stamps = append(stamps, s.Stamp())
	}
	return counts, r.stamp(stamps...), nil
}

// stamp names the state of a page, and tells whether the caller has it already. Each minute is a new state, for the sake of "5 min ago".
func (r *request) stamp(parts ...string) bool {
	sum := sha256.Sum256(fmt.Append(nil, parts, r.caller.Name, r.now().Truncate(time.Minute).Unix()))
	tag := fmt.Sprintf(`"%x"`, sum[:8])
	r.w.Header().Set("ETag", tag)
	return strings.TrimPrefix(r.Header.Get("If-None-Match"), "W/") == tag
}

// handled lists the posts that staff have snoozed or resolved, one course after another.
func (r *request) handled(names []string, state course.State, q course.QueueQuery) (entries []course.Entry, next string, err error) {
	position, after, _ := strings.Cut(cmp.Or(q.After, "0."), ".")
	first, err := strconv.Atoi(position)
	if err != nil || first < 0 {
		return nil, "", course.ErrCursor
	}
	match := func(item course.Item) bool {
		return (q.Assignee == "" || item.Assignee == q.Assignee) && (q.Match == nil || q.Match(item))
	}
	entries = []course.Entry{}
	for i := first; i < len(names); i, after = i+1, "" {
		items, rest, err := r.site.Courses.Course(names[i]).Find(r.Context(), course.PostQuery{State: state, Match: match, After: after, Limit: q.Limit - len(entries)})
		for _, item := range items {
			entries = append(entries, course.Entry{Item: item})
		}
		if rest != "" || err != nil {
			return entries, strconv.Itoa(i) + "." + rest, err
		}
	}
	return entries, "", nil
}
