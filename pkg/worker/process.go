package worker

import (
	"context"
	"fmt"

	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/stream"
)

// process returns nil once every message of a batch is handled or dead-lettered.
func (w *worker[T]) process(ctx context.Context, batch []bus.Message) error {
	if batch[0].Topic == w.role.Topic && len(batch) == w.role.Batch {
		w.behind.Add(1)
		defer w.behind.Add(-1)
	}
	refusals, err := w.handle(ctx, batch)
	if err != nil || len(refusals) == 0 {
		return err
	}
	if w.env.FailFast {
		return fmt.Errorf("%s cannot process a post: %w", w.role.Name, refusals[0].Cause)
	}
	if err := w.env.Retry(ctx, w.role.Name, func() error { return w.env.Out.Dead(ctx, w.role.Name, refusals) }); err != nil {
		return err
	}
	w.env.Metrics.DeadLetters.WithLabelValues(w.role.Name).Add(float64(len(refusals)))
	// A cause may quote a field, so it goes with the letter and not to the log.
	w.env.Log.Warn("sent messages to "+bus.Dead+"; `handraise dead-letters list` says why", zap.String("role", w.role.Name),
		zap.Int("count", len(refusals)), zap.String("first", refusals[0].Message.Origin()))
	return nil
}

func (w *worker[T]) handle(ctx context.Context, batch []bus.Message) (refusals []stream.Refusal, err error) {
	// A message that trips a bug would otherwise stop its partition for good.
	defer func() {
		cause := recover()
		switch {
		case cause == nil:
		case len(batch) == 1:
			w.env.Log.Error("a message caused a panic", zap.String("origin", batch[0].Origin()), zap.Stack("stack"))
			refusals = []stream.Refusal{{Message: batch[0], Cause: fmt.Errorf("it caused a panic: %v", cause)}}
		default:
			refusals, err = w.handleEach(ctx, batch)
		}
	}()
	items := make([]T, 0, len(batch))
	for _, m := range batch {
		if item, err := w.role.Decode(m); err != nil {
			refusals = append(refusals, stream.Refusal{Message: m, Cause: err})
		} else {
			items = append(items, item)
		}
	}
	if len(items) == 0 {
		return refusals, nil
	}
	return refusals, w.env.Retry(ctx, w.role.Name, func() error { return w.role.Handle(ctx, items) })
}

func (w *worker[T]) handleEach(ctx context.Context, batch []bus.Message) (refusals []stream.Refusal, err error) {
	for i := range batch {
		refused, err := w.handle(ctx, batch[i:i+1])
		if err != nil {
			return nil, err
		}
		refusals = append(refusals, refused...)
	}
	return refusals, nil
}
