package kafkabus

import (
	"context"
	"time"

	"github.com/segmentio/kafka-go"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/bus"
)

// Kafka never compacts a partition's newest segment, and starts another only when a
// message arrives. In a quiet partition an erased post would stay for ever, so its
// worker writes a tombstone with this key, which is no post's and is not delivered.
const rollKey = "handraise.roll"

const rollEvery = time.Minute

func isRoll(m *bus.Message) bool { return m.Value == nil && string(m.Key) == rollKey }

func (m *member) keepRolling() {
	for sleep(m.life, rollEvery) {
		if err := m.rollQuiet(m.life, segmentAge); err != nil && m.life.Err() == nil {
			m.bus.log.Warn("erasure may be late in a quiet partition", zap.Error(m.bus.failure("writing to "+m.bus.prefix+m.topic, err)))
		}
	}
}

// rollQuiet writes to each of the member's partitions that has had messages, but none for a while.
func (m *member) rollQuiet(ctx context.Context, quiet time.Duration) error {
	recent, err := m.bus.offsets(ctx, m.topic, time.Now().Add(-quiet).UnixMilli(), kafka.ReadUncommitted)
	if err != nil {
		return err
	}
	var boxes []*outbox
	for id, position := range m.positions() {
		if position > 0 && id < len(recent) && recent[id] < 0 {
			boxes = append(boxes, &outbox{place: place{m.topic, id}, messages: []*bus.Message{{Key: []byte(rollKey)}}})
		}
	}
	return m.bus.sendRound(ctx, boxes)
}
