//go:build cgo && ORT

package scoring

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// oneCue is the probability of a class whose cue appears once, out of two classes.
const oneCue = 0.8808

func TestAClassifierGivesItsLabelAndTheDefaultModelTheRest(t *testing.T) {
	texts := []string{plea + " sun", thanks + " fog", thanks + " cloud", "[image]"}
	defaultName, usual := scoredBy(t, "default", texts...)
	name, got := scoredBy(t, saved(t, confusionModel(t, nil)), texts...)

	if !strings.HasPrefix(name, "weather@") || !strings.HasSuffix(name, "+"+defaultName) {
		t.Errorf("the name is %s", name)
	}
	for i, level := range []string{"unconfused", "confused", "neutral", ""} {
		if got[i].Confusion.GetLevel() != level {
			t.Errorf("%q is %v, want %s", texts[i], got[i].Confusion, level)
		}
		if got[i].Confusion = usual[i].Confusion; !reflect.DeepEqual(got[i], usual[i]) {
			t.Errorf("the other labels of %q changed", texts[i])
		}
	}
}

func TestTwoClassesAreMatchedToALabelByName(t *testing.T) {
	for _, c := range []struct {
		calm, alarm string
		read        func(Result) float64
	}{
		{"not_urgent", "URGENT", func(r Result) float64 { return r.Urgency.Probability }},
		{"POSITIVE", "NEGATIVE", func(r Result) float64 { return r.Sentiment.Negative }},
		{"Not confused", "Confused", func(r Result) float64 { return r.Confusion.Confused }},
		{"statement", "question", func(r Result) float64 { return *r.Question }},
		{"non-blocked", "blocked", func(r Result) float64 { return *r.Blocked }},
		{"no distress", "distress", func(r Result) float64 { return *r.Distress }},
	} {
		dir := saved(t, countingModel(t, []string{c.calm, c.alarm}, []string{"sun", "fog"}, nil))
		_, got := scoredBy(t, dir, thanks+" fog", plea+" sun")
		if high, low := c.read(got[0]), c.read(got[1]); high != oneCue || math.Abs(high+low-1) > 1e-9 {
			t.Errorf("%s: got %g and %g, want %g and the rest", c.alarm, high, low, oneCue)
		}
	}
}

func TestAClassifierReadsALongPostToItsEnd(t *testing.T) {
	_, got := scoredBy(t, saved(t, confusionModel(t, nil)), "sun "+calm(2000)+" fog")
	if got[0].Confusion.Level != "confused" {
		t.Errorf("got %v", got[0].Confusion)
	}
}

func TestAModelTrainedOnStemsIsGivenStems(t *testing.T) {
	const text = "It is all FOGGED, not 100% cloud9 or Suns. It keeps fogging."
	_, got := scoredBy(t, saved(t, confusionModel(t, map[string]any{"handraise_stems": true})), text)
	if c := got[0].Confusion; c.Confused != 0.787 || c.Neutral != c.Unconfused {
		t.Errorf("got %v, want the scores of two fogs, a cloud and a sun", c)
	}
}

func TestAnIncompatibleClassifierIsRefusedWithTheReason(t *testing.T) {
	with := func(name string, data []byte) map[string][]byte {
		files := confusionModel(t, nil)
		if files[name] = data; data == nil {
			delete(files, name)
		}
		return files
	}
	cues := []string{"fog", "sun", "cloud"}
	for reason, files := range map[string]map[string][]byte{
		"names no labels":                 with(configFile, []byte(`{"hidden_size": 384}`)),
		"config.json: unexpected end":     with(configFile, []byte(`{`)),
		"has no model.onnx":               with(cpuGraph, nil),
		"reading model.onnx":              with(cpuGraph, []byte("not a graph")),
		"has no tokenizer.json":           with(tokenizerFile, nil),
		`["LABEL_0" "LABEL_1"] mean`:      countingModel(t, []string{"LABEL_0", "LABEL_1"}, cues[:2], nil),
		`["joy" "negative" "positive"]`:   countingModel(t, []string{"negative", "positive", "joy"}, cues, nil),
		"2 logits that config.json lists": countingModel(t, []string{"negative", "positive"}, cues, nil),
		"multi_label_classification":      confusionModel(t, map[string]any{"problem_type": "multi_label_classification"}),
	} {
		t.Run(reason, func(t *testing.T) { wantRefusal(t, Options{Runtime: runtimeDir, Model: saved(t, files)}, reason) })
	}
}

func TestAnyLogitsGiveThreeLevelsThatAddUpAndAgreeWithTheRating(t *testing.T) {
	c, err := matchClasses(map[string]string{"0": "confused", "1": "not confused"})
	must(t, err)
	rapid.Check(t, func(t *rapid.T) {
		neutral := rapid.Float64Range(0, 0.5).Draw(t, "neutral")
		r := Result{Confusion: confusion(middle, 0.5-neutral, neutral, 0.5)}
		s, usable := c.read([]*window{{row: rapid.SliceOfN(rapid.Float32Range(-1e4, 1e4), 2, 2).Draw(t, "logits")}})
		c.task.set(&r, s)
		got := r.Confusion
		if !usable || math.Abs(got.Confused+got.Neutral+got.Unconfused-1) > 2e-4 || (got.Rating > middle) != (got.Level == "confused") {
			t.Fatalf("got %v", got)
		}
	})
}
