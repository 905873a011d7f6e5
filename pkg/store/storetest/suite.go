// Package storetest is the conformance suite that every store must pass.
package storetest

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/handraise/handraise/pkg/store"
)

// Run checks the contract. open returns an empty store and closes it after the test.
func Run(t *testing.T, open func(*testing.T) store.Store) {
	for name, test := range map[string]func(*testing.T, store.Store){
		"records are written, read and deleted": records,
		"a conflict changes nothing":            conflict,
		"counters add up and vanish at zero":    counters,
		"indexes are read in byte order":        indexes,
		"spaces with odd names stay apart":      spaces,
		"concurrent updates lose nothing":       concurrent,
		"a large change is one commit":          large,
		"a dump is of one instant":              dump,
	} {
		t.Run(name, func(t *testing.T) { test(t, open(t)) })
	}
}

const space = "stats101"

func write(t *testing.T, s store.Store, space string, compute func(*store.Tx)) {
	t.Helper()
	require.NoError(t, store.Update(t.Context(), s, space, func(tx *store.Tx) error {
		compute(tx)
		return nil
	}))
}

type contents struct {
	record  string
	counter int64
	members []string
}

// read returns the record "r", the counter "c" and the index "i" of a space.
func read(t *testing.T, s store.Store, space string) contents {
	t.Helper()
	values, err := s.Records(t.Context(), space, []string{"r"})
	require.NoError(t, err)
	counts, err := s.Counters(t.Context(), space, []string{"c"})
	require.NoError(t, err)
	members, err := s.Range(t.Context(), space, "i", store.Range{})
	require.NoError(t, err)
	return contents{string(values[0]), counts[0]["n"], append([]string(nil), members...)}
}

func records(t *testing.T, s store.Store) {
	require.NoError(t, s.Ping(t.Context()))
	binary, big := []byte("\x00\xff\r\n"), bytes.Repeat([]byte("x"), 3<<20)
	write(t, s, space, func(tx *store.Tx) {
		tx.Put("a\x00{b}", binary)
		tx.Put("big", big)
		tx.Put("gone", binary)
	})
	write(t, s, space, func(tx *store.Tx) { tx.Put("gone", nil) })
	values, err := s.Records(t.Context(), space, []string{"big", "gone", "a\x00{b}", "never", "a\x00{b}"})
	require.NoError(t, err)
	require.Equal(t, [][]byte{big, nil, binary, nil, binary}, values)
	values, err = s.Records(t.Context(), space, nil)
	require.NoError(t, err)
	require.Empty(t, values)
}

func conflict(t *testing.T, s store.Store) {
	write(t, s, space, func(tx *store.Tx) { tx.Put("r", []byte("one")) })
	for _, expect := range []map[string][]byte{{"r": []byte("two")}, {"r": nil}, {"other": []byte("one")}} {
		require.ErrorIs(t, s.Commit(t.Context(), space, &store.Change{Expect: expect}), store.ErrConflict)
		require.ErrorIs(t, s.Commit(t.Context(), space, &store.Change{
			Expect: expect,
			Put:    map[string][]byte{"r": []byte("three")},
			Add:    map[store.Counter]int64{{Key: "c", Field: "n"}: 1},
			Index:  map[store.Entry]bool{{Index: "i", Member: "m"}: true},
		}), store.ErrConflict)
		require.Equal(t, contents{record: "one"}, read(t, s, space))
	}
}

func counters(t *testing.T, s store.Store) {
	for _, n := range []int64{5, -2} {
		write(t, s, space, func(tx *store.Tx) {
			tx.Add("c", "kept \x00é", n)
			tx.Add("c", "huge", n<<40)
		})
	}
	write(t, s, space, func(tx *store.Tx) { tx.Add("c", "zero", 4) })
	write(t, s, space, func(tx *store.Tx) { tx.Add("c", "zero", -4) })
	counts, err := s.Counters(t.Context(), space, []string{"never", "c"})
	require.NoError(t, err)
	require.Empty(t, counts[0])
	require.Equal(t, map[string]int64{"kept \x00é": 3, "huge": 3 << 40}, counts[1])
}

