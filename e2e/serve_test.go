package e2e_test

import (
	"bufio"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
)

func TestAPostReachesTheStreamAndTheReports(t *testing.T) {
	aPostReachesTheStreamAndTheReports(t, h.Embedded(t))
}

func aPostReachesTheStreamAndTheReports(t *testing.T, d *h.Deployment) {
	const course = "Uni/Stats+1{a}"
	server, token := d.Serve(), d.Token()
	tail := h.Command(t, append([]string{"tail", "--urgent"}, d.Flags...)...)
	lines, err := tail.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, tail.Start())

	sam := h.Row{"id": "u9", "name": "Sam Quimby"}
	server.Post(token,
		h.Row{"course": course, "id": "calm", "author": sam, "body": forum.Thanks},
		h.Row{"course": course, "id": "plea", "author": sam, "body": forum.Plea + " Sam Quimby, 415-555-0134", "url": "https://forum.example/plea"})
	line, err := bufio.NewReader(lines).ReadString('\n')
	require.NoError(t, err)
	require.Equal(t, "plea", h.Rows(t, line)[0]["id"])
	require.NotRegexp(t, `Quimby|u9"|555-0134|forum.example`, line)

	server.Drain()
	require.Equal(t, []any{"Sam Quimby"}, h.Column(d.Report("queue", "--course", course), "name"))
	status, queue := server.Do(http.MethodGet, "/v1/courses/"+url.PathEscape(course)+"/queue", token, "")
	require.Equal(t, http.StatusOK, status)
	require.Contains(t, queue, "https://forum.example/plea")

	server.Post(token, h.Row{"course": course, "id": "reply", "parent": "plea", "author": h.Row{"id": "t", "role": "staff"}, "body": "Fixed."})
	server.Drain()
	require.Empty(t, d.Report("queue"))
	require.Zero(t, server.Stop())
	require.NotRegexp(t, `Quimby|final exam|`+token, server.Log())
}

func TestKillingTheServerLosesNoAcceptedPost(t *testing.T) {
	d := h.Embedded(t)
	token, accepted := d.Token(), 0
	for range 3 {
		server := d.Serve()
		for range 5 {
			var posts []h.Row
			for range 100 {
				posts = append(posts, h.Row{"course": "c", "id": fmt.Sprint(accepted), "author": h.Row{"id": "u"}, "body": forum.Thanks})
				accepted++
			}
			server.Post(token, posts...)
		}
		server.Kill()
	}
	d.Serve().Drain()
	require.Len(t, d.Labeled(), accepted)
	learner := d.Report("learners")[0]
	require.EqualValues(t, accepted, learner["confused"].(float64)+learner["neutral"].(float64)+learner["unconfused"].(float64))
}

func TestASecondImportChangesNothing(t *testing.T) {
	d := h.Embedded(t)
	state := func() string {
		return d.Run("report", "queue", "--limit", "0") + d.Run("report", "learners", "--format", "csv") + d.Run("tail", "--exit")
	}
	d.Run("import", forum.Example())
	require.Contains(t, d.Try("report", "queue").Stderr, "312 messages not counted yet")
	server := d.Serve()
	server.Drain()
	first := state()
	require.Contains(t, first, "312 posts")

	d.Run("import", forum.Example())
	server.Drain()
	require.Equal(t, first, state())
}

func TestRolesInSeparateProcessesShareADataFolder(t *testing.T) {
	d := h.Embedded(t)
	ingest := d.Serve("--roles", "ingest")
	first := d.Serve("--roles", "preprocess,classify,track")
	d.Serve("--roles", "preprocess,classify,track")
	first.Kill()
	ingest.Post(d.Token(), h.Row{"course": "c", "id": "p", "body": forum.Plea})
	ingest.Drain()
	require.Len(t, d.Report("queue"), 1)
	for _, path := range []string{"/healthz", "/readyz", "/metrics"} {
		status, _ := ingest.Do(http.MethodGet, path, "", "")
		require.Equal(t, http.StatusOK, status, path)
	}
}

