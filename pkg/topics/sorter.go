package topics

import (
	"context"
	"fmt"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Encoder is a model that reads text. It either embeds texts or judges them against labels.
type Encoder interface {
	// Judges reports whether the model reads a label and a text together, so that Judge works and
	// Embed does not.
	Judges() bool
	// Embed returns a unit vector for each text, or nil for one with nothing to read.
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

// NewSorter prepares a list.
func NewSorter(_ context.Context, e Encoder, l *List) (*Sorter, error) {
	if err := l.check(); err != nil {
		return nil, fmt.Errorf("preparing a list of topics: %w", err)
	}
	s := &Sorter{}
	for _, t := range l.Topics {
		s.names = append(s.names, t.Name)
	}
	s.odds = func(ctx context.Context, texts []string) ([][]float32, error) { return e.Judge(ctx, s.names, texts) }
	return s, nil
}

// Sort returns each text's topic, or nil for one that fits none.
func (s *Sorter) Sort(ctx context.Context, texts []string) ([]*v1.Topic, error) {
	odds, err := s.odds(ctx, texts)
	if err != nil {
		return nil, fmt.Errorf("sorting %d posts into topics: %w", len(texts), err)
	}
	sorted := make([]*v1.Topic, len(texts))
	for i, row := range odds {
		if best, p := choose(row); best >= 0 {
			sorted[i] = &v1.Topic{Name: s.names[best], Probability: p}
		}
	}
	return sorted, nil
}
