package adapt_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/adapt"
	"github.com/handraise/handraise/pkg/quality"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

type labeller struct{ adapt.Labeller }

func (labeller) Urgency(rating, p float64) *v1.Urgency {
	return &v1.Urgency{Rating: rating, Probability: p, Urgent: p >= 0.5}
}

func (labeller) Probability(p float64) float64 { return p }

// course draws posts from a model that is right, except that it misses by bias the log-odds of the fifth of posts with a quirk.
func course(seed uint64, n int, bias float64) (examples []adapt.Example) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range n {
		features := make([]float32, 16)
		for j := range features {
			features[j] = float32(random.NormFloat64() / 4)
		}
		odds := 2.5*random.NormFloat64() - 1.5
		truth := odds
		if i%5 == 0 {
			features[0], truth = 3, odds+bias
		}
		rating := map[bool]float64{true: 6, false: 2}[random.Float64() < 1/(1+math.Exp(-truth))]
		examples = append(examples, adapt.Example{
			Post:     &v1.LabeledPost{Text: new(fmt.Sprint(seed, "post", i)), Urgency: labeller{}.Urgency(4, 1/(1+math.Exp(-odds))), Topic: &v1.Topic{Name: "content", Probability: 0.7}},
			Features: features, Truth: quality.Truth{Urgency: &rating},
		})
	}
	return examples
}

func fit(t *testing.T, current adapt.Layer, examples []adapt.Example) (adapt.Layer, adapt.Effect) {
	layer, effects, err := adapt.Fit(t.Context(), labeller{}, current, examples)
	require.NoError(t, err)
	return layer, effects[len(effects)-1]
}

func wrong(e adapt.Example, layer adapt.Layer) bool {
	p := proto.CloneOf(e.Post)
	layer.Apply(labeller{}, p, e.Features)
	return p.Urgency.Urgent != (*e.Truth.Urgency >= 4)
}

func mistakes(examples []adapt.Example, layer adapt.Layer) int {
	return len(slices.DeleteFunc(slices.Clone(examples), func(e adapt.Example) bool { return !wrong(e, layer) }))
}

func TestAFitLearnsWhatTheModelMissesInACourse(t *testing.T) {
	labels, unseen := course(1, 200, 5), course(2, 2000, 5)
	layer, effect := fit(t, adapt.Layer{}, labels)
	require.True(t, effect.Kept)
	require.Greater(t, effect.After, effect.Before)
	require.Less(t, mistakes(unseen, layer), mistakes(unseen, adapt.Layer{})*3/4)

	slices.Reverse(labels)
	again, _ := fit(t, layer, labels)
	require.Equal(t, layer, again)
}

func TestAFitThatIsNoBetterIsRarelyKept(t *testing.T) {
	kept := 0
	for seed := range uint64(20) {
		if _, effect := fit(t, adapt.Layer{}, course(seed, 100, 0)); effect.Kept {
			kept++
		}
	}
	require.LessOrEqual(t, kept, 2)
	layer, effect := fit(t, adapt.Layer{}, course(1, adapt.MinLabels-1, 9))
	require.Empty(t, layer.Heads)
	require.Contains(t, effect.Why, "10 labels")
}

func TestAFewLabelsDoNotReplaceAFitToMany(t *testing.T) {
	good, _ := fit(t, adapt.Layer{}, course(1, 1000, 5))
	layer, effect := fit(t, good, course(3, 40, 5))
	require.False(t, effect.Kept)
	require.Equal(t, good.Heads, layer.Heads)
}

func TestCorrectionsAloneDoNotTurnTheModelAround(t *testing.T) {
	for _, bias := range []float64{0, 5} {
		examples, unseen := course(1, 1000, bias), course(2, 2000, bias)
		for i, e := range examples {
			if i >= 400 || !wrong(e, adapt.Layer{}) {
				examples[i].Truth, examples[i].Anchor = quality.Truth{}, true
			}
		}
		layer, _ := fit(t, adapt.Layer{}, examples)
		limit := map[float64]float64{0: 1.05, 5: 0.8}[bias]
		require.Less(t, float64(mistakes(unseen, layer)), limit*float64(mistakes(unseen, adapt.Layer{})), "bias %v", bias)
	}
}

func TestATopicIsLearntAndDroppedWithItsList(t *testing.T) {
	examples := course(1, 200, 0)
	for i := range examples {
		examples[i].Truth = quality.Truth{Topic: map[bool]string{true: "labs", false: "content"}[i%5 == 0]}
	}
	layer, _ := fit(t, adapt.Layer{}, examples)
	adaptation := adapt.Adaptation{Model: "m@1", Topics: "list", Labelled: layer}
	topic := func(a adapt.Adaptation) string {
		e := course(2, 1, 0)[0]
		a.Apply(labeller{}, e.Post, e.Features)
		return e.Post.Topic.Name
	}
	require.Equal(t, "labs", topic(adaptation.Under("m@1", "list")))
	require.Equal(t, "content", topic(adaptation.Under("m@1", "another list")))
	require.Equal(t, "content", topic(adaptation.Under("m@2", "list")))
}

func TestATopicInAnotherCaseIsNotANewTopic(t *testing.T) {
	examples := course(1, 60, 0)
	for i := range examples {
		examples[i].Truth = quality.Truth{Topic: []string{"Labs", "Content", "CONTENT", "Content", "content"}[i%5]}
	}
	layer, _ := fit(t, adapt.Layer{}, examples)
	require.Len(t, layer.Heads, 1)
	require.Equal(t, []string{"Labs", "content"}, layer.Heads[0].Classes)
}
