//go:build cluster

package redisstore

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/store"
)

func record(n int) []byte { return fmt.Appendf(nil, "%700d", n) }

// reportServerTime adds the processor time that Redis used, which other load on the machine affects less.
func reportServerTime(b *testing.B, s *Store) func() {
	used := func() (seconds float64) {
		cpu := s.client.InfoMap(b.Context(), "cpu").Val()["CPU"]
		for _, name := range []string{"used_cpu_sys", "used_cpu_user"} {
			n, err := strconv.ParseFloat(cpu[name], 64)
			require.NoError(b, err)
			seconds += n
		}
		return seconds
	}
	before := used()
	return func() { b.ReportMetric((used()-before)*1000/float64(b.N), "redis-cpu-ms/op") }
}

// BenchmarkUpdate reads 700 records of 700 bytes, writes 400, and touches 600 counters and 600 index members.
func BenchmarkUpdate(b *testing.B) {
	s, keys, round := fresh(b, shared()), make([]string, 700), 0
	for i := range keys {
		keys[i] = fmt.Sprint("post:", i)
	}
	defer reportServerTime(b, s)()
	for b.Loop() {
		round++
		require.NoError(b, store.Update(b.Context(), s, space, func(tx *store.Tx) error {
			tx.Load(keys...)
			for i := range 400 {
				tx.Put(keys[(round*400+i)%len(keys)], record(round*400+i))
			}
			for i := range 600 {
				tx.Add(fmt.Sprint("learner:", i/2), fmt.Sprint("level", i%2), 1)
				tx.Index(fmt.Sprint("index:", i%4), fmt.Sprintf("%020d:%d", round, i), true)
			}
			return nil
		}))
	}
}

// BenchmarkRecords reads 20,000 records of 700 bytes.
func BenchmarkRecords(b *testing.B) {
	s, keys, change := fresh(b, shared()), make([]string, 20_000), store.Change{Put: map[string][]byte{}}
	for i := range keys {
		keys[i] = fmt.Sprint("post:", i)
		change.Put[keys[i]] = record(i)
	}
	require.NoError(b, s.Commit(b.Context(), space, &change))
	defer reportServerTime(b, s)()
	for b.Loop() {
		_, err := s.Records(b.Context(), space, keys)
		require.NoError(b, err)
	}
}
