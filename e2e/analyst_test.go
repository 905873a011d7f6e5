package e2e_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
)

// smallCourse serves a few posts by sam, whose words are easy to search for, and by others.
func smallCourse(t *testing.T, d *h.Deployment) (server *h.Server, file string) {
	sam := h.Row{"id": "sam-4471", "name": "Samwell Quimby"}
	file = h.File(t, "c.jsonl", h.Lines(t,
		h.Row{"id": "named", "thread": "t", "author": sam, "body": forum.Puzzle + " Xylograph.", "url": "https://forum.example/zeugma", "created_at": "2026-01-05T10:00:00Z"},
		h.Row{"id": "hidden", "author": sam, "anonymous": true, "body": forum.Plea + " Xylograph.", "created_at": "2026-01-06T10:00:00Z"},
		h.Row{"id": "private", "author": sam, "private": true, "body": forum.Plea + " Xylograph.", "created_at": "2026-01-07T10:00:00Z"},
		h.Row{"id": "other", "thread": "t", "author": "kim", "body": forum.Thanks, "created_at": "2026-01-08T10:00:00Z"},
		h.Row{"id": "named", "course": "elsewhere", "author": "lee", "body": forum.Thanks, "created_at": "2026-01-09T10:00:00Z"},
	))
	server = d.Configured("courses: {c: {ontology: statistics}}").Serve()
	d.Run("import", file)
	server.Drain()
	return server, file
}

func TestTailFilters(t *testing.T) {
	d := h.Embedded(t)
	smallCourse(t, d)
	for _, c := range []struct {
		flags []string
		want  []any
	}{
		{[]string{"--course", "elsewhere"}, []any{"named"}},
		{[]string{"--concept", "Standard Error", "--level", "confused"}, []any{"named"}},
		{[]string{"--urgent", "--since", "2026-01-06", "--until", "2026-01-07T10:00:00Z"}, []any{"hidden"}},
		{[]string{"--topic", "technical"}, []any{"hidden", "private"}},
		{[]string{"--from", "now"}, nil},
	} {
		require.ElementsMatch(t, c.want, h.Column(h.Rows(t, d.Run(append([]string{"tail", "--exit"}, c.flags...)...)), "id"), c.flags)
	}
}

func TestExportHonoursConsentAndAPinnedModel(t *testing.T) {
	d := h.Embedded(t)
	server, _ := smallCourse(t, d)
	export := func(flags ...string) []h.Row {
		return h.Rows(t, d.Run(append([]string{"export", "--course", "c", "--format", "jsonl"}, flags...)...))
	}
	list := h.File(t, "authors.csv", "sam-4471\u00a0\u200b\r\nsomebody else\r\n")
	require.ElementsMatch(t, []any{"named", "hidden", "private"}, h.Column(export("--only", list), "id"))
	require.Equal(t, []any{"other"}, h.Column(export("--without", list), "id"))
	require.Contains(t, d.Try("export", "--course", "c", "--without", h.File(t, "names.txt", "Samwell Quimby\n")).Stderr, "none of the 1 entries")
	require.Contains(t, d.Try("export", "--course", "c", "--only", h.File(t, "both.csv", "id,consent\nkim,no\n")).Stderr, "more than one column")

	model := export()[0]["model"].(string)
	require.Len(t, export("--model", model), 4)
	refused := d.Try("export", "--course", "c", "--model", "default@0000")
	require.Empty(t, refused.Stdout)
	require.Contains(t, refused.Stderr, "4 posts by "+model)

	require.Contains(t, d.Run("relabel", "--course", "c", "--keep", model), "Sent 0 posts")
	before := d.Labeled()["other"]["labeled_at"]
	require.Contains(t, d.Run("relabel", "--course", "c"), "Sent 4 posts")
	server.Drain()
	require.NotEqual(t, before, d.Labeled()["other"]["labeled_at"])
}

// traces matches whatever would show that sam had been in smallCourse.
func traces(d *h.Deployment) string {
	for _, learner := range d.Report("learners") {
		if learner["author"] == "sam-4471" {
			return fmt.Sprintf("(?i)Xylograph|Quimby|sam-4471|zeugma|%s", learner["learner"])
		}
	}
	d.T.Fatal("sam is not in the report")
	return ""
}

// forgetSam erases sam, replays the posts, and checks what the commands then show.
func forgetSam(t *testing.T, d *h.Deployment) (pattern string) {
	server, file := smallCourse(t, d)
	pattern = traces(d)
	require.Regexp(t, pattern, d.Run("tail", "--exit"))
	require.Equal(t, "Erased 3 posts from c.\n", d.Run("forget", "sam-4471"))
	d.Run("import", file)
	server.Drain()
	require.NotRegexp(t, pattern, d.Run("tail", "--exit")+d.Run("export", "--course", "c")+d.Run("report", "queue")+d.Run("report", "learners", "--format", "csv"))
	require.ElementsMatch(t, []any{"kim", "lee"}, h.Column(d.Report("learners"), "name"))
	require.NotRegexp(t, pattern, server.Log())
	return pattern
}

func TestForgetLeavesNoTraceInAnyFile(t *testing.T) {
	d := h.Embedded(t)
	pattern := forgetSam(t, d)
	d.Run("forget", "sam-4471") // The replay went through the raw topic, which keeps it for a week.
	files, err := filepath.Glob(filepath.Join(d.Data, "*"))
	require.NoError(t, err)
	var all []byte
	for _, path := range files {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		all = append(all, content...)
	}
	require.Contains(t, string(all), forum.Thanks)
	require.Empty(t, regexp.MustCompile(pattern).FindAllString(string(all), -1))
}

func TestForgetReachesPostsThatStillWaitOnTheBus(t *testing.T) {
	d := h.Embedded(t)
	post := func(course string) string {
		return h.File(t, course+".jsonl", h.Lines(t, h.Row{"id": "p", "author": "sam", "body": forum.Plea}))
	}
	d.Run("import", post("waiting"))
	require.Contains(t, d.Try("forget", "sam").Stderr, "try again once it has caught up")
	h.Run(t, "scan", post("stored"), "--data", d.Data)
	d.Run("import", post("later"))
	d.Run("forget", "sam")
	d.Serve().Drain()
	require.Empty(t, d.Report("queue"))
}

func TestForgetErasesAWholeCourseOnlyWhenAskedInFull(t *testing.T) {
	d := h.Embedded(t)
	smallCourse(t, d)
	for _, args := range [][]string{{"forget"}, {"forget", "--course", "c"}, {"forget", "--all"}, {"forget", "stranger"}} {
		require.Equal(t, 1, d.Try(args...).Status, args)
	}
	require.Len(t, d.Report("learners"), 3)
	d.Run("forget", "--course", "c", "--all")
	require.Equal(t, []any{"elsewhere"}, h.Column(d.Report("learners"), "course"))
}
