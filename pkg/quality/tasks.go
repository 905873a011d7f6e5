package quality

import (
	"cmp"
	"strings"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// task holds a model's answers for one label.
type task struct {
	name    string
	binary  bool // the first class is the positive one
	classes []string
	index   map[string]int
	answers []answer
}

type answer struct {
	truth, given int       // classes
	chances      []float64 // the probability of each of the first classes
	confidence   float64   // the probability whose calibration is measured
}

type tasks struct{ urgency, confusion, sentiment, question, blocked, distress, topic *task }

func newTasks() tasks {
	return tasks{
		urgency:   newBinary("urgency", "urgent"),
		confusion: newTask("confusion", "unconfused", "neutral", "confused"),
		sentiment: newBinary("sentiment", "negative"),
		question:  newBinary("question", "question"),
		blocked:   newBinary("blocked", "blocked"),
		distress:  newBinary("distress", "distress"),
		topic:     newTask("topic"),
	}
}

func (t tasks) all() []*task {
	return []*task{t.urgency, t.confusion, t.sentiment, t.question, t.blocked, t.distress, t.topic}
}

func (t tasks) add(truth Truth, post *v1.LabeledPost) {
	if u := post.Urgency; u != nil && truth.Urgency != nil {
		t.urgency.addBinary(*truth.Urgency >= 4, u.Urgent, u.Probability)
	}
	if c := post.Confusion; c != nil && truth.Confusion != nil {
		chances := []float64{c.Unconfused, c.Neutral, c.Confused}
		t.confusion.add(level(*truth.Confusion), c.Level, max(c.Unconfused, c.Neutral, c.Confused), chances)
	}
	if s := post.Sentiment; s != nil && truth.Sentiment != nil {
		t.sentiment.addBinary(*truth.Sentiment < 4, s.Rating < 4, s.Negative)
	}
	t.question.addFlag(truth.Question, post.Question)
	t.blocked.addFlag(truth.Blocked, post.Blocked)
	t.distress.addFlag(truth.Distress, post.Distress)
	// Giving no topic to a post that has one is a mistake like any other.
	if truth.Topic != "" {
		t.topic.add(truth.Topic, cmp.Or(post.GetTopic().GetName(), "none"), post.GetTopic().GetProbability(), nil)
	}
}

func level(confusion float64) string {
	switch {
	case confusion < 4:
		return "unconfused"
	case confusion > 4:
		return "confused"
	}
	return "neutral"
}

func newTask(name string, classes ...string) *task {
	t := &task{name: name, index: map[string]int{}}
	for _, class := range classes {
		t.class(class)
	}
	return t
}

func newBinary(name, positive string) *task {
	t := newTask(name, positive, "not "+positive)
	t.binary = true
	return t
}

// class returns a class's number, adding the class if it is new. People type a topic's name in any case.
func (t *task) class(name string) int {
	key := strings.ToLower(name)
	i, ok := t.index[key]
	if !ok {
		i = len(t.classes)
		t.index[key], t.classes = i, append(t.classes, name)
	}
	return i
}

func (t *task) add(truth, given string, confidence float64, chances []float64) {
	t.answers = append(t.answers, answer{truth: t.class(truth), given: t.class(given), confidence: confidence, chances: chances})
}

func (t *task) addBinary(truth, given bool, probability float64) {
	name := func(positive bool) string {
		if positive {
			return t.classes[0]
		}
		return t.classes[1]
	}
	t.add(name(truth), name(given), probability, []float64{probability})
}

func (t *task) addFlag(truth *bool, probability *float64) {
	if truth != nil && probability != nil {
		t.addBinary(*truth, *probability >= 0.5, *probability)
	}
}
