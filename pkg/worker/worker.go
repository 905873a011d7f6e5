package worker

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/handraise/handraise/pkg/bus"
)

// grace is how long the batches in hand may take once a worker is told to stop.
const grace = 10 * time.Second

// Role is a worker's job, over messages decoded as T.
type Role[T any] struct {
	Name string
	// Topic is always read; Backfill, if any, when Topic leaves room.
	Topic, Backfill string
	// Batch is the most messages for one call of Handle, and Calls the most calls at once on a topic.
	Batch, Calls int
	// Gather is the wait after a batch that was not full. A steady trickle then costs a few round trips, not some for each message.
	Gather time.Duration
	// Decode fails for a message that can never be processed.
	Decode func(bus.Message) (T, error)
	// Handle returns nil once its output is durable. After an error it is given the same items again.
	Handle func(context.Context, []T) error
}

// Run works until ctx ends, finishes the batches in hand, and returns nil.
func Run[T any](ctx context.Context, env Env, role Role[T]) error {
	w := &worker[T]{env: env, role: role}
	// A counter that first appears at 1 shows no increase.
	env.Metrics.DeadLetters.WithLabelValues(role.Name)
	env.Metrics.Retries.WithLabelValues(role.Name)
	topics, ctx := errgroup.WithContext(ctx)
	for _, topic := range []string{role.Topic, role.Backfill} {
		if topic != "" {
			topics.Go(func() error { return w.consume(ctx, topic) })
		}
	}
	return topics.Wait()
}

type worker[T any] struct {
	env  Env
	role Role[T]
	// behind holds while the live topic has more waiting than one batch takes.
	behind atomic.Int32
}

func (w *worker[T]) consume(ctx context.Context, topic string) error {
	var member bus.Member
	err := w.env.Retry(ctx, w.role.Name, func() (err error) {
		member, err = w.env.Out.Bus.Join(ctx, topic)
		return err
	})
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer member.Close()

	lingering, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	batches, work := errgroup.WithContext(lingering)
	fetching, stopFetching := context.WithCancel(ctx)
	defer stopFetching()
	context.AfterFunc(work, stopFetching)
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, abandon) })

	// A batch is fetched only when it can be started, which is the back-pressure.
	room := make(chan struct{}, max(w.role.Calls, 1))
	previous := make(chan struct{})
	close(previous)
	for {
		batch, err := w.fetch(fetching, member, topic, room)
		if err != nil {
			if failure := batches.Wait(); failure != nil {
				err = failure
			}
			return unlessStopped(ctx, err)
		}
		before, acked := previous, make(chan struct{})
		previous = acked
		batches.Go(func() error {
			if err := w.process(work, batch); err != nil {
				return err
			}
			select {
			case <-before:
			case <-work.Done():
				return work.Err()
			}
			if err := w.env.Retry(work, w.role.Name, func() error { return member.Ack(work, batch) }); err != nil {
				return err
			}
			w.env.Metrics.Messages.WithLabelValues(w.role.Name, topic).Add(float64(len(batch)))
			close(acked)
			<-room
			return nil
		})
		if len(batch) < w.role.Batch {
			time.Sleep(w.role.Gather)
		}
	}
}

func (w *worker[T]) fetch(ctx context.Context, member bus.Member, topic string, room chan<- struct{}) (batch []bus.Message, err error) {
	select {
	case room <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	for topic == w.role.Backfill && w.behind.Load() > 0 && ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
	}
	err = w.env.Retry(ctx, w.role.Name, func() (err error) {
		batch, err = member.Fetch(ctx, w.role.Batch)
		return err
	})
	return batch, err
}

func unlessStopped(ctx context.Context, err error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return err
	}
}
