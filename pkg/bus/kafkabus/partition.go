package kafkabus

import (
	"math"
	"time"

	"github.com/handraise/handraise/pkg/bus"
)

// partition is a reader's progress through one partition. Offsets move
// from next, through the queue, to handed and then to acked.
type partition struct {
	id int
	// next is the offset to fetch, and end the first one not to deliver.
	next, end int64
	queue     []bus.Message
	bytes     int
	// Fetch has returned every message before handed, and Ack has taken every one before acked.
	handed, acked int64

	fetching bool
	retryAt  time.Time
}

func newPartition(id int, offset int64) *partition {
	return &partition{id: id, next: offset, end: math.MaxInt64, handed: offset, acked: offset}
}

func (p *partition) push(messages []bus.Message, next int64) {
	for i := range messages {
		if m := &messages[i]; m.Offset < p.end && !isRoll(m) {
			p.queue = append(p.queue, *m)
			p.bytes += weight(m)
		}
	}
	p.next = next
}

func (p *partition) pop() bus.Message {
	m := p.queue[0]
	p.acked = p.position()
	p.queue[0] = bus.Message{}
	p.queue = p.queue[1:]
	p.bytes -= weight(&m)
	p.handed = m.Offset + 1
	return m
}

// ack ignores an offset that was handed out only before the partition was lost and regained.
func (p *partition) ack(offset int64) {
	if offset < p.handed {
		p.acked = max(p.acked, offset+1)
	}
}

// position is the offset to commit. With nothing outstanding it moves over the
// offsets that hold no message, so that they do not count as lag.
func (p *partition) position() int64 {
	switch {
	case p.acked < p.handed:
		return p.acked
	case len(p.queue) > 0:
		return p.queue[0].Offset
	}
	return p.next
}

// restart moves to the first offset of the log, when next has fallen outside it.
func (p *partition) restart(first int64) {
	if first < p.next {
		p.queue, p.bytes, p.handed, p.acked = nil, 0, first, first
	}
	p.next = first
}
