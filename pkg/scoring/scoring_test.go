//go:build cgo && ORT

package scoring

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
)

const (
	runtimeDir = "../../bin/lib"

	plea   = "I can't submit the final exam, the page shows an error and it is due in an hour. What should I do? Please help!"
	thanks = "Thanks for a lovely week of lectures. I enjoyed the story about the tea tasting."
)

func openDefault(t testing.TB) *Model {
	t.Helper()
	m, err := Open(Options{Runtime: runtimeDir})
	return keep(t, m, err)
}

func keep(t testing.TB, m *Model, err error) *Model {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := m.Close(); err != nil {
			t.Error(err)
		}
	})
	return m
}

func score(t testing.TB, m *Model, texts ...string) []Result {
	t.Helper()
	results, err := m.Score(t.Context(), texts)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

// calm is an essay of about the given number of words that asks for nothing.
func calm(words int) string {
	sentences := []string{
		"I liked the reading on how surveys are designed.",
		"In my own job we collect customer ratings every month, and the same ideas apply there.",
		"The example about rainfall was a nice way to show the spread of a sample.",
		"My grandmother kept a notebook of her garden's harvests for thirty years.",
		"It is pleasant to see the old numbers form a smooth curve.",
		"I agree with the earlier comment that drawing a picture first is a good habit.",
		"Our study group met on Sunday and we had a good time comparing notes.",
	}
	var essay []string
	for i := 0; len(essay) < words; i++ {
		essay = append(essay, strings.Fields(sentences[i%len(sentences)])...)
	}
	return strings.Join(essay, " ")
}

// forum is n different posts whose lengths are spread much as real ones are.
func forum(n int) []string {
	endings := []string{plea, thanks, "Why do we divide by n-1?", "", "I still do not get what a p-value is.", "Good luck, all!"}
	lengths := []int{0, 0, 10, 10, 20, 20, 30, 40, 50, 70, 90, 0, 10, 20, 30, 40, 210}
	posts := make([]string, n)
	for i := range posts {
		posts[i] = fmt.Sprintf("About week %d. %s %s", i, calm(lengths[i%len(lengths)]), endings[i%len(endings)])
	}
	return posts
}

func TestAPleaIsUrgentAndThanksAreNot(t *testing.T) {
	r := score(t, openDefault(t), plea, "[image]", thanks)
	if !r[0].Urgency.GetUrgent() || r[2].Urgency == nil || r[2].Urgency.Urgent {
		t.Errorf("the plea is %v and the thanks are %v", r[0].Urgency, r[2].Urgency)
	}
	if !reflect.DeepEqual(r[1], Result{Unscored: reasonImage}) {
		t.Errorf("the image is %v", r[1])
	}
}

func TestAPleaAnywhereInALongPostIsFound(t *testing.T) {
	m := openDefault(t)
	for _, before := range []int{0, 700, 1000, 1060, 2000} {
		if u := score(t, m, calm(before)+" "+plea+" "+calm(2000-before))[0].Urgency; !u.Urgent {
			t.Errorf("a plea after %d of 2,000 words is %v", before, u)
		}
	}
	if u := score(t, m, calm(2000))[0].Urgency; u.Urgent {
		t.Errorf("the essay alone is %v", u)
	}
}

func TestScoresDoNotDependOnOtherPostsOrCalls(t *testing.T) {
	m, posts := openDefault(t), forum(20)
	var alone []Result
	for _, post := range posts {
		alone = append(alone, score(t, m, post)...)
	}
	var callers sync.WaitGroup
	for start := range 3 {
		callers.Go(func() {
			together, err := m.Score(t.Context(), posts[start:])
			if err != nil || !reflect.DeepEqual(together, alone[start:]) {
				t.Errorf("the posts from %d on scored differently together (error: %v)", start, err)
			}
		})
	}
	callers.Wait()
}

func TestResultsKeepTheirOrderAcrossHugePosts(t *testing.T) {
	m, huge := openDefault(t), strings.Repeat("[image] ", 3<<20/8)
	got := score(t, m, plea, huge, huge, thanks, huge)
	if want := score(t, m, plea, "[image]", "[image]", thanks, "[image]"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestNULAndInvalidUTF8HideNothing(t *testing.T) {
	m := openDefault(t)
	want := score(t, m, "Hello. "+plea)
	for _, text := range []string{"Hello.\x00" + plea, "Hello.\xff\xc3 " + plea} {
		if got := score(t, m, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q is %v, want %v", text, got[0].Urgency, want[0].Urgency)
		}
	}
}

func TestScoreFailsWhenCancelledOrClosed(t *testing.T) {
	m := openDefault(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := m.Score(ctx, []string{plea}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	if err := m.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := m.Score(t.Context(), []string{plea}); !errors.Is(err, errClosed) {
		t.Errorf("closed: got %v", err)
	}
}

func BenchmarkScore(b *testing.B) { benchmark(b, openDefault(b), forum(4096)) }

// benchmark keeps three calls in flight, as the classify role does.
func benchmark(b *testing.B, m *Model, posts []string) {
	batches := slices.Collect(slices.Chunk(posts[:len(posts)/m.BatchSize()*m.BatchSize()], m.BatchSize()))
	b.ReportAllocs()
	b.ResetTimer()
	var callers sync.WaitGroup
	for first := range 3 {
		callers.Go(func() {
			for i := first; i < b.N; i += 3 {
				if _, err := m.Score(b.Context(), batches[i%len(batches)]); err != nil {
					b.Error(err)
				}
			}
		})
	}
	callers.Wait()
	b.ReportMetric(float64(b.N*m.BatchSize())/b.Elapsed().Seconds(), "posts/s")
}
