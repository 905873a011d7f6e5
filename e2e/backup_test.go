package e2e_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
)

// everything is what a deployment's commands show of its store.
func everything(d *h.Deployment) (all string) {
	for _, report := range []string{"queue", "concepts", "learners", "topics"} {
		all += d.Run("report", report, "--format", "jsonl")
	}
	return all + d.Run("export", "--course", "stats101") + d.Run("token", "list")
}

// backUpAndRestore copies a running deployment through each of some others in turn.
func backUpAndRestore(t *testing.T, from *h.Deployment, through ...*h.Deployment) (file string) {
	server, token := from.Configured("courses: {stats101: {ontology: statistics}}").Serve(), from.Token()
	from.Run("import", forum.Example())
	server.Drain()
	from.Run("forget", "s2")
	server.Drain()
	want, stream := everything(from), from.Labeled()
	for _, to := range through {
		file = filepath.Join(t.TempDir(), "backup")
		from.Run("backup", file)
		require.Contains(t, from.Try("backup", file).Stderr, "exists")
		require.Equal(t, "Restored 1 course.\n", to.Run("restore", file))
		require.Contains(t, to.Try("restore", file).Stderr, "not empty")

		// Pseudonyms, tokens and erasures all carry over, so the same import again changes nothing.
		server := to.Serve()
		to.Run("import", forum.Example())
		server.Drain()
		require.Equal(t, want, everything(to))
		require.Equal(t, stream["p1"], to.Labeled()["p1"])
		status, _ := server.Do(http.MethodGet, "/v1/courses/stats101/queue", token, "")
		require.Equal(t, http.StatusOK, status)
		from = to
	}
	return file
}

func TestABackupRestoresEverythingAndADamagedOneNothing(t *testing.T) {
	whole, err := os.ReadFile(backUpAndRestore(t, h.Embedded(t), h.Embedded(t)))
	require.NoError(t, err)
	d := h.Embedded(t)
	require.Contains(t, d.Try("restore", h.File(t, "cut", string(whole[:len(whole)-4]))).Stderr, "damaged or cut short")
	require.Contains(t, d.Try("restore", forum.Example()).Stderr, "not a Handraise backup")
	d.Run("restore", h.File(t, "whole", string(whole)))
}
