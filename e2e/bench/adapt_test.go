//go:build bench

package bench

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	h "github.com/handraise/handraise/e2e/harness"
)

// BenchmarkAdapt draws labels ten times from each course that the model has never seen, and scores the course's other posts.
func BenchmarkAdapt(b *testing.B) {
	courses := map[string][]h.Row{}
	for _, row := range h.Rows(b, h.Run(b, "clean", filepath.Join(os.Getenv("SHARED_DATA"), "penn", "test.csv"))) {
		name := row["course"].(string)
		courses[name] = append(courses[name], h.Row{"id": row["id"], "text": row["text"], "format": "text", "urgency": h.Field(row, "labels.urgency")})
	}
	for name, posts := range courses {
		for _, n := range []int{50, 200} {
			var changes, took []float64
			var sum float64
			for draw := range uint64(10) {
				posts := slices.Clone(posts)
				rand.New(rand.NewPCG(draw, 0)).Shuffle(len(posts), func(i, j int) { posts[i], posts[j] = posts[j], posts[i] })
				d, rest := h.Embedded(b), h.File(b, "rest.jsonl", h.Lines(b, posts[n:]...))
				f1 := func() float64 {
					urgency := h.Rows(b, d.Run("eval", rest, "--course", name, "--format", "json"))[0]["tasks"].([]any)[0]
					return h.Field(urgency.(h.Row), "f1.value").(float64)
				}
				before := f1()
				seconds, _ := run(b, "adapt", h.File(b, "labels.jsonl", h.Lines(b, posts[:n]...)), "--course", name, "--data", d.Data)
				changes, took = append(changes, f1()-before), append(took, seconds)
				sum += changes[draw]
			}
			show("%s, %d labels: urgent F1 changes by %+.3f on average and %+.3f at worst, in %.1f s; draws %s",
				name, n, sum/10, slices.Min(changes), median(took), fmt.Sprintf("%+.2f", changes))
		}
	}
}
