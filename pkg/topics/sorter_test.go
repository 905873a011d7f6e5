package topics_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/topics"
)

// letters embeds a text as its counts of the letters a to z, so that a test can place texts where it
// likes. The real encoder is tested with the sorter in pkg/scoring.
type letters struct{ topics.Encoder }

func (letters) Judges() bool { return false }

func (letters) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		vector, squares := make([]float32, 26), 0.0
		for k := range vector {
			vector[k] = float32(strings.Count(strings.ToLower(text), string(rune('a'+k))))
			squares += float64(vector[k] * vector[k])
		}
		for k := range vector {
			vector[k] /= float32(math.Sqrt(squares))
		}
		if squares > 0 {
			vectors[i] = vector
		}
	}
	return vectors, ctx.Err()
}

// containing judges a label true of any text that holds it.
type containing struct{ topics.Encoder }

func (containing) Judges() bool { return true }

func (containing) Judge(_ context.Context, labels, texts []string) ([][]float32, error) {
	odds := make([][]float32, len(texts))
	for i, text := range texts {
		for _, label := range labels {
			odds[i] = append(odds[i], float32(4*strings.Count(text, label)-2))
		}
	}
	return odds, nil
}

func wantTopics(t *testing.T, e topics.Encoder, list *topics.List, want map[string]string) {
	t.Helper()
	s, err := topics.NewSorter(t.Context(), e, list)
	if err != nil {
		t.Fatal(err)
	}
	for text, name := range want {
		if got, err := s.Sort(t.Context(), []string{text}); err != nil || got[0].GetName() != name {
			t.Errorf("%q got %v, %v, want %q", text, got, err, name)
		}
	}
}

func TestANumberCountsOnlyAfterTheWordOfItsName(t *testing.T) {
	wantTopics(t, letters{}, named("Homework 1", "Homework 2", "Homework 2.5", "Homework 12"), map[string]string{
		"homework 2, question 1": "Homework 2",
		"question 2 of hw12":     "Homework 12",
		"Homeworks #02.":         "Homework 2",
		"homework 2.5":           "Homework 2.5",
	})
}

func TestASmallDifferenceInExamplesOutweighsALargeLikeness(t *testing.T) {
	// Text with much "a" is nearer to the first topic's examples, but only "x" and "y" tell the two apart.
	wantTopics(t, letters{}, &topics.List{Topics: []topics.Topic{
		{Name: "p", Examples: []string{"aax", "aaax", "aaxx", "ax", "bx", "bbx"}},
		{Name: "q", Examples: []string{"bby", "bbby", "bbyy", "by", "bbbby", "aay"}},
	}}, map[string]string{"bbbx": "p", "aay": "q", "zzz": ""})
}

func TestAJudgeThatFindsEveryLabelFalseGivesNoTopic(t *testing.T) {
	wantTopics(t, containing{}, named("exam", "lab"), map[string]string{"the lab": "lab", "exam, lab, exam": "exam", "tea": ""})
}

func TestAListIsCheckedWhereverItCameFrom(t *testing.T) {
	if _, err := topics.NewSorter(t.Context(), letters{}, named("a", "A")); err == nil {
		t.Error("a list with one name twice was prepared")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := topics.NewSorter(ctx, letters{}, named("a")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

func TestEveryAnswerHasAProbabilityThatBeatsChance(t *testing.T) {
	words := rapid.StringMatching(`[a-f]{1,6}( [a-f0-9]{1,4}){0,3}`)
	rapid.Check(t, func(t *rapid.T) {
		list := &topics.List{}
		for k, name := range rapid.SliceOfNDistinct(words, 1, 20, rapid.ID).Draw(t, "names") {
			topic := topics.Topic{Name: name}
			for _, example := range rapid.SliceOfN(words, 0, 30).Draw(t, "examples") {
				topic.Examples = append(topic.Examples, fmt.Sprint(example, "/", k))
			}
			list.Topics = append(list.Topics, topic)
		}
		s, err := topics.NewSorter(t.Context(), letters{}, list)
		if err != nil {
			t.Fatal(err)
		}
		got, err := s.Sort(t.Context(), []string{rapid.String().Draw(t, "post"), list.Topics[0].Name})
		if err != nil {
			t.Fatal(err)
		}
		for _, topic := range got {
			if p := topic.GetProbability(); topic != nil && (math.IsNaN(p) || p > 1 || p < 0.999/float64(len(list.Topics)+1)) {
				t.Fatalf("got %v among %d topics", topic, len(list.Topics))
			}
		}
	})
}
