//go:build cluster

package kafkabus

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/handraise/handraise/pkg/bus"
)

func (f *fixture) produce(client *kgo.Client, partition int32, texts ...string) {
	f.t.Helper()
	var records []*kgo.Record
	for _, text := range texts {
		// A crawler may stamp a message with its post's time, long past the topic's retention.
		records = append(records, &kgo.Record{Topic: f.prefix + bus.Raw, Partition: partition, Value: []byte(text), Timestamp: time.Unix(1e9, 0)})
	}
	require.NoError(f.t, client.ProduceSync(f.ctx, records...).FirstErr())
}

func (f *fixture) manual(options ...kgo.Opt) *kgo.Client {
	return f.outsider(append(options, kgo.RecordPartitioner(kgo.ManualPartitioner()))...)
}

func TestEveryCompressionIsRead(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{})
	f.alter(bus.Raw, map[string]string{"compression.type": "producer"})
	var want []string
	for name, codec := range map[string]kgo.CompressionCodec{
		"none": kgo.NoCompression(), "gzip": kgo.GzipCompression(), "snappy": kgo.SnappyCompression(),
		"lz4": kgo.Lz4Compression(), "zstd": kgo.ZstdCompression(),
	} {
		texts := []string{strings.Repeat(name, 100), strings.Repeat(name, 100_000)}
		f.produce(f.manual(kgo.ProducerBatchCompression(codec)), 1, texts...)
		want = append(want, texts...)
	}
	// The broker frames snappy as Java producers do.
	f.alter(bus.Raw, map[string]string{"compression.type": "snappy"})
	want = append(want, strings.Repeat("java", 100_000))
	f.produce(f.manual(kgo.ProducerBatchCompression(kgo.NoCompression())), 1, want[len(want)-1])

	got := f.history(b, bus.Raw)
	require.Equal(t, want, values(got))
	require.WithinDuration(t, time.Now(), got[0].Time, time.Hour)
}

func TestOnlyCommittedTransactionsAreDelivered(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{})
	one, two, plain := f.manual(kgo.TransactionalID(f.prefix+"one")), f.manual(kgo.TransactionalID(f.prefix+"two")), f.manual()
	begin := func(client *kgo.Client, partition int32, texts ...string) {
		require.NoError(t, client.BeginTransaction())
		f.produce(client, partition, texts...)
	}
	// The aborted records fill several fetches.
	bulk := strings.Repeat("aborted", 50_000)
	begin(one, 0, bulk, bulk, bulk, bulk)
	begin(two, 0, "kept 1")
	f.produce(plain, 0, "kept 2")
	f.produce(one, 0, bulk, "aborted")
	require.NoError(t, one.EndTransaction(f.ctx, kgo.TryAbort))
	begin(one, 0, "kept 3")
	require.NoError(t, two.EndTransaction(f.ctx, kgo.TryCommit))
	require.NoError(t, one.EndTransaction(f.ctx, kgo.TryCommit))
	begin(two, 1, "aborted, and all that its partition holds")
	require.NoError(t, two.EndTransaction(f.ctx, kgo.TryAbort))
	begin(one, 0, "open")

	want := []string{"kept 1", "kept 2", "kept 3"}
	m := f.join(b, bus.Raw)
	got := f.take(m, 3)
	require.Equal(t, want, values(got))
	require.NoError(t, m.Ack(f.ctx, got))
	f.awaitLag(b, bus.Raw, 1)
	require.Equal(t, want, values(f.history(b, bus.Raw)), "an open transaction does not hold up a bounded span")

	require.NoError(t, one.EndTransaction(f.ctx, kgo.TryAbort))
	f.awaitLag(b, bus.Raw, 0)
	require.Equal(t, want, values(f.history(b, bus.Raw)))
	f.produce(plain, 0, "last")
	require.Equal(t, []string{"last"}, values(f.take(m, 1)))
}

func TestOffsetsOutsideTheLogStartFromItsOldestMessage(t *testing.T) {
	t.Parallel()
	for name, committed := range map[string]int64{"never committed": -1, "expired": 2, "past the end": 500} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, shared())
			b := f.open(Config{Partitions: 1})
			require.NoError(t, b.Publish(f.ctx, numbered(bus.Raw, 0, 10)))
			at := func(offset int64) (offsets kadm.Offsets) {
				offsets.AddOffset(f.prefix+bus.Raw, 0, offset, -1)
				return offsets
			}
			if committed >= 0 {
				require.NoError(t, f.admin.CommitAllOffsets(f.ctx, b.group(bus.Raw), at(committed)))
			}
			_, err := f.admin.DeleteRecords(f.ctx, at(7))
			require.NoError(t, err)
			f.awaitLag(b, bus.Raw, 3)

			m := f.join(b, bus.Raw)
			got := f.take(m, 3)
			require.Equal(t, []string{"7", "8", "9"}, values(got))
			require.NoError(t, m.Ack(f.ctx, got))
			f.awaitLag(b, bus.Raw, 0)
			require.Equal(t, 1, f.logs.FilterMessageSnippet("expired").Len())
		})
	}
}

func TestABacklogDelaysNoOtherPartitionAndIsNotAllReadAhead(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b, outsider := f.open(Config{}), f.manual(kgo.ProducerBatchMaxBytes(100_000))
	backlog := strings.Split(strings.Repeat(strings.Repeat("x", 999)+" ", 20_000), " ")
	f.produce(outsider, 0, backlog...)
	m := f.join(b, bus.Raw)
	f.take(m, 1)
	queued := func(id int) int {
		m.mu.Lock()
		defer m.mu.Unlock()
		for _, p := range m.partitions {
			if p.id == id {
				return p.bytes
			}
		}
		return 0
	}
	f.produce(outsider, 2, "urgent")
	f.await(func() bool { return queued(2) > 0 })
	require.Less(t, queued(0), 3*partitionBytes)
	require.Contains(t, values(f.take(m, 2)), "urgent")
	require.Len(t, f.take(m, len(backlog)-2), len(backlog)-2)
}
