package bus

import (
	"context"
	"errors"
	"io"
)

// Each follows a span of a topic and hands its messages to visit, a batch at a time.
func Each(ctx context.Context, b Bus, topic string, span Span, visit func([]Message) error) error {
	reader, err := b.Follow(ctx, topic, span)
	if err != nil {
		return err
	}
	defer reader.Close()
	for {
		batch, err := reader.Fetch(ctx, 500)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := visit(batch); err != nil {
			return err
		}
	}
}