func indexes(t *testing.T, s store.Store) {
	all := []string{"(", "+", "B", "a", "a\x00z", "ab", "b", "é", "\xff\xff"}
	for range 2 {
		write(t, s, space, func(tx *store.Tx) {
			for _, member := range append([]string{"removed"}, all...) {
				tx.Index("i", member, true)
			}
			tx.Index("i2", "elsewhere", true)
		})
	}
	write(t, s, space, func(tx *store.Tx) {
		tx.Index("i", "removed", false)
		tx.Index("i", "never there", false)
	})
	for r, want := range map[store.Range][]string{
		{}:                    all,
		{Limit: 2}:            all[:2],
		{From: "+", To: "ab"}: all[1:5],
		{From: "b"}:           all[6:],
		store.Prefix("a"):     all[3:6],
	} {
		got, err := s.Range(t.Context(), space, "i", r)
		require.NoError(t, err)
		require.Equal(t, want, got, "%+v", r)
	}
	var walked []string
	for page, err := range store.Pages(t.Context(), s, space, "i", store.Range{Limit: 2}) {
		require.NoError(t, err)
		walked = append(walked, page...)
	}
	require.Equal(t, all, walked)
}

func spaces(t *testing.T, s store.Store) {
	names := []string{store.Global, "a", "A", "a/b+c", "{a}", "a}", "}", "a%7D", "a}:r", "a:r", "a\x00", "*", "global", "_"}
	for i, name := range names {
		write(t, s, name, func(tx *store.Tx) {
			tx.Put("r", []byte("of "+name))
			tx.Add("c", "n", int64(i+1))
			tx.Index("i", "in "+name, true)
		})
	}
	for i, name := range names {
		require.Equal(t, contents{"of " + name, int64(i + 1), []string{"in " + name}}, read(t, s, name))
	}
}

func concurrent(t *testing.T, s store.Store) {
	var workers errgroup.Group
	for range 100 {
		workers.Go(func() error {
			return store.Update(t.Context(), s, space, func(tx *store.Tx) error {
				n := len(tx.Get("r"))
				tx.Put("r", bytes.Repeat([]byte("x"), n+1))
				tx.Add("c", "n", 1)
				tx.Index("i", strconv.Itoa(n), true)
				return nil
			})
		})
	}
	require.NoError(t, workers.Wait())
	got := read(t, s, space)
	require.Len(t, got.record, 100)
	require.EqualValues(t, 100, got.counter)
	require.Len(t, got.members, 100)

	refusal := errors.New("refused")
	require.ErrorIs(t, store.Update(t.Context(), s, space, func(tx *store.Tx) error {
		tx.Put("r", nil)
		return refusal
	}), refusal)
	require.Equal(t, got, read(t, s, space))
}

func large(t *testing.T, s store.Store) {
	keys := make([]string, 20_000)
	for i := range keys {
		keys[i] = fmt.Sprintf("k%05d", i)
	}
	write(t, s, space, func(tx *store.Tx) {
		tx.Load(keys...)
		for _, key := range keys {
			tx.Put(key, []byte(key))
			tx.Add("c", key, 1)
			tx.Index("i", key, true)
		}
	})
	values, err := s.Records(t.Context(), space, keys)
	require.NoError(t, err)
	for i, key := range keys {
		require.Equal(t, key, string(values[i]))
	}
	counts, err := s.Counters(t.Context(), space, []string{"c"})
	require.NoError(t, err)
	require.Len(t, counts[0], len(keys))
	require.Equal(t, keys, read(t, s, space).members)
}

func dump(t *testing.T, s store.Store) {
	spaces := []string{store.Global, "a}:{b %41\x01"}
	step := func() {
		for _, space := range spaces {
			write(t, s, space, func(tx *store.Tx) {
				n := len(tx.Get("r"))
				tx.Put("r", bytes.Repeat([]byte("x"), n+1))
				tx.Add("c", "n", 1)
				tx.Index("i", strconv.Itoa(n), true)
			})
		}
	}
	step()
	dumped, disturbed := map[string]contents{}, false
	require.NoError(t, s.Dump(t.Context(), func(part store.Part) error {
		if !disturbed {
			disturbed = true
			step()
		}
		if part.Again {
			delete(dumped, part.Space)
		}
		c := dumped[part.Space]
		c.record += string(part.Change.Put["r"])
		for _, n := range part.Change.Add {
			c.counter += n
		}
		for entry := range part.Change.Index {
			c.members = append(c.members, entry.Member)
		}
		dumped[part.Space] = c
		return nil
	}))
	require.Len(t, dumped, len(spaces))
	for _, space := range spaces {
		require.NotEmpty(t, dumped[space].record)
		require.Len(t, dumped[space].members, len(dumped[space].record))
		require.EqualValues(t, len(dumped[space].record), dumped[space].counter)
	}
}
