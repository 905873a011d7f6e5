package course

import (
	"context"

	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/stream"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// publish tells the labelled stream what the store holds for some posts.
func (c Course) publish(ctx context.Context, posts map[string]*storev1.Post) error {
	var (
		labeled []stream.Envelope
		gone    []string
	)
	for id, r := range posts {
		if r.Labeled != nil {
			labeled = append(labeled, stream.Envelope{Post: r.Labeled})
		} else {
			gone = append(gone, id)
		}
	}
	if err := c.all.stream.Labeled(ctx, labeled); err != nil {
		return err
	}
	return c.all.stream.Erase(ctx, c.Name, gone)
}

// markUnpublished notes, in the update that changes a past post, that Flush owes the stream the change.
func (l *ledger) markUnpublished(id string) { l.tx.Index(unpublishedIndex, "\x00"+id, true) }

// Flush tells the labelled stream of every change to past posts, even one made by a process that has since died.
func (c Course) Flush(ctx context.Context) error {
	return c.walk(ctx, unpublishedIndex, store.Range{}, func(ids []string) error {
		// Publishing inside the update means that a post which changes meanwhile is published again.
		return c.update(ctx, func(l *ledger) error {
			l.tx.Load(prefixed(postKey, ids)...)
			posts := map[string]*storev1.Post{}
			for _, id := range ids {
				posts[id] = l.posts.get(id)
				l.tx.Index(unpublishedIndex, "\x00"+id, false)
			}
			// After a failed read every post looks erased.
			if err := l.tx.Err(); err != nil {
				return err
			}
			return c.publish(ctx, posts)
		})
	})
}
