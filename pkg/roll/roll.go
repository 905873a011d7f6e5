// Package roll remembers, on disk, the first row that gave each post of some files: to
// notice an id that is used twice, and to give the posts back in input order, at any size.
package roll

import (
	"context"
	"database/sql"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"

	"github.com/handraise/handraise/pkg/postfile"
	"github.com/handraise/handraise/pkg/sqlite"
)

// Roll is a list of posts, each once.
type Roll struct {
	db  *sqlite.DB
	dir string
}

// Entry names a post.
type Entry struct{ Course, ID string }

// Sighting is what one row said of a post.
type Sighting struct {
	Line int
	// Text and Author are checksums; Author is 0 when the row names none.
	Text, Author uint32
	// Created is in Unix seconds, or 0. Revised holds for a deletion and for a row with a time of editing.
	Created int64
	Revised bool
}

// SightingOf sums up a row.
func SightingOf(row postfile.Row) Sighting {
	p := row.Post
	return Sighting{
		Line: row.Line, Text: crc32.ChecksumIEEE([]byte(p.Title + p.Body)), Author: crc32.ChecksumIEEE([]byte(p.Author.GetId())),
		Created: p.CreatedAt.GetSeconds(), Revised: p.Deleted || p.UpdatedAt != nil,
	}
}

// Open starts a roll in a temporary folder, which Close removes.
func Open(ctx context.Context) (*Roll, error) {
	dir, err := os.MkdirTemp("", "handraise-roll-")
	if err != nil {
		return nil, err
	}
	db, err := sqlite.Open(ctx, sqlite.File{
		Path: filepath.Join(dir, "roll.db"), Scratch: true, Format: 1,
		Schema: "CREATE TABLE roll (course TEXT, id TEXT, line, text, author, created, revised, UNIQUE (course, id))",
	})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return &Roll{db, dir}, nil
}

// Close throws the roll away.
func (r *Roll) Close() error { return errors.Join(r.db.Close(), os.RemoveAll(r.dir)) }

// Add appends the posts that are not on the roll yet. If any was, it returns the first sighting of each row's post.
func (r *Roll) Add(ctx context.Context, rows []postfile.Row) (first map[Entry]Sighting, err error) {
	args, keys := make([]any, 0, 7*len(rows)), make([]any, 0, 2*len(rows))
	for _, row := range rows {
		s := SightingOf(row)
		keys = append(keys, row.Post.Course, row.Post.Id)
		args = append(args, row.Post.Course, row.Post.Id, s.Line, s.Text, s.Author, s.Created, s.Revised)
	}
	err = r.db.Write(ctx, func(tx *sql.Tx) error {
		var before, after int
		const length = "SELECT coalesce(max(rowid), 0) FROM roll"
		err := errors.Join(tx.QueryRow(length).Scan(&before), sqlite.ExecRows(tx, "INSERT OR IGNORE INTO roll VALUES %s", 7, args), tx.QueryRow(length).Scan(&after))
		if err != nil || after-before == len(rows) {
			return err
		}
		var (
			e Entry
			s Sighting
		)
		first = map[Entry]Sighting{}
		return sqlite.Batches(keys, 2, func(values string, keys []any) error {
			return sqlite.Each(tx, "SELECT roll.* FROM (VALUES "+values+") CROSS JOIN roll ON course = column1 AND id = column2", keys,
				[]any{&e.Course, &e.ID, &s.Line, &s.Text, &s.Author, &s.Created, &s.Revised}, func() bool {
					first[e] = s
					return true
				})
		})
	})
	return first, err
}

// Each visits the roll in order, a page at a time.
func (r *Roll) Each(visit func([]Entry) error) error {
	var (
		last  int64
		entry Entry
	)
	for {
		var page []Entry
		err := sqlite.Each(r.db, "SELECT rowid, course, id FROM roll WHERE rowid > ? ORDER BY rowid LIMIT 64",
			[]any{last}, []any{&last, &entry.Course, &entry.ID}, func() bool {
				page = append(page, entry)
				return true
			})
		if err != nil || len(page) == 0 {
			return err
		}
		if err := visit(page); err != nil {
			return err
		}
	}
}
