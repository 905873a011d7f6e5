package adapt

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/handraise/handraise/pkg/quality"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// task is one label, seen as a choice among classes.
type task struct {
	// name is as in pkg/quality.
	name string
	// classes is nil for the topic, whose classes are those in the labels.
	classes []string
	// truth is the true class, or "".
	truth func(quality.Truth) string
	// get is the probability of each class, or nil if the post does not have the label.
	get func(p *v1.LabeledPost, classes []string) []float64
	// set takes new probabilities, and by how much the log-odds of the last class against the first have risen.
	set func(l Labeller, p *v1.LabeledPost, classes []string, chances []float64, rise float64)
}

// decided is the class that a post was given. Urgency has a threshold of its own; any other is the likeliest.
func (t task) decided(p *v1.LabeledPost, chances []float64) int {
	if t.name == urgencyTask {
		return slices.Index(t.classes, strconv.FormatBool(p.Urgency.Urgent))
	}
	return slices.Index(chances, slices.Max(chances))
}

const (
	urgencyTask = "urgency"
	topicTask   = "topic"
	// noTopic is the class of a post that fits none of a course's own topics. No topic has this name.
	noTopic = "\x00"
	// ratingPerLogOdds is about how far the ratings in the training data move for one unit of log-odds.
	ratingPerLogOdds = 0.4
)

// allTasks is never changed.
var allTasks = tasks()

func tasks() []task {
	return []task{
		binary(urgencyTask, func(t quality.Truth) *bool { return holds(t.Urgency, func(r float64) bool { return r >= 4 }) },
			func(p *v1.LabeledPost) *float64 {
				if p.Urgency == nil {
					return nil
				}
				return &p.Urgency.Probability
			},
			func(l Labeller, p *v1.LabeledPost, chance, rise float64) {
				p.Urgency = l.Urgency(p.Urgency.Rating+ratingPerLogOdds*rise, chance)
			}),
		confusionTask(),
		binary("sentiment", func(t quality.Truth) *bool { return holds(t.Sentiment, func(r float64) bool { return r < 4 }) },
			func(p *v1.LabeledPost) *float64 {
				if p.Sentiment == nil {
					return nil
				}
				return &p.Sentiment.Negative
			},
			func(l Labeller, p *v1.LabeledPost, chance, rise float64) {
				p.Sentiment = l.Sentiment(p.Sentiment.Rating-ratingPerLogOdds*rise, chance)
			}),
		flag("question", func(t quality.Truth) *bool { return t.Question }, func(p *v1.LabeledPost) **float64 { return &p.Question }),
		flag("blocked", func(t quality.Truth) *bool { return t.Blocked }, func(p *v1.LabeledPost) **float64 { return &p.Blocked }),
		flag("distress", func(t quality.Truth) *bool { return t.Distress }, func(p *v1.LabeledPost) **float64 { return &p.Distress }),
		{name: topicTask, truth: func(t quality.Truth) string { return t.Topic }, get: topicChances, set: setTopic},
	}
}

func holds(rating *float64, test func(float64) bool) *bool {
	if rating == nil {
		return nil
	}
	return new(test(*rating))
}

func binary(name string, truth func(quality.Truth) *bool, get func(*v1.LabeledPost) *float64, set func(Labeller, *v1.LabeledPost, float64, float64)) task {
	return task{
		name: name, classes: []string{"false", "true"},
		truth: func(t quality.Truth) string {
			if known := truth(t); known != nil {
				return strconv.FormatBool(*known)
			}
			return ""
		},
		get: func(p *v1.LabeledPost, _ []string) []float64 {
			if chance := get(p); chance != nil {
				return []float64{1 - *chance, *chance}
			}
			return nil
		},
		set: func(l Labeller, p *v1.LabeledPost, _ []string, chances []float64, rise float64) {
			set(l, p, chances[1], rise)
		},
	}
}

func flag(name string, truth func(quality.Truth) *bool, field func(*v1.LabeledPost) **float64) task {
	return binary(name, truth, func(p *v1.LabeledPost) *float64 { return *field(p) },
		func(l Labeller, p *v1.LabeledPost, chance, _ float64) { *field(p) = new(l.Probability(chance)) })
}

func confusionTask() task {
	levels := []string{"unconfused", "neutral", "confused"}
	return task{
		name: "confusion", classes: levels,
		truth: func(t quality.Truth) string {
			if t.Confusion == nil {
				return ""
			}
			return levels[1+cmp.Compare(*t.Confusion, 4)]
		},
		get: func(p *v1.LabeledPost, _ []string) []float64 {
			if c := p.Confusion; c != nil {
				return []float64{c.Unconfused, c.Neutral, c.Confused}
			}
			return nil
		},
		set: func(l Labeller, p *v1.LabeledPost, _ []string, chances []float64, rise float64) {
			p.Confusion = l.Confusion(p.Confusion.Rating+ratingPerLogOdds*rise/2, chances[0], chances[1], chances[2])
		},
	}
}

func topicOf(p *v1.LabeledPost) string { return cmp.Or(p.GetTopic().GetName(), noTopic) }

// topicChances shares out evenly what the likeliest topic leaves, since a post carries only that one.
func topicChances(p *v1.LabeledPost, classes []string) []float64 {
	given := slices.Index(classes, topicOf(p))
	if given < 0 || len(classes) < 2 {
		return nil
	}
	chance := math.Max(p.GetTopic().GetProbability(), 0.55)
	chances := slices.Repeat([]float64{(1 - chance) / float64(len(classes)-1)}, len(classes))
	chances[given] = chance
	return chances
}

func setTopic(l Labeller, p *v1.LabeledPost, classes []string, chances []float64, _ float64) {
	switch best := slices.Index(chances, slices.Max(chances)); classes[best] {
	case topicOf(p):
	case noTopic:
		p.Topic = nil
	default:
		p.Topic = &v1.Topic{Name: classes[best], Probability: l.Probability(chances[best])}
	}
}
