package scoring

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func testManifest(t *testing.T, features, embedding int, optional ...string) *manifest {
	t.Helper()
	m := &manifest{Format: 1, Name: "test", Window: 64, UrgentThreshold: 0.42, Features: features, Embedding: embedding,
		Columns: append([]string{"urgency_rating", "urgent", "confusion_rating", "unconfused", "neutral", "confused", "sentiment_rating", "negative", "question"}, optional...)}
	if err := m.check(); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestDecisionsAgreeWithTheRoundedNumbers(t *testing.T) {
	m := testManifest(t, 0, 0)
	rating := rapid.OneOf(rapid.Float32Range(0, 8), rapid.Float32Range(3.99, 4.01))
	chance := rapid.OneOf(rapid.Float32Range(-0.01, 1.01), rapid.Float32Range(0.4199, 0.4201), rapid.Float32Range(0.4999, 0.5001))
	rapid.Check(t, func(t *rapid.T) {
		row := rapid.SliceOfN(chance, 9, 9).Draw(t, "row")
		for _, i := range []int{0, 2, 6} {
			row[i] = rating.Draw(t, "rating")
		}
		r := m.result([]*window{{row: row}})
		u, c, s := r.Urgency, r.Confusion, r.Sentiment
		if u.Urgent != (u.Probability >= 0.42) || u.Urgent != (u.Rating >= 4) {
			t.Errorf("urgency is %v", u)
		}
		levels := map[string]float64{"unconfused": c.Unconfused, "neutral": c.Neutral, "confused": c.Confused}
		if levels[c.Level] != max(c.Unconfused, c.Neutral, c.Confused) || (c.Level == "confused") != (c.Rating > 4) || (c.Level == "unconfused") != (c.Rating < 4) {
			t.Errorf("confusion is %v", c)
		}
		if (s.Negative >= 0.5) != (s.Rating < 4) {
			t.Errorf("sentiment is %v", s)
		}
		if min(u.Rating, c.Rating, s.Rating) < 1 || max(u.Rating, c.Rating, s.Rating) > 7 || *r.Question < 0 || *r.Question > 1 {
			t.Errorf("out of range: %v", r)
		}
		if r.Blocked != nil || r.Distress != nil || r.Topic != nil {
			t.Errorf("labels that the model does not give: %v", r)
		}
	})
}

func TestALongPostTakesAlarmsFromAnyWindowAndMoodFromAll(t *testing.T) {
	m := testManifest(t, 1, 2, "blocked", "distress", "topic:content", "topic:social")
	r := m.result([]*window{
		{row: []float32{2, 0.1, 3, 0.8, 0.1, 0.1, 6, 0.1, 0.9, 0.1, 0.7, 0.1, 0.9, 11, 1, 0}},
		{row: []float32{6, 0.9, 5, 0.1, 0.1, 0.8, 3, 0.5, 0.2, 0.6, 0.1, 0.7, 0.3, 22, 0, 1}},
	})
	got := []float64{r.Urgency.Rating, r.Urgency.Probability, r.Confusion.Confused, r.Sentiment.Rating, r.Sentiment.Negative, *r.Question, *r.Blocked, *r.Distress, r.Topic.Probability}
	if want := []float64{6, 0.9, 0.8, 4.5, 0.3, 0.9, 0.6, 0.7, 0.6}; !slices.Equal(got, want) || r.Topic.Name != "social" {
		t.Errorf("got %v about %s, want %v about social", got, r.Topic.Name, want)
	}
	if !slices.Equal(r.Features, []float32{22}) || math.Abs(float64(r.Embedding[0])-math.Sqrt2/2) > 1e-6 {
		t.Errorf("features %v, embedding %v", r.Features, r.Embedding)
	}
}

func TestAPostWithABrokenScoreIsNeverPassedAsFine(t *testing.T) {
	for _, broken := range []float64{math.NaN(), math.Inf(-1)} {
		r := testManifest(t, 0, 0).result([]*window{{row: []float32{1, float32(broken), 4, 0, 1, 0, 4, 0, 0}}})
		if r.Unscored != reasonNoScore || r.Urgency != nil {
			t.Errorf("%v gave %v", broken, r)
		}
	}
}
