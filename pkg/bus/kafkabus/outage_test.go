//go:build cluster

package kafkabus

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

func TestOwnBroker(t *testing.T) {
	t.Parallel()
	k := newBroker(t)
	k.start("log.cleaner.backoff.ms=100", "log.segment.delete.delay.ms=0")
	t.Run("a tombstone erases its key from a quiet partition", func(t *testing.T) { erasure(t, k) })
	t.Run("everything works again after the broker is killed", func(t *testing.T) { outage(t, k) })
}

func erasure(t *testing.T, k *broker) {
	f := newFixture(t, k.address())
	b := f.open(Config{Partitions: 1})
	f.alter(bus.Labeled, map[string]string{"min.compaction.lag.ms": "0", "max.compaction.lag.ms": "500", "segment.ms": "500", "file.delete.delay.ms": "0"})
	// The erased message ends its batch, so compaction leaves a batch whose last offset holds nothing.
	secret := bus.Message{Topic: bus.Labeled, Key: []byte("erased"), Value: []byte("a learner's words")}
	require.NoError(t, b.Publish(f.ctx, append(numbered(bus.Labeled, 0, 2), secret)))
	require.NoError(t, b.Publish(f.ctx, []bus.Message{{Topic: bus.Labeled, Key: secret.Key}}))
	onDisk := func() bool {
		files, _ := filepath.Glob(filepath.Join(k.dir, "*", "data", f.prefix+bus.Labeled+"-0", "*.log*"))
		return slices.ContainsFunc(files, func(file string) bool {
			// The cleaner renames a segment as it rewrites it, so one that has just gone may still hold the words.
			data, err := os.ReadFile(file)
			return err != nil || bytes.Contains(data, secret.Value)
		})
	}
	m := f.join(b, bus.Labeled)
	require.NoError(t, m.Ack(f.ctx, f.take(m, 3)))
	require.Never(t, func() bool { return !onDisk() }, 2*time.Second, 50*time.Millisecond, "Kafka alone leaves the newest segment")

	f.await(func() bool { return m.rollQuiet(f.ctx, time.Second) == nil && !onDisk() })
	require.Equal(t, []string{"0", "1", ""}, values(f.history(b, bus.Labeled)))
	require.NoError(t, m.Ack(f.ctx, f.take(m, 1)))
	f.awaitLag(b, bus.Labeled, 0)
}

func outage(t *testing.T, k *broker) {
	f := newFixture(t, k.address())
	b := f.open(Config{})
	m := f.join(b, bus.Raw)
	follower, err := b.Follow(f.ctx, bus.Raw, bus.Span{})
	require.NoError(t, err)
	require.NoError(t, b.Publish(f.ctx, numbered(bus.Raw, 0, 20)))
	before := f.take(m, 20)

	k.run("kill")
	require.NoError(t, m.Ack(f.ctx, before))
	require.True(t, endpointtest.Temporary(b.Ping(f.ctx)))
	brief, cancel := context.WithTimeout(f.ctx, 200*time.Millisecond)
	defer cancel()
	require.True(t, endpointtest.Temporary(b.Publish(brief, numbered(bus.Raw, 99, 100))))
	_, err = f.tryOpen(Config{})
	require.True(t, endpointtest.Temporary(err))

	k.run("up")
	require.NoError(t, b.Publish(f.ctx, numbered(bus.Raw, 20, 40)))
	after := f.take(m, 20)
	require.ElementsMatch(t, values(numbered(bus.Raw, 20, 40)), values(after))
	require.ElementsMatch(t, values(numbered(bus.Raw, 0, 40)), values(f.take(follower, 40)))
	require.NoError(t, m.Ack(f.ctx, after))
	f.awaitLag(b, bus.Raw, 0)
	require.NoError(t, b.Ping(f.ctx))
}

func TestABrokerThatNeverAnswersIsWorthWaitingFor(t *testing.T) {
	t.Parallel()
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer silent.Close()
	_, err = newFixture(t, silent.Addr().String()).tryOpen(Config{})
	require.ErrorContains(t, err, "timeout")
	require.True(t, endpointtest.Temporary(err))
}

func TestThreeBrokersLoseNothingWithOneKilled(t *testing.T) {
	t.Parallel()
	brokers := []*broker{newBroker(t), newBroker(t), newBroker(t)}
	for i, k := range brokers {
		properties := []string{"offsets.topic.replication.factor=3", "offsets.topic.num.partitions=6", fmt.Sprint("node.id=", i+1)}
		if i > 0 {
			properties = append(properties, "process.roles=broker", "listeners=CLIENT://"+k.address(),
				"controller.quorum.voters=1@127.0.0.1:"+brokers[0].controller)
		}
		k.start(properties...)
	}
	f := newFixture(t, brokers[0].address())
	f.await(func() bool {
		cluster, err := f.admin.BrokerMetadata(f.ctx)
		return err == nil && len(cluster.Brokers) == 3
	})
	b := f.open(Config{Brokers: []string{brokers[0].address(), brokers[2].address()}, Partitions: 6})
	require.Equal(t, "2", f.settings(bus.Raw)["min.insync.replicas"])

	// Several groups, so that the broker which dies is likely to coordinate one.
	topics := []string{bus.Raw, bus.RawBackfill, bus.Clean, bus.CleanBackfill, bus.Labeled}
	members, sent := map[string]*member{}, 0
	publish := func() {
		var messages []bus.Message
		for _, topic := range topics {
			messages = append(messages, numbered(topic, sent, sent+100)...)
		}
		f.await(func() bool { return b.Publish(f.ctx, messages) == nil })
		sent += 100
	}
	publish()
	for _, topic := range topics {
		members[topic] = f.join(b, topic)
	}
	seen := map[string]map[string]bool{}
	drain := func(n int) {
		for topic, m := range members {
			if seen[topic] == nil {
				seen[topic] = map[string]bool{}
			}
			for len(seen[topic]) < n {
				batch := f.take(m, 1)
				seen[topic][string(batch[0].Value)] = true
				require.NoError(t, m.Ack(f.ctx, batch))
			}
		}
	}
	drain(50)
	brokers[2].run("kill")
	publish()
	drain(sent)
	for _, topic := range topics {
		// What a retry wrote twice is still to be acknowledged.
		go func() {
			for batch, err := members[topic].Fetch(f.ctx, 100); err == nil; batch, err = members[topic].Fetch(f.ctx, 100) {
				_ = members[topic].Ack(f.ctx, batch)
			}
		}()
		f.awaitLag(b, topic, 0)
	}
}
