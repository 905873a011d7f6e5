package poll

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/forum"
)

// Probe tries a forum as a poll would, and publishes nothing. It says what it found, and what cannot be seen.
func Probe(ctx context.Context, f forum.Forum) (found string, notes []string, err error) {
	boards, err := f.Boards(ctx, time.Time{})
	if err != nil {
		return "", nil, err
	}
	const boardsTried = 5
	found = "connected, and found no recent post"
	for _, board := range boards[:min(len(boards), boardsTried)] {
		page, err := f.List(ctx, board.ID, "")
		if err != nil {
			return "", nil, err
		}
		i := slices.IndexFunc(page.Rows, func(row forum.Row) bool { return !row.Foreign })
		if i < 0 {
			continue
		}
		thread, err := f.Read(ctx, page.Rows[i])
		if err != nil {
			return "", nil, fmt.Errorf("threads can be listed but not read: %w", err)
		}
		if found = "connected, listed the threads and read one"; thread.Unseen != "" {
			notes = append(notes, "that thread is not fully monitored: "+thread.Unseen)
		}
		break
	}
	advice, err := f.Advice(ctx)
	return found, append(notes, advice...), err
}
