//go:build bench

package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	h "github.com/handraise/handraise/e2e/harness"
)

// peer runs one of the bare loops, and returns its posts a second and the tuning that it chose.
func peer(b *testing.B, name, cleaned string) (float64, any) {
	cmd := exec.CommandContext(b.Context(), os.Getenv("PEERS_PYTHON"), h.Root("e2e", "bench", "peers.py"), name, cleaned, h.Root("build", "peers"))
	result := h.Finish(b, cmd)
	require.Zero(b, result.Status, result.Stderr)
	row := h.Rows(b, result.Stdout)[0]
	return row["posts_per_second"].(float64), row["tuning"]
}

// BenchmarkScanAgainstPeers alternates whole runs of scan with bare inference loops over the same posts.
func BenchmarkScanAgainstPeers(b *testing.B) {
	path, texts := corpus(b)
	cleaned := filepath.Join(b.TempDir(), "cleaned.jsonl")
	h.Run(b, "clean", path, "--output", cleaned)
	rates, tunings := map[string][]float64{}, map[string]any{}
	for round := range *rounds {
		for _, model := range []string{"default", "convl"} {
			seconds, _ := run(b, "scan", path, "--model", model)
			rates[model] = append(rates[model], float64(len(texts))/seconds)
		}
		for _, name := range []string{"same-graph", "minilm-onnxruntime", "minilm-ctranslate2", "bert-pipeline"} {
			if name != "bert-pipeline" || round == 0 {
				var rate float64
				rate, tunings[name] = peer(b, name, cleaned)
				rates[name] = append(rates[name], rate)
			}
		}
	}
	ours := median(rates["default"])
	fastest := max(median(rates["minilm-onnxruntime"]), median(rates["minilm-ctranslate2"]))
	show("scan: %.0f posts/s, %.2f times the faster MiniLM-L6 loop", ours, ours/fastest)
	show("scan --model convl: %.0f posts/s, %.2f times that loop", median(rates["convl"]), median(rates["convl"])/fastest)
	for _, name := range []string{"same-graph", "minilm-onnxruntime", "minilm-ctranslate2", "bert-pipeline"} {
		show("%s (%v): %.0f posts/s; scan is %.2f times that", name, tunings[name], median(rates[name]), ours/median(rates[name]))
	}
}

// BenchmarkScanBySize shows start-up, and that memory stays flat.
func BenchmarkScanBySize(b *testing.B) {
	_, texts := corpus(b)
	var small []float64
	file := repeated(b, texts, 100)
	for range 9 {
		seconds, _ := run(b, "scan", file)
		small = append(small, seconds)
	}
	show("100 posts: %.2f s", median(small))
	for _, n := range []int{len(texts), 10 * len(texts)} {
		scanAtSize(b, texts, n)
	}
}

// BenchmarkMillionPosts takes several minutes, so `make bench` runs it only when BENCH names it.
func BenchmarkMillionPosts(b *testing.B) {
	_, texts := corpus(b)
	scanAtSize(b, texts, 1_000_000)
}

func scanAtSize(b *testing.B, texts []string, n int) {
	seconds, megabytes := run(b, "scan", repeated(b, texts, n), "--format", "jsonl", "--output", os.DevNull)
	show("%d posts to JSON Lines: %.0f posts/s, %.0f MB at the peak", n, float64(n)/seconds, megabytes)
}
