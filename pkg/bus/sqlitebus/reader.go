package sqlitebus

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/sqlite"
)

// poll is how often a waiting reader looks for what other processes wrote.
const poll = 50 * time.Millisecond

const unbounded = math.MaxInt64

type reader struct {
	log       *Bus
	topic     *topic
	last, end int64
}

// Follow implements bus.Bus.
func (b *Bus) Follow(_ context.Context, name string, span bus.Span) (bus.Reader, error) {
	t, err := b.topic(name)
	if err != nil {
		return nil, err
	}
	newest, err := b.number("SELECT coalesce(max(id), 0) FROM " + t.table)
	if err != nil {
		return nil, err
	}
	r := &reader{log: b, topic: t, end: unbounded}
	if !span.FromStart {
		r.last = newest
	}
	if span.Bounded {
		r.end = newest
	}
	return r, nil
}

func (r *reader) Fetch(ctx context.Context, limit int) ([]bus.Message, error) {
	for ctx.Err() == nil {
		arrival := r.topic.nextArrival()
		batch, err := r.read(limit)
		switch {
		case err != nil:
			return nil, fmt.Errorf("reading %s: %w", r.topic.Name, err)
		case len(batch) > 0:
			r.last = batch[len(batch)-1].Offset
			return batch, nil
		case r.end != unbounded:
			return nil, io.EOF
		}
		select {
		case <-arrival:
		case <-time.After(poll):
		case <-ctx.Done():
		}
	}
	return nil, ctx.Err()
}

func (r *reader) read(limit int) ([]bus.Message, error) {
	var (
		batch   []bus.Message
		size    int
		micros  int64
		headers sql.RawBytes
		m       = bus.Message{Topic: r.topic.Name}
	)
	query := "SELECT id, time, key, headers, value FROM " + r.topic.table + " WHERE id > ? AND id <= ? ORDER BY id"
	err := sqlite.Each(r.log.DB, query, []any{r.last, r.end}, []any{&m.Offset, &micros, &m.Key, &headers, &m.Value}, func() bool {
		m.Time, m.Headers = time.UnixMicro(micros), unpackHeaders(headers)
		batch = append(batch, m)
		size += len(m.Value)
		return len(batch) < limit && size < bus.MaxBatchBytes
	})
	return batch, err
}

func (r *reader) Close() error { return nil }

// member works on a topic while it holds the topic's lock, which the system
// frees when a process dies. The other members stand by.
type member struct {
	reader
	lock *flock.Flock
}

// Join implements bus.Bus.
func (b *Bus) Join(_ context.Context, name string) (bus.Member, error) {
	t, err := b.topic(name)
	if err != nil {
		return nil, err
	}
	return &member{reader{log: b, topic: t, end: unbounded}, flock.New(filepath.Join(b.dir, name+".lock"))}, nil
}

func (m *member) Fetch(ctx context.Context, limit int) ([]bus.Message, error) {
	if !m.lock.Locked() {
		if _, err := m.lock.TryLockContext(ctx, poll); err != nil {
			return nil, err
		}
		acked, err := m.log.number("SELECT acked FROM cursors WHERE topic = ?", m.topic.Name)
		if err != nil {
			_ = m.lock.Unlock() // The next call starts again.
			return nil, err
		}
		m.last = acked
	}
	return m.reader.Fetch(ctx, limit)
}

func (m *member) Ack(ctx context.Context, batch []bus.Message) error {
	offset := batch[len(batch)-1].Offset
	err := m.log.Write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE cursors SET acked = max(acked, ?) WHERE topic = ?", offset, m.topic.Name)
		if err == nil && m.log.scratch {
			_, err = tx.Exec("DELETE FROM "+m.topic.table+" WHERE id <= ?", offset)
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("acknowledging %s: %w", m.topic.Name, err)
	}
	return nil
}

func (m *member) Close() error { return m.lock.Close() }
