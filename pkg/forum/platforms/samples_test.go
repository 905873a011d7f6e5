package platforms_test

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/platforms"
	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// sample reads a reply from the samples that lie beside the labelled data, and are no part of the repository.
func sample(t *testing.T, name string) string {
	content, err := os.ReadFile(filepath.Join(os.Getenv("SHARED_DATA"), "..", "platforms", "samples", name))
	if os.Getenv("SHARED_DATA") == "" || err != nil {
		t.Skip("SHARED_DATA has no platforms/samples beside it")
	}
	return string(content)
}

// openAnswering opens a forum on a server that answers by the last part of the path, or by Moodle's function.
func openAnswering(t *testing.T, s forum.Settings, answers map[string]string) forum.Forum {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer, known := answers[cmp.Or(r.FormValue("wsfunction"), path.Base(r.URL.Path)+r.FormValue("endorsed"))]
		if w.Header().Set("Content-Type", "application/json"); !known {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, answer)
	}))
	t.Cleanup(server.Close)
	s.URL, s.LinkURL, s.Course = server.URL, "https://example.edu", cmp.Or(s.Course, "310")
	f, _, err := platforms.Open(&s)
	require.NoError(t, err)
	return f
}

func summary(p *v1.Post) string {
	return fmt.Sprintf("%s<%s staff=%t %s %s", p.Id, p.Parent, p.Author.GetRole() == post.Staff, p.CreatedAt.AsTime().Format("15:04"), strings.TrimPrefix(p.Url, "https://example.edu"))
}

func TestTheSamplesOfRepliesGiveTheirPosts(t *testing.T) {
	const none = `{"results": []}`
	for _, c := range []struct {
		settings forum.Settings
		answers  map[string]string
		want     []string
	}{
		{forum.Settings{Type: "openedx", Course: "a+b", ClientID: "i", ClientSecret: "s"}, map[string]string{
			"access_token": `{"access_token": "t"}`, "threads": sample(t, "openedx-threads.json"), "commentsTrue": sample(t, "openedx-comments.json"),
			"commentsFalse": none, "69a55af00000000000000002": none,
		}, []string{`^\w+1< staff=false 09:15 /a\+b/posts/\w+1$`, `^\w+2<\w+1 staff=true 09:40 /a\+b/posts/\w+1$`}},
		{forum.Settings{Type: "discourse"}, map[string]string{"posts.json": sample(t, "discourse-posts.json")},
			[]string{`^88/3<88/2 staff=false 09:55 /t/[\w-]+/88/3$`, `^88/2<88/1 staff=true 09:40 /t/[\w-]+/88/2$`, `^88/1< staff=false 09:15 /t/[\w-]+/88/1$`}},
		{forum.Settings{Type: "canvas", Token: "t"}, map[string]string{
			"discussion_topics": sample(t, "canvas-topics.json"), "view": sample(t, "canvas-view.json"), "enrollments": `[{"id": 1, "user_id": 12, "type": "TaEnrollment"}]`,
		}, []string{
			`^topic-88< staff=false 09:15 /courses/310/discussion_topics/88$`, `^entry-903<entry-901 staff=false 09:55 .*88#entry-903$`,
			`^entry-901<topic-88 staff=true 09:40 .*88#entry-901$`, `^entry-902<entry-901 .* deleted$`,
		}},
		{forum.Settings{Type: "moodle", Token: "t"}, map[string]string{
			"mod_forum_get_forums_by_courses": `[{"id": 9}]`, "core_enrol_get_enrolled_users": `[{"id": 12, "roles": [{"shortname": "teacher"}]}]`,
			"mod_forum_get_forum_discussions": sample(t, "moodle-discussions.json"), "mod_forum_get_discussion_posts": sample(t, "moodle-posts.json"),
		}, []string{`^1044<1041 staff=true 09:40 .*d=88#p1044$`, `^1041< staff=false 09:15 .*d=88#p1041$`}},
	} {
		f := openAnswering(t, c.settings, c.answers)
		boards, err := f.Boards(t.Context(), time.Time{})
		require.NoError(t, err)
		page, err := f.List(t.Context(), boards[0].ID, "")
		require.NoError(t, err)
		var posts []*v1.Post
		for _, row := range page.Rows {
			thread := forum.Thread{Posts: []*v1.Post{row.Post}}
			if row.Post == nil {
				thread, err = f.Read(t.Context(), row)
				require.NoError(t, err)
			}
			posts = append(posts, thread.Posts...)
		}
		require.Len(t, posts, len(c.want), c.settings.Type)
		for i, p := range posts {
			require.Regexp(t, c.want[i], summary(p)+map[bool]string{true: " deleted"}[p.Deleted])
		}
	}
}

func TestTheSamplesOfAnErrorAndOfASignedDeliveryAreUnderstood(t *testing.T) {
	moodle := openAnswering(t, forum.Settings{Type: "moodle", Token: "t"}, map[string]string{"mod_forum_get_forums_by_courses": sample(t, "moodle-error.json")})
	_, err := moodle.Boards(t.Context(), time.Time{})
	require.True(t, forum.Is(err, forum.Unauthorized))

	signing := regexp.MustCompile("(?s)Secret: `(.+?)`.*?(sha256=\\w+)").FindStringSubmatch(sample(t, "README.md"))
	categories := map[string]string{"categories.json": `{"category_list": {"categories": [{"id": 7}]}}`}
	discourse := openAnswering(t, forum.Settings{Type: "discourse", WebhookSecret: signing[1]}, categories).(forum.Receiver)
	event, err := discourse.Receive(t.Context(), http.Header{"X-Discourse-Event-Signature": {signing[2]}}, []byte(sample(t, "discourse-webhook.json")))
	require.NoError(t, err)
	require.Regexp(t, `^88/3<88/2 staff=false 09:55 `, summary(event.Post))
}
