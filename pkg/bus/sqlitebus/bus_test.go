package sqlitebus_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/bus/bustest"
	"github.com/handraise/handraise/pkg/bus/sqlitebus"
)

func open(t *testing.T, scratch bool) *sqlitebus.Bus {
	b, err := sqlitebus.Open(t.Context(), t.TempDir(), scratch)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, b.Close()) })
	return b
}

func TestConformance(t *testing.T) {
	bustest.Run(t, func(t *testing.T) bus.Bus { return open(t, false) })
}

func TestConformanceOfAScratchLog(t *testing.T) {
	bustest.Run(t, func(t *testing.T) bus.Bus { return open(t, true) })
}

// publish sends each value under its first letter as the key, and acknowledges the first acked of them.
func publish(t *testing.T, b bus.Bus, topic string, acked int, values ...string) {
	for _, value := range values {
		require.NoError(t, b.Publish(t.Context(), []bus.Message{{Topic: topic, Key: []byte(value[:1]), Value: []byte(value)}}))
	}
	if acked == 0 {
		return
	}
	member, err := b.Join(t.Context(), topic)
	require.NoError(t, err)
	defer member.Close()
	batch, err := member.Fetch(t.Context(), acked)
	require.NoError(t, err)
	require.NoError(t, member.Ack(t.Context(), batch))
}

func kept(t *testing.T, b bus.Bus, topic string) (values []string) {
	require.NoError(t, bus.Each(t.Context(), b, topic, bus.Span{FromStart: true, Bounded: true}, func(batch []bus.Message) error {
		for _, m := range batch {
			values = append(values, string(m.Value))
		}
		return nil
	}))
	return values
}

func TestOnlyMessagesThatWereReadExpire(t *testing.T) {
	b := open(t, false)
	publish(t, b, bus.Raw, 1, "read", "unread")
	publish(t, b, bus.Dead, 0, "dead")

	require.NoError(t, b.Sweep(t.Context(), time.Now().Add(bus.Retention-time.Hour)))
	require.Equal(t, []string{"read", "unread"}, kept(t, b, bus.Raw))
	require.Equal(t, []string{"dead"}, kept(t, b, bus.Dead))

	require.NoError(t, b.Sweep(t.Context(), time.Now().Add(bus.Retention+time.Hour)))
	require.Equal(t, []string{"unread"}, kept(t, b, bus.Raw))
	require.Empty(t, kept(t, b, bus.Dead))
}

func TestCompactionKeepsTheLastOfEachKeyAndWhatIsUnread(t *testing.T) {
	b := open(t, false)
	publish(t, b, bus.Labeled, 3, "a1", "b1", "a2", "c1", "c2")
	require.NoError(t, b.Sweep(t.Context(), time.Now().Add(100*bus.Retention)))
	require.Equal(t, []string{"b1", "a2", "c1", "c2"}, kept(t, b, bus.Labeled))
}

func TestATombstoneErasesItsKeyAtOnce(t *testing.T) {
	b := open(t, false)
	publish(t, b, bus.Labeled, 0, "a1", "b1", "a2")
	require.NoError(t, b.Publish(t.Context(), []bus.Message{{Topic: bus.Labeled, Key: []byte("a")}}))
	require.Equal(t, []string{"b1", ""}, kept(t, b, bus.Labeled))
}
