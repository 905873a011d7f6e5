package kafkabus

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"time"

	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/fetch"

	"github.com/handraise/handraise/pkg/bus"
)

// Where the fields of a record batch lie: https://kafka.apache.org/documentation/#recordbatch
const (
	atLength     = 8
	afterLength  = 12
	atMagic      = 16
	atChecksum   = 17
	atAttributes = 21
	atLastDelta  = 23
	atFirstTime  = 27
	atLastTime   = 35
	atProducer   = 43
	atCount      = 57
	atRecords    = 61

	logAppendTime protocol.Attributes = 1 << 3
	// maxInflatedBytes bounds what a compressed batch may expand to.
	maxInflatedBytes = 128 << 20
)

var errMalformed = errors.New("the batch is malformed")

// committedMessages decodes the messages from an offset on, leaving out transaction markers
// and aborted records, until it has about budget bytes. It returns the offset to fetch next.
func committedMessages(topic string, p *fetchedPartition, from int64, budget int) (messages []bus.Message, next int64, err error) {
	aborted := slices.SortedFunc(slices.Values(p.Aborted), func(a, b fetch.ResponseTransaction) int {
		return cmp.Compare(a.FirstOffset, b.FirstOffset)
	})
	aborting := map[int64]bool{}
	next = from
	for data := p.Records; len(data) >= afterLength && budget > 0; {
		size := afterLength + int64(binary.BigEndian.Uint32(data[atLength:]))
		if size > int64(len(data)) {
			break // The broker cuts the last batch at the size that was asked for.
		}
		batch := recordBatch(data[:size])
		data = data[size:]
		decoded, err := batch.decode(bus.Message{Topic: topic, Partition: int(p.Partition)})
		if err != nil {
			return messages, next, fmt.Errorf("decoding offset %d: %w", next, err)
		}
		producer, last := batch.int64(atProducer), batch.int64(0)+int64(batch.int32(atLastDelta))
		for len(aborted) > 0 && aborted[0].FirstOffset <= last {
			aborting[aborted[0].ProducerID], aborted = true, aborted[1:]
		}
		switch {
		case batch.attributes().Control():
			// The key of a marker is a version and a type, and type 0 ends an aborted transaction.
			if len(decoded) > 0 && bytes.HasSuffix(decoded[0].Key, []byte{0, 0}) {
				delete(aborting, producer)
			}
		case !batch.attributes().Transactional() || !aborting[producer]:
			for i := range decoded {
				if decoded[i].Offset >= next {
					messages = append(messages, decoded[i])
					budget -= weight(&decoded[i])
				}
			}
		}
		next = max(next, last+1)
	}
	return messages, next, nil
}

type recordBatch []byte

func (b recordBatch) int32(at int) int32 { return int32(binary.BigEndian.Uint32(b[at:])) }
func (b recordBatch) int64(at int) int64 { return int64(binary.BigEndian.Uint64(b[at:])) }

func (b recordBatch) attributes() protocol.Attributes {
	return protocol.Attributes(binary.BigEndian.Uint16(b[atAttributes:]))
}

// decode fills a copy of m for each record. Keys and values share the batch's memory.
func (b recordBatch) decode(m bus.Message) ([]bus.Message, error) {
	if len(b) < atRecords || b[atMagic] != 2 ||
		uint32(b.int32(atChecksum)) != crc32.Checksum(b[atAttributes:], crc32.MakeTable(crc32.Castagnoli)) {
		return nil, errMalformed
	}
	count := int(b.int32(atCount))
	if count <= 0 {
		return nil, nil
	}
	body, err := b.inflate()
	if err != nil {
		return nil, err
	}
	messages := make([]bus.Message, 0, min(count, 1024))
	for records := (cursor{data: body}); len(messages) < count; {
		record := cursor{data: records.bytes()}
		record.take(1) // attributes
		millis := b.int64(atFirstTime) + record.varint()
		if b.attributes()&logAppendTime != 0 {
			millis = b.int64(atLastTime)
		}
		m.Time, m.Offset = time.UnixMilli(millis), b.int64(0)+record.varint()
		m.Key, m.Value, m.Headers = record.bytes(), record.bytes(), nil
		for n := record.varint(); n > 0 && !record.short; n-- {
			if m.Headers == nil {
				m.Headers = map[string]string{}
			}
			name := string(record.bytes())
			m.Headers[name] = string(record.bytes())
		}
		if record.short {
			return nil, errMalformed
		}
		messages = append(messages, m)
	}
	return messages, nil
}

func (b recordBatch) inflate() ([]byte, error) {
	compression := b.attributes().Compression()
	if compression == 0 {
		return b[atRecords:], nil
	}
	codec := compression.Codec()
	if codec == nil {
		return nil, errMalformed
	}
	reader := codec.NewReader(bytes.NewReader(b[atRecords:]))
	defer reader.Close()
	body, err := io.ReadAll(io.LimitReader(reader, maxInflatedBytes+1))
	if len(body) > maxInflatedBytes {
		return nil, fmt.Errorf("the batch expands to more than %d MiB", maxInflatedBytes>>20)
	}
	if err != nil {
		// Wrapped, an unexpected end would pass for a broken connection.
		return nil, fmt.Errorf("%w: %v", errMalformed, err) //nolint:errorlint
	}
	return body, nil
}

// cursor reads the fields of a record, and notes if the data ran short.
type cursor struct {
	data  []byte
	short bool
}

func (c *cursor) take(n int64) []byte {
	if n > int64(len(c.data)) {
		c.data, c.short = nil, true
		return nil
	}
	field := c.data[:n:n]
	c.data = c.data[n:]
	return field
}

func (c *cursor) varint() int64 {
	value, n := binary.Varint(c.data)
	if n <= 0 {
		c.data, c.short = nil, true
		return 0
	}
	c.data = c.data[n:]
	return value
}

// bytes keeps an empty field apart from a null one, which in a value is a tombstone.
func (c *cursor) bytes() []byte {
	if n := c.varint(); n >= 0 {
		return c.take(n)
	}
	return nil
}
