// Package sqlitestore is the embedded store: one SQLite file that several processes may share.
package sqlitestore

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/handraise/handraise/pkg/sqlite"
	"github.com/handraise/handraise/pkg/store"
)

// Every key is a path (see join), so each table is ordered as the contract asks.
const schema = `
CREATE TABLE records (key BLOB NOT NULL UNIQUE, value BLOB NOT NULL);
CREATE TABLE counters (key BLOB PRIMARY KEY, n INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE members (key BLOB PRIMARY KEY) WITHOUT ROWID;
CREATE TRIGGER drop_zero AFTER UPDATE ON counters WHEN new.n = 0
BEGIN DELETE FROM counters WHERE key = new.key; END`

// Store implements store.Store.
type Store struct {
	*sqlite.DB
}

// Open opens the store in a folder. A scratch store is fast and not durable.
func Open(ctx context.Context, dir string, scratch bool) (*Store, error) {
	db, err := sqlite.Open(ctx, sqlite.File{Path: Path(dir), Scratch: scratch, Format: 1, Schema: schema})
	return &Store{db}, err
}

// Path is the store's file in a folder.
func Path(dir string) string { return filepath.Join(dir, "store.db") }

// join makes one key of several parts. All but the last carry their length, so
// keys with different leading parts never interleave.
func join(parts ...string) []byte {
	size := 0
	for _, part := range parts {
		size += len(part) + 2
	}
	key := make([]byte, 0, size)
	for _, part := range parts[:len(parts)-1] {
		key = append(binary.AppendUvarint(key, uint64(len(part))), part...)
	}
	return append(key, parts[len(parts)-1]...)
}

// after returns the least key above every key that has the prefix.
func after(prefix []byte) []byte {
	end := slices.Clone(prefix)
	for end[len(end)-1] == 0xff {
		end = end[:len(end)-1]
	}
	end[len(end)-1]++
	return end
}

// Records implements store.Store.
func (s *Store) Records(_ context.Context, space string, keys []string) ([][]byte, error) {
	values := make([][]byte, len(keys))
	err := lookUp(s.DB, space, keys, func(i int, value []byte) { values[i] = bytes.Clone(value) })
	if err != nil {
		return nil, fmt.Errorf("reading records: %w", err)
	}
	return values, nil
}

// lookUp calls found with the position and value of each key that has a record.
// The value is valid only during the call.
func lookUp(q sqlite.Querier, space string, keys []string, found func(int, []byte)) error {
	args := make([]any, 0, 2*len(keys))
	for i, key := range keys {
		args = append(args, int64(i), join(space, key))
	}
	var (
		position int
		value    sql.RawBytes
	)
	return sqlite.Batches(args, 2, func(rows string, args []any) error {
		query := "SELECT column1, value FROM (VALUES " + rows + ") CROSS JOIN records ON key = column2"
		return sqlite.Each(q, query, args, []any{&position, &value}, func() bool {
			found(position, value)
			return true
		})
	})
}

// Counters implements store.Store.
func (s *Store) Counters(_ context.Context, space string, keys []string) ([]map[string]int64, error) {
	sets := make([]map[string]int64, len(keys))
	var (
		path sql.RawBytes
		n    int64
	)
	for i, key := range keys {
		sets[i] = map[string]int64{}
		prefix := join(space, key, "")
		err := sqlite.Each(s.DB, "SELECT key, n FROM counters WHERE key >= ? AND key < ?",
			[]any{prefix, after(prefix)}, []any{&path, &n}, func() bool {
				sets[i][string(path[len(prefix):])] = n
				return true
			})
		if err != nil {
			return nil, fmt.Errorf("reading counters: %w", err)
		}
	}
	return sets, nil
}

// Range implements store.Store.
func (s *Store) Range(_ context.Context, space, index string, r store.Range) ([]string, error) {
	prefix := join(space, index, "")
	end := after(prefix)
	if r.To != "" {
		end = join(space, index, r.To)
	}
	var (
		members []string
		path    sql.RawBytes
	)
	err := sqlite.Each(s.DB, "SELECT key FROM members WHERE key >= ? AND key < ? ORDER BY key",
		[]any{join(space, index, r.From), end}, []any{&path}, func() bool {
			members = append(members, string(path[len(prefix):]))
			return len(members) != r.Limit
		})
	if err != nil {
		return nil, fmt.Errorf("reading an index: %w", err)
	}
	return members, nil
}

// Commit implements store.Store.
func (s *Store) Commit(ctx context.Context, space string, change *store.Change) error {
	var put, deleted, added, inserted, removed []any
	for key, value := range change.Put {
		if value == nil {
			deleted = append(deleted, join(space, key))
		} else {
			put = append(put, join(space, key), value)
		}
	}
	for counter, n := range change.Add {
		if n != 0 {
			added = append(added, join(space, counter.Key, counter.Field), n)
		}
	}
	for entry, present := range change.Index {
		if key := join(space, entry.Index, entry.Member); present {
			inserted = append(inserted, key)
		} else {
			removed = append(removed, key)
		}
	}
	err := s.Write(ctx, func(tx *sql.Tx) error {
		if err := check(tx, space, change.Expect); err != nil {
			return err
		}
		for _, step := range []struct {
			statement string
			width     int
			args      []any
		}{
			{"INSERT INTO records VALUES %s ON CONFLICT DO UPDATE SET value = excluded.value", 2, put},
			{"DELETE FROM records WHERE key IN (%s)", 1, deleted},
			{"INSERT INTO counters VALUES %s ON CONFLICT DO UPDATE SET n = n + excluded.n", 2, added},
			{"INSERT OR IGNORE INTO members VALUES %s", 1, inserted},
			{"DELETE FROM members WHERE key IN (%s)", 1, removed},
		} {
			if err := sqlite.ExecRows(tx, step.statement, step.width, step.args); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("writing to the store: %w", err)
	}
	return nil
}

func check(tx *sql.Tx, space string, expect map[string][]byte) error {
	keys := slices.Collect(maps.Keys(expect))
	unseen, differs := 0, false
	for _, value := range expect {
		if value != nil {
			unseen++
		}
	}
	err := lookUp(tx, space, keys, func(i int, value []byte) {
		unseen--
		differs = differs || !bytes.Equal(value, expect[keys[i]])
	})
	if err == nil && (differs || unseen != 0) {
		return store.ErrConflict
	}
	return err
}
