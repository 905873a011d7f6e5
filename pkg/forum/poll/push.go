package poll

import (
	"context"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/store"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Push takes a verified webhook, on any worker, and returns once it is durable.
func (s *Source) Push(ctx context.Context, event forum.Event) error {
	if event.Thread == "" {
		return nil
	}
	l, err := s.ledger(ctx)
	if err != nil {
		return err
	}
	if event.Post == nil {
		return l.update(ctx, func(tx *store.Tx) { tx.Index(doubtedIndex, event.Thread, true) })
	}
	return s.take(ctx, l, cursor{Filled: true}, sighting{thread: event.Thread, posts: []*v1.Post{event.Post}, piecemeal: true, pushed: true})
}

// readDoubted reads the threads that webhooks have left to the poller.
func (p *poller) readDoubted(ctx context.Context) error {
	threads, err := p.Store.Range(ctx, p.ledger.space, doubtedIndex, store.Range{Limit: mostExtraReads})
	if err != nil {
		return err
	}
	for _, thread := range threads {
		if err := p.readUnlisted(ctx, thread); err != nil {
			return err
		}
		if err := p.ledger.update(ctx, func(tx *store.Tx) { tx.Index(doubtedIndex, thread, false) }); err != nil {
			return err
		}
	}
	return nil
}
