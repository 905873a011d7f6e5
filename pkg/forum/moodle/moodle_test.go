package moodle_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum"
	. "github.com/handraise/handraise/pkg/forum/forumtest" //nolint:revive // The invented forum is this file's vocabulary.
	"github.com/handraise/handraise/pkg/forum/moodle"
)

// server is a course whose threads are dealt out among its forums.
type server struct {
	forums       int
	tellsUpdates bool
	unviewable   *Post
}

func (m *server) platform() Platform {
	return Platform{
		Open: moodle.Open, Settings: forum.Settings{Token: Token, ForumCourse: "310"}, Serve: m.serve,
		Throttle: func(w http.ResponseWriter) {
			w.Header().Set("Retry-After", "20")
			w.WriteHeader(http.StatusTooManyRequests)
		},
		ID:       func(p *Post) string { return strconv.Itoa(p.Serial) },
		Link:     func(p *Post) string { return fmt.Sprintf("/mod/forum/discuss.php?d=%d#p%d", p.Thread.ID, p.Serial) },
		Category: "Help forum", Anonymous: true, Private: true,
	}
}

func TestKeepsTheContract(t *testing.T) { Contract(t, (&server{forums: 1}).platform()) }

func TestAQuietPollOfManyForumsCostsTwoRequests(t *testing.T) {
	for tells, pollsToFind := range map[bool]time.Duration{true: 1, false: 4} {
		(&server{forums: 8, tellsUpdates: tells}).platform().Run(t, func(w *World) {
			w.Fill(5)
			w.Do(func() {
				for range 8 {
					w.Ask(time.Now().Add(-time.Hour))
				}
			})
			w.Settle()
			w.Pass(4 * Interval)
			require.LessOrEqual(t, w.Sent(), 2*4)
			w.Do(func() { w.Answer(w.Threads[6].Opener(), time.Now()) })
			w.Pass(pollsToFind * Interval)
			w.RequireMirrored()
			require.Equal(t, tells, len(w.Health().Notes) == 0)
		})
	}
}

func TestAPostThatIsSplitOffIsNotDeleted(t *testing.T) {
	(&server{forums: 1}).platform().Run(t, func(w *World) {
		w.Fill(7)
		w.Settle()
		w.Do(func() {
			from := w.Threads[6]
			split := &Thread{ID: 8, Posts: []*Post{from.Posts[2]}, Activity: 999}
			from.Posts, w.Threads = from.Posts[:2], append(w.Threads, split)
			split.Opener().Thread, split.Opener().Parent = split, nil
		})
		w.Pass(Interval)
		w.RequireMirrored()
		require.EqualValues(t, 21, w.Health().Posts)
	})
}

func TestAPostThatCanNoLongerBeViewedIsNeitherReplacedNorDeleted(t *testing.T) {
	m := &server{forums: 1}
	m.platform().Run(t, func(w *World) {
		w.Fill(1)
		w.Settle()
		w.Do(func() { m.unviewable = w.Threads[0].Posts[2] })
		w.Pass(3 * Review)
		require.Empty(t, w.Published())
		require.Contains(t, w.Health().Notes[0], "may not view")
	})
}

func TestErrorsWithStatus200AreExplained(t *testing.T) {
	for code, advice := range map[string]string{
		"accessexception": "call mod_forum_get_forums_by_courses", "sitemaintenance": "maintenance", "sitepolicynotagreed": "sign in as that user", "": "unknown",
	} {
		(&server{forums: 1}).platform().Run(t, func(w *World) {
			w.Intercept = func(rw http.ResponseWriter, _ *http.Request) bool {
				JSON(rw, http.StatusOK, Object{"exception": "moodle_exception", "errorcode": code, "message": "With " + Token})
				return true
			}
			w.Start()
			w.Pass(Interval)
			require.Contains(t, w.Health().Error, advice)
		})
	}
}

func (m *server) forumOf(t *Thread) int { return t.ID%m.forums + 1 }

