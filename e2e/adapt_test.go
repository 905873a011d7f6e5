package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
)

func TestAdaptReachesARunningServerAndCanBeUndone(t *testing.T) {
	d := h.Embedded(t)
	server := d.Serve()
	d.Run("import", forum.Example())
	server.Drain()
	urgent := func() (n int, model any) {
		for _, post := range d.Labeled() {
			if model = post["model"]; h.Field(post, "urgency.urgent") == true {
				n++
			}
		}
		return n, model
	}
	before, base := urgent()

	// This course's staff want to see every post that the model is in doubt about.
	suggested := h.Rows(t, d.Run("adapt", "--course", "stats101", "--suggest", "120", "--format", "jsonl"))
	require.Len(t, suggested, 120)
	for _, row := range suggested {
		row["urgency"] = 6
	}
	labels := h.File(t, "labels.jsonl", h.Lines(t, suggested...))
	require.Regexp(t, `(?s)kept as default@\w+\+adapted\.\w+.*urgency +120 +F1 0\.\d+ → `, d.Run("adapt", labels))
	require.Contains(t, d.Run("eval", labels, "--course", "stats101"), "+adapted.")
	allFrom := func(adapted bool) func() bool {
		return func() bool {
			models := fmt.Sprint(h.Column(h.Rows(t, d.Run("export", "--course", "stats101", "--format", "jsonl")), "model"))
			return strings.Count(models, "+adapted.") == map[bool]int{true: 312}[adapted]
		}
	}
	h.Await(t, "history is labelled by the adapted model", allFrom(true))
	after, _ := urgent()
	require.Greater(t, after, before)

	require.Contains(t, d.Run("adapt", "--course", "stats101", "--undo"), "undone")
	h.Await(t, "history is labelled by the plain model", allFrom(false))
	undone, model := urgent()
	require.Equal(t, []any{before, base}, []any{undone, model})
	require.Contains(t, d.Try("adapt", "--course", "stats101", "--undo").Stderr, "no adaptation to undo")
}

func TestACoursesOwnTopicsTakeEffectWithoutARestart(t *testing.T) {
	topics := h.File(t, "topics.yaml", "topics: [{name: certificates}, {name: video playback}]")
	d := h.Embedded(t).Configured(fmt.Sprintf("courses: {c: {topics: %q}}", topics))
	server := d.Serve()
	server.Post(d.Token(),
		h.Row{"course": "c", "id": "video", "body": "The video stops playing after a minute."},
		h.Row{"course": "c", "id": "python", "body": "How do I install Python?"},
		h.Row{"course": "c", "id": "group", "body": "Is there a study group in Berlin?"})
	server.Drain()
	require.Equal(t, "video playback", h.Field(d.Labeled()["video"], "topic.name"))
	require.Nil(t, d.Labeled()["python"]["topic"])
	require.Nil(t, d.Labeled()["group"]["topic"])

	rewrite(t, topics, "topics: [{name: certificates}, {name: video playback}, {name: study groups}]")
	h.Await(t, "the new topic is in the report", func() bool {
		return strings.Contains(fmt.Sprint(h.Column(d.Report("topics"), "topic")), "study groups")
	})
}
