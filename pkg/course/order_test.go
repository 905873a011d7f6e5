package course_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	"github.com/handraise/handraise/pkg/store"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func TestMain(m *testing.M) {
	// -rapid.seed on the command line replaces this.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// versions draws from so few ids, threads and days that they collide in every way.
func versions() *rapid.Generator[*v1.Post] {
	return rapid.Custom(func(t *rapid.T) *v1.Post {
		pick := func(label string, options ...string) string { return rapid.SampledFrom(options).Draw(t, label) }
		rarely := func(label string) bool { return rapid.IntRange(0, 6).Draw(t, label) == 3 }
		body := pick("level", "confused", "explains", "calm") + " " + pick("need", "urgent", "", "question", "distress", "", "unreadable") +
			" " + pick("concept", "", "", "kurtosis", "quartile") + " " + pick("meaning", "", "about this", "about that")
		p := by(pick("author", "sam", "kim", "lee", "ta"), pick("id", "1", "2", "3", "4", "5", "10"), float64(rapid.IntRange(0, 3).Draw(t, "day")*8), body,
			in(pick("thread", "t", "t", "1", "2", ""), pick("parent", "", "", "1", "2", "3", "t")))
		if rarely("undated") {
			p.CreatedAt = nil
		}
		if rarely("edited") {
			p.UpdatedAt = coursetest.At(30)
		}
		p.Deleted, p.Resolved, p.Accepted = rarely("deleted"), rarely("resolved"), rarely("accepted")
		p.Anonymous, p.Private = rarely("anonymous"), rarely("private")
		return p
	})
}

// reports is all that a course shows, less what depends on its name.
func reports(t coursetest.T, b *coursetest.Bench) string {
	var text strings.Builder
	show := func(values ...any) { fmt.Fprintln(&text, values...) }
	show(summary(t, b))
	show(concepts(t, b))
	show(b.Weeks(t.Context()))
	show(b.TopicCounts(t.Context()))
	onConcept, _, err := b.Find(t.Context(), course.PostQuery{Concept: "kurtosis", Limit: 10})
	require.NoError(t, err)
	for _, item := range onConcept {
		show(item.ID)
	}
	for _, item := range b.Items() {
		show(item.Earlier)
		item.Learner, item.Urgency, item.Earlier = "", nil, nil
		show(item)
	}
	for _, l := range learners(t, b) {
		l.Learner = ""
		show(l)
	}
	d, err := b.Diagnose(t.Context(), "kurtosis")
	require.NoError(t, err)
	show(d.Origin, len(d.Posts))

	// The stream's last word on each post is the store's.
	for _, id := range []string{"1", "2", "3", "4", "5", "10"} {
		stored, err := b.Posts(t.Context(), []string{id})
		require.NoError(t, err)
		if last := proto.CloneOf(b.Stream[id]); last == nil || last.Deleted {
			require.Nil(t, stored[0])
		} else {
			last.Version, last.LabeledAt, last.Embedding = nil, nil, nil
			require.True(t, proto.Equal(last, stored[0]), "stream %v, store %v", last, stored[0])
			show(id, last.Private, last.GetText(), last.Role, last.Concepts)
		}
	}
	return strings.ReplaceAll(text.String(), b.Name, "")
}

// watched remembers every key that is written, so that a test can read them all back.
type watched struct {
	store.Store
	records, counters, indexes map[string]bool
}

func (w *watched) Commit(ctx context.Context, space string, c *store.Change) error {
	for key := range c.Put {
		w.records[key] = true
	}
	for counter := range c.Add {
		w.counters[counter.Key] = true
	}
	for entry := range c.Index {
		w.indexes[entry.Index] = true
	}
	return w.Store.Commit(ctx, space, c)
}

func anyOrderGivesTheSameReports(t *testing.T, s store.Store) {
	var runs atomic.Int64
	rapid.Check(t, func(t *rapid.T) {
		posts := rapid.SliceOfN(versions(), 1, 16).Draw(t, "posts")
		choices := course.Choices{Ontology: chain("kurtosis", "quartile"), Staff: []string{"lee"}}

		// One course sees each version once, in order, under settings that never change.
		tidy := coursetest.New(t, s, fmt.Sprint("tidy", runs.Add(1)))
		set(tidy, t, choices)
		for _, p := range posts {
			tidy.Send(p)
		}

		// The other sees repeats in any order and any batches, with labels overtaking each other and settings changing on the way.
		w := &watched{s, map[string]bool{}, map[string]bool{}, map[string]bool{}}
		messy := coursetest.New(t, w, fmt.Sprint("messy", runs.Add(1)))
		set(messy, t, course.Choices{Ontology: chain("quartile"), Staff: []string{"kim"}})
		raw := rapid.Permutation(slices.Concat(posts, rapid.SliceOfN(rapid.SampledFrom(posts), 0, 6).Draw(t, "repeats"))).Draw(t, "order")
		var inFlight []*v1.LabeledPost
		for changeAt := rapid.IntRange(0, len(raw)-1).Draw(t, "change"); len(raw) > 0 || len(inFlight) > 0; {
			n := rapid.IntRange(min(1, len(raw)), min(4, len(raw))).Draw(t, "batch")
			inFlight = rapid.Permutation(append(inFlight, messy.Preprocess(raw[:n]...)...)).Draw(t, "overtaking")
			if raw = raw[n:]; len(raw) <= changeAt {
				set(messy, t, choices)
			}
			n = rapid.IntRange(min(1, len(inFlight)), len(inFlight)).Draw(t, "delivered")
			messy.Deliver(inFlight[:n]...)
			if rapid.Bool().Draw(t, "redelivered") {
				messy.Deliver(inFlight[:n]...)
			}
			inFlight = inFlight[n:]
		}
		messy.Drain()
		require.Equal(t, reports(t, tidy), reports(t, messy))
		requireForgettingLeavesOnlyMarkers(t, messy, w)
	})
}

// requireForgettingLeavesOnlyMarkers shows that every post takes away exactly what it added.
func requireForgettingLeavesOnlyMarkers(t coursetest.T, b *coursetest.Bench, w *watched) {
	_, err := b.ForgetAll(t.Context())
	require.NoError(t, err)
	for key := range w.counters {
		counts, err := w.Counters(t.Context(), b.Name, []string{key})
		require.NoError(t, err)
		require.Empty(t, counts[0], key)
	}
	for index := range w.indexes {
		members, err := w.Range(t.Context(), b.Name, index, store.Range{})
		require.NoError(t, err)
		require.Empty(t, members, index)
	}
	for key := range w.records {
		values, err := w.Records(t.Context(), b.Name, []string{key})
		require.NoError(t, err)
		if strings.HasPrefix(key, "post:") {
			require.Len(t, values[0], 2, key)
		} else if key != "settings" {
			require.Nil(t, values[0], key)
		}
	}
}

func TestAnyOrderAndRepetitionGivesTheSameReports(t *testing.T) {
	anyOrderGivesTheSameReports(t, embedded(t))
}
