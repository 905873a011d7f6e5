// Package sqlitebus is the embedded bus: an append-only log in one SQLite file
// that several processes may share.
package sqlitebus

import (
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/sqlite"
)

// Bus implements bus.Bus. Each topic is a table whose row ids are the offsets.
type Bus struct {
	*sqlite.DB
	dir     string
	scratch bool
	topics  map[string]*topic
}

type topic struct {
	bus.Topic
	table string

	mu      sync.Mutex
	arrival chan struct{}
}

// Open opens the log in a folder. A scratch log is fast, is not durable, and
// drops each message once it is acknowledged.
func Open(ctx context.Context, dir string, scratch bool) (*Bus, error) {
	b := &Bus{dir: dir, scratch: scratch, topics: map[string]*topic{}}
	schema := []string{"CREATE TABLE cursors (topic TEXT PRIMARY KEY, acked INTEGER DEFAULT 0, compacted INTEGER DEFAULT 0)"}
	for _, spec := range bus.Topics() {
		t := &topic{Topic: spec, table: strings.ReplaceAll(spec.Name, ".", "_"), arrival: make(chan struct{})}
		b.topics[spec.Name] = t
		schema = append(schema,
			"CREATE TABLE "+t.table+" (id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER, key BLOB, headers BLOB, value BLOB)",
			"INSERT INTO cursors (topic) VALUES ('"+spec.Name+"')")
		if spec.Compacted && !scratch {
			schema = append(schema, "CREATE INDEX "+t.table+"_key ON "+t.table+" (key)")
		}
	}
	var err error
	b.DB, err = sqlite.Open(ctx, sqlite.File{
		Path: Path(dir), Scratch: scratch, Format: 1, Schema: strings.Join(schema, ";"),
	})
	return b, err
}

// Path is the log's file in a folder.
func Path(dir string) string { return filepath.Join(dir, "bus.db") }

func (b *Bus) topic(name string) (*topic, error) {
	if t, ok := b.topics[name]; ok {
		return t, nil
	}
	return nil, fmt.Errorf("there is no topic %q", name)
}

// Publish implements bus.Bus. A tombstone erases the earlier messages of its key at once.
func (b *Bus) Publish(ctx context.Context, messages []bus.Message) error {
	if len(messages) == 0 {
		return nil
	}
	now := time.Now().UnixMicro()
	rows := map[*topic][]any{}
	erased := map[*topic][]any{}
	for _, m := range messages {
		t, err := b.topic(m.Topic)
		if err != nil {
			return err
		}
		var value any
		if m.Value != nil {
			value = m.Value
		} else if t.Compacted {
			erased[t] = append(erased[t], m.Key)
		}
		rows[t] = append(rows[t], now, m.Key, packHeaders(m.Headers), value)
	}
	err := b.Write(ctx, func(tx *sql.Tx) error {
		for t, args := range rows {
			if err := sqlite.ExecRows(tx, "DELETE FROM "+t.table+" WHERE key IN (%s)", 1, erased[t]); err != nil {
				return err
			}
			if err := sqlite.ExecRows(tx, "INSERT INTO "+t.table+" (time, key, headers, value) VALUES %s", 4, args); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("writing to the log: %w", err)
	}
	for t := range rows {
		t.announce()
	}
	return nil
}

// announce wakes the readers in this process. Those in others poll.
func (t *topic) announce() {
	t.mu.Lock()
	defer t.mu.Unlock()
	close(t.arrival)
	t.arrival = make(chan struct{})
}

func (t *topic) nextArrival() <-chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.arrival
}

// Lag implements bus.Bus.
func (b *Bus) Lag(_ context.Context, name string) (int64, error) {
	t, err := b.topic(name)
	if err != nil {
		return 0, err
	}
	// Tombstones at the end are no work that anybody waits for.
	return b.number(`SELECT coalesce((SELECT id - acked FROM `+t.table+` WHERE id > acked AND (value IS NOT NULL OR NOT ?) ORDER BY id DESC LIMIT 1), 0)
		FROM cursors WHERE topic = ?`, t.Compacted, name)
}

func (b *Bus) number(query string, args ...any) (int64, error) {
	var n int64
	if err := sqlite.Each(b.DB, query, args, []any{&n}, func() bool { return false }); err != nil {
		return 0, fmt.Errorf("reading the log: %w", err)
	}
	return n, nil
}
