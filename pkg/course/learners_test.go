package course_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
)

func TestSlippingTakesRepeatedEvidence(t *testing.T) {
	for name, c := range map[string]struct {
		body    string
		days    []float64
		reasons []string
	}{
		"one bad post":          {"confused urgent distress", []float64{59}, []string{}},
		"repeated confusion":    {"confused", []float64{50, 55, 59}, []string{"confused in 3 of 3 recent posts"}},
		"confusion long ago":    {"confused", []float64{1, 2, 3}, []string{}},
		"unanswered questions":  {"question", []float64{55, 59}, []string{"2 recent questions unanswered"}},
		"a regular gone quiet":  {"calm", []float64{34, 36, 38, 40}, []string{"went quiet: posted on 4 days, then nothing for 20"}},
		"an occasional visitor": {"calm", []float64{0, 15, 30, 45}, []string{}},
		"one busy day":          {"calm", []float64{40, 40, 40, 40, 40}, []string{}},
		"distress, twice":       {"distress", []float64{58, 59}, []string{"2 recent questions unanswered", "wrote in distress"}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newCourse(t)
			b.Send(by("ta", "today", 60, "hello"))
			for i, day := range c.days {
				b.Send(by("sam", fmt.Sprint("p", i), day, c.body))
			}
			sam := learners(t, b)[0]
			require.Equal(t, c.reasons, sam.Reasons)
			require.Equal(t, len(c.reasons) > 0, sam.Slipping)
		})
	}
}

func TestALearnersVectorIsOneSetOfCounters(t *testing.T) {
	s := embedded(t)
	b := coursetest.New(t, s, "c")
	set(b, t, course.Choices{Ontology: chain("kurtosis")})
	b.Send(by("sam", "p1", 0, "confused kurtosis"), by("sam", "p2", 8, "explains"), by("sam", "p3", 8, "unreadable"))
	vectors, err := s.Counters(t.Context(), "c", []string{"learner:" + b.Stream["p1"].GetLearner()})
	require.NoError(t, err)
	require.Equal(t, map[string]int64{
		"confused": 1, "unconfused": 1, "concept:kurtosis:confused": 1,
		"week:2027-01-04:confused": 1, "week:2027-01-11:unconfused": 1,
	}, vectors[0])
}
