package ingest

import (
	"context"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/postfile"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// fileBatch is the most posts of a file that are published at once.
const fileBatch = 500

// File reads a file and hands its posts to publish, as history, a batch at a
// time. A row that cannot be used goes to refuse, and the rest go on.
func File(ctx context.Context, path string, options postfile.Options,
	publish func(context.Context, []*v1.Post) error, refuse func(line int, cause error),
) error {
	var (
		batch []*v1.Post
		size  int
	)
	flush := func() error {
		posts := batch
		if batch, size = nil, 0; len(posts) == 0 {
			return nil
		}
		return publish(ctx, posts)
	}
	err := postfile.Read(path, options, func(row postfile.Row) error {
		if row.Err != nil {
			refuse(row.Line, row.Err)
			return ctx.Err()
		}
		row.Post.Backfill = true
		batch, size = append(batch, row.Post), size+len(row.Post.Body)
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
