package course_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func TestAPseudonymHoldsWithinOneCourseOnly(t *testing.T) {
	s := embedded(t)
	one, other := coursetest.New(t, s, "one"), coursetest.New(t, s, "other")
	one.Send(by("sam", "p1", 0, "x"), by("sam", "p2", 0, "x"), by("kim", "p3", 0, "x"))
	other.Send(by("sam", "p1", 0, "x"))
	require.Equal(t, one.Stream["p1"].GetLearner(), one.Stream["p2"].GetLearner())
	require.NotEqual(t, one.Stream["p1"].GetLearner(), one.Stream["p3"].GetLearner())
	require.NotEqual(t, one.Stream["p1"].GetLearner(), other.Stream["p1"].GetLearner())
}

func TestAnAnonymousPostShowsNoLearner(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "p", 0, "urgent confused", anonymous))
	require.Nil(t, b.Stream["p"].Learner)
	require.Empty(t, learners(t, b))
	require.Empty(t, b.Items()[0].Name+b.Items()[0].Learner)
}

func TestAPrivatePostCountsButOnlyStaffReadIt(t *testing.T) {
	b := newCourse(t)
	set(b, t, course.Choices{Ontology: chain("kurtosis")})
	b.Send(by("sam", "p", 0, "urgent confused kurtosis", private))
	posts, err := b.Posts(t.Context(), []string{"p"})
	require.NoError(t, err)
	for _, p := range []*v1.LabeledPost{b.Stream["p"], posts[0]} {
		require.Empty(t, p.GetText()+p.GetLearner())
		require.Empty(t, p.Concepts)
	}
	require.Equal(t, "urgent confused kurtosis", b.Items()[0].Body)
	require.Equal(t, 1, learners(t, b)[0].Confused)
	require.Equal(t, 1, concepts(t, b)[0].Confused)
}

func TestAForgottenLearnerStaysForgotten(t *testing.T) {
	b := newCourse(t)
	named, hidden, inFlight := by("sam", "named", 0, "urgent"), by("sam", "hidden", 0, "urgent", anonymous), by("sam", "in flight", 0, "urgent")
	b.Send(named, hidden, by("kim", "other", 0, "urgent"))
	late := b.Preprocess(inFlight)

	author, err := b.AuthorID(t.Context(), b.Stream["named"].GetLearner())
	require.NoError(t, err)
	n, err := b.Forget(t.Context(), author)
	require.NoError(t, err)
	require.Equal(t, 3, n)
	b.Drain()
	b.Deliver(late...)
	b.Now = b.Now.Add(time.Hour)
	b.Send(named, hidden, inFlight, by("sam", "never seen", 1, "urgent"), by("sam", "named", 0, "urgent", edited(101)))
	require.Equal(t, []string{"other"}, b.IDs())
	require.Len(t, learners(t, b), 1)
	for _, id := range []string{"named", "hidden", "in flight"} {
		require.Contains(t, b.Stream, id)
		require.Nil(t, b.Stream[id])
	}

	b.Send(by("sam", "written afterwards", 100.01, "distress"))
	require.Contains(t, b.IDs(), "written afterwards")
}

func TestAnAuthorForgottenEverywhereStaysOutOfNewCourses(t *testing.T) {
	b := newCourse(t)
	require.NoError(t, b.Courses.ForgetEverywhere(t.Context(), "sam"))
	b.Now = b.Now.Add(time.Hour)
	b.Send(by("sam", "old", 0, "urgent"), by("kim", "other", 0, "urgent"))
	require.Equal(t, []string{"other"}, b.IDs())
}

func TestOfTwoTiedVersionsTheOneThatHidesMoreWins(t *testing.T) {
	for i := range 20 {
		b, body := newCourse(t), fmt.Sprint("words ", i)
		b.Send(by("sam", "a", 0, body), by("sam", "a", 0, body, anonymous), by("sam", "p", 0, body, private), by("sam", "p", 0, body))
		require.Nil(t, b.Stream["a"].Learner)
		require.Nil(t, b.Stream["p"].Text)
	}
}

func TestPostsExpireByWhenTheyWereReceived(t *testing.T) {
	b := newCourse(t)
	early := by("sam", "early", 50, "urgent")
	b.Send(early)
	b.Now = b.Now.Add(48 * time.Hour)
	b.Send(by("kim", "late", 49, "urgent"))

	n, err := b.Expire(t.Context(), b.Now.Add(-24*time.Hour))
	require.NoError(t, err)
	require.Equal(t, 1, n)
	b.Drain()
	require.Equal(t, []string{"late"}, b.IDs())
	require.Nil(t, b.Stream["early"])

	b.Send(early)
	require.Equal(t, []string{"late", "early"}, b.IDs())
}
