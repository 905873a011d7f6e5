package discourse_test

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/discourse"
	. "github.com/handraise/handraise/pkg/forum/forumtest" //nolint:revive // The invented forum is this file's vocabulary.
)

// release is a server. Older ones page by a window of ids, and hidden is how many personal messages are the newest posts.
type release struct {
	older  bool
	hidden int
	// locked means that the key has lost the course's category.
	locked atomic.Bool
}

func (v *release) platform() Platform {
	id := func(p *Post) string { return fmt.Sprint(p.Thread.ID, "/", p.Number) }
	return Platform{
		Open: discourse.Open, Serve: v.serve,
		Settings: forum.Settings{Token: Token, Username: "monitor", ForumCourse: "7", WebhookSecret: "webhook-secret"},
		Throttle: func(w http.ResponseWriter) {
			if v.older {
				w.Header().Set("Retry-After", "15")
				http.Error(w, "Slow down", http.StatusTooManyRequests)
				return
			}
			JSON(w, http.StatusTooManyRequests, Object{"errors": []string{"Slow down"}, "extras": Object{"wait_seconds": 15}})
		},
		ID: id, Link: func(p *Post) string { return "/t/a-slug/" + id(p) }, Category: "Week 2", Accepts: true,
	}
}

func TestKeepsTheContract(t *testing.T) { Contract(t, (&release{}).platform()) }

func TestKeepsTheContractOnOlderReleases(t *testing.T) {
	Contract(t, (&release{older: true}).platform())
}

func TestFindsPostsBelowAnEmptyFirstPage(t *testing.T) {
	(&release{older: true, hidden: 120}).platform().Run(t, func(w *World) {
		w.Fill(3)
		w.Settle()
		w.Do(func() { w.Ask(time.Now()) })
		w.Pass(Interval)
		w.RequireMirrored()
	})
}

func TestLosingSightOfACategoryDeletesNothing(t *testing.T) {
	server := &release{}
	server.platform().Run(t, func(w *World) {
		w.Fill(3)
		w.Settle()
		w.Published()
		server.locked.Store(true)
		w.Pass(40 * Review)
		require.Empty(t, w.Published())
	})
}

func (v *release) serve(s *Site, w http.ResponseWriter, r *http.Request) {
	gone := func() { JSON(w, http.StatusNotFound, Object{"errors": []string{"Not found"}}) }
	route := strings.Split(strings.TrimSuffix(r.URL.Path[1:], ".json"), "/")
	switch {
	case r.Header.Get("Api-Key") != s.Token || r.Header.Get("Api-Username") != "monitor":
		JSON(w, http.StatusForbidden, Object{"errors": []string{"Not permitted"}, "error_type": "invalid_access"})
	case v.locked.Load() && route[0] == "t":
		gone()
	case v.locked.Load():
		JSON(w, http.StatusOK, Object{"category_list": Object{"categories": []Object{}}, "latest_posts": []Object{}})
	case route[0] == "categories":
		JSON(w, http.StatusOK, Object{"category_list": Object{"categories": []Object{
			{"id": 7, "name": "Statistics", "subcategory_list": []Object{{"id": 8, "name": "Week 2"}}}, {"id": 9, "name": "Another course"},
		}}})
	case route[0] == "latest":
		JSON(w, http.StatusOK, Object{"topic_list": Object{"topics": Each(s.Listed(), func(t *Thread) Object {
			return Object{"id": t.ID, "last_posted_at": time.Unix(int64(t.Activity), 0).UTC()}
		})}})
	case route[0] == "posts":
		JSON(w, http.StatusOK, Object{"latest_posts": v.latest(s, r)})
	case route[0] == "t":
		id, _ := strconv.Atoi(route[1])
		if t := s.Thread(w, id, gone); t != nil {
			JSON(w, http.StatusOK, topic(t, r.URL.Query()["post_ids[]"]))
		}
	default:
		gone()
	}
}

func (v *release) latest(s *Site, r *http.Request) []Object {
	var posts []*Post
	newest := 0
	for _, t := range s.Listed() {
		posts, newest = append(posts, t.Standing(nil)...), max(newest, t.Activity)
	}
	slices.SortFunc(posts, func(a, b *Post) int { return b.Serial - a.Serial })
	before, _ := strconv.Atoi(r.FormValue("before"))
	from, to := math.MaxInt, 0
	switch {
	case v.older && before <= 0:
		from, to = newest+v.hidden, newest+v.hidden-49
	case v.older:
		from, to = before, before-49
	case before > 0:
		from = before - 1
	}
	posts = slices.DeleteFunc(posts, func(p *Post) bool { return p.Serial > from || p.Serial < to })
	if !v.older {
		posts, _ = Slice(posts, 0)
	}
	page := Each(posts, listed)
	// The site has other courses.
	for _, p := range posts[:min(len(posts), 1)] {
		foreign := listed(p)
		foreign["topic_id"], foreign["category_id"] = 9000, 9
		page = append(page, foreign)
	}
	return page
}

func topic(t *Thread, chosen []string) Object {
	posts := t.Standing(func(p *Post) bool { return chosen == nil || slices.Contains(chosen, strconv.Itoa(p.Serial)) })
	var stream []int
	for _, p := range t.Standing(nil) {
		stream = append(stream, p.Serial)
	}
	whisper := written(t.Opener())
	whisper["post_type"], whisper["post_number"] = 4, 999
	return Object{
		"id": t.ID, "title": t.Title(), "slug": "a-slug", "category_id": 8, "archetype": "regular",
		"post_stream": Object{"posts": append(Each(posts[:min(len(posts), 20)], written), whisper), "stream": stream},
	}
}

func written(p *Post) Object {
	id, name := p.Author()
	o := Object{
		"id": p.Serial, "topic_id": p.Thread.ID, "topic_slug": "a-slug", "post_number": p.Number, "post_type": 1, "user_id": id, "name": name, "staff": p.Staff,
		"cooked": "<p>" + p.Body + "</p>", "created_at": p.Created, "updated_at": p.Updated,
		"accepted_answer": p.Accepted, "topic_accepted_answer": p.Thread.Answered(),
	}
	if p.Parent != nil && p.Parent.Parent != nil {
		o["reply_to_post_number"] = p.Parent.Number
	}
	return o
}

func listed(p *Post) Object {
	o := written(p)
	o["raw"], o["topic_title"], o["category_id"] = p.Body, p.Thread.Title(), 8
	return o
}
