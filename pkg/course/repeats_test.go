package course_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
)

func TestFortyReportsOfOneFaultAreOneEntry(t *testing.T) {
	b := newCourse(t)
	for i := range 40 {
		b.Send(by(fmt.Sprint("u", i), fmt.Sprint("p", i), float64(i)/100, "blocked about submitting quiz 6"))
	}
	b.Send(
		by("a", "other quiz", 1, "blocked about submitting quiz 5"), by("b", "other matter", 1, "urgent about variance"),
		by("c", "in distress", 1, "distress about submitting quiz 6"),
	)
	sizes := map[string]int{}
	require.NoError(t, b.Queue(t.Context(), course.QueueQuery{Limit: 4}, func(e course.Entry) error {
		sizes[e.ID] = 1 + len(e.Repeats)
		return nil
	}))
	require.Equal(t, map[string]int{"p0": 40, "other quiz": 1, "other matter": 1, "in distress": 1}, sizes)
}

func TestAQuestionPointsToAnEarlierOneThatWasAnswered(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "first", 0, "urgent about variance"), by("kim", "again", 30, "urgent about variance"))
	require.Nil(t, b.Items()[0].Earlier)

	b.Send(by("ta", "answer", 1, "ok", in("", "first")))
	require.Equal(t, []string{"again"}, b.IDs())
	require.Equal(t, "first", b.Items()[0].Earlier.ID)

	_, err := b.Forget(t.Context(), "sam")
	require.NoError(t, err)
	require.Nil(t, b.Items()[0].Earlier)
}
