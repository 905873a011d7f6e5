package kafkabus

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/bus"
)

func TestThePositionNeverPassesUnfinishedWorkNorGoesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPartition(0, 100)
		// unfinished holds every offset not yet acknowledged; the first handed of them were delivered.
		var unfinished []int64
		handed, last := 0, p.position()
		t.Repeat(map[string]func(*rapid.T){
			"fetch": func(t *rapid.T) {
				var messages []bus.Message
				next := p.next
				for _, holdsMessage := range rapid.SliceOfN(rapid.Bool(), 0, 4).Draw(t, "offsets") {
					if holdsMessage {
						messages, unfinished = append(messages, bus.Message{Offset: next}), append(unfinished, next)
					}
					next++
				}
				p.push(messages, next)
			},
			"deliver": func(t *rapid.T) {
				if handed < len(unfinished) {
					require.Equal(t, unfinished[handed], p.pop().Offset)
					handed++
				}
			},
			"acknowledge": func(t *rapid.T) {
				if n := rapid.IntRange(0, handed).Draw(t, "n"); n > 0 {
					p.ack(unfinished[n-1])
					unfinished, handed = unfinished[n:], handed-n
				}
			},
			"acknowledge from before a rebalance": func(t *rapid.T) {
				p.ack(rapid.SampledFrom([]int64{5, p.next + 5}).Draw(t, "offset"))
			},
			"": func(t *rapid.T) {
				require.GreaterOrEqual(t, p.position(), last)
				last = p.position()
				if len(unfinished) > 0 {
					require.LessOrEqual(t, last, unfinished[0])
				} else {
					require.Equal(t, p.next, last)
					require.Zero(t, p.bytes)
				}
			},
		})
	})
}
