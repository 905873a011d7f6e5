package kafkabus

import (
	"context"
	"fmt"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/metadata"
)

// requestTimeout ends a request to a broker that has stopped answering.
const requestTimeout = 20 * time.Second

// call sends a request to the broker that it belongs to.
func call[R protocol.Message](ctx context.Context, b *Bus, request protocol.Message) (response R, err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	message, err := b.transport.RoundTrip(ctx, b.client.Addr, request)
	if err != nil {
		return response, err
	}
	return message.(R), nil
}

// leaders returns the broker that leads each partition, or -1, from the transport's cache.
func (b *Bus) leaders(ctx context.Context, topic string) ([]int32, error) {
	if b.life.Err() != nil {
		return nil, errClosed
	}
	response, err := b.transport.RoundTrip(ctx, b.client.Addr, &metadata.Request{TopicNames: []string{b.prefix + topic}})
	if err != nil {
		return nil, err
	}
	described := response.(*metadata.Response).Topics[0]
	if err := codeError(described.ErrorCode); err != nil {
		return nil, fmt.Errorf("topic %s: %w", described.Name, err)
	}
	if len(described.Partitions) == 0 {
		return nil, fmt.Errorf("topic %s: %w", described.Name, kafka.LeaderNotAvailable)
	}
	leaders := make([]int32, len(described.Partitions))
	for i, p := range described.Partitions {
		leaders[i] = p.LeaderID
	}
	return leaders, nil
}

// retry repeats attempt while it fails in a way that waiting may cure, for as long as patience.
func retry(ctx context.Context, patience time.Duration, attempt func() error) error {
	deadline := time.Now().Add(patience)
	// The first pauses are short: after a restart, each pooled connection fails once.
	for pause := time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		err := attempt()
		if !temporary(err) || time.Now().After(deadline) {
			return err
		}
		if !sleep(ctx, pause) {
			return fmt.Errorf("%w, after: %v", ctx.Err(), err) //nolint:errorlint // the context is the cause
		}
	}
}

// sleep reports whether d passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// leaderOf allows for a partition that is newer than the cached metadata.
func leaderOf(leaders []int32, partition int) int32 {
	if partition >= len(leaders) {
		return -1
	}
	return leaders[partition]
}

// indexes lists the partitions of a topic.
func indexes[T any](partitions []T) []int {
	ids := make([]int, len(partitions))
	for i := range ids {
		ids[i] = i
	}
	return ids
}
