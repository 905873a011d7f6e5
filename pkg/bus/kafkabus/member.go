package kafkabus

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/segmentio/kafka-go"

	"github.com/handraise/handraise/pkg/bus"
)

const (
	// commitEvery bounds the work that is repeated after a crash.
	commitEvery    = 100 * time.Millisecond
	heartbeatEvery = 500 * time.Millisecond
	// handover is how long a rebalance waits for batches in progress, so that they are not done twice.
	handover = time.Second
	// farewell bounds Close when the broker is away.
	farewell = 2 * time.Second
)

// member is a reader whose partitions are assigned by a consumer group.
type member struct {
	*reader
	// These belong to the goroutine that runs participate.
	session  session
	closeErr error
}

// Join returns at once, and the group assigns partitions in the background.
func (b *Bus) Join(ctx context.Context, topic string) (bus.Member, error) {
	// A group whose topic does not exist would wait in silence.
	if _, err := b.leaders(ctx, topic); err != nil {
		return nil, b.failure("joining "+b.group(topic), err)
	}
	m := &member{reader: b.newReader(topic), session: session{bus: b, topic: topic}}
	m.start(m.readAhead)
	m.start(m.participate)
	if slices.Contains(bus.Topics(), bus.Topic{Name: topic, Worked: true, Compacted: true}) {
		m.start(m.keepRolling)
	}
	return m, nil
}

// Ack notes the offsets for the next commit. Those of a partition that has moved are
// dropped, and its new owner is given the messages again.
func (m *member) Ack(_ context.Context, batch []bus.Message) error {
	if m.life.Err() != nil {
		return m.failure(errClosed)
	}
	last := map[int]int64{}
	for i := range batch {
		last[batch[i].Partition] = batch[i].Offset
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, p := range m.partitions {
		if offset, ok := last[p.id]; ok {
			p.ack(offset)
		}
	}
	return nil
}

// Close commits what was acknowledged and leaves the group, so that the others take over at once.
func (m *member) Close() error {
	_ = m.reader.Close()
	return m.closeErr
}

func (m *member) participate() {
	// Commits outlive the member a little. One that was abandoned could land after the last, and undo it.
	grace, cancel := context.WithCancel(context.Background())
	defer cancel()
	context.AfterFunc(m.life, func() { time.AfterFunc(farewell, cancel) })
	for m.life.Err() == nil {
		err := m.rejoin()
		if err == nil {
			err = m.serve(grace)
		}
		m.pause()
		m.report(err)
		switch {
		case errors.Is(err, kafka.RebalanceInProgress):
			m.handOver(grace)
		case !rebalancing(err):
			sleep(m.life, failurePause)
		}
	}
	if err := m.session.commit(grace, m.positions()); !rebalancing(err) {
		m.closeErr = m.bus.failure("committing the last offsets of "+m.bus.group(m.topic), err)
	}
	m.session.leave(grace)
}

// rejoin takes the partitions that the group assigns. It keeps its place in one that it
// had before, unless another owner has got further, so a rebalance repeats little.
func (m *member) rejoin() error {
	offsets, err := m.session.join(m.life)
	if err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	var assigned []*partition
	for id, offset := range offsets {
		i := slices.IndexFunc(m.partitions, func(p *partition) bool { return p.id == id && p.position() >= offset })
		if i >= 0 {
			assigned = append(assigned, m.partitions[i])
		} else {
			assigned = append(assigned, newPartition(id, offset))
		}
	}
	m.partitions, m.paused = assigned, false
	m.hungry.raise()
	m.ready.raise()
	return nil
}

// serve commits and sends heartbeats until the generation ends.
func (m *member) serve(grace context.Context) error {
	commits, heartbeats := time.NewTicker(commitEvery), time.NewTicker(heartbeatEvery)
	defer commits.Stop()
	defer heartbeats.Stop()
	for {
		var err error
		select {
		case <-commits.C:
			err = m.session.commit(grace, m.positions())
		case <-heartbeats.C:
			err = m.session.heartbeat(m.life)
		case <-m.life.Done():
			err = m.life.Err()
		}
		if err != nil {
			return err
		}
	}
}

// handOver commits as much as it can before partitions move.
func (m *member) handOver(grace context.Context) {
	for deadline := time.Now().Add(handover); m.outstanding() && time.Now().Before(deadline); {
		if !sleep(m.life, 5*time.Millisecond) {
			return
		}
	}
	m.report(m.session.commit(grace, m.positions()))
}

func (m *member) pause() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = true
}

func (m *member) outstanding() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.ContainsFunc(m.partitions, func(p *partition) bool { return p.acked < p.handed })
}

func (m *member) positions() map[int]int64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	positions := make(map[int]int64, len(m.partitions))
	for _, p := range m.partitions {
		positions[p.id] = p.position()
	}
	return positions
}
