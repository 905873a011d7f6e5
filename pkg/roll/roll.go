// Package roll remembers, on disk, the order in which posts were first seen, so
// that a scan of any size can give them back in input order.
package roll

import (
	"context"
	"database/sql"
	"path/filepath"

	"github.com/handraise/handraise/pkg/sqlite"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Roll is a list of posts, each once.
type Roll struct{ *sqlite.DB }

// Entry names a post.
type Entry struct{ Course, ID string }

// Open starts a roll in a folder that will be thrown away.
func Open(ctx context.Context, dir string) (Roll, error) {
	db, err := sqlite.Open(ctx, sqlite.File{
		Path: filepath.Join(dir, "roll.db"), Scratch: true, Format: 1,
		Schema: "CREATE TABLE roll (course TEXT, id TEXT, UNIQUE (course, id))",
	})
	return Roll{db}, err
}

// Add appends the posts that are not on the roll yet.
func (r Roll) Add(ctx context.Context, posts []*v1.Post) error {
	args := make([]any, 0, 2*len(posts))
	for _, p := range posts {
		args = append(args, p.Course, p.Id)
	}
	return r.Write(ctx, func(tx *sql.Tx) error { return sqlite.ExecRows(tx, "INSERT OR IGNORE INTO roll VALUES %s", 2, args) })
}

// Each visits the roll in order, a page at a time.
func (r Roll) Each(visit func([]Entry) error) error {
	var (
		last  int64
		entry Entry
	)
	for {
		var page []Entry
		err := sqlite.Each(r.DB, "SELECT rowid, course, id FROM roll WHERE rowid > ? ORDER BY rowid LIMIT 128",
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
