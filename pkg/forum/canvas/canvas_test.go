package canvas_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/canvas"
	. "github.com/handraise/handraise/pkg/forum/forumtest" //nolint:revive // The invented forum is this file's vocabulary.
)

func platform() Platform {
	return Platform{
		Open: canvas.Open, Serve: serve,
		Settings: forum.Settings{ClientID: "170001", ClientSecret: "client-secret", RefreshToken: "refresh-secret", ForumCourse: "310"},
		Throttle: func(w http.ResponseWriter) {
			http.Error(w, "403 Forbidden (Rate Limit Exceeded)", http.StatusForbidden)
		},
		ID: func(p *Post) string {
			if p.Parent == nil {
				return fmt.Sprint("topic-", p.Thread.ID)
			}
			return fmt.Sprint("entry-", p.Reply)
		},
		Link: func(p *Post) string {
			link := fmt.Sprint("/courses/310/discussion_topics/", p.Thread.ID)
			if p.Parent != nil {
				link += fmt.Sprint("#entry-", p.Reply)
			}
			return link
		},
		Anonymous: true,
	}
}

func TestKeepsTheContract(t *testing.T) { Contract(t, platform()) }

// answering makes the site give fixed answers for some paths under the API.
func answering(w *World, answers map[string]func(http.ResponseWriter)) {
	w.Do(func() {
		w.Intercept = func(rw http.ResponseWriter, r *http.Request) bool {
			route := strings.TrimPrefix(r.URL.Path, "/api/v1/")
			if r.FormValue("only_announcements") != "" {
				route = "announcements"
			}
			if answers[route] != nil {
				answers[route](rw)
			}
			return answers[route] != nil
		}
	})
}

func with(value any) func(http.ResponseWriter) {
	return func(w http.ResponseWriter) { JSON(w, http.StatusOK, value) }
}

func TestGroupRepliesJoinTheirTopicAndAnnouncementsAreRead(t *testing.T) {
	platform().Run(t, func(w *World) {
		prompt := Object{"title": "Critique a survey", "message": "<p>Pick one.</p>", "author": Object{"id": StaffID}, "last_reply_at": time.Now()}
		topic := func(id int, more Object) Object {
			for key, value := range prompt {
				more[key] = value
			}
			more["id"] = id
			return more
		}
		view := func(ids ...int) func(http.ResponseWriter) {
			return with(Object{"view": Each(ids, func(id int) Object { return Object{"id": id, "user_id": LearnerID, "message": "Mine is biased."} })})
		}
		answers := map[string]func(http.ResponseWriter){
			"courses/310/groups":                    with([]Object{{"id": 5}}),
			"courses/310/discussion_topics":         with([]Object{topic(40, Object{"group_topic_children": []Object{{"id": 41, "group_id": 5}}})}),
			"announcements":                         with([]Object{topic(50, Object{"is_announcement": true})}),
			"groups/5/discussion_topics":            with([]Object{topic(41, Object{"root_topic_id": 40})}),
			"courses/310/discussion_topics/40/view": view(), "courses/310/discussion_topics/50/view": view(), "groups/5/discussion_topics/41/view": view(7),
		}
		answering(w, answers)
		w.Start()
		w.Pass(Interval)
		w.Do(func() {
			answers["groups/5/discussion_topics"] = with([]Object{topic(41, Object{"root_topic_id": 40, "discussion_subentry_count": 2})})
			answers["groups/5/discussion_topics/41/view"] = view(7, 8)
		})
		w.Pass(2 * Interval)
		var got []string
		for _, p := range w.Published() {
			got = append(got, strings.Join([]string{p.Id, p.Parent, p.Category, strings.TrimPrefix(p.Url, w.Settings.URL)}, "|"))
		}
		require.ElementsMatch(t, []string{
			"topic-40||Critique a survey|/courses/310/discussion_topics/40", "topic-50||Announcements|/courses/310/discussion_topics/50",
			"entry-7|topic-40|Critique a survey|/groups/5/discussion_topics/41#entry-7", "entry-8|topic-40|Critique a survey|/groups/5/discussion_topics/41#entry-8",
		}, got)
	})
}

func TestWhatCannotBeSeenIsReportedAndTheRestIsRead(t *testing.T) {
	platform().Run(t, func(w *World) {
		answering(w, map[string]func(http.ResponseWriter){
			"courses/310/discussion_topics": with([]Object{
				{"id": 1, "message": "Locked until May.", "lock_explanation": "Locked until May."}, {"id": 2, "message": "A draft", "published": false},
				{"id": 3, "message": "Ask freely", "anonymous_state": "full_anonymity"}, {"id": 4, "message": "Post first"},
			}),
			"courses/310/discussion_topics/4/view": func(w http.ResponseWriter) { http.Error(w, "require_initial_post", http.StatusForbidden) },
			"courses/310/enrollments":              func(w http.ResponseWriter) { JSON(w, http.StatusUnauthorized, Object{"status": "unauthorized"}) },
		})
		w.Start()
		w.Pass(Interval)
		published, notes := w.Published(), strings.Join(w.Health().Notes, "\n")
		require.Len(t, published, 2)
		require.Equal(t, []string{"topic-3", "topic-4"}, []string{published[0].Id, published[1].Id})
		for _, note := range []string{"staff count as learners", "locked", "anonymous discussions", "those who have posted"} {
			require.Contains(t, notes, note)
		}
		require.Equal(t, 1, w.Grants, "a 401 without a challenge is no reason to renew the token")
	})
}

