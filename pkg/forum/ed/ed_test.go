package ed_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/ed"
	. "github.com/handraise/handraise/pkg/forum/forumtest" //nolint:revive // The invented forum is this file's vocabulary.
)

func platform() Platform {
	return Platform{
		Open: ed.Open, Settings: forum.Settings{Token: Token, ForumCourse: "310"}, Serve: serve,
		Throttle: func(w http.ResponseWriter) { JSON(w, http.StatusTooManyRequests, Object{"code": "rate_limit"}) },
		ID: func(p *Post) string {
			if p.Parent == nil {
				return fmt.Sprint("ed-thread-", p.Thread.ID)
			}
			return fmt.Sprint("ed-comment-", p.Reply)
		},
		Link: func(p *Post) string {
			link := fmt.Sprint("/courses/310/discussion/", p.Thread.ID)
			switch {
			case p.Parent == nil:
				return link
			case p.Parent.Parent == nil:
				return fmt.Sprint(link, "?answer=", p.Reply)
			}
			return fmt.Sprint(link, "?comment=", p.Reply)
		},
		Category: "Problem sets / Week 2", Accepts: true, Anonymous: true, Private: true, OrdersByCreation: true,
	}
}

func TestKeepsTheContract(t *testing.T) { Contract(t, platform()) }

func TestRepliesInAThreadThatIsMadePrivateBecomePrivate(t *testing.T) {
	platform().Run(t, func(w *World) {
		w.Fill(1)
		w.Settle()
		w.Do(func() { w.Threads[0].Opener().Private = true })
		w.Pass(Interval)
		published := w.Published()
		require.Len(t, published, 3)
		for _, p := range published {
			require.True(t, p.Private && p.Backfill, "private, and no more pressing than before")
		}
	})
}

func TestLosingTheCourseOrTheStaffRoleDeletesNothing(t *testing.T) {
	platform().KeepsWhatItLosesSightOf(t, "does not show course 310", func(w http.ResponseWriter, _ *http.Request) bool {
		JSON(w, http.StatusNotFound, Object{"code": "not_found"})
		return true
	})
	platform().KeepsWhatItLosesSightOf(t, "from a private one", func(w http.ResponseWriter, r *http.Request) bool {
		asked := r.URL.Path == "/api/user"
		if asked {
			JSON(w, http.StatusOK, Object{"courses": []Object{{"course": Object{"id": 310}, "role": Object{"role": "student"}}}})
		}
		return asked
	})
}

func serve(s *Site, w http.ResponseWriter, r *http.Request) {
	gone := func() { JSON(w, http.StatusNotFound, Object{"code": "not_found"}) }
	switch {
	case r.Header.Get("Authorization") != "Bearer "+s.Token:
		JSON(w, http.StatusBadRequest, Object{"code": "bad_token", "message": "Invalid token"})
	case r.URL.Path == "/api/user":
		JSON(w, http.StatusOK, Object{"courses": []Object{{"course": Object{"id": 310}, "role": Object{"role": "staff"}}}})
	case r.URL.Path == "/api/courses/310/threads":
		listed := s.Listed()
		unpinned := slices.IndexFunc(append(listed, &Thread{}), func(t *Thread) bool { return !t.Pinned })
		slices.SortFunc(listed[unpinned:], func(a, b *Thread) int { return b.ID - a.ID })
		offset, _ := strconv.Atoi(r.FormValue("offset"))
		threads, _ := Slice(listed, offset)
		JSON(w, http.StatusOK, Object{"threads": Each(threads, thread)})
	case path.Dir(r.URL.Path) == "/api/threads":
		id, _ := strconv.Atoi(path.Base(r.URL.Path))
		if t := s.Thread(w, id, gone); t != nil {
			o := thread(t)
			o["answers"], o["comments"] = Each(t.Opener().Replies(), reply), []Object{}
			JSON(w, http.StatusOK, Object{"thread": o, "users": []Object{
				{"id": LearnerID, "name": LearnerName, "role": "user", "course_role": "student"}, {"id": StaffID, "name": StaffName, "role": "user", "course_role": "admin"},
			}})
		}
	default:
		gone()
	}
}

func written(p *Post) Object {
	id, _ := p.Author()
	sydney := time.FixedZone("", 11*60*60)
	return Object{
		"user_id": id, "document": p.Body, "content": "<document><paragraph>" + p.Body + "</paragraph></document>",
		"is_anonymous": p.Anonymous, "is_private": p.Private, "created_at": p.Created.In(sydney), "updated_at": map[bool]any{true: p.Updated.In(sydney)}[p.Updated.After(p.Created)],
	}
}

func thread(t *Thread) Object {
	o := written(t.Opener())
	o["id"], o["title"], o["is_pinned"], o["reply_count"] = t.ID, t.Title(), t.Pinned, len(t.Standing(nil))-1
	o["category"], o["subcategory"], o["subsubcategory"] = "Problem sets", "Week 2", ""
	for _, p := range t.Standing(func(p *Post) bool { return p.Accepted }) {
		o["accepted_id"] = p.Reply
	}
	return o
}

func reply(p *Post) Object {
	o := written(p)
	o["id"], o["comments"] = p.Reply, Each(p.Replies(), reply)
	return o
}
