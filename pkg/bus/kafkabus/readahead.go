package kafkabus

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol/fetch"
	"go.uber.org/zap"
)

const (
	// A partition is fetched while it has less than partitionBytes queued, and its reader less than readerBytes.
	partitionBytes = 512 << 10
	readerBytes    = 16 << 20
	// A broker holds a fetch for idleWait if it has nothing to send. While a partition is left
	// out for being full, the wait is busyWait, because that one will soon need a turn.
	idleWait = 500 * time.Millisecond
	busyWait = 10 * time.Millisecond
	// failurePause is how long a partition rests after an error.
	failurePause = 200 * time.Millisecond
)

// readAhead keeps one fetch in flight to each broker that leads a partition with room in its queue.
func (r *reader) readAhead() {
	busy := map[int32]bool{} // guarded by r.mu
	tick := time.NewTicker(failurePause)
	defer tick.Stop()
	for {
		if leaders, err := r.bus.leaders(r.life, r.topic); err != nil {
			r.report(err)
		} else {
			r.dispatch(leaders, busy)
		}
		select {
		case <-r.hungry:
		case <-tick.C:
		case <-r.life.Done():
			return
		}
	}
}

func (r *reader) dispatch(leaders []int32, busy map[int32]bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id := len(r.partitions); r.growing && id < len(leaders); id++ {
		r.partitions = append(r.partitions, newPartition(id, 0))
	}
	queued, wait, now := 0, idleWait, time.Now()
	byLeader := map[int32][]*partition{}
	for _, p := range r.partitions {
		queued += p.bytes
		leader := leaderOf(leaders, p.id)
		switch {
		case p.bytes >= partitionBytes || now.Before(p.retryAt):
			wait = busyWait
		case !busy[leader] && !p.fetching && p.next < p.end:
			byLeader[leader] = append(byLeader[leader], p)
		}
	}
	if r.paused || queued >= readerBytes {
		return
	}
	for leader, partitions := range byLeader {
		busy[leader] = true
		request := r.request(partitions, wait)
		r.start(func() {
			r.report(r.fetch(request, partitions))
			r.mu.Lock()
			defer r.mu.Unlock()
			delete(busy, leader)
			for _, p := range partitions {
				p.fetching = false
			}
			r.hungry.raise()
			r.ready.raise()
		})
	}
}

// request claims partitions, and asks for what follows in each.
func (r *reader) request(partitions []*partition, wait time.Duration) *fetchRequest {
	// Only the first partition with data may exceed its limit, so each must get a turn at being first.
	rand.Shuffle(len(partitions), func(i, j int) { partitions[i], partitions[j] = partitions[j], partitions[i] })
	topic := fetch.RequestTopic{Topic: r.bus.prefix + r.topic}
	for _, p := range partitions {
		p.fetching = true
		topic.Partitions = append(topic.Partitions, fetch.RequestPartition{
			Partition: int32(p.id), FetchOffset: p.next, PartitionMaxBytes: partitionBytes, CurrentLeaderEpoch: -1, LogStartOffset: -1,
		})
	}
	return &fetchRequest{Request: &fetch.Request{
		ReplicaID: -1, SessionEpoch: -1, IsolationLevel: int8(kafka.ReadCommitted),
		MaxWaitTime: int32(wait.Milliseconds()), MinBytes: 1, MaxBytes: readerBytes / 4,
		Topics: []fetch.RequestTopic{topic},
	}}
}

func (r *reader) fetch(request *fetchRequest, partitions []*partition) error {
	response, err := call[*fetchResponse](r.life, r.bus, request)
	if err == nil {
		err = codeError(response.ErrorCode)
	}
	if err != nil {
		r.rest(partitions...)
		return err
	}
	for _, topic := range response.Topics {
		for _, fetched := range topic.Partitions {
			p := partitions[slices.IndexFunc(partitions, func(p *partition) bool { return p.id == int(fetched.Partition) })]
			if failed := r.absorb(p, &fetched); failed != nil {
				r.rest(p)
				err = fmt.Errorf("partition %d: %w", p.id, failed)
			}
		}
	}
	return err
}

// absorb may read p.next without the lock, since only the fetch that claimed p changes it.
func (r *reader) absorb(p *partition, fetched *fetchedPartition) error {
	err := codeError(fetched.ErrorCode)
	if errors.Is(err, kafka.OffsetOutOfRange) {
		return r.restart(p)
	}
	if err != nil {
		return err
	}
	messages, next, err := committedMessages(r.topic, fetched, p.next, 2*partitionBytes)
	r.mu.Lock()
	defer r.mu.Unlock()
	p.push(messages, next)
	return err
}

func (r *reader) restart(p *partition) error {
	first, err := r.bus.offsets(r.life, r.topic, kafka.FirstOffset, kafka.ReadUncommitted)
	if err != nil {
		return err
	}
	r.bus.log.Warn("an offset has expired or is past the end; reading from the oldest message",
		zap.String("topic", r.bus.prefix+r.topic), zap.Int("partition", p.id), zap.Int64("offset", p.next), zap.Int64("oldest", first[p.id]))
	r.mu.Lock()
	defer r.mu.Unlock()
	p.restart(first[p.id])
	return nil
}

func (r *reader) rest(partitions ...*partition) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range partitions {
		p.retryAt = time.Now().Add(failurePause)
	}
}
