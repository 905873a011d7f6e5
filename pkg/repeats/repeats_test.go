package repeats_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/repeats"
)

func TestPostsThatNameDifferentPartsDiffer(t *testing.T) {
	meaning := repeats.Pack([]float32{0.6, -0.8})
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"How do I start question 3?", "How do I start question 4?", false},
		{"How do I start question 3?", "Q3: where to start", true},
		{"Stuck on the third question.", "stuck on problem #4", false},
		{"Stuck on the 3rd question.", "stuck on question no. three", true},
		{"HW2 Q1 is unclear", "Homework 3, question 1 is unclear", false},
		{"Exercise 5.2, part (a)", "exercise 5.2 part b", false},
		{"Exercise 5.2.", "Exercise 5.3.", false},
		{"Quiz 6 will not submit", "The quiz will not submit", true},
		{"Quiz 5 worked but quiz 6 fails", "quiz 06 fails", true},
	} {
		a, b := repeats.New(c.a, meaning, false), repeats.New(c.b, meaning, false)
		require.Equal(t, c.same, repeats.Same(a, b), "%q and %q", c.a, c.b)
		require.Equal(t, c.same, repeats.Same(b, a), "%q and %q", c.b, c.a)
	}
}

func TestReportsOfOneFaultNeedBeLessAlike(t *testing.T) {
	one, other := repeats.Pack([]float32{1, 0}), repeats.Pack([]float32{0.7, 0.7})
	same := func(text string, fault bool) bool {
		return repeats.Same(repeats.New(text, one, fault), repeats.New(text, other, fault))
	}
	require.True(t, same("quiz 6 is down", true))
	require.False(t, same("quiz 6 is hard", false))
	require.False(t, same("something is down", true))
}

func TestAPostWithNoEmbeddingRepeatsNothing(t *testing.T) {
	q := repeats.New("quiz 6", nil, true)
	require.False(t, repeats.Same(q, q))
	_, near := q.Sketch().Distance(q.Sketch())
	require.False(t, near)
}

func FuzzSketchSurvivesAnIndex(f *testing.F) {
	f.Add("the 2nd quiz, q.3 part (b), week two", []byte{1, 200, 3}, true)
	f.Fuzz(func(t *testing.T, text string, embedding []byte, fault bool) {
		repeats.ParseSketch(text)
		if sketch := repeats.New(text, embedding, fault).Sketch(); !sketch.Empty() {
			require.Equal(t, sketch, repeats.ParseSketch(sketch.String()))
		}
	})
}
