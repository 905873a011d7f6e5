package openedx_test

import (
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum"
	. "github.com/handraise/handraise/pkg/forum/forumtest" //nolint:revive // The invented forum is this file's vocabulary.
	"github.com/handraise/handraise/pkg/forum/openedx"
)

const course = "course-v1:Northgate+STAT101+2027"

func platform() Platform {
	return Platform{
		Open: openedx.Open, Settings: forum.Settings{ClientID: "handraise", ClientSecret: "client-secret", ForumCourse: course}, Serve: serve,
		Throttle: func(w http.ResponseWriter) { w.WriteHeader(http.StatusTooManyRequests) },
		ID: func(p *Post) string {
			if p.Parent == nil {
				return fmt.Sprint("thread-", p.Thread.ID)
			}
			return fmt.Sprint("comment-", p.Reply)
		},
		Link: func(p *Post) string {
			return fmt.Sprint("/courses/", course, "/discussion/forum/w2/threads/", p.Thread.ID)
		},
		Category: "Week 2", Accepts: true, Anonymous: true,
	}
}

func TestKeepsTheContract(t *testing.T) { Contract(t, platform()) }

func TestAReplyDeletedBetweenPagesDeletesNoOther(t *testing.T) {
	platform().Run(t, func(w *World) {
		var opener *Post
		w.Do(func() {
			opener = w.Ask(time.Now())
			for range 2 * PageSize {
				w.Answer(opener, time.Now())
			}
		})
		w.Settle()
		w.Do(func() {
			w.Answer(opener, time.Now())
			w.Intercept = func(_ http.ResponseWriter, r *http.Request) bool {
				if r.FormValue("thread_id") != "" && r.FormValue("page") == "2" {
					opener.Thread.Posts[1].Deleted = true
				}
				return false
			}
		})
		w.Pass(Interval)
		for _, p := range w.Published() {
			require.True(t, !p.Deleted || p.Id == "comment-1", p.Id)
		}
		w.Pass(Interval)
		w.RequireMirrored()
	})
}

func TestAReplyThatLeavesTheCountAsItWasIsFoundByItsPlace(t *testing.T) {
	platform().Run(t, func(w *World) {
		w.Do(func() {
			for range 3 {
				w.Answer(w.Ask(time.Now()), time.Now())
			}
		})
		w.Settle()
		w.Do(func() {
			w.Threads[0].Posts[1].Deleted = true
			w.Answer(w.Threads[0].Opener(), time.Now())
		})
		w.Pass(Interval)
		w.RequireMirrored()
	})
}

func TestAWorkerThatLostItsLeaseRecordsNothing(t *testing.T) {
	platform().Run(t, func(w *World) {
		w.Fill(1)
		stalled := w.Settle()
		resume := stalled.Stall()
		w.Do(func() { w.Threads[0].Posts[1].Accepted = true })
		w.Pass(Interval)
		w.Start()
		w.Do(func() { w.Threads[0].Posts[1].Accepted, w.Threads[0].Opener().Body = false, "No residual plot loads." })
		w.Pass(3 * Interval)
		w.RequireMirrored()
		w.Published()
		resume()
		w.Pass(Interval)
		require.Empty(t, w.Published())
	})
}

func TestLosingTheCourseOrTheModeratorsRoleDeletesNothing(t *testing.T) {
	platform().KeepsWhatItLosesSightOf(t, "does not show the discussions", func(w http.ResponseWriter, _ *http.Request) bool {
		JSON(w, http.StatusNotFound, Object{"developer_message": "Course not found."})
		return true
	})
	platform().KeepsWhatItLosesSightOf(t, "from another cohort's", func(w http.ResponseWriter, r *http.Request) bool {
		asked := r.URL.Path == "/api/discussion/v1/courses/"+course
		if asked {
			JSON(w, http.StatusOK, Object{"has_moderation_privileges": false})
		}
		return asked
	})
}

