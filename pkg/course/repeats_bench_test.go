package course_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	"github.com/handraise/handraise/pkg/repeats"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// BenchmarkRepeats times folding the queue, and finding earlier answers, in a course of 50,000 questions.
// Each run starts with nothing cached, so it also pays for reading the list of answered questions.
func BenchmarkRepeats(b *testing.B) {
	const questions = 50_000
	for _, answered := range []int{10, 90} {
		b.Run(fmt.Sprintf("%d%% answered", answered), func(b *testing.B) {
			c := coursetest.New(b, embedded(b), "large")
			ask(c, questions, answered)
			for _, limit := range []int{50, 1000} {
				b.Run(fmt.Sprint(limit, " entries"), func(b *testing.B) {
					var listed, folded, pointed float64
					began := cpuTime(b)
					for b.Loop() {
						c.Now = c.Now.Add(time.Hour)
						require.NoError(b, c.Queue(b.Context(), course.QueueQuery{Limit: limit}, func(e course.Entry) error {
							listed, folded = listed+1, folded+float64(len(e.Repeats))
							if e.Earlier != nil {
								pointed++
							}
							return nil
						}))
					}
					require.Positive(b, folded)
					require.Positive(b, pointed)
					b.ReportMetric((cpuTime(b)-began).Seconds()*1000/listed, "cpu-ms/entry")
					b.ReportMetric(folded/listed, "repeats/entry")
					b.ReportMetric(pointed/listed, "answers/entry")
				})
			}
		})
	}
}

// cpuTime is what the process has used, the embedded store included.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// ask sends a week's questions, of which the first percentage are resolved. Each is one of many matters
// within a few subjects, and its embedding mixes the subject's, the matter's and noise. The mix is
// as crowded as real courses are: about one pair in twenty has sketches near enough to be compared.
func ask(c *coursetest.Bench, questions, answered int) {
	const subjects, width = 16, 128
	random := rand.New(rand.NewPCG(1, 2))
	filler := strings.Fields("I read the notes for this week and then tried the exercise again but my result is not like the one in the video so here are my steps")
	for first := 0; first < questions; first += 2000 {
		var posts []*v1.Post
		embeddings := map[string][]byte{}
		for i := first; i < first+2000; i++ {
			matter := uint64(float64(questions/2) * math.Pow(random.Float64(), 1.5))
			ofSubject, ofMatter := rand.New(rand.NewPCG(0, matter%subjects)), rand.New(rand.NewPCG(1, matter))
			embedding := make([]float32, width)
			for d := range embedding {
				embedding[d] = float32(0.8*ofSubject.NormFloat64() + 0.5*ofMatter.NormFloat64() + 0.33*random.NormFloat64())
			}
			words := []string{"question"}
			for range 20 + random.IntN(70) {
				words = append(words, filler[random.IntN(len(filler))])
			}
			for range 8 {
				words = append(words, fmt.Sprint(ofMatter.IntN(100_000)))
			}
			p := by(fmt.Sprint("u", i%5000), fmt.Sprint("p", i), 7*float64(i)/float64(questions), strings.Join(words, " "))
			p.Resolved = 100*i < answered*questions
			posts, embeddings[p.Id] = append(posts, p), repeats.Pack(embedding)
		}
		labeled := c.Preprocess(posts...)
		for _, p := range labeled {
			p.Embedding = embeddings[p.Id]
		}
		c.Deliver(labeled...)
		clear(c.Stream)
	}
}
