// Package harness drives the built binary, which HANDRAISE_BIN names; `make test` sets it.
//
// A test makes a Deployment, embedded or on the real Kafka and Redis of `make
// services-up`, runs commands against it and starts servers on it. Tests that
// need those servers have the build tag cluster and "Cluster" in their name.
package harness

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Patience bounds every wait, so that a fault fails a test instead of hanging it.
const Patience = 2 * time.Minute

// Root returns a path inside the repository.
func Root(path ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(file), "..", ".."}, path...)...)
}

// Binary returns the path of the binary under test.
func Binary(t testing.TB) string {
	path := os.Getenv("HANDRAISE_BIN")
	if path == "" {
		path = Root("bin", "handraise")
	}
	// Go's test cache watches the files that a test looks at, but not those that it runs.
	_, err := os.Stat(path)
	require.NoError(t, err, "run `make build` first")
	return path
}

// Command prepares a run of the binary, in a folder of its own.
func Command(t testing.TB, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), Binary(t), args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "HANDRAISE_RUNTIME="+Root("bin", "lib"))
	return cmd
}

// Result is how a command ended.
type Result struct {
	Stdout, Stderr string
	Status         int
}

// Finish runs a command to its end.
func Finish(t testing.TB, cmd *exec.Cmd) Result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		require.NoError(t, err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Try runs the binary, which may fail.
func Try(t testing.TB, args ...string) Result {
	t.Helper()
	return Finish(t, Command(t, args...))
}

// Run runs the binary, which must succeed, and returns its standard output.
func Run(t testing.TB, args ...string) string {
	t.Helper()
	result := Try(t, args...)
	require.Zero(t, result.Status, "handraise %s: %s", strings.Join(args, " "), result.Stderr)
	return result.Stdout
}

// File writes a file in a new folder, and returns its path.
func File(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// Row is one JSON object.
type Row = map[string]any

// Lines encodes rows as JSON Lines.
func Lines(t testing.TB, rows ...Row) string {
	var text strings.Builder
	for _, row := range rows {
		require.NoError(t, json.NewEncoder(&text).Encode(row))
	}
	return text.String()
}

// Rows decodes JSON Lines.
func Rows(t testing.TB, text string) (rows []Row) {
	t.Helper()
	for line := range strings.Lines(text) {
		var row Row
		require.NoError(t, json.Unmarshal([]byte(line), &row), line)
		rows = append(rows, row)
	}
	return rows
}

// Column returns one field of each row. A name such as "urgency.urgent" reaches into objects.
func Column(rows []Row, name string) (values []any) {
	for _, row := range rows {
		values = append(values, Field(row, name))
	}
	return values
}

// Field returns one field of a row, as Column does, or nil.
func Field(row Row, name string) any {
	var value any = row
	for part := range strings.SplitSeq(name, ".") {
		object, _ := value.(Row)
		value = object[part]
	}
	return value
}

// Await waits until a condition holds.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := 10 * time.Millisecond; !holds(); pause = min(2*pause, 500*time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "gave up waiting until %s", what)
		time.Sleep(pause)
	}
}
