package kafkabus

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/segmentio/kafka-go"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/bus"
)

// reader hands out the messages that readAhead has queued for a set of partitions.
type reader struct {
	bus   *Bus
	topic string
	// A bounded reader ends with its partitions; a growing one takes on each new partition.
	bounded, growing bool

	life    context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
	// ready wakes Fetch, and hungry wakes readAhead.
	ready, hungry signal

	mu         sync.Mutex
	partitions []*partition
	turn       int
	paused     bool
	refusal    error
	warnedAt   time.Time
}

type signal chan struct{}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

func (b *Bus) newReader(topic string) *reader {
	r := &reader{bus: b, topic: topic, ready: make(signal, 1), hungry: make(signal, 1)}
	r.life, r.end = context.WithCancel(b.life)
	return r
}

// start runs work in a goroutine that both Close methods wait for.
func (r *reader) start(work func()) {
	r.workers.Add(1)
	r.bus.readers.Go(func() {
		defer r.workers.Done()
		work()
	})
}

// Follow fixes its span before it returns. A bounded span ends before any transaction that is still open.
func (b *Bus) Follow(ctx context.Context, topic string, span bus.Span) (bus.Reader, error) {
	from := kafka.LastOffset
	if span.FromStart {
		from = kafka.FirstOffset
	}
	var starts, ends []int64
	err := retry(ctx, lookupPatience, func() (err error) {
		if span.Bounded {
			if ends, err = b.offsets(ctx, topic, kafka.LastOffset, kafka.ReadCommitted); err != nil {
				return err
			}
		}
		starts, err = b.offsets(ctx, topic, from, kafka.ReadUncommitted)
		return err
	})
	if err != nil {
		return nil, b.failure("following "+b.prefix+topic, err)
	}
	r := b.newReader(topic)
	r.bounded, r.growing = span.Bounded, !span.Bounded
	if span.Bounded {
		starts = starts[:min(len(starts), len(ends))]
	}
	for id, start := range starts {
		r.partitions = append(r.partitions, newPartition(id, start))
		if span.Bounded {
			r.partitions[id].end = ends[id]
		}
	}
	r.start(r.readAhead)
	return r, nil
}

// Fetch blocks through an outage. It returns an error that waiting will not cure, such
// as a missing ACL, and may be called again.
func (r *reader) Fetch(ctx context.Context, limit int) ([]bus.Message, error) {
	for {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if r.life.Err() != nil {
			return nil, r.failure(errClosed)
		}
		if batch, err := r.take(max(limit, 1)); len(batch) > 0 || err != nil {
			return batch, err
		}
		select {
		case <-r.ready:
		case <-r.life.Done():
		case <-ctx.Done():
		}
	}
}

// take draws one message from each partition in turn, so that a backlog in one delays no other.
func (r *reader) take(limit int) (batch []bus.Message, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	size := 0
	for idle := 0; !r.paused && idle < len(r.partitions) && len(batch) < limit && size < bus.MaxBatchBytes; idle++ {
		r.turn = (r.turn + 1) % len(r.partitions)
		if p := r.partitions[r.turn]; len(p.queue) > 0 {
			m := p.pop()
			batch, size, idle = append(batch, m), size+len(m.Value), -1
		}
	}
	if len(batch) > 0 {
		r.hungry.raise()
		return batch, nil
	}
	if r.bounded && !slices.ContainsFunc(r.partitions, func(p *partition) bool { return p.next < p.end }) {
		return nil, io.EOF
	}
	err, r.refusal = r.refusal, nil
	return nil, err
}

// report passes a refusal to Fetch, and logs an outage now and then.
func (r *reader) report(err error) {
	if err == nil || r.life.Err() != nil || rebalancing(err) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case !temporary(err):
		r.refusal = r.failure(err)
		r.ready.raise()
	case routine(err):
		r.bus.log.Debug("waiting for Kafka", zap.Error(r.failure(err)))
	case time.Since(r.warnedAt) > 30*time.Second:
		r.warnedAt = time.Now()
		r.bus.log.Warn("waiting for Kafka", zap.Error(r.failure(err)))
	}
}

// routine reports whether err is what a healthy cluster says while it picks a leader or a coordinator.
func routine(err error) bool {
	return errors.Is(err, kafka.NotLeaderForPartition) || errors.Is(err, kafka.NotCoordinatorForGroup) || errors.Is(err, kafka.GroupLoadInProgress)
}

func (r *reader) failure(err error) error {
	return r.bus.failure("reading "+r.bus.prefix+r.topic, err)
}

func (r *reader) Close() error {
	r.end()
	r.workers.Wait()
	return nil
}
