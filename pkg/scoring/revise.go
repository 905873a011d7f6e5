package scoring

import v1 "github.com/handraise/handraise/proto/handraise/v1"

// Urgency makes the label for a revised rating and probability, as the model does for its own.
func (m *Model) Urgency(r, urgent float64) *v1.Urgency {
	return urgency(rating(float32(r)), probability(float32(urgent)), m.manifest.UrgentThreshold)
}

// Confusion makes the label for a revised rating and probabilities.
func (*Model) Confusion(r, unconfused, neutral, confused float64) *v1.Confusion {
	return confusion(rating(float32(r)), probability(float32(unconfused)), probability(float32(neutral)), probability(float32(confused)))
}

// Sentiment makes the label for a revised rating and probability.
func (*Model) Sentiment(r, negative float64) *v1.Sentiment {
	return sentiment(rating(float32(r)), probability(float32(negative)))
}

// Probability rounds a revised probability.
func (*Model) Probability(p float64) float64 { return probability(float32(p)) }
