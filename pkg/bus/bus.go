// Package bus is the contract of the durable log on which the roles meet.
// Its subpackages implement it on SQLite and on Kafka.
package bus

import (
	"context"
	"fmt"
	"time"
)

// MaxBatchBytes is the size of values at which Fetch stops adding to a batch.
const MaxBatchBytes = 4 << 20

// Message is one record of a topic.
type Message struct {
	Topic string
	Key   []byte
	// Value is nil in a tombstone, which erases the key from a compacted topic.
	Value   []byte
	Headers map[string]string

	// The bus sets these on the messages that it delivers.
	Partition int
	Offset    int64
	Time      time.Time
}

// Origin names the place where a delivered message was read.
func (m Message) Origin() string {
	return fmt.Sprintf("%s/%d/%d", m.Topic, m.Partition, m.Offset)
}

// Bus delivers each message at least once, and the messages of one key in order.
// It is safe for concurrent use.
type Bus interface {
	// Publish returns once every message is durable. After an error, any of them may be.
	Publish(ctx context.Context, messages []Message) error
	// Join makes the caller one of the workers that share a topic. Together they
	// are given every message that none of them has acknowledged.
	Join(ctx context.Context, topic string) (Member, error)
	// Follow reads a topic without any effect on its workers.
	Follow(ctx context.Context, topic string, span Span) (Reader, error)
	// Lag counts the messages that a topic's workers have not acknowledged.
	Lag(ctx context.Context, topic string) (int64, error)
	Ping(ctx context.Context) error
	Close() error
}

// Span is the part of a topic to follow.
type Span struct {
	// FromStart includes the messages published before Follow was called.
	FromStart bool
	// Bounded leaves out the messages published after Follow was called.
	Bounded bool
}

// Reader reads one topic.
type Reader interface {
	// Fetch waits for a message, and returns it with those that are ready behind
	// it, up to limit. At the end of a bounded span it returns io.EOF.
	Fetch(ctx context.Context, limit int) ([]Message, error)
	Close() error
}

// Member is a Reader that shares its topic with other workers.
type Member interface {
	Reader
	// Ack records that a batch from Fetch is done with. Batches are acknowledged
	// in the order they were fetched; Ack may run while Fetch does.
	Ack(ctx context.Context, batch []Message) error
}