func TestTheEndpointRefusesWhatItShould(t *testing.T) {
	d := h.Embedded(t)
	server := d.Serve()
	staff, other, analyst, revoked := d.Token(), d.Token("--course", "other"), d.Token("--role", "analyst"), strings.TrimSpace(d.Run("token", "add", "old"))
	d.Run("token", "revoke", "old")
	good := `{"course":"c","id":"refused","body":"x"}`
	for name, c := range map[string]struct {
		token, body string
		status      int
		says        string
	}{
		"no token":         {"", good, 401, "token add"},
		"a revoked token":  {revoked, good, 401, "token add"},
		"another course's": {other, good, 403, "not for the course"},
		"an analyst":       {analyst, good, 403, "crawler"},
		"an empty body":    {staff, "", 400, "no post"},
		"no id":            {staff, `{"course":"c","body":"x"}`, 400, "id"},
		"deep nesting":     {staff, `{"course":"c","id":"1","body":"x","a":` + strings.Repeat("[", 5000) + strings.Repeat("]", 5000) + "}", 400, "deep"},
		"too much":         {staff, strings.Repeat(" ", 33<<20), 413, "32 MiB"},
		"one bad line":     {staff, `{"course":"c","id":"kept","body":"x"}` + "\n{oops\n", 422, `"accepted":1,"refused":1,"errors":[{"line":2`},
	} {
		status, answer := server.Do(http.MethodPost, "/v1/posts", c.token, c.body)
		require.Equal(t, c.status, status, name)
		require.Contains(t, answer, c.says, name)
	}
	server.Drain()
	require.Equal(t, []any{"kept"}, h.Column(h.Rows(t, d.Run("tail", "--exit")), "id"))
}

func TestIngestPushesBackWhenTheWorkersAreFarBehind(t *testing.T) {
	d := h.Embedded(t).Configured("max_backlog: 1")
	ingest, token := d.Serve("--roles", "ingest"), d.Token()
	answers := func(want int) func() bool {
		return func() bool {
			status, _ := ingest.Do(http.MethodPost, "/v1/posts", token, `{"course":"c","id":"1","body":"x"}`)
			return status == want
		}
	}
	h.Await(t, "posts are refused", answers(http.StatusTooManyRequests))
	d.Serve("--roles", "preprocess,classify")
	h.Await(t, "posts are accepted again", answers(http.StatusAccepted))
}

func TestTheConfigAppliesToPastPosts(t *testing.T) {
	d := h.Embedded(t)
	h.Run(t, "scan", "--data", d.Data, h.File(t, "c.jsonl", h.Lines(t,
		h.Row{"id": "q", "author": "sam", "body": forum.Puzzle}, h.Row{"id": "a", "parent": "q", "author": "lee", "body": "See the notes."})))
	require.Len(t, d.Report("queue"), 1)

	ontology := h.File(t, "concepts.csv", "concept,prerequisite\nstandard error,variance\n")
	d.Configured(fmt.Sprintf("courses: {c: {staff: [lee], ontology: %q}}", ontology)).Serve()
	h.Await(t, "the stream has the staff role and the concept", func() bool {
		posts := d.Labeled()
		return posts["a"]["role"] == "staff" && fmt.Sprint(posts["q"]["concepts"]) == "[standard error]"
	})
	require.Empty(t, d.Report("queue"))

	rewrite(t, ontology, "concept,prerequisite\nsquare root,powers\n")
	h.Await(t, "the saved ontology is in use", func() bool { return fmt.Sprint(d.Labeled()["q"]["concepts"]) == "[square root]" })
}

func rewrite(t *testing.T, path, content string) {
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
}

func TestMistakesInTheSettingsAreNamed(t *testing.T) {
	for yaml, says := range map[string]string{
		"courses:\n  c:\n    staf: [u1]":      `line 3: unknown key "staf"`,
		"kafka: {tls: {enable: true}}":        `unknown key "enable"`,
		"redis: ${HANDRAISE_TEST_NOT_SET}":    "${HANDRAISE_TEST_NOT_SET} is not set",
		"roles: [clasify]":                    `no role "clasify"`,
		"courses: {c: {ontology: stats.ttl}}": "stats.ttl",
	} {
		d := h.Embedded(t).Configured(yaml)
		for _, result := range []h.Result{d.Try("serve", "--listen", "127.0.0.1:0"), d.Try("check")} {
			require.Equal(t, 1, result.Status, yaml)
			require.Contains(t, result.Stdout+result.Stderr, says)
		}
	}
	require.Contains(t, h.Embedded(t).Try("report", "queue").Stderr, "there is no deployment in")
}
