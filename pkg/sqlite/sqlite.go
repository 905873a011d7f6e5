// Package sqlite opens the database files of the embedded bus and store, so that
// several processes can share them.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	_ "github.com/mattn/go-sqlite3" // The driver.
)

// File describes a database.
type File struct {
	Path string
	// Scratch gives up durability for speed, for a file that dies with its process.
	Scratch bool
	// Format is the version of Schema. A file with a later one is refused.
	Format int
	// Schema creates the tables of a new file.
	Schema string
}

// DB is a database with one writer and any number of readers.
type DB struct {
	writer, readers *sql.DB
}

// Open opens a database, creating it, for its owner's eyes only, if need be.
func Open(ctx context.Context, f File) (*DB, error) {
	db, err := open(ctx, f)
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", f.Path, err)
	}
	return db, nil
}

func open(ctx context.Context, f File) (*DB, error) {
	path, err := filepath.Abs(f.Path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// SQLite does not wait for a lock while it turns a new file to WAL, so
	// processes that start together take turns.
	turn := flock.New(path + ".lock")
	if _, err := turn.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return nil, err
	}
	defer turn.Close()
	// Closing a descriptor drops the process's locks on its file, so only a new file is touched.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	}

	options := "_journal_mode=WAL&_busy_timeout=30000&_stmt_cache_size=64&_cache_size=-8000&_mutex=no"
	if f.Scratch {
		options += "&_synchronous=OFF"
	} else {
		options += "&_synchronous=FULL&_secure_delete=on"
	}
	name := (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String()
	db := &DB{}
	if db.writer, err = sql.Open("sqlite3", name+"&_txlock=immediate"); err != nil {
		return nil, err
	}
	if db.readers, err = sql.Open("sqlite3", name); err != nil {
		return nil, err
	}
	db.writer.SetMaxOpenConns(1)
	db.readers.SetMaxOpenConns(4)
	db.readers.SetMaxIdleConns(4)
	if err := db.prepare(ctx, f); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func (db *DB) prepare(ctx context.Context, f File) error {
	var format int
	if err := db.writer.QueryRowContext(ctx, "PRAGMA user_version").Scan(&format); err != nil {
		return err
	}
	if format > f.Format {
		return fmt.Errorf("it has format %d and this Handraise reads up to %d: upgrade Handraise", format, f.Format)
	}
	if format > 0 {
		return nil
	}
	return db.Write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", f.Schema, f.Format))
		return err
	})
}

// Write runs change in a transaction, and commits it unless change fails.
func (db *DB) Write(ctx context.Context, change func(*sql.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	tx, err := db.writer.Begin()
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // The first error is the cause.
		return err
	}
	return tx.Commit()
}

// Querier is a database or a transaction.
type Querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// Query reads the database as last committed. It takes no context, because the
// driver would start a goroutine for every row to watch it.
func (db *DB) Query(query string, args ...any) (*sql.Rows, error) {
	return db.readers.Query(query, args...)
}

// Snapshot runs several queries on the database as it stood at one instant.
func (db *DB) Snapshot(read func(Querier) error) error {
	tx, err := db.readers.Begin()
	if err != nil {
		return err
	}
	return errors.Join(read(tx), tx.Rollback())
}

// Each scans the rows of a query into dest, and calls visit after each until it returns false.
func Each(q Querier, query string, args, dest []any, visit func() bool) error {
	rows, err := q.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(dest...); err != nil {
			return err
		}
		if !visit() {
			break
		}
	}
	return rows.Err()
}

// Scrub empties the write-ahead log, so that what was deleted is in no file.
func (db *DB) Scrub(ctx context.Context) error {
	var busy, frames, moved int
	if err := db.writer.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &frames, &moved); err != nil {
		return err
	}
	if busy != 0 {
		return errors.New("another process kept the write-ahead log in use")
	}
	return nil
}

// Ping checks that the file can be read.
func (db *DB) Ping(ctx context.Context) error {
	var format int
	return db.readers.QueryRowContext(ctx, "PRAGMA user_version").Scan(&format)
}

// Close closes every connection.
func (db *DB) Close() error {
	return errors.Join(db.readers.Close(), db.writer.Close())
}
