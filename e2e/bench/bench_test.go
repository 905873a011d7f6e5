//go:build bench

// Package bench times the built binary. `make bench` runs it; its figures are
// ratios within one run, since machines differ more than versions do.
package bench

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
)

var rounds = flag.Int("rounds", 3, "how often to alternate the runs that are compared")

// corpus is real posts that no model was scored on.
func corpus(b *testing.B) (path string, texts []string) {
	path = filepath.Join(os.Getenv("SHARED_DATA"), "stanford", "unlabelled.csv")
	if _, err := os.Stat(path); err != nil {
		b.Fatalf("the benchmarks read the Stanford posts: run `make bench DATA=FOLDER`: %v", err)
	}
	return path, forum.Texts(b, path, "text")
}

// repeated writes a file of n posts, each with an id of its own.
func repeated(b *testing.B, texts []string, n int) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "posts.jsonl"))
	require.NoError(b, err)
	defer file.Close()
	out := bufio.NewWriter(file)
	for i := range n {
		_, err := out.WriteString(h.Lines(b, h.Row{"id": fmt.Sprint(i), "body": texts[i%len(texts)]}))
		require.NoError(b, err)
	}
	require.NoError(b, out.Flush())
	return file.Name()
}

// run times a whole process, and returns its peak memory too.
func run(b *testing.B, args ...string) (seconds, megabytes float64) {
	cmd := h.Command(b, args...)
	start := time.Now()
	result := h.Finish(b, cmd)
	seconds = time.Since(start).Seconds()
	require.Zero(b, result.Status, result.Stderr)
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		peak /= 1024
	}
	return seconds, peak * 1024 / 1e6
}

func quantile[T cmp.Ordered](values []T, q float64) T {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)-1)+0.5)]
}

func median[T cmp.Ordered](values []T) T { return quantile(values, 0.5) }

// show prints one figure.
func show(format string, args ...any) { fmt.Printf("    "+format+"\n", args...) }
