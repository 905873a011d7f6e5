package quality

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func urgency(rating, probability float64) Pair {
	return Pair{Truth{Urgency: &rating}, &v1.LabeledPost{Urgency: &v1.Urgency{Probability: probability, Urgent: probability >= 0.4}}}
}

func confusion(rating float64, level string, unconfused, neutral, confused float64) Pair {
	return Pair{Truth{Confusion: &rating}, &v1.LabeledPost{Confusion: &v1.Confusion{Level: level, Unconfused: unconfused, Neutral: neutral, Confused: confused}}}
}

func topic(truth, given string) Pair {
	return Pair{Truth{Topic: truth}, &v1.LabeledPost{Topic: &v1.Topic{Name: given, Probability: 0.75}}}
}

func onlyTask(t *testing.T, pairs ...Pair) Task {
	t.Helper()
	tasks := Measure(pairs).Tasks
	if len(tasks) != 1 {
		t.Fatalf("got %d tasks", len(tasks))
	}
	return tasks[0]
}

func near(t *testing.T, figures map[string][2]float64) {
	t.Helper()
	for name, f := range figures {
		if !(math.Abs(f[0]-f[1]) < 1e-9) {
			t.Errorf("%s is %v, want %v", name, f[0], f[1])
		}
	}
}

func TestUrgencyIsFourOrMoreAndJudgedOnTheModelsOwnDecision(t *testing.T) {
	got := onlyTask(t, urgency(6, 0.95), urgency(4, 0.45), urgency(5, 0.25), urgency(3.5, 0.45), urgency(2, 0.45), urgency(1, 0.05), urgency(1, 0.05))
	near(t, map[string][2]float64{
		"accuracy":          {got.Accuracy.Value, 4.0 / 7},
		"AUC, ties as half": {got.AUC.Value, (4 + 3 + 2) / 12.0},
		"precision":         {*got.Classes[0].Precision, 2.0 / 4},
		"recall":            {*got.Classes[0].Recall, 2.0 / 3},
		"support":           {float64(got.Classes[0].Support), 3},
		"F1":                {got.F1.Value, 4.0 / 7},
		"calibration error": {got.CalibrationError, (0.05 + 0.35 + 0.75 + 0.1) / 7},
		"majority accuracy": {got.Majority.Accuracy, 4.0 / 7},
		"majority macro-F1": {got.Majority.MacroF1, 8.0 / 11 / 2},
	})
	if got.Majority.Class != "not urgent" {
		t.Errorf("the majority is %q", got.Majority.Class)
	}
}

func TestConfusionHasThreeLevelsAroundFour(t *testing.T) {
	got := onlyTask(t,
		confusion(3.5, "unconfused", 0.65, 0.25, 0.1), confusion(4, "neutral", 0.1, 0.85, 0.05),
		confusion(4, "confused", 0.15, 0.2, 0.65), confusion(4.5, "confused", 0.05, 0.1, 0.85))
	near(t, map[string][2]float64{
		"accuracy":          {got.Accuracy.Value, 0.75},
		"macro-F1":          {got.MacroF1.Value, (1 + 2.0/3 + 2.0/3) / 3},
		"AUC":               {got.AUC.Value, (1 + 0.75 + 1) / 3},
		"calibration error": {got.CalibrationError, (0.3 + 0.3) / 4},
	})
	if got.F1 != nil {
		t.Error("confusion has no positive class")
	}
}

func TestATopicThatIsOnlyEverGuessedCountsAgainstMacroF1(t *testing.T) {
	got := onlyTask(t, topic("content", "content"), topic("content", "social"), topic("logistics", "logistics"))
	near(t, map[string][2]float64{"macro-F1": {got.MacroF1.Value, (2.0/3 + 0 + 1) / 3}})
	if social := got.Classes[1]; social.Name != "social" || social.Recall != nil || *social.Precision != 0 || got.AUC != nil {
		t.Errorf("got %+v", got)
	}
}