func (m *server) serve(s *Site, w http.ResponseWriter, r *http.Request) {
	number := func(key string) int {
		n, _ := strconv.Atoi(r.PostFormValue(key))
		return n
	}
	fail := func(code, message string) {
		JSON(w, http.StatusOK, Object{"exception": "moodle_exception", "errorcode": code, "message": message})
	}
	switch function := r.PostFormValue("wsfunction"); {
	case r.URL.Path != "/webservice/rest/server.php" || r.PostFormValue("moodlewsrestformat") != "json":
		fmt.Fprint(w, `<?xml version="1.0"?><RESPONSE/>`)
	case r.PostFormValue("wstoken") != s.Token:
		fail("invalidtoken", "Invalid token")
	case function == "mod_forum_get_forums_by_courses":
		forums := []Object{}
		for id := 1; id <= m.forums && number("courseids[0]") == 310; id++ {
			forums = append(forums, Object{"id": id, "cmid": 100 + id, "name": "Help forum"})
		}
		JSON(w, http.StatusOK, forums)
	case function == "core_enrol_get_enrolled_users":
		JSON(w, http.StatusOK, []Object{{"id": LearnerID}, {"id": StaffID, "roles": []Object{{"shortname": "student"}, {"shortname": "teacher"}}}})
	case function == "core_course_get_updates_since" && m.tellsUpdates:
		changed := slices.DeleteFunc(s.Listed(), func(t *Thread) bool { return t.Posts[len(t.Posts)-1].Created.Unix() <= int64(number("since")) })
		JSON(w, http.StatusOK, Object{"instances": Each(changed, func(t *Thread) Object { return Object{"id": 100 + m.forumOf(t)} })})
	case function == "mod_forum_get_forum_discussions" && r.PostFormValue("page") != "" && number("sortorder") == 1:
		listed := slices.DeleteFunc(s.Listed(), func(t *Thread) bool { return m.forumOf(t) != number("forumid") })
		// The third page is all discussions that the account may not view.
		page := number("page")
		threads, _ := Slice(listed, PageSize*(page-min(page/3, 1)))
		if page == 2 && len(threads) > 0 {
			JSON(w, http.StatusOK, Object{"discussions": []Object{}, "warnings": []Object{{"item": "post", "warningcode": "1"}}})
			return
		}
		JSON(w, http.StatusOK, Object{"discussions": Each(threads, discussion), "warnings": []Object{}})
	case function == "mod_forum_get_discussion_posts":
		if t := s.Thread(w, number("discussionid"), func() {
			fail("generalexceptionmessage", "Exception - Call to a member function get_forum_id() on null")
		}); t != nil {
			posts := slices.DeleteFunc(slices.Clone(t.Posts), func(p *Post) bool { return p.Deleted && len(p.Replies()) == 0 })
			JSON(w, http.StatusOK, Object{"posts": Each(posts, m.post), "forumid": m.forumOf(t), "warnings": []Object{}})
		}
	default:
		fail("accessexception", "Access control exception")
	}
}

func discussion(t *Thread) Object {
	p := t.Opener()
	return Object{
		"id": p.Serial, "discussion": t.ID, "subject": t.Title(), "message": p.Body, "modified": p.Updated.Unix(),
		"pinned": t.Pinned && t.ID > 1, "starred": t.Pinned && t.ID == 1,
		"timemodified": t.Posts[len(t.Posts)-1].Created.Unix(), "numreplies": len(t.Standing(nil)) - 1,
	}
}

func (m *server) post(p *Post) Object {
	id, name := p.Author()
	o := Object{
		"id": p.Serial, "subject": p.Thread.Title(), "message": "<p>" + p.Body + "</p>", "messageformat": 1, "isprivatereply": p.Private,
		"author": Object{"id": id, "fullname": name}, "timecreated": p.Created.Unix(), "timemodified": p.Updated.Unix(),
		"isdeleted": p.Deleted, "capabilities": Object{"view": p != m.unviewable},
	}
	if p.Parent != nil {
		o["parentid"], o["subject"] = p.Parent.Serial, "Re: "+p.Thread.Title()
	}
	if p.Anonymous {
		o["author"] = Object{"id": nil, "fullname": "Author (hidden)"}
	}
	if p.Deleted || p == m.unviewable {
		o["message"], o["timecreated"] = "This post cannot be viewed.", nil
	}
	return o
}
