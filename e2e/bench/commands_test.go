//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	h "github.com/handraise/handraise/e2e/harness"
)

// term writes one course of n real posts over ten weeks: threads of four, a learner for every ten posts, and staff in half of the threads.
func term(b *testing.B, texts []string, n int) string {
	posts, start := live(texts, 0, n), time.Now().Add(-71*24*time.Hour)
	for i, post := range posts {
		post["course"], post["created_at"] = "big", start.Add(70*24*time.Hour/time.Duration(n)*time.Duration(i)).UTC().Format(time.RFC3339)
		if post["author"] = (h.Row{"id": fmt.Sprint("u", i*7919%(n/10+1)), "name": "A Learner"}); i%8 == 3 {
			post["author"] = h.Row{"id": "ta", "role": "staff"}
		}
	}
	return h.File(b, "term.jsonl", h.Lines(b, posts...))
}

// BenchmarkCommands times each command and report endpoint on a usual course and on one ten times its size, on both back ends.
func BenchmarkCommands(b *testing.B) {
	_, texts := corpus(b)
	var names []string
	columns := map[string]string{}
	note := func(name string, seconds float64) {
		if columns[name] == "" {
			names = append(names, name)
		}
		columns[name] += fmt.Sprintf("%10.0f", 1000*seconds)
	}
	for _, n := range []int{20_000, 200_000} {
		embedded, cluster, file := h.Embedded(b), h.Cluster(b), filepath.Join(b.TempDir(), "backup")
		// The small model fills a course in a fraction of the time. It gives no embeddings, so pkg/course times the folding of repeats.
		run(b, "scan", term(b, texts, n), "--model", "convl", "--ontology", "statistics", "--data", embedded.Data)
		embedded.Run("backup", file)
		cluster.Run("restore", file)
		for _, d := range []*h.Deployment{embedded, cluster} {
			timeCommands(b, d, note)
		}
	}
	show("%-52s%20s%20s", "milliseconds", "20,000 posts", "200,000 posts")
	show("%-52s%s", "", strings.Repeat(fmt.Sprintf("%10s%10s", "embedded", "Redis"), 2))
	for _, name := range names {
		show("%-52s%s", name, columns[name])
	}
}

func timeCommands(b *testing.B, d *h.Deployment, note func(string, float64)) {
	command := func(runs int, name string, more ...string) {
		var took []float64
		for range runs {
			seconds, _ := run(b, slices.Concat(strings.Fields(name), more, d.Flags)...)
			took = append(took, seconds)
		}
		note(name, median(took))
	}
	for _, report := range []string{"token list", "report queue", "report concepts", "report concepts --concept p-value", "report learners", "report learners --format jsonl", "report topics"} {
		command(5, report)
	}
	server, token := d.Serve("--roles", "web"), d.Token()
	for _, path := range []string{"queue", "concepts", "concepts?concept=p-value", "learners"} {
		var took []float64
		for range 7 {
			start := time.Now()
			status, answer := server.Do(http.MethodGet, "/v1/courses/big/"+path, token, "")
			require.Equal(b, http.StatusOK, status, answer)
			took = append(took, time.Since(start).Seconds())
		}
		note("GET "+path, median(took))
	}
	server.Stop()
	command(1, "report queue --format jsonl", "--output", os.DevNull)
	command(1, "export --format parquet", "--course", "big", "--output", os.DevNull)
	command(1, "export --format csv", "--course", "big", "--output", os.DevNull)
	command(1, "tail --exit --urgent")
	command(1, "adapt --suggest 50", "--course", "big")
	command(1, "backup", filepath.Join(b.TempDir(), "backup"))
	command(1, "forget", "u7")
}
