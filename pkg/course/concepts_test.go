package course_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// about makes posts on a concept on one day, each by another learner, of which some are confused.
func about(concept string, day float64, confused, total int) (posts []*v1.Post) {
	for i := range total {
		id, body := fmt.Sprint(concept, day, "-", i), concept
		if i < confused {
			body += " confused"
		}
		posts = append(posts, by("u"+id, id, day, body))
	}
	return posts
}

func TestOneConfusedPostOfOneDoesNotTopTheList(t *testing.T) {
	b := newCourse(t)
	set(b, t, course.Choices{Ontology: chain("kurtosis", "quartile", "skewness")})
	b.Send(about("kurtosis", 0, 1, 1)...)
	b.Send(about("quartile", 0, 10, 50)...)
	b.Send(about("skewness", 0, 0, 9)...)
	all := concepts(t, b)
	require.Equal(t, []string{"quartile", "kurtosis", "skewness"}, []string{all[0].Concept, all[1].Concept, all[2].Concept})
	require.Equal(t, []float64{0.2, 0.112, 0.33}, []float64{all[0].Share, all[0].Low, all[0].High})
}

func TestConfusionIsCountedByWeekOrBySession(t *testing.T) {
	b := newCourse(t)
	set(b, t, course.Choices{Ontology: chain("kurtosis")})
	b.Send(about("kurtosis", 0, 1, 10)...)
	b.Send(about("kurtosis", 6, 0, 2)...)
	b.Send(about("kurtosis", 7, 8, 10)...)
	periods := func() (names []string) {
		for _, p := range concepts(t, b)[0].Periods {
			names = append(names, fmt.Sprintf("%s %d/%d", p.Name, p.Confused, p.Posts))
		}
		return names
	}
	require.Equal(t, []string{"2027-01-04 1/12", "2027-01-11 8/10"}, periods())
	require.Equal(t, "rising", concepts(t, b)[0].Trend)

	set(b, t, course.Choices{Sessions: []course.Session{{Name: "Shape", Start: coursetest.At(5).AsTime()}}})
	require.Equal(t, []string{"2027-01-04 1/10", "Shape 8/12"}, periods())
}

func TestAReplyThatNamesNoConceptTakesItsThreads(t *testing.T) {
	b := newCourse(t)
	set(b, t, course.Choices{Ontology: chain("kurtosis", "quartile")})
	b.Send(by("kim", "r", 1, "confused too", in("t", "p")))
	require.Empty(t, concepts(t, b))

	b.Send(by("ta", "p", 0, "kurtosis", in("t", "")))
	require.Equal(t, course.Vector{Confused: 1}, concepts(t, b)[0].Vector)

	b.Send(by("ta", "p", 0, "quartile", in("t", ""), edited(2)))
	require.Len(t, concepts(t, b), 1)
	require.Equal(t, "quartile", concepts(t, b)[0].Concept)
	require.Empty(t, b.Stream["r"].Concepts)
}

func TestANewOntologyRetagsHistory(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "p", 0, "confused kurtosis quartile"))
	for _, name := range []string{"kurtosis", "quartile"} {
		set(b, t, course.Choices{Ontology: chain(name)})
		require.Len(t, concepts(t, b), 1)
		require.Equal(t, name, concepts(t, b)[0].Concept)
		require.Equal(t, []string{name}, b.Stream["p"].Concepts)
	}
}

func TestConfusionIsTracedToTheDeepestPrerequisiteThatSharesIt(t *testing.T) {
	b := newCourse(t)
	set(b, t, course.Choices{Ontology: chain("heteroscedasticity", "kurtosis", "skewness", "quartile")})
	b.Send(about("heteroscedasticity", 0, 16, 20)...)
	b.Send(about("kurtosis", 0, 14, 20)...)
	b.Send(about("skewness", 0, 3, 20)...)
	b.Send(about("quartile", 0, 1, 1)...)
	d, err := b.Diagnose(t.Context(), "heteroscedasticity")
	require.NoError(t, err)
	require.Equal(t, "kurtosis", d.Origin)
	require.Len(t, d.Posts, 5)
	require.Equal(t, "kurtosis confused", d.Posts[0].Text)

	d, err = b.Diagnose(t.Context(), "skewness")
	require.NoError(t, err)
	require.Len(t, d.Concepts, 2)
	require.Empty(t, d.Origin)
}
