// Package bustest is the conformance suite that every bus must pass.
package bustest

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/bus"
)

// patience bounds every wait, so that a broken bus fails instead of hanging.
const patience = time.Minute

// Run checks the contract. open returns an empty bus and closes it after the test.
func Run(t *testing.T, open func(*testing.T) bus.Bus) {
	for name, test := range map[string]func(context.Context, *testing.T, bus.Bus){
		"a message arrives whole":                   whole,
		"messages of one key keep their order":      ordered,
		"only unacknowledged messages come again":   redelivered,
		"members share a topic and miss nothing":    shared,
		"following has no effect on the workers":    followed,
		"a batch of large messages is cut by size":  large,
		"a wait ends when its context is cancelled": cancelled,
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t)
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			test(ctx, t, b)
		})
	}
}

// numbered makes the messages from..to-1, spread over keys.
func numbered(topic string, from, to, keys int) []bus.Message {
	var messages []bus.Message
	for i := from; i < to; i++ {
		messages = append(messages, bus.Message{Topic: topic, Key: fmt.Appendf(nil, "k%d", i%keys), Value: fmt.Append(nil, i)})
	}
	return messages
}

func values(messages []bus.Message) []string {
	var out []string
	for _, m := range messages {
		out = append(out, string(m.Value))
	}
	return out
}

func join(ctx context.Context, t *testing.T, b bus.Bus, topic string) bus.Member {
	t.Helper()
	member, err := b.Join(ctx, topic)
	require.NoError(t, err)
	return member
}

func take(ctx context.Context, t *testing.T, r bus.Reader, n int) []bus.Message {
	t.Helper()
	var got []bus.Message
	for len(got) < n {
		batch, err := r.Fetch(ctx, n-len(got))
		require.NoError(t, err)
		require.NotEmpty(t, batch)
		got = append(got, batch...)
	}
	require.Len(t, got, n)
	return got
}

func awaitLag(ctx context.Context, t *testing.T, b bus.Bus, topic string, want int64) {
	t.Helper()
	require.Eventually(t, func() bool {
		lag, err := b.Lag(ctx, topic)
		return err == nil && lag == want
	}, patience, 20*time.Millisecond)
}

func whole(ctx context.Context, t *testing.T, b bus.Bus) {
	require.NoError(t, b.Ping(ctx))
	require.NoError(t, b.Publish(ctx, nil))
	headers := map[string]string{"course": "a/b+{c}", "urgent": "true"}
	require.NoError(t, b.Publish(ctx, []bus.Message{
		{Topic: bus.Labeled, Key: []byte("k\x00"), Value: []byte("\xff\x00v"), Headers: headers},
		{Topic: bus.Clean, Key: []byte("k"), Value: []byte("elsewhere")},
	}))
	member := join(ctx, t, b, bus.Labeled)
	defer member.Close()
	m := take(ctx, t, member, 1)[0]
	require.Equal(t, bus.Message{
		Topic: bus.Labeled, Key: []byte("k\x00"), Value: []byte("\xff\x00v"), Headers: headers,
		Partition: m.Partition, Offset: m.Offset, Time: m.Time,
	}, m)
	require.WithinDuration(t, time.Now(), m.Time, 2*patience)

	require.NoError(t, b.Publish(ctx, []bus.Message{{Topic: bus.Labeled, Key: []byte("k\x00")}}))
	require.Nil(t, take(ctx, t, member, 1)[0].Value)
}

func ordered(ctx context.Context, t *testing.T, b bus.Bus) {
	require.NoError(t, b.Publish(ctx, numbered(bus.Raw, 0, 1500, 7)))
	require.NoError(t, b.Publish(ctx, numbered(bus.Raw, 1500, 3000, 7)))
	member := join(ctx, t, b, bus.Raw)
	defer member.Close()
	last := map[string]int{}
	for _, m := range take(ctx, t, member, 3000) {
		n, err := strconv.Atoi(string(m.Value))
		require.NoError(t, err)
		require.Greater(t, n+1, last[string(m.Key)])
		last[string(m.Key)] = n + 1
	}
}