func TestAViewThatIsNotReadyIsAskedForAgainAndAStaleOneUndoesNoEdit(t *testing.T) {
	platform().Run(t, func(w *World) {
		w.Fill(1)
		unready := 2
		w.Intercept = func(rw http.ResponseWriter, r *http.Request) bool {
			if !strings.HasSuffix(r.URL.Path, "/view") || unready == 0 {
				return false
			}
			unready--
			rw.WriteHeader(http.StatusServiceUnavailable)
			return true
		}
		w.Settle()
		entry := w.Threads[0].Posts[1]
		w.Do(func() { entry.Body, entry.Updated = "An older wording", entry.Updated.Add(-time.Second) })
		w.Pass(3 * Review)
		require.Empty(t, w.Published())
	})
}

func TestATokenIsRenewedBeforeItsHourEnds(t *testing.T) {
	platform().Run(t, func(w *World) {
		source := w.Source()
		for range 2 {
			_, err := source.Forum.List(w.T.Context(), "courses/310", "")
			require.NoError(t, err)
			w.Pass(time.Hour)
		}
		require.Equal(t, 2, w.Grants)
		require.Equal(t, 4, w.Sent())
	})
}

func TestLosingTheCourseDeletesNothing(t *testing.T) {
	platform().KeepsWhatItLosesSightOf(t, "does not show the discussions", func(w http.ResponseWriter, _ *http.Request) bool {
		JSON(w, http.StatusNotFound, Object{"errors": []Object{{"message": "Not found"}}})
		return true
	})
}

func serve(s *Site, w http.ResponseWriter, r *http.Request) {
	gone := func() { JSON(w, http.StatusNotFound, Object{"errors": []Object{{"message": "Not found"}}}) }
	// The third page is empty and the others are short, and each links to the next.
	page := func(items []Object) {
		number, _ := strconv.Atoi(r.FormValue("bookmark"))
		results, more := Slice(items, PageSize*(number-min(number/3, 1)))
		if number == 2 {
			results, more = []Object{}, true
		}
		if query := r.URL.Query(); more {
			query.Set("bookmark", strconv.Itoa(number+1))
			w.Header().Set("Link", fmt.Sprintf(`<%s>; rel="current",<%s%s?%s>; rel="next"`, r.URL, s.Elsewhere, r.URL.Path, query.Encode()))
		}
		JSON(w, http.StatusOK, results)
	}
	route := strings.Split(strings.TrimPrefix(r.URL.Path, "/api/v1/courses/310/"), "/")
	switch {
	case r.URL.Path == "/login/oauth2/token" && r.PostFormValue("client_secret") == "client-secret" && r.PostFormValue("refresh_token") == "refresh-secret":
		s.Grant(w)
	case r.Header.Get("Authorization") != "Bearer "+s.Token:
		w.Header().Set("WWW-Authenticate", `Bearer realm="canvas-lms"`)
		JSON(w, http.StatusUnauthorized, Object{"errors": []Object{{"message": "Invalid access token."}}})
	case route[0] == "enrollments":
		page(append(slices.Repeat([]Object{{"id": 1, "user_id": LearnerID, "type": "StudentEnrollment"}}, 9), Object{"id": 2, "user_id": StaffID, "type": "TaEnrollment"}))
	case route[0] == "groups", r.FormValue("only_announcements") == "true":
		page([]Object{})
	case route[0] != "discussion_topics":
		gone()
	case len(route) == 1:
		page(Each(s.Listed(), topic))
	default:
		id, _ := strconv.Atoi(route[1])
		switch t := s.Thread(w, id, gone); {
		case t == nil:
		case len(route) == 2:
			JSON(w, http.StatusOK, topic(t))
		default:
			JSON(w, http.StatusOK, view(t, r.FormValue("include_new_entries") == "1"))
		}
	}
}

func topic(t *Thread) Object {
	p := t.Opener()
	id, name := p.Author()
	return Object{
		"id": t.ID, "title": t.Title(), "message": "<p>" + p.Body + "</p>", "posted_at": p.Created, "pinned": t.Pinned, "published": true,
		"last_reply_at": t.Posts[len(t.Posts)-1].Created, "discussion_subentry_count": len(t.Standing(nil)) - 1,
		"author": map[bool]any{false: Object{"id": id, "display_name": name}}[p.Anonymous], "anonymous_state": map[bool]any{true: "partial_anonymity"}[p.Anonymous],
	}
}

// view is a cache that lacks the latest entry. It gives ids as strings.
func view(t *Thread, withNew bool) Object {
	latest := t.Posts[len(t.Posts)-1]
	var entry func(*Post) Object
	under := func(parent *Post) []Object {
		return Each(slices.DeleteFunc(slices.Clone(t.Posts), func(p *Post) bool { return p.Parent != parent || p == latest }), entry)
	}
	entry = func(p *Post) Object {
		id, _ := p.Author()
		o := Object{"id": strconv.Itoa(p.Reply), "created_at": p.Created, "updated_at": p.Updated, "replies": under(p), "deleted": p.Deleted}
		if o["parent_id"] = nil; p.Parent.Parent != nil {
			o["parent_id"] = strconv.Itoa(p.Parent.Reply)
		}
		if !p.Deleted {
			o["user_id"], o["message"] = strconv.Itoa(id), "<p>"+p.Body+"</p>"
		}
		return o
	}
	o := Object{"view": under(t.Opener()), "participants": []Object{{"id": LearnerID, "display_name": LearnerName}, {"id": StaffID, "display_name": StaffName}}}
	if withNew && latest.Parent != nil {
		o["new_entries"] = []Object{entry(latest)}
	}
	return o
}
