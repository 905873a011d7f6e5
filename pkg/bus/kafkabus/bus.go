// Package kafkabus is the bus on Kafka.
//
// It uses kafka-go's transport and protocol, but not its Writer or Reader: the first
// waits on a timer and sends a request for each partition, and the second delivers
// aborted records and commits offsets for partitions that it has lost.
package kafkabus

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol/apiversions"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/endpoint"
)

// maxPublishers bounds the connections that concurrent calls of Publish hold to each broker.
const maxPublishers = 16

var errClosed = errors.New("already closed")

// Bus implements bus.Bus.
type Bus struct {
	client     *kafka.Client
	transport  *kafka.Transport
	prefix     string
	log        *zap.Logger
	publishers chan struct{}

	// life ends at Close, which then waits for the goroutines of every reader.
	life    context.Context
	end     context.CancelFunc
	readers sync.WaitGroup
}

var _ bus.Bus = (*Bus)(nil)

// Open connects, creates the topics that are missing and checks the settings of the rest.
// Its errors, and those of the Bus, have a Temporary method that says whether to try again.
func Open(ctx context.Context, c Config, prefix string, log *zap.Logger) (*Bus, error) {
	b := &Bus{prefix: prefix, log: log, publishers: make(chan struct{}, maxPublishers)}
	err := c.validate(prefix)
	if err == nil {
		b.transport, err = c.transport(b.topicNames())
	}
	if err != nil {
		return nil, endpoint.Mark(fmt.Errorf("kafka settings: %w", err), false)
	}
	if strings.EqualFold(c.SASL.Mechanism, "plain") && !c.TLS.On() {
		log.Warn("SASL PLAIN without TLS sends the Kafka password unencrypted; set tls.enabled")
	}
	b.client = &kafka.Client{Addr: kafka.TCP(c.Brokers...), Transport: b.transport, Timeout: requestTimeout}
	b.life, b.end = context.WithCancel(context.Background())
	if err := b.prepareTopics(ctx, c); err != nil {
		_ = b.Close()
		return nil, b.failure("opening the topics", err)
	}
	return b, nil
}

func (b *Bus) topicNames() []string {
	var names []string
	for _, topic := range bus.Topics() {
		names = append(names, b.prefix+topic.Name)
	}
	return names
}

func (b *Bus) group(topic string) string { return b.prefix + "handraise." + topic }

// Ping asks a broker for an answer, and checks that every partition has a leader.
func (b *Bus) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	return b.failure("pinging", retry(ctx, time.Second/2, func() error {
		// Metadata alone proves nothing: the transport answers it from its cache.
		if _, err := call[*apiversions.Response](ctx, b, &apiversions.Request{}); err != nil {
			return err
		}
		for _, topic := range bus.Topics() {
			leaders, err := b.leaders(ctx, topic.Name)
			if err != nil {
				return err
			}
			for id, leader := range leaders {
				if leader < 0 {
					return b.partitionError(topic.Name, id, int16(kafka.LeaderNotAvailable))
				}
			}
		}
		return nil
	}))
}

// Close ends every reader, commits what the members have acknowledged, and disconnects.
func (b *Bus) Close() error {
	b.end()
	b.readers.Wait()
	b.transport.CloseIdleConnections()
	return nil
}
