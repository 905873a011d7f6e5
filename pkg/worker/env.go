// Package worker runs a role over its topics: it fetches, retries through
// outages, dead-letters what can never be processed, and acknowledges last.
package worker

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/metrics"
	"github.com/handraise/handraise/pkg/stream"
)

// Env is what every role in a process shares.
type Env struct {
	Out     stream.Writer
	Log     *zap.Logger
	Metrics *metrics.Metrics
	// FailFast makes a failure or a dead letter end the run, for a person who is waiting for it.
	FailFast bool
}

// Retry calls attempt until it succeeds or ctx ends.
func (e Env) Retry(ctx context.Context, role string, attempt func() error) error {
	if e.FailFast {
		return attempt()
	}
	pace := backoff.NewExponentialBackOff()
	pace.InitialInterval, pace.MaxInterval = 50*time.Millisecond, 3*time.Second
	_, err := backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, attempt() },
		backoff.WithBackOff(pace), backoff.WithMaxElapsedTime(0),
		backoff.WithNotify(func(err error, _ time.Duration) {
			e.Metrics.Retries.WithLabelValues(role).Inc()
			e.Log.Warn("will try again", zap.String("role", role), zap.Error(err))
		}))
	return err
}

// Every runs a chore now and then at each interval, until ctx ends. A failure waits for the next turn.
func (e Env) Every(ctx context.Context, interval time.Duration, name string, chore func() error) {
	for {
		if err := chore(); err != nil && ctx.Err() == nil {
			e.Log.Warn("chore failed", zap.String("chore", name), zap.Error(err))
		}
		select {
		case <-time.After(interval):
		case <-ctx.Done():
			return
		}
	}
}

// ObserveDelay records how long the live posts among some took to get through a role.
func (e Env) ObserveDelay(role string, posts []stream.Envelope) {
	delay := e.Metrics.Delay.WithLabelValues(role)
	for _, p := range posts {
		if !p.Post.Backfill && !p.Sent.IsZero() {
			delay.Observe(time.Since(p.Sent).Seconds())
		}
	}
}
