//go:build cluster

package kafkabus

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/bus"
)

func (m *member) owned() (ids []int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, p := range m.partitions {
		if !m.paused {
			ids = append(ids, p.id)
		}
	}
	return ids
}

func (f *fixture) inPartition(id int, messages []bus.Message) []bus.Message {
	kept := slices.DeleteFunc(slices.Clone(messages), func(m bus.Message) bool { return m.Partition != id })
	require.Greater(f.t, len(kept), 2)
	return kept
}

func TestALateAckForALostPartitionNeitherRewindsNorSkips(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{Partitions: 2})
	require.NoError(t, b.Publish(f.ctx, numbered(bus.Raw, 0, 40)))
	slow := f.join(b, bus.Raw)
	held := f.take(slow, 40)

	quick := f.join(b, bus.Raw)
	f.await(func() bool { return len(slow.owned()) == 1 && len(quick.owned()) == 1 })
	lost, kept := f.inPartition(quick.owned()[0], held), f.inPartition(slow.owned()[0], held)
	again := f.take(quick, len(lost))
	require.Equal(t, values(lost), values(again))
	require.NoError(t, quick.Ack(f.ctx, again[:2]))
	f.awaitLag(b, bus.Raw, 38)

	// One commit carries all that these change, so the lag passes through no other value.
	require.NoError(t, slow.Ack(f.ctx, lost[:1]))
	require.NoError(t, slow.Ack(f.ctx, lost))
	require.NoError(t, slow.Ack(f.ctx, kept))
	require.NoError(t, slow.Close())
	lag, err := b.Lag(f.ctx, bus.Raw)
	require.NoError(t, err)
	require.EqualValues(t, len(lost)-2, lag)
}

func TestAMemberThatJoinsCausesNoRepeats(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{Partitions: 2})
	require.NoError(t, b.Publish(f.ctx, numbered(bus.Raw, 0, 40)))
	first := f.join(b, bus.Raw)
	done := f.take(first, 10)
	require.NoError(t, first.Ack(f.ctx, done))
	second := f.join(b, bus.Raw)
	f.await(func() bool { return len(first.owned()) == 1 && len(second.owned()) == 1 })

	all := f.history(b, bus.Raw)
	for _, m := range []*member{first, second} {
		rest := slices.DeleteFunc(f.inPartition(m.owned()[0], all), func(m bus.Message) bool { return slices.Contains(values(done), string(m.Value)) })
		require.Equal(t, values(rest), values(f.take(m, len(rest))))
	}
}

func TestADeadMembersPartitionsAreTakenOver(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{})
	require.NoError(t, b.Publish(f.ctx, numbered(bus.Raw, 0, 30)))
	// A session that never sends a heartbeat is all that a broker sees of kill -9.
	dead := session{bus: b, topic: bus.Raw}
	f.await(func() bool {
		offsets, err := dead.join(f.ctx)
		return err == nil && len(offsets) == 3
	})
	died := time.Now()

	// A member that is waiting for the dead one can still leave.
	require.NoError(t, f.join(b, bus.Raw).Close())
	require.Len(t, f.take(f.join(b, bus.Raw), 30), 30)
	t.Log("taken over after", time.Since(died))
}

func TestNewPartitionsAreNoticed(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{Partitions: 1})
	m := f.join(b, bus.Raw)
	follower, err := b.Follow(f.ctx, bus.Raw, bus.Span{})
	require.NoError(t, err)
	f.await(func() bool { return len(m.owned()) == 1 })

	_, err = f.admin.CreatePartitions(f.ctx, 2, f.prefix+bus.Raw)
	require.NoError(t, err)
	f.await(func() bool {
		leaders, _ := b.leaders(f.ctx, bus.Raw)
		return len(leaders) == 3
	})
	f.produce(f.manual(), 2, "in the new one")
	require.Equal(t, []string{"in the new one"}, values(f.take(m, 1)))
	require.Equal(t, []string{"in the new one"}, values(f.take(follower, 1)))
}

func TestClosingTheBusCommitsAndEndsItsReaders(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	b := f.open(Config{})
	require.NoError(t, b.Publish(f.ctx, numbered(bus.Raw, 0, 30)))
	m := f.join(b, bus.Raw)
	require.NoError(t, m.Ack(f.ctx, f.take(m, 20)))
	began := time.Now()
	require.NoError(t, b.Close())
	t.Log("closed in", time.Since(began))

	_, err := m.Fetch(context.Background(), 1)
	require.ErrorIs(t, err, errClosed)
	require.ErrorIs(t, b.Publish(f.ctx, numbered(bus.Raw, 0, 1)), errClosed)
	lag, err := f.open(Config{}).Lag(f.ctx, bus.Raw)
	require.NoError(t, err)
	require.EqualValues(t, 10, lag)
	groups, err := f.admin.DescribeGroups(f.ctx, f.prefix+"handraise.posts.raw")
	require.NoError(t, err)
	require.Equal(t, "Empty", groups[f.prefix+"handraise.posts.raw"].State)
}
