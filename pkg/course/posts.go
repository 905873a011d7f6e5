package course

import (
	"context"
	"time"

	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/stream"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Posts returns posts as analysts may see them, with nil for one that is deleted, erased or has no labels yet.
func (c Course) Posts(ctx context.Context, ids []string) ([]*v1.LabeledPost, error) {
	records, err := read[storev1.Post](ctx, c, postKey, ids)
	posts := make([]*v1.LabeledPost, len(records))
	for i, r := range records {
		posts[i] = exported(r)
	}
	return posts, err
}

// EachPost visits every post that Posts would return, in the order received, with its Owner.
func (c Course) EachPost(ctx context.Context, visit func(p *v1.LabeledPost, owner string) error) error {
	return c.walk(ctx, receivedIndex, store.Range{}, func(ids []string) error {
		records, err := read[storev1.Post](ctx, c, postKey, ids)
		for _, r := range records {
			if p := exported(r); p != nil && err == nil {
				err = visit(p, r.Owner)
			}
		}
		return err
	})
}

func exported(r *storev1.Post) *v1.LabeledPost {
	p := r.Labeled
	// An edit that deletes or hides a post holds from the moment it is admitted.
	if p == nil || p.Deleted || r.Pending.GetDeleted() {
		return nil
	}
	if r.Written.GetAnonymous() {
		p.Learner = nil
	}
	p.Private = isPrivate(r)
	p.Version, p.LabeledAt, p.Embedding = nil, nil, nil
	return stream.Public(p)
}

// Owner is what an author's posts, anonymous ones included, are filed under. It is never shown.
func (c Course) Owner(author string) string { return c.all.secret.Owner(c.Name, author) }

// EachLabeled visits the posts as the labelled stream has them, so that they can be
// tracked again elsewhere, each with the time at which staff resolved it in the dashboard, if they did.
func (c Course) EachLabeled(ctx context.Context, visit func(p *v1.LabeledPost, resolved time.Time)) error {
	return c.walk(ctx, receivedIndex, store.Range{}, func(ids []string) error {
		records, err := read[storev1.Post](ctx, c, postKey, ids)
		for _, r := range records {
			if p := counted(r); p != nil {
				visit(stream.Public(p), unixTime(r.Triage.GetMarks().GetResolvedAt()))
			}
		}
		return err
	})
}
