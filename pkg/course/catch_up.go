package course

import (
	"context"
	"errors"

	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/stream"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Relabel sends the course's posts to the classifier again, as history, except
// those whose model field passes keep. It returns how many it sent.
func (c Course) Relabel(ctx context.Context, keep func(model string) bool) (int, error) {
	sent := 0
	err := c.walk(ctx, receivedIndex, store.Range{}, func(ids []string) error {
		records, err := read[storev1.Post](ctx, c, postKey, ids)
		if err != nil {
			return err
		}
		var posts []stream.Envelope
		for _, r := range records {
			if p := r.Labeled; r.Pending != nil {
				posts = append(posts, stream.Envelope{Post: r.Pending})
			} else if p != nil && !p.Deleted && !keep(p.Model) {
				posts = append(posts, stream.Envelope{Post: withLabels(p, &v1.LabeledPost{Backfill: true})})
			}
		}
		sent += len(posts)
		return c.all.stream.Clean(ctx, posts)
	})
	return sent, err
}

// Republish puts every post on a new bus: those with labels on the labelled stream, and the others before the classifier.
func (c Course) Republish(ctx context.Context) error {
	err := c.walk(ctx, receivedIndex, store.Range{}, func(ids []string) error {
		records, err := read[storev1.Post](ctx, c, postKey, ids)
		posts := map[string]*storev1.Post{}
		for i, r := range records {
			if r.Pending == nil {
				posts[ids[i]] = r
			}
		}
		return errors.Join(err, c.publish(ctx, posts))
	})
	if err == nil {
		_, err = c.Relabel(ctx, func(string) bool { return true })
	}
	return err
}

// CatchUp makes past posts, in the store and on the labelled stream, follow every
// change of settings. It is quick when there is nothing to do.
func (c Course) CatchUp(ctx context.Context) error {
	if err := errors.Join(c.Apply(ctx), c.Flush(ctx)); err != nil {
		return err
	}
	s, err := c.settings(ctx)
	if err != nil || s.Mislabelled == 0 {
		return err
	}
	if _, err := c.Relabel(ctx, tuningOf(s).follows); err != nil {
		return err
	}
	return c.update(ctx, func(l *ledger) error {
		if l.settings.get("").Mislabelled == s.Mislabelled {
			l.settings.edit("").Mislabelled = 0
		}
		return nil
	})
}

// CatchUpChanged calls CatchUp for the courses whose settings have changed since it last ran.
func (cs *Courses) CatchUpChanged(ctx context.Context) error {
	names, err := cs.store.Range(ctx, store.Global, choresIndex, store.Range{})
	for _, name := range names {
		c := cs.Course(name)
		// Leaving the index first means that a change made meanwhile gets a turn of its own.
		err = errors.Join(err, c.enter(ctx, choresIndex, false), c.CatchUp(ctx))
	}
	return err
}
