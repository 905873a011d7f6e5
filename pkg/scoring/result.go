package scoring

import (
	"math"
	"slices"
	"strings"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Result is a post's labels. Ratings are rounded to two places and probabilities to four, and each
// decision agrees with the rounded numbers.
type Result struct {
	// Unscored says why the model cannot read the post. Nothing else is set then.
	Unscored string

	Urgency   *v1.Urgency
	Confusion *v1.Confusion
	Sentiment *v1.Sentiment
	Question  *float64
	// Blocked, Distress and Topic are nil if the model does not give them.
	Blocked, Distress *float64
	Topic             *v1.Topic

	// Features is the hidden state that the scores were read from, for fitting a course.
	Features []float32
	// Embedding is a unit-length vector of the post's meaning, if the model gives one.
	Embedding []float32
}

// The ratings nearest to the middle of the scale, 4, on either side of it.
const justBelow, middle, justAbove = 3.99, 4.0, 4.01

func (m *manifest) result(windows []*window) Result {
	for _, w := range windows {
		if slices.ContainsFunc(w.row, func(v float32) bool { return v-v != 0 }) { // NaN or infinite
			return Result{Unscored: reasonNoScore}
		}
	}
	row, at := m.fold(windows), &m.at
	features, embedding := len(m.Columns), len(m.Columns)+m.Features
	return Result{
		Urgency:   urgency(rating(row[at.urgencyRating]), probability(row[at.urgent]), m.UrgentThreshold),
		Confusion: confusion(rating(row[at.confusionRating]), probability(row[at.unconfused]), probability(row[at.neutral]), probability(row[at.confused])),
		Sentiment: sentiment(rating(row[at.sentimentRating]), probability(row[at.negative])),
		Question:  optional(row, at.question),
		Blocked:   optional(row, at.blocked),
		Distress:  optional(row, at.distress),
		Topic:     m.topic(row),
		Features:  slices.Clip(row[features:embedding]),
		Embedding: row[embedding:],
	}
}

// fold makes one row from those of a post's windows. A plea anywhere in a post is a plea, so the
// alarms take their highest value, and confusion and the features go with urgency. The rest describe
// the whole post, and take the mean: its windows are of equal length.
func (m *manifest) fold(windows []*window) []float32 {
	if len(windows) == 1 {
		return windows[0].row
	}
	row := make([]float32, m.width())
	for _, w := range windows {
		for i, v := range w.row {
			row[i] += v / float32(len(windows))
		}
	}
	at := &m.at
	for _, i := range []int{at.question, at.blocked, at.distress} {
		if i != absent {
			row[i] = highest(windows, i)[i]
		}
	}
	mostUrgent := highest(windows, at.urgent)
	for _, i := range []int{at.urgencyRating, at.urgent, at.confusionRating, at.unconfused, at.neutral, at.confused} {
		row[i] = mostUrgent[i]
	}
	features, embedding := len(m.Columns), len(m.Columns)+m.Features
	copy(row[features:embedding], mostUrgent[features:embedding])
	normalise(row[embedding:])
	return row
}

func highest(windows []*window, column int) []float32 {
	best := windows[0].row
	for _, w := range windows[1:] {
		if w.row[column] > best[column] {
			best = w.row
		}
	}
	return best
}

func normalise(vector []float32) {
	var squares float64
	for _, v := range vector {
		squares += float64(v) * float64(v)
	}
	if length := float32(math.Sqrt(squares)); length > 0 {
		for i := range vector {
			vector[i] /= length
		}
	}
}

func urgency(rating, probability, threshold float64) *v1.Urgency {
	if probability >= threshold {
		return &v1.Urgency{Rating: max(rating, middle), Probability: probability, Urgent: true}
	}
	return &v1.Urgency{Rating: min(rating, justBelow), Probability: probability}
}

func confusion(rating, unconfused, neutral, confused float64) *v1.Confusion {
	c := &v1.Confusion{Unconfused: unconfused, Neutral: neutral, Confused: confused}
	switch max(unconfused, neutral, confused) {
	case confused:
		c.Level, c.Rating = "confused", max(rating, justAbove)
	case neutral:
		c.Level, c.Rating = "neutral", middle
	default:
		c.Level, c.Rating = "unconfused", min(rating, justBelow)
	}
	return c
}

func sentiment(rating, negative float64) *v1.Sentiment {
	if negative >= 0.5 {
		return &v1.Sentiment{Rating: min(rating, justBelow), Negative: negative}
	}
	return &v1.Sentiment{Rating: max(rating, middle), Negative: negative}
}

func (m *manifest) topic(row []float32) *v1.Topic {
	if len(m.at.topics) == 0 {
		return nil
	}
	best := m.at.topics[0]
	for _, i := range m.at.topics {
		if row[i] > row[best] {
			best = i
		}
	}
	return &v1.Topic{Name: strings.TrimPrefix(m.Columns[best], topicPrefix), Probability: probability(row[best])}
}

func optional(row []float32, column int) *float64 {
	if column == absent {
		return nil
	}
	return new(probability(row[column]))
}

func rating(v float32) float64      { return math.Round(min(max(float64(v), 1), 7)*100) / 100 }
func probability(v float32) float64 { return math.Round(min(max(float64(v), 0), 1)*1e4) / 1e4 }