func TestLinksGoToTheDiscussionsAppWhereOneIsNamed(t *testing.T) {
	p := platform()
	p.Settings.LinkURL = "https://apps.example.edu/discussions/"
	p.Link = func(p *Post) string {
		return fmt.Sprint("https://apps.example.edu/discussions/", course, "/posts/", p.Thread.ID)
	}
	p.Run(t, func(w *World) {
		w.Fill(1)
		w.Settle()
	})
}

func serve(s *Site, w http.ResponseWriter, r *http.Request) {
	refuse := func(status int) { JSON(w, status, Object{"developer_message": http.StatusText(status)}) }
	gone := func() { refuse(http.StatusNotFound) }
	page := func(items []Object) {
		number, _ := strconv.Atoi(r.FormValue("page"))
		results, more := Slice(items, (number-1)*PageSize)
		next := map[bool]any{true: s.Elsewhere + r.URL.Path}[more]
		if len(results) == 0 && number > 1 {
			gone()
			return
		}
		JSON(w, http.StatusOK, Object{"results": results, "pagination": Object{"next": next, "count": len(items)}})
	}
	route := strings.TrimPrefix(r.URL.Path, "/api/discussion/v1/")
	id, _ := strconv.Atoi(path.Base(route))
	switch {
	case route == "/oauth2/access_token" && r.PostFormValue("client_secret") == "client-secret" &&
		r.PostFormValue("grant_type") == "client_credentials" && r.PostFormValue("token_type") == "jwt":
		s.Grant(w)
	case r.Header.Get("Authorization") != "JWT "+s.Token:
		refuse(http.StatusUnauthorized)
	case route == "courses/"+course:
		JSON(w, http.StatusOK, Object{"has_moderation_privileges": true})
	case route == "course_topics/"+course:
		JSON(w, http.StatusOK, Object{"courseware_topics": []Object{{"id": nil, "name": "Unit", "children": []Object{{"id": "w2", "name": "Week 2"}}}}})
	case route == "threads/" && r.FormValue("course_id") == course && r.FormValue("order_by") == "last_activity_at":
		page(Each(s.Listed(), thread))
	case strings.HasPrefix(route, "threads/"):
		if t := s.Thread(w, id, gone); t != nil {
			JSON(w, http.StatusOK, thread(t))
		}
	case route == "comments/":
		id, _ = strconv.Atoi(r.FormValue("thread_id"))
		t, endorsed := s.Thread(w, id, gone), r.FormValue("endorsed")
		if t != nil && isQuestion(t) != (endorsed != "") {
			refuse(http.StatusBadRequest)
		} else if t != nil {
			page(Each(t.Standing(func(p *Post) bool {
				return p.Parent == t.Opener() && (endorsed == "" || p.Accepted == strings.EqualFold(endorsed, "true"))
			}), comment))
		}
	case strings.HasPrefix(route, "comments/"):
		for _, t := range s.Threads {
			for _, p := range t.Standing(func(p *Post) bool { return p.Reply == id }) {
				page(Each(p.Replies(), comment))
			}
		}
	default:
		gone()
	}
}

func isQuestion(t *Thread) bool { return t.ID%2 == 0 }

func written(p *Post) Object {
	_, name := p.Author()
	return Object{
		"author": map[bool]any{false: name}[p.Anonymous], "author_label": map[bool]any{true: "Community TA"}[p.Staff], "anonymous": p.Anonymous,
		"raw_body": p.Body, "created_at": p.Created, "updated_at": p.Updated,
	}
}

func thread(t *Thread) Object {
	o := written(t.Opener())
	o["id"], o["title"], o["pinned"], o["topic_id"] = strconv.Itoa(t.ID), t.Title(), t.Pinned, "w2"
	o["comment_count"], o["has_endorsed"], o["type"] = len(t.Standing(nil)), t.Answered(), map[bool]string{true: "question", false: "discussion"}[isQuestion(t)]
	return o
}

func comment(p *Post) Object {
	o := written(p)
	o["id"], o["endorsed"], o["child_count"] = strconv.Itoa(p.Reply), p.Accepted, len(p.Replies())
	o["parent_id"] = map[bool]any{true: strconv.Itoa(p.Parent.Reply)}[p.Parent.Parent != nil]
	return o
}
