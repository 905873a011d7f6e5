//go:build cluster

package kafkabus

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/bus"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkHop publishes, fetches and acknowledges messages of 700 bytes, over 12 partitions.
func BenchmarkHop(b *testing.B) {
	for name, size := range map[string]int{"one": 1, "batch of 500": 500} {
		b.Run(name, func(b *testing.B) {
			f := newFixture(b, shared())
			kafka := f.open(Config{Partitions: defaultPartitions})
			m, messages := f.join(kafka, bus.Clean), numbered(bus.Clean, 0, size)
			for i := range messages {
				messages[i].Value, messages[i].Headers = make([]byte, 700), map[string]string{"course": "stats101"}
			}
			var delays []time.Duration
			hop := func() {
				began := time.Now()
				require.NoError(b, kafka.Publish(f.ctx, messages))
				require.NoError(b, m.Ack(f.ctx, f.take(m, size)))
				delays = append(delays, time.Since(began))
			}
			hop()
			delays = nil
			cpu := cpuTime(b)
			for b.Loop() {
				hop()
			}
			slices.Sort(delays)
			b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(b.N*size)/b.Elapsed().Seconds(), "msg/s")
			b.ReportMetric(float64(b.N*size)/(cpuTime(b)-cpu).Seconds(), "msg/client-cpu-s")
		})
	}
}
