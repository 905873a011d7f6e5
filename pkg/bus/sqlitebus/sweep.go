package sqlitebus

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/handraise/handraise/pkg/bus"
)

// sweepRows is the most rows that one transaction of a sweep covers, so that publishers never wait long.
const sweepRows = 5000

// Sweep does what a broker does in the background: it compacts, and drops
// expired messages. It touches no message that a role has yet to read.
func (b *Bus) Sweep(ctx context.Context, now time.Time) error {
	return b.sweep(ctx, now.Add(-bus.Retention), now.Add(-bus.Retention))
}

// Purge is Sweep without the wait for the messages that a role has read, for
// an erasure, and for a log that no server may ever sweep.
func (b *Bus) Purge(ctx context.Context, now time.Time) error {
	return b.sweep(ctx, now, now.Add(-bus.Retention))
}

func (b *Bus) sweep(ctx context.Context, workedBefore, othersBefore time.Time) error {
	for _, t := range b.topics {
		before := othersBefore
		if t.Worked {
			before = workedBefore
		}
		for more := true; more; {
			err := b.Write(ctx, func(tx *sql.Tx) (err error) {
				if t.Compacted {
					more, err = t.compact(tx)
				} else {
					more, err = t.expire(tx, before)
				}
				return err
			})
			if err != nil {
				return fmt.Errorf("sweeping %s: %w", t.Name, err)
			}
		}
	}
	return nil
}

func (t *topic) compact(tx *sql.Tx) (more bool, err error) {
	var from, acked int64
	if err := tx.QueryRow("SELECT compacted, acked FROM cursors WHERE topic = ?", t.Name).Scan(&from, &acked); err != nil || from == acked {
		return false, err
	}
	to := min(acked, from+sweepRows)
	_, err = tx.Exec(fmt.Sprintf(`
		DELETE FROM %[1]s WHERE id IN (
			SELECT old.id FROM %[1]s AS new JOIN %[1]s AS old ON old.key = new.key AND old.id < new.id
			WHERE new.id > ? AND new.id <= ?);
		UPDATE cursors SET compacted = ? WHERE topic = ?`, t.table), from, to, to, t.Name)
	return to < acked, err
}

func (t *topic) expire(tx *sql.Tx, before time.Time) (more bool, err error) {
	result, err := tx.Exec(fmt.Sprintf(`
		DELETE FROM %[1]s WHERE id IN (SELECT id FROM %[1]s ORDER BY id LIMIT ?)
		AND time < ? AND (NOT ? OR id <= (SELECT acked FROM cursors WHERE topic = ?))`, t.table),
		sweepRows, before.UnixMicro(), t.Worked, t.Name)
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
}
