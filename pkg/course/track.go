package course

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/stream"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Track folds posts from the labelled stream into the queue and the counts.
// Where the stream's last word on a post is not the store's, it publishes the
// store's after it, so that compaction keeps the winner.
func (c Course) Track(ctx context.Context, posts []*v1.LabeledPost) error {
	if err := c.list(ctx); err != nil {
		return err
	}
	last := map[string]*v1.LabeledPost{}
	for _, p := range posts {
		last[p.Id] = p
	}
	var behind map[string]*storev1.Post
	err := c.update(ctx, func(l *ledger) error {
		l.prefetch(slices.Collect(maps.Keys(last)))
		for _, p := range posts {
			l.track(p)
		}
		behind = map[string]*storev1.Post{}
		for id, p := range last {
			// A pending version will follow of itself.
			if r := l.posts.get(id); r.Erased || r.Pending == nil && !proto.Equal(stream.Public(r.Labeled), p) {
				behind[id] = r
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return errors.Join(c.announce(ctx, posts), c.wantFlags(ctx), c.publish(ctx, behind))
}

func (l *ledger) track(p *v1.LabeledPost) {
	r := l.posts.get(p.Id)
	known := winner(r)
	switch {
	case r.Erased:
		return
	case known == nil || compareVersions(p, known) > 0:
		// The store has lost what preprocess wrote, as a replica may in a failover.
		// The post still counts, without its name and link.
		r = l.posts.edit(p.Id)
		l.file(p.Id, r, r.Owner)
		r.Written, r.Digest, known = nil, nil, p
	case p.GetVersion() != known.GetVersion(), r.Pending == nil && !laterLabels(p, known):
		return
	case p.Private && !known.Private:
		return // It was labelled while its thread seemed private, and spread has sent it again.
	}
	labeled := withLabels(known, p)
	if known != r.Labeled {
		l.nominate(labeled)
	}
	r.Pending = nil
	l.replace(p.Id, labeled, r.Written.GetAuthor())
}

func laterLabels(a, b *v1.LabeledPost) bool {
	return cmp.Or(a.LabeledAt.AsTime().Compare(b.LabeledAt.AsTime()), cmp.Compare(a.Model, b.Model)) > 0
}

// withLabels returns a copy of p with all that the classifier says taken from labels.
func withLabels(p, labels *v1.LabeledPost) *v1.LabeledPost {
	p = proto.CloneOf(p)
	p.Urgency, p.Confusion, p.Sentiment = labels.Urgency, labels.Confusion, labels.Sentiment
	p.Question, p.Blocked, p.Distress = labels.Question, labels.Blocked, labels.Distress
	p.Topic, p.Unscored, p.Model = labels.Topic, labels.Unscored, labels.Model
	p.Embedding, p.LabeledAt, p.Backfill = labels.Embedding, labels.LabeledAt, labels.Backfill
	// A reply may have been labelled before its thread was known to be private.
	if p.Private {
		p.Embedding = nil
	}
	return p
}
