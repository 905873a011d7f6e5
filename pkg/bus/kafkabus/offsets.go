package kafkabus

import (
	"context"
	"fmt"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol/listoffsets"
)

// lookupPatience covers the election of a leader for a new topic, or of a first coordinator.
const lookupPatience = 5 * time.Second

// offsets returns, for every partition of a topic, kafka.FirstOffset, kafka.LastOffset, or
// the first offset since a time in milliseconds, which is -1 if there is none.
func (b *Bus) offsets(ctx context.Context, topic string, at int64, level kafka.IsolationLevel) ([]int64, error) {
	leaders, err := b.leaders(ctx, topic)
	if err != nil {
		return nil, err
	}
	byLeader := map[int32][]listoffsets.RequestPartition{}
	for id, leader := range leaders {
		if leader < 0 {
			return nil, b.partitionError(topic, id, int16(kafka.LeaderNotAvailable))
		}
		byLeader[leader] = append(byLeader[leader], listoffsets.RequestPartition{Partition: int32(id), CurrentLeaderEpoch: -1, Timestamp: at})
	}
	offsets := make([]int64, len(leaders))
	for _, partitions := range byLeader {
		response, err := call[*listoffsets.Response](ctx, b, &offsetsRequest{
			ReplicaID: -1, IsolationLevel: int8(level),
			Topics: []listoffsets.RequestTopic{{Topic: b.prefix + topic, Partitions: partitions}},
		})
		if err != nil {
			return nil, err
		}
		for _, t := range response.Topics {
			for _, p := range t.Partitions {
				if p.ErrorCode != 0 {
					return nil, b.partitionError(topic, int(p.Partition), p.ErrorCode)
				}
				offsets[p.Partition] = p.Offset
			}
		}
	}
	return offsets, nil
}

// committed returns the workers' next offset in each partition, or -1 where they have none.
func (b *Bus) committed(ctx context.Context, topic string, partitions []int) (map[int]int64, error) {
	name := b.prefix + topic
	response, err := b.client.OffsetFetch(ctx, &kafka.OffsetFetchRequest{GroupID: b.group(topic), Topics: map[string][]int{name: partitions}})
	if err != nil {
		return nil, err
	}
	err = response.Error
	offsets := map[int]int64{}
	for _, p := range response.Topics[name] {
		offsets[p.Partition] = p.CommittedOffset
		if p.Error != nil {
			err = p.Error
		}
	}
	if err != nil {
		return nil, fmt.Errorf("group %s: %w", b.group(topic), err)
	}
	return offsets, nil
}

// Lag counts offsets, so it is an upper bound while the workers are behind records
// that were aborted or compacted away. It is exact once they have passed those.
func (b *Bus) Lag(ctx context.Context, topic string) (int64, error) {
	var lag int64
	err := retry(ctx, lookupPatience, func() error {
		first, err := b.offsets(ctx, topic, kafka.FirstOffset, kafka.ReadUncommitted)
		if err != nil {
			return err
		}
		// The ends are read last, so that no message in flight is missed.
		done, err := b.committed(ctx, topic, indexes(first))
		if err != nil {
			return err
		}
		ends, err := b.offsets(ctx, topic, kafka.LastOffset, kafka.ReadUncommitted)
		if err != nil {
			return err
		}
		for id, from := range first {
			// Workers whose offset is outside the log start again from its beginning.
			if from < done[id] && done[id] <= ends[id] {
				from = done[id]
			}
			lag += ends[id] - from
		}
		return nil
	})
	return lag, b.failure("measuring the lag of "+b.prefix+topic, err)
}
