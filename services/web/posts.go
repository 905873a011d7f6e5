package web

import (
	"cmp"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
)

// threadReach is how many posts of a thread are shown on either side of a post.
const threadReach = 25

type postsAnswer struct {
	Posts []course.Item `json:"posts"`
	Paging
	Desks map[string]desk `json:"-"`
	// Title says which posts these are.
	Title string `json:"-"`
}

func posts(r *request) (any, error) {
	q, err := r.postQuery()
	if err != nil {
		return nil, err
	}
	// An analyst's search is of what the analyst may see, or it would tell them who wrote what.
	search := allOf(r.searchTests())
	q.Match = func(item course.Item) bool {
		item, visible := r.visible(item)
		return visible && (search == nil || search(item))
	}
	found, next, err := r.course.Find(r.Context(), q)
	if err != nil {
		return nil, err
	}
	a := postsAnswer{Posts: r.allVisible(found), Paging: pagingTo(next), Title: titleOf(q)}
	a.Desks, err = r.desks(r.course.Name)
	return a, err
}

// visible returns a post as the caller may see it.
func (r *request) visible(item course.Item) (_ course.Item, ok bool) {
	if r.can(access.Staff) {
		return item, true
	}
	return item.ForAnalysts()
}

func (r *request) allVisible(items []course.Item) []course.Item {
	shown := []course.Item{}
	for _, item := range items {
		if item, ok := r.visible(item); ok {
			shown = append(shown, item)
		}
	}
	return shown
}

func (r *request) postQuery() (q course.PostQuery, err error) {
	q = course.PostQuery{Kind: course.Kind(r.query.Get("kind")), Concept: r.query.Get("concept"), After: r.query.Get("after")}
	if q.Kind != "" && !q.Kind.Valid() {
		return q, badRequest("kind must be learner, staff, needed, negative, confused, neutral or unconfused")
	}
	if topic := r.query.Get("topic"); topic == noTopic {
		q.Topic = new("")
	} else if topic != "" {
		q.Topic = &topic
	}
	q.Undated = r.query.Get("undated") == "true"
	for name, bound := range map[string]*time.Time{"from": &q.From, "to": &q.To} {
		if given := r.query.Get(name); given != "" {
			if *bound, err = time.Parse(time.DateOnly, given); err != nil {
				return q, badRequest("%s must be a date such as 2027-01-11", name)
			}
		}
	}
	q.Limit, err = r.limit(listSize, apiListSize)
	return q, err
}

func titleOf(q course.PostQuery) string {
	words := []string{cmp.Or(map[course.Kind]string{
		"": "Posts", course.ByLearners: "Learners’ posts", course.ByStaff: "Staff’s posts", course.Needed: "Posts that needed staff",
	}[q.Kind], capital(q.Kind)+" posts")}
	if q.Concept != "" {
		words = append(words, "on "+q.Concept)
	}
	if q.Topic != nil {
		words = append(words, "in the topic "+topicName(*q.Topic))
	}
	const day = "2 Jan 2006"
	switch {
	case q.Undated:
		words = append(words, "with no date")
	case q.To.Sub(q.From) == 7*24*time.Hour:
		words = append(words, "in the week of "+q.From.Format(day))
	default:
		if !q.From.IsZero() {
			words = append(words, "from "+q.From.Format(day))
		}
		if !q.To.IsZero() {
			words = append(words, "before "+q.To.Format(day))
		}
	}
	return strings.Join(words, " ")
}

type postAnswer struct {
	Post   course.Item     `json:"post"`
	Thread course.Thread   `json:"thread"`
	Desks  map[string]desk `json:"desks"`
}

func onePost(r *request) (_ any, err error) {
	if _, same, err := r.countQueues([]string{r.course.Name}); same || err != nil {
		return unchanged{}, err
	}
	var a postAnswer
	if a.Post, err = r.course.Item(r.Context(), r.PathValue("post")); err != nil {
		return nil, err
	}
	if a.Thread, err = r.course.Thread(r.Context(), a.Post, threadReach); err != nil {
		return nil, err
	}
	a.Desks, err = r.desks(r.course.Name)
	return a, err
}
