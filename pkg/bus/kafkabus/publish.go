package kafkabus

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/produce"
	"golang.org/x/sync/errgroup"

	"github.com/handraise/handraise/pkg/bus"
)

const (
	// batchBytes bounds the batch of one partition. A larger message travels alone.
	batchBytes = 256 << 10
	// requestBytes is the size at which a request takes no more batches.
	requestBytes = 8 << 20
	// oversize is where a broker may hang up instead of answering, which would look like an outage.
	oversize = 64 << 20
	// publishPatience outlasts the election of a new leader.
	publishPatience = 15 * time.Second
)

type place struct {
	topic     string
	partition int
}

// outbox holds what is still to be written to one partition, in order.
type outbox struct {
	place
	messages []*bus.Message
	// sent is how many of them the request in flight carries.
	sent int
}

// Publish waits for every in-sync replica. It sends at once, one request to each
// broker, so a caller who wants large batches passes many messages.
func (b *Bus) Publish(ctx context.Context, messages []bus.Message) error {
	select {
	case b.publishers <- struct{}{}:
		defer func() { <-b.publishers }()
	case <-ctx.Done():
		return ctx.Err()
	}
	var boxes []*outbox
	err := retry(ctx, publishPatience, func() (err error) {
		boxes, err = b.route(ctx, messages)
		return err
	})
	for err == nil && len(boxes) > 0 {
		err = retry(ctx, publishPatience, func() error {
			err := b.sendRound(ctx, boxes)
			boxes = slices.DeleteFunc(boxes, func(box *outbox) bool { return len(box.messages) == 0 })
			return err
		})
	}
	return b.failure("publishing", err)
}

// route gives each key the partition that Kafka's Java client would.
func (b *Bus) route(ctx context.Context, messages []bus.Message) ([]*outbox, error) {
	var (
		boxes      []*outbox
		byPlace    = map[place]*outbox{}
		partitions = map[string][]int{}
	)
	for i := range messages {
		m := &messages[i]
		if size := weight(m); size > oversize {
			return nil, fmt.Errorf("a message of %d bytes for %s: %w", size, b.prefix+m.Topic, kafka.MessageSizeTooLarge)
		}
		if partitions[m.Topic] == nil {
			leaders, err := b.leaders(ctx, m.Topic)
			if err != nil {
				return nil, err
			}
			partitions[m.Topic] = indexes(leaders)
		}
		at := place{m.Topic, kafka.Murmur2Balancer{}.Balance(kafka.Message{Key: m.Key}, partitions[m.Topic]...)}
		if byPlace[at] == nil {
			byPlace[at] = &outbox{place: at}
			boxes = append(boxes, byPlace[at])
		}
		byPlace[at].messages = append(byPlace[at].messages, m)
	}
	return boxes, nil
}

// sendRound writes the next batch of each outbox. With one batch of a partition in
// flight at a time, a retry may repeat messages but cannot overtake them.
func (b *Bus) sendRound(ctx context.Context, boxes []*outbox) error {
	byLeader := map[int32][]*outbox{}
	for _, box := range boxes {
		leaders, err := b.leaders(ctx, box.topic)
		if err != nil {
			return err
		}
		leader := leaderOf(leaders, box.partition)
		byLeader[leader] = append(byLeader[leader], box)
	}
	var requests errgroup.Group
	for _, boxes := range byLeader {
		requests.Go(func() error { return b.send(ctx, boxes) })
	}
	return requests.Wait()
}

func (b *Bus) send(ctx context.Context, boxes []*outbox) error {
	request := &produce.Request{Acks: int16(kafka.RequireAll), Timeout: int32(requestTimeout.Milliseconds() / 2)}
	sent, total := map[place]*outbox{}, 0
	for _, box := range boxes {
		if total >= requestBytes {
			break
		}
		name := b.prefix + box.topic
		i := slices.IndexFunc(request.Topics, func(t produce.RequestTopic) bool { return t.Topic == name })
		if i < 0 {
			i, request.Topics = len(request.Topics), append(request.Topics, produce.RequestTopic{Topic: name})
		}
		records, size := box.nextBatch()
		request.Topics[i].Partitions = append(request.Topics[i].Partitions, produce.RequestPartition{
			Partition: int32(box.partition), RecordSet: protocol.RecordSet{Records: records},
		})
		sent[place{name, box.partition}] = box
		total += size
	}
	response, err := call[*produce.Response](ctx, b, request)
	if err != nil {
		return err
	}
	for _, topic := range response.Topics {
		for _, p := range topic.Partitions {
			box := sent[place{topic.Topic, int(p.Partition)}]
			if p.ErrorCode == 0 {
				box.messages = box.messages[box.sent:]
			} else if err == nil || temporary(err) {
				err = b.partitionError(box.topic, box.partition, p.ErrorCode)
			}
		}
	}
	return err
}

func (box *outbox) nextBatch() (batch protocol.RecordReader, size int) {
	var records []protocol.Record
	for _, m := range box.messages {
		if len(records) > 0 && size+weight(m) > batchBytes {
			break
		}
		size += weight(m)
		record := protocol.Record{Key: protocol.NewBytes(m.Key), Value: protocol.NewBytes(m.Value)}
		for name, value := range m.Headers {
			record.Headers = append(record.Headers, protocol.Header{Key: name, Value: []byte(value)})
		}
		records = append(records, record)
	}
	box.sent = len(records)
	return protocol.NewRecordReader(records...), size
}

// weight is roughly the memory that a message takes, and more than it takes on the wire.
func weight(m *bus.Message) int {
	n := 128 + len(m.Key) + len(m.Value)
	for name, value := range m.Headers {
		n += 64 + len(name) + len(value)
	}
	return n
}
