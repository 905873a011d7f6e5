// Package adapt fits a model to one course from a few labels, without touching
// the network: each task gets a small correction to its log-odds, read off the
// hidden state, under a prior that says the model is already right.
package adapt

import (
	"hash/crc32"
	"slices"

	"github.com/handraise/handraise/pkg/quality"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Labeller turns probabilities into labels, by the model's own thresholds and rounding.
type Labeller interface {
	Urgency(rating, urgent float64) *v1.Urgency
	Confusion(rating, unconfused, neutral, confused float64) *v1.Confusion
	Sentiment(rating, negative float64) *v1.Sentiment
	Probability(p float64) float64
}

// Adaptation is what a course has taught a model. A new fit replaces its own layer and keeps the other.
type Adaptation struct {
	// Model is the model whose hidden state the layers read. No other can use them.
	Model string `json:"model"`
	// Topics is the digest of the topics under which the layers were fitted.
	Topics string `json:"topics,omitempty"`
	// Labelled is fitted from a file of labels, and Corrected, on top of it, from staff's corrections.
	Labelled  Layer `json:"labelled"`
	Corrected Layer `json:"corrected"`
}

// Layer is one fit.
type Layer struct {
	Heads []Head `json:"heads,omitempty"`
	// Seen is the sorted checksums of the posts that it was fitted to.
	Seen []uint32 `json:"seen,omitempty"`
}

// Saw tells whether a post's text was among a layer's labels.
func (l Layer) Saw(text string) bool {
	_, found := slices.BinarySearch(l.Seen, checksum(text))
	return found
}

func checksum(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

// Under returns the adaptation as it holds for a model and a list of topics, either of which may have changed since the fit.
func (a Adaptation) Under(model, topics string) Adaptation {
	if a.Model != model {
		return Adaptation{Model: model, Topics: topics}
	}
	if a.Topics != topics {
		a.Topics = topics
		for _, layer := range []*Layer{&a.Labelled, &a.Corrected} {
			layer.Heads = slices.DeleteFunc(slices.Clone(layer.Heads), func(h Head) bool { return h.Task == topicTask })
		}
	}
	return a
}

// Empty tells whether the adaptation changes nothing.
func (a Adaptation) Empty() bool { return len(a.Labelled.Heads)+len(a.Corrected.Heads) == 0 }

// Apply revises the labels of a scored post.
func (a Adaptation) Apply(labeller Labeller, p *v1.LabeledPost, features []float32) {
	a.Labelled.Apply(labeller, p, features)
	a.Corrected.Apply(labeller, p, features)
}

// Apply revises the labels of a scored post by one layer.
func (l Layer) Apply(labeller Labeller, p *v1.LabeledPost, features []float32) {
	for _, head := range l.Heads {
		head.apply(labeller, p, features)
	}
}

// Example is a scored post to learn from.
type Example struct {
	// Post has its text, and the labels that the new layer will be given.
	Post     *v1.LabeledPost
	Features []float32
	Truth    quality.Truth
	// Anchor marks a post that nobody corrected, whose labels should therefore stay much as they are.
	// Corrections are all mistakes, so without anchors the best fit would be to contradict the model everywhere.
	Anchor bool
}
