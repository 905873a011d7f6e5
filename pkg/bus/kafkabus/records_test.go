package kafkabus

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"testing"
	"time"

	"github.com/segmentio/kafka-go/protocol"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/bus"
)

// encode has kafka-go write a batch, and places it at an offset.
func encode(t require.TestingT, base int64, attributes protocol.Attributes, messages ...bus.Message) []byte {
	var records []protocol.Record
	for _, m := range messages {
		record := protocol.Record{Time: m.Time, Key: protocol.NewBytes(m.Key), Value: protocol.NewBytes(m.Value)}
		for name, value := range m.Headers {
			record.Headers = append(record.Headers, protocol.Header{Key: name, Value: []byte(value)})
		}
		records = append(records, record)
	}
	var buffer bytes.Buffer
	_, err := (&protocol.RecordSet{Version: 2, Attributes: attributes, Records: protocol.NewRecordReader(records...)}).WriteTo(&buffer)
	require.NoError(t, err)
	batch := buffer.Bytes()[4:]
	binary.BigEndian.PutUint64(batch, uint64(base))
	return batch
}

// seal makes a batch's length and checksum agree with its bytes.
func seal(batch []byte) []byte {
	binary.BigEndian.PutUint32(batch[atLength:], uint32(len(batch)-afterLength))
	binary.BigEndian.PutUint32(batch[atChecksum:], crc32.Checksum(batch[atAttributes:], crc32.MakeTable(crc32.Castagnoli)))
	return batch
}

func TestWholeBatchesAreDecodedWhereverTheAnswerIsCut(t *testing.T) {
	field := rapid.OneOf(rapid.Just([]byte(nil)), rapid.SliceOfN(rapid.Byte(), 0, 200))
	message := rapid.Custom(func(t *rapid.T) bus.Message {
		m := bus.Message{Key: field.Draw(t, "key"), Value: field.Draw(t, "value"), Time: time.UnixMilli(rapid.Int64Range(1, 2e12).Draw(t, "time"))}
		if headers := rapid.MapOfN(rapid.String(), rapid.String(), 0, 3).Draw(t, "headers"); len(headers) > 0 {
			m.Headers = headers
		}
		return m
	})
	rapid.Check(t, func(t *rapid.T) {
		from, cut := rapid.Int64Range(0, 5).Draw(t, "from"), rapid.IntRange(0, 3000).Draw(t, "cut")
		var (
			data []byte
			want []bus.Message
			base int64
		)
		end := from
		for _, batch := range rapid.SliceOfN(rapid.SliceOfN(message, 1, 5), 0, 5).Draw(t, "batches") {
			data = append(data, encode(t, base, protocol.Attributes(rapid.IntRange(0, 4).Draw(t, "codec")), batch...)...)
			for _, m := range batch {
				m.Offset = base
				if base++; len(data) <= cut && m.Offset >= from {
					want, end = append(want, m), base
				}
			}
		}
		got, next, err := committedMessages("", &fetchedPartition{Records: data[:min(cut, len(data))]}, from, 1<<20)
		require.NoError(t, err)
		require.Equal(t, want, got)
		require.Equal(t, end, next)
	})
}

func TestABatchThatCompactionEmptiedIsPassedOver(t *testing.T) {
	batch := encode(t, 10, 0, make([]bus.Message, 5)...)[:atRecords]
	binary.BigEndian.PutUint32(batch[atCount:], 0)
	got, next, err := committedMessages("", &fetchedPartition{Records: seal(batch)}, 11, 1<<20)
	require.NoError(t, err)
	require.Empty(t, got)
	require.EqualValues(t, 15, next)
}

func TestDecodingStopsAtItsBudgetAndAtADamagedBatch(t *testing.T) {
	m := bus.Message{Value: make([]byte, 1<<20)}
	data := append(encode(t, 0, protocol.Zstd, m), encode(t, 1, protocol.Zstd, m)...)
	got, next, err := committedMessages("", &fetchedPartition{Records: data}, 0, 1000)
	require.NoError(t, err)
	require.Len(t, got, 1)
	require.EqualValues(t, 1, next)

	data[len(data)-1]++
	got, next, err = committedMessages("", &fetchedPartition{Records: data}, 0, 8<<20)
	require.ErrorIs(t, err, errMalformed)
	require.Len(t, got, 1)
	require.EqualValues(t, 1, next)
}

func FuzzBatch(f *testing.F) {
	for _, attributes := range []protocol.Attributes{0, protocol.Gzip, protocol.Control | protocol.Transactional} {
		f.Add(encode(f, 3, attributes, bus.Message{Key: []byte("k"), Value: []byte("v"), Headers: map[string]string{"a": "b"}}, bus.Message{}))
	}
	f.Fuzz(func(t *testing.T, batch []byte) {
		if len(batch) >= atRecords {
			batch = seal(bytes.Clone(batch))
		}
		got, next, _ := committedMessages("", &fetchedPartition{Records: batch}, 4, 1<<20)
		require.GreaterOrEqual(t, next, int64(4))
		for _, m := range got {
			require.GreaterOrEqual(t, m.Offset, int64(4))
		}
	})
}
