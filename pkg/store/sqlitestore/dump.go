package sqlitestore

import (
	"context"
	"encoding/binary"
	"fmt"

	"github.com/handraise/handraise/pkg/sqlite"
	"github.com/handraise/handraise/pkg/store"
)

// partSize is the most rows in one part of a dump.
const partSize = 250

// Dump implements store.Store. It does not hold up writers.
func (s *Store) Dump(ctx context.Context, visit func(store.Part) error) error {
	var (
		path, value []byte
		n           int64
		part        = store.Part{Change: store.NewChange()}
		failure     error
	)
	flush := func() {
		if part.Change.Size() > 0 && failure == nil {
			failure = visit(part)
		}
		part.Change = store.NewChange()
	}
	err := s.Snapshot(func(q sqlite.Querier) error {
		for _, table := range []struct {
			query string
			dest  []any
			add   func(rest []byte)
		}{
			{"SELECT key, value FROM records ORDER BY key", []any{&path, &value}, func(key []byte) { part.Change.Put[string(key)] = value }},
			{"SELECT key, n FROM counters", []any{&path, &n}, func(rest []byte) {
				key, field := split(rest)
				part.Change.Add[store.Counter{Key: key, Field: string(field)}] = n
			}},
			{"SELECT key FROM members", []any{&path}, func(rest []byte) {
				index, member := split(rest)
				part.Change.Index[store.Entry{Index: index, Member: string(member)}] = true
			}},
		} {
			err := sqlite.Each(q, table.query, nil, table.dest, func() bool {
				space, rest := split(path)
				if space != part.Space || part.Change.Size() == partSize {
					flush()
				}
				part.Space = space
				table.add(rest)
				return failure == nil && ctx.Err() == nil
			})
			if err != nil {
				return fmt.Errorf("reading the store: %w", err)
			}
		}
		return ctx.Err()
	})
	if flush(); err != nil {
		return err
	}
	return failure
}

// split takes the first part off a key that join made.
func split(key []byte) (first string, rest []byte) {
	length, n := binary.Uvarint(key)
	return string(key[n:][:length]), key[n:][length:]
}
