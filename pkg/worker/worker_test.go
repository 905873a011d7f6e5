package worker_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/bus/sqlitebus"
	"github.com/handraise/handraise/pkg/metrics"
	"github.com/handraise/handraise/pkg/stream"
	"github.com/handraise/handraise/pkg/worker"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// start runs handle over some messages, of which "malformed" cannot be decoded.
func start(ctx context.Context, t *testing.T, batch int, handle func(context.Context, []string) error, values ...string) (env worker.Env, stopped chan error) {
	b, err := sqlitebus.Open(ctx, t.TempDir(), false)
	require.NoError(t, err)
	for _, value := range values {
		require.NoError(t, b.Publish(ctx, []bus.Message{{Topic: bus.Raw, Value: []byte(value)}}))
	}
	env, stopped = worker.Env{Out: stream.Writer{Bus: b}, Log: zap.NewNop(), Metrics: metrics.New()}, make(chan error, 1)
	go func() {
		defer close(stopped)
		stopped <- worker.Run(ctx, env, worker.Role[string]{
			Name: "test", Topic: bus.Raw, Batch: batch, Calls: 2, Handle: handle,
			Decode: func(m bus.Message) (string, error) {
				if string(m.Value) == "malformed" {
					return "", errors.New("it is malformed")
				}
				return string(m.Value), nil
			},
		})
	}()
	t.Cleanup(func() {
		require.NoError(t, <-stopped)
		b.Close()
	})
	return env, stopped
}

func lag(t *testing.T, env worker.Env) int64 {
	n, err := env.Out.Bus.Lag(t.Context(), bus.Raw)
	require.NoError(t, err)
	return n
}

func causes(t *testing.T, env worker.Env) map[string]string {
	require.Eventually(t, func() bool { return lag(t, env) == 0 }, time.Minute, time.Millisecond)
	dead := map[string]string{}
	require.NoError(t, env.Out.DeadLetters(t.Context(), func(letters []*v1.DeadLetter) error {
		for _, l := range letters {
			dead[string(l.Value)] = l.Cause
		}
		return nil
	}))
	return dead
}

func TestAnOutageIsRetriedAndNeverDeadLettered(t *testing.T) {
	var attempts atomic.Int32
	env, _ := start(t.Context(), t, 10, func(context.Context, []string) error {
		if attempts.Add(1) < 4 {
			return errors.New("the store is away")
		}
		return nil
	}, "a")
	require.Empty(t, causes(t, env))
	require.EqualValues(t, 4, attempts.Load())
}

func TestOnlyTheMessageThatCannotBeProcessedIsDeadLettered(t *testing.T) {
	var handled []string
	env, _ := start(t.Context(), t, 10, func(_ context.Context, items []string) error {
		if slices.Contains(items, "poison") {
			panic("a bug")
		}
		handled = append(handled, items...)
		return nil
	}, "a", "malformed", "poison", "b")
	require.Equal(t, map[string]string{"malformed": "it is malformed", "poison": "it caused a panic: a bug"}, causes(t, env))
	require.Equal(t, []string{"a", "b"}, handled)
}

func TestABatchIsNotAcknowledgedBeforeAnEarlierOneAndAStopFinishesBoth(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	var second sync.WaitGroup
	second.Add(1)
	release := make(chan struct{})
	env, stopped := start(ctx, t, 1, func(ctx context.Context, items []string) error {
		if items[0] == "slow" {
			<-release
		} else {
			second.Done()
		}
		return ctx.Err()
	}, "slow", "quick", "never fetched")
	second.Wait()
	// require.Never would leave its last check running, beside the stop and past the test's end.
	var lags []int64
	for range 50 {
		time.Sleep(time.Millisecond)
		lags = append(lags, lag(t, env))
	}

	stop()
	close(release)
	require.Equal(t, []int64{3}, slices.Compact(lags))
	require.NoError(t, <-stopped)
	require.EqualValues(t, 1, lag(t, env))
}