func TestATopicIsTheSameInAnyCase(t *testing.T) {
	got := onlyTask(t, topic("Content", "content"), topic("CONTENT", "content"), topic("r labs", "R labs"))
	if got.Accuracy.Value != 1 || len(got.Classes) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyLabelsThatBothSidesHaveAreMeasured(t *testing.T) {
	truth := Truth{Sentiment: new(3.5), Question: new(true), Blocked: new(true), Distress: new(false)}
	report := Measure([]Pair{
		{truth, &v1.LabeledPost{Urgency: &v1.Urgency{}, Sentiment: &v1.Sentiment{Rating: 3.99}, Question: new(0.5), Distress: new(0.49)}},
		{truth, &v1.LabeledPost{Unscored: new("only an image")}},
		{truth, nil},
	})
	var names []string
	for _, task := range report.Tasks {
		if names = append(names, task.Name); task.N != 1 || task.Accuracy.Value != 1 {
			t.Errorf("got %+v", task)
		}
	}
	if got := strings.Join(names, " "); got != "sentiment question distress" || report.Posts != 3 || report.Unscored != 1 {
		t.Errorf("got tasks %q, %d posts, %d unscored", got, report.Posts, report.Unscored)
	}
}

func TestUndefinedFiguresAreLeftOut(t *testing.T) {
	got, err := json.Marshal(onlyTask(t, urgency(1, 0.25), urgency(2, 0.25)))
	const want = `{"name":"urgency","n":2,"accuracy":{"value":1,"low":1,"high":1},"macro_f1":{"value":1,"low":1,"high":1},"calibration_error":0.25,` +
		`"classes":[{"name":"urgent","support":0},{"name":"not urgent","precision":1,"recall":1,"f1":1,"support":2}],` +
		`"majority":{"class":"not urgent","accuracy":1,"macro_f1":1}}`
	if err != nil || string(got) != want {
		t.Errorf("got %s (error: %v)", got, err)
	}
}

func TestTheIntervalOfAnAccuracyIsNearTheBinomialOne(t *testing.T) {
	var pairs []Pair
	for range 180 {
		pairs = append(pairs, urgency(6, 0.9), urgency(6, 0.9), urgency(1, 0.1), urgency(1, 0.1), urgency(1, 0.9))
	}
	got, reach := onlyTask(t, pairs...).Accuracy, 1.96*math.Sqrt(0.8*0.2/900)
	if math.Abs(got.Low-(0.8-reach)) > 0.004 || math.Abs(got.High-(0.8+reach)) > 0.004 {
		t.Errorf("got %+v, want 0.8 ± %.4f", got, reach)
	}
}

func TestAnyPostsGiveARepeatableReportWhoseAUCIsTheShareOfPairsInOrder(t *testing.T) {
	pair := rapid.Custom(func(t *rapid.T) Pair {
		return urgency(float64(rapid.IntRange(1, 7).Draw(t, "rating")), float64(rapid.IntRange(0, 10).Draw(t, "tenths"))/10)
	})
	rapid.Check(t, func(t *rapid.T) {
		pairs := rapid.SliceOfN(pair, 1, 30).Draw(t, "pairs")
		report := Measure(pairs)
		if _, err := json.Marshal(report); err != nil || !reflect.DeepEqual(report, Measure(pairs)) {
			t.Fatalf("the report is not JSON or not repeatable (error: %v)", err)
		}
		var inOrder, all float64
		for _, a := range pairs {
			for _, b := range pairs {
				if *a.Truth.Urgency < 4 || *b.Truth.Urgency >= 4 {
					continue
				}
				all++
				if p, q := a.Post.Urgency.Probability, b.Post.Urgency.Probability; p > q {
					inOrder++
				} else if p == q {
					inOrder += 0.5
				}
			}
		}
		if auc := report.Tasks[0].AUC; (auc == nil) != (all == 0) || auc != nil && math.Abs(auc.Value-inOrder/all) > 1e-9 {
			t.Fatalf("AUC is %+v, and %v of %v pairs are in order", auc, inOrder, all)
		}
	})
}
