package ingest

import (
	"context"
	"fmt"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/postfile"
	"github.com/handraise/handraise/pkg/roll"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// fileBatch is the most posts of a file that are published at once.
const fileBatch = 500

// Files reads files that belong together.
type Files struct {
	Roll *roll.Roll
	// Publish is given the posts, as history, a batch at a time.
	Publish func(context.Context, []*v1.Post) error
	// Refuse is told of a row that cannot be used, and Doubt of one that is used but may not count.
	Refuse, Doubt func(line int, cause error)
}

// File reads a file on its own. Doubts are told to refuse as well.
func File(ctx context.Context, path string, options postfile.Options,
	publish func(context.Context, []*v1.Post) error, refuse func(line int, cause error),
) error {
	seen, err := roll.Open(ctx)
	if err != nil {
		return err
	}
	defer seen.Close()
	return Files{seen, publish, refuse, refuse}.Read(ctx, path, options)
}

// Read reads one file. After a row that cannot be used, the rest go on.
func (f Files) Read(ctx context.Context, path string, options postfile.Options) error {
	var (
		batch []postfile.Row
		size  int
	)
	flush := func() error {
		rows := batch
		batch, size = nil, 0
		return f.publish(ctx, rows)
	}
	err := postfile.Read(path, options, func(row postfile.Row) error {
		if row.Err != nil {
			f.Refuse(row.Line, row.Err)
			return ctx.Err()
		}
		batch, size = append(batch, row), size+len(row.Post.Body)
		if len(batch) < fileBatch && size < bus.MaxBatchBytes {
			return nil
		}
		return flush()
	})
	// What was read before a file turned out to be damaged still counts.
	if failure := flush(); failure != nil {
		return failure
	}
	return err
}

func (f Files) publish(ctx context.Context, rows []postfile.Row) error {
	if len(rows) == 0 {
		return nil
	}
	first, err := f.Roll.Add(ctx, rows)
	if err != nil {
		return err
	}
	posts := make([]*v1.Post, 0, len(rows))
	for _, row := range rows {
		if earlier, ok := first[roll.Entry{Course: row.Post.Course, ID: row.Post.Id}]; !ok || f.sharesID(row, earlier) {
			row.Post.Backfill, posts = true, append(posts, row.Post)
		}
	}
	return f.Publish(ctx, posts)
}

// sharesID tells whether a row may be a version of the post that first had its id. Ids that
// start again in each thread or file would otherwise make one post hide another without a word.
func (f Files) sharesID(row postfile.Row, earlier roll.Sighting) bool {
	switch now := roll.SightingOf(row); {
	case now.Text == earlier.Text || now.Revised || earlier.Revised:
	case now.Author != earlier.Author && now.Author != 0 && earlier.Author != 0:
		f.Refuse(row.Line, fmt.Errorf("the id %q is that of another author's post, first seen at line %d: make ids unique in a course, or remove the column", row.Post.Id, earlier.Line))
		return false
	case now.Created == earlier.Created:
		f.Doubt(row.Line, fmt.Errorf("the id %q was first seen at line %d with other text, and no updated_at says which is the edit: only one of them counts", row.Post.Id, earlier.Line))
	}
	return true
}
