package e2e_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	h "github.com/handraise/handraise/e2e/harness"
)

// TestWhatEarlierReleasesStoredOpensWhole reads the fixtures of every released format; testdata/README.md describes them.
func TestWhatEarlierReleasesStoredOpensWhole(t *testing.T) {
	formats, err := filepath.Glob(h.Root("e2e", "testdata", "format-*"))
	require.NoError(t, err)
	require.NotEmpty(t, formats)
	for _, dir := range formats {
		read := func(name string) string {
			content, err := os.ReadFile(filepath.Join(dir, name))
			require.NoError(t, err)
			return string(content)
		}
		folder, restored := h.Embedded(t), h.Embedded(t)
		require.NoError(t, exec.Command("tar", "-xzf", filepath.Join(dir, "data.tar.gz"), "-C", folder.Data).Run())
		restored.Run("restore", filepath.Join(dir, "store.backup"))
		for _, d := range []*h.Deployment{folder, restored} {
			// A later release may say more of a row, but never less.
			for name, args := range map[string][]string{
				"queue": {"report", "queue"}, "concepts": {"report", "concepts"}, "learners": {"report", "learners"},
				"posts": {"export", "--course", "stats101"}, "users": {"user", "list"},
			} {
				want, got := h.Rows(t, read(name+".jsonl")), h.Rows(t, d.Run(append(args, "--format", "jsonl")...))
				require.NotEmpty(t, want, name)
				require.Len(t, got, len(want), name)
				for i := range want {
					require.Subset(t, got[i], want[i], name)
				}
			}
		}

		// The log has a message waiting on each topic, and the store's indexes must match what this release derives.
		require.Len(t, h.Rows(t, folder.Run("dead-letters", "list", "--format", "jsonl")), 1)
		server := folder.Serve()
		server.Drain()
		require.Subset(t, h.Column(folder.Report("queue", "--course", "waiting"), "id"), []any{"on-raw", "on-clean", "on-labeled"})
		status, _ := server.Do(http.MethodGet, "/v1/courses/stats101/queue", strings.TrimSpace(read("token")), "")
		require.Equal(t, http.StatusOK, status)
		folder.Run("forget", "--course", "stats101", "--all")
		_, summaries := server.Do(http.MethodGet, "/v1/courses", folder.Token("--course", "stats101"), "")
		require.Contains(t, summaries, `"posts":0,"staff":0,"learners":0,"urgent":0`)
		for _, report := range []string{"queue", "concepts", "learners", "topics"} {
			require.Empty(t, folder.Report(report, "--course", "stats101"), report)
		}
	}
}
