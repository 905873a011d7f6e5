//go:build cluster

package kafkabus

import (
	"bytes"
	"encoding/base64"
	"testing"

	"github.com/segmentio/kafka-go"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

func TestKeysLandWhereAJavaStyleProducerPutsThem(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b, outsider := f.open(Config{Partitions: 7}), f.outsider()
	messages := numbered(bus.Raw, 0, 100)
	require.NoError(t, b.Publish(f.ctx, messages))
	ours := map[string]int{}
	for _, m := range f.history(b, bus.Raw) {
		ours[string(m.Key)] = m.Partition
	}
	var records []*kgo.Record
	for _, m := range messages {
		records = append(records, &kgo.Record{Topic: f.prefix + bus.Raw, Key: m.Key})
	}
	require.NoError(t, outsider.ProduceSync(f.ctx, records...).FirstErr())
	for _, r := range records {
		require.EqualValues(t, r.Partition, ours[string(r.Key)])
	}
}

func TestARefusedMessageIsAnErrorThatRetryingWillNotCure(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{Partitions: 1})
	for _, size := range []int{maxMessageBytes, oversize} {
		err := b.Publish(f.ctx, append(numbered(bus.Raw, 0, 1), bus.Message{Topic: bus.Raw, Value: make([]byte, size)}))
		require.ErrorIs(t, err, kafka.MessageSizeTooLarge)
		require.ErrorContains(t, err, f.prefix+bus.Raw)
		require.False(t, endpointtest.Temporary(err))
	}
	require.Equal(t, []string{"0"}, values(f.history(b, bus.Raw)), "the small message had a batch of its own")
}

func TestTheLargestRawMessageFitsInADeadLetter(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{})
	key := bytes.Repeat([]byte("k"), maxMessageBytes-100)
	require.NoError(t, b.Publish(f.ctx, []bus.Message{{Topic: bus.Raw, Key: key}}))
	require.NoError(t, b.Publish(f.ctx, []bus.Message{{Topic: bus.Dead, Key: key, Value: base64.StdEncoding.AppendEncode(nil, key)}}))
	require.Len(t, f.history(b, bus.Dead), 1)

	// Compression is no way around the limit.
	outsider := f.outsider(kgo.ProducerBatchMaxBytes(64<<20), kgo.ProducerBatchCompression(kgo.ZstdCompression()))
	err := outsider.ProduceSync(f.ctx, &kgo.Record{Topic: f.prefix + bus.Raw, Value: make([]byte, 2*maxMessageBytes)}).FirstErr()
	require.ErrorContains(t, err, "MESSAGE_TOO_LARGE")
}

func TestAnEmptyValueIsNotATombstone(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{Partitions: 1})
	require.NoError(t, b.Publish(f.ctx, []bus.Message{{Topic: bus.Raw, Value: []byte{}}, {Topic: bus.Raw}}))
	got := f.history(b, bus.Raw)
	require.Equal(t, [][]byte{{}, nil}, [][]byte{got[0].Value, got[1].Value})
	require.NotNil(t, got[0].Value)
}
