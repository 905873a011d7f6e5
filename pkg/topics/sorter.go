package topics

import (
	"context"
	"fmt"
	"math"
	"slices"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Encoder is a model that reads text. It either embeds texts or judges them against labels.
type Encoder interface {
	// Judges reports whether the model reads a label and a text together, so that Judge works and
	// Embed does not.
	Judges() bool
	// Embed returns a unit vector for each text, or nil for one with nothing to read. The caller may
	// change them.
	Embed(ctx context.Context, texts []string) ([][]float32, error)
	// Judge returns, for each text, the log-odds that each label is true of it, or nil for a text
	// with nothing to read.
	Judge(ctx context.Context, labels, texts []string) ([][]float32, error)
}

// Sorter sorts posts into one list of topics. It is safe for concurrent use.
type Sorter struct {
	names []string
	// odds gives each text the log-odds of each topic against no topic, or nil if it is unreadable.
	odds func(ctx context.Context, texts []string) ([][]float32, error)
}

// NewSorter prepares a list. A model that judges labels is given the names alone, because it learns
// from examples only when it is trained.
func NewSorter(ctx context.Context, e Encoder, l *List) (*Sorter, error) {
	if err := l.check(); err != nil {
		return nil, fmt.Errorf("preparing a list of topics: %w", err)
	}
	s := &Sorter{}
	for _, t := range l.Topics {
		s.names = append(s.names, t.Name)
	}
	if e.Judges() {
		s.odds = func(ctx context.Context, texts []string) ([][]float32, error) { return e.Judge(ctx, s.names, texts) }
		return s, nil
	}
	m, err := newMatcher(ctx, e, l.Topics)
	if err != nil {
		return nil, fmt.Errorf("preparing a list of topics: %w", err)
	}
	s.odds = m.odds
	return s, nil
}

// Sort returns each text's topic, or nil for one that more likely has none. A text's result does not
// depend on the others.
func (s *Sorter) Sort(ctx context.Context, texts []string) ([]*v1.Topic, error) {
	odds, err := s.odds(ctx, texts)
	if err != nil {
		return nil, fmt.Errorf("sorting %d posts into topics: %w", len(texts), err)
	}
	sorted := make([]*v1.Topic, len(texts))
	for i, row := range odds {
		chances := slices.Concat(row, []float32{0}) // the last is that of no topic
		softmax(chances)
		if best := slices.Index(chances, slices.Max(chances)); best >= 0 && best < len(row) {
			sorted[i] = &v1.Topic{Name: s.names[best], Probability: math.Round(float64(chances[best])*1e4) / 1e4}
		}
	}
	return sorted, nil
}
