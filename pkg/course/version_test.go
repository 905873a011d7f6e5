package course_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	"github.com/handraise/handraise/pkg/store"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func TestAnEditMovesItsCountsAndADeletionRemovesThem(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "p", 0, "confused urgent"))
	require.Equal(t, course.Vector{Confused: 1}, learners(t, b)[0].Vector)

	b.Send(by("sam", "p", 0, "explains", edited(1)))
	require.Equal(t, course.Vector{Unconfused: 1}, learners(t, b)[0].Vector)
	require.Empty(t, b.IDs())

	b.Send(by("sam", "p", 0, "a body that is not kept", edited(2), func(p *v1.Post) { p.Deleted = true }))
	require.Empty(t, learners(t, b))
	require.Zero(t, summary(t, b).Posts)
	require.True(t, b.Stream["p"].Deleted)
	require.Nil(t, b.Stream["p"].Text)
	require.Nil(t, b.Stream["p"].Learner)

	b.Send(by("sam", "p", 0, "confused urgent"))
	require.Zero(t, summary(t, b).Posts)
}

func TestTheWinnerIsPublishedAgainAfterAStaleVersion(t *testing.T) {
	b := newCourse(t)
	stale := b.Preprocess(by("sam", "p", 0, "first"))
	b.Send(by("sam", "p", 0, "second", edited(1)))
	b.Deliver(stale...)
	b.Drain()
	require.Equal(t, "second", b.Stream["p"].GetText())
}

func TestARepeatGoesOnOnlyUntilItHasLabels(t *testing.T) {
	b := newCourse(t)
	p := by("sam", "p", 0, "urgent")
	require.Len(t, b.Preprocess(p, p), 1)
	b.Send(p)
	require.Equal(t, []string{"p"}, b.IDs())
	require.Empty(t, b.Preprocess(p))
}

func TestHistoryIsMarkedAsBackfill(t *testing.T) {
	b := newCourse(t)
	b.Send(
		by("a", "fresh", 99.5, "x"), by("a", "old", 98, "x"), by("a", "old but touched", 0, "x", edited(100)),
		by("a", "imported", 100, "x", func(p *v1.Post) { p.Backfill = true }), &v1.Post{Id: "undated", Body: "x"},
	)
	for id, want := range map[string]bool{"fresh": false, "undated": false, "old": true, "old but touched": true, "imported": true} {
		require.Equal(t, want, b.Stream[id].Backfill, id)
	}
	b.Send(by("a", "old", 98, "now urgent", edited(100)))
	require.False(t, b.Stream["old"].Backfill)
}

func TestNoEditOfHistoryIsACandidateUnlessItIsGraver(t *testing.T) {
	b := newCourse(t)
	imported := func(p *v1.Post) { p.Backfill = true }
	b.Preprocess(by("a", "unlabelled", 10, "blocked"))
	b.Send(by("a", "restored", 10, "blocked"), by("a", "twice", 99.9, "blocked", imported), by("a", "graver", 10, "urgent"))
	b.Send(by("a", "restored", 10, "", edited(99.95), func(p *v1.Post) { p.Deleted = true }), by("a", "twice", 99.9, "blocked 1", edited(99.95)))
	b.Send(by("a", "unlabelled", 10, "blocked 1", edited(100)), by("a", "restored", 10, "blocked", edited(100)),
		by("a", "twice", 99.9, "blocked 2", edited(100)), by("a", "graver", 10, "blocked", edited(100)))
	var ids []string
	require.NoError(t, b.TakeCandidates(t.Context(), func(_ *store.Tx, items []course.Item) error {
		for _, item := range items {
			ids = append(ids, item.ID)
		}
		return nil
	}))
	require.Equal(t, []string{"graver"}, ids)
}

func TestRelabellingIsQuietAndSkipsTheKeptModel(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "p", 100, "urgent", private))
	first := b.Stream["p"]
	n, err := b.Relabel(t.Context(), func(model string) bool { return model == first.Model })
	require.NoError(t, err)
	require.Zero(t, n)

	n, err = b.Relabel(t.Context(), func(string) bool { return false })
	require.NoError(t, err)
	require.Equal(t, 1, n)
	b.Drain()
	require.True(t, b.Stream["p"].Backfill)
	require.True(t, b.Stream["p"].Urgency.Urgent)

	// The older labels, delivered late, do not stand.
	b.Deliver(first)
	b.Drain()
	require.Greater(t, b.Stream["p"].LabeledAt.Seconds, first.LabeledAt.Seconds)
}

func TestAPostCountsEvenIfTheStoreLostWhatPreprocessWrote(t *testing.T) {
	p := by("sam", "p", 0, "urgent")
	b := coursetest.New(t, embedded(t), "c")
	b.Deliver(coursetest.New(t, embedded(t), "c").Preprocess(p)...)
	require.Equal(t, []string{"p"}, b.IDs())

	b.Send(p)
	require.Equal(t, "Name of sam", b.Items()[0].Name)
	require.Len(t, learners(t, b), 1)
}