func redelivered(ctx context.Context, t *testing.T, b bus.Bus) {
	require.NoError(t, b.Publish(ctx, numbered(bus.Raw, 0, 10, 1)))
	awaitLag(ctx, t, b, bus.Raw, 10)
	first := join(ctx, t, b, bus.Raw)
	done, pending := take(ctx, t, first, 4), take(ctx, t, first, 6)
	require.NoError(t, first.Ack(ctx, done))
	require.NoError(t, first.Close())
	awaitLag(ctx, t, b, bus.Raw, 6)

	second := join(ctx, t, b, bus.Raw)
	defer second.Close()
	again := take(ctx, t, second, 6)
	require.Equal(t, values(pending), values(again))
	require.NoError(t, second.Ack(ctx, again))
	awaitLag(ctx, t, b, bus.Raw, 0)
}

func shared(ctx context.Context, t *testing.T, b bus.Bus) {
	const total = 600
	require.NoError(t, b.Publish(ctx, numbered(bus.Clean, 0, total, total)))
	ctx, stop := context.WithCancel(ctx)
	var (
		workers sync.WaitGroup
		seen    sync.Map
	)
	defer workers.Wait()
	defer stop()
	// Two of the three leave early, one batch fetched and not acknowledged.
	for _, batches := range []int{1, 3, total} {
		member := join(ctx, t, b, bus.Clean)
		workers.Go(func() {
			defer member.Close()
			for i := 0; ; i++ {
				batch, err := member.Fetch(ctx, 10)
				if err != nil || i == batches {
					return
				}
				for _, value := range values(batch) {
					seen.Store(value, true)
				}
				if member.Ack(ctx, batch) != nil {
					return
				}
			}
		})
	}
	awaitLag(ctx, t, b, bus.Clean, 0)
	for i := range total {
		_, ok := seen.Load(strconv.Itoa(i))
		require.True(t, ok, "message %d", i)
	}
}

func followed(ctx context.Context, t *testing.T, b bus.Bus) {
	history := func() (got []string) {
		require.NoError(t, bus.Each(ctx, b, bus.Labeled, bus.Span{FromStart: true, Bounded: true}, func(batch []bus.Message) error {
			got = append(got, values(batch)...)
			return nil
		}))
		return got
	}
	require.Empty(t, history())
	before, after := numbered(bus.Labeled, 0, 20, 30), numbered(bus.Labeled, 20, 30, 30)
	require.NoError(t, b.Publish(ctx, before))
	require.ElementsMatch(t, values(before), history())

	live, err := b.Follow(ctx, bus.Labeled, bus.Span{})
	require.NoError(t, err)
	defer live.Close()
	require.NoError(t, b.Publish(ctx, after))
	require.ElementsMatch(t, values(after), values(take(ctx, t, live, 10)))
	awaitLag(ctx, t, b, bus.Labeled, 30)
}

func large(ctx context.Context, t *testing.T, b bus.Bus) {
	// A post at its limit is this large once JSON has escaped it.
	value := bytes.Repeat([]byte("0123456789abcdef"), 7<<16)
	m := bus.Message{Topic: bus.Raw, Key: []byte("k"), Value: value}
	require.NoError(t, b.Publish(ctx, []bus.Message{m, m, m}))
	member := join(ctx, t, b, bus.Raw)
	defer member.Close()
	for range 3 {
		batch, err := member.Fetch(ctx, 100)
		require.NoError(t, err)
		require.Len(t, batch, 1)
		require.True(t, bytes.Equal(value, batch[0].Value))
	}
}

func cancelled(ctx context.Context, t *testing.T, b bus.Bus) {
	member := join(ctx, t, b, bus.Raw)
	defer member.Close()
	brief, cancel := context.WithTimeout(ctx, 50*time.Millisecond)
	defer cancel()
	_, err := member.Fetch(brief, 1)
	require.ErrorIs(t, err, context.DeadlineExceeded)

	require.NoError(t, b.Publish(ctx, numbered(bus.Raw, 0, 1, 1)))
	require.Equal(t, []string{"0"}, values(take(ctx, t, member, 1)))
}
