package course

import (
	"context"
	"errors"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/tagger"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// rules is what a course's settings say about each post.
type rules struct {
	staff  map[string]bool // by owner
	marked map[string]bool // likewise, for those marked in the dashboard
	tagger *tagger.Tagger  // nil with no ontology
}

// rules reads the settings as part of the update, so no post is written under settings that have been replaced.
func (l *ledger) rules(ctx context.Context) (rules, error) {
	c, choices := l.course, l.settings.get("").Choices
	r := rules{staff: map[string]bool{}, marked: map[string]bool{}}
	for _, author := range choices.GetStaff() {
		r.staff[c.Owner(author)] = true
	}
	for _, author := range l.settings.get("").MarkedStaff {
		r.marked[c.Owner(author)] = true
	}
	if choices.GetOntology() == "" {
		return r, nil
	}
	cached, ok := c.all.taggers.Load(choices.Ontology)
	if !ok {
		o, digest, err := c.ontology(ctx)
		if _, cleared := errors.AsType[*NotFoundError](err); cleared || err == nil && digest != choices.Ontology {
			err = store.ErrConflict
		}
		if err != nil {
			return r, err
		}
		cached, _ = c.all.taggers.LoadOrStore(digest, tagger.New(o))
	}
	r.tagger = cached.(*tagger.Tagger)
	return r, nil
}

// apply sets the role and concepts of p, a version of the post in record, and tells whether they changed.
func (r rules) apply(record *storev1.Post, p *v1.LabeledPost) bool {
	role, concepts := Learner, []string(nil)
	if record.Written.GetAuthor().GetRole() == Staff || r.staff[record.Owner] || record.Written == nil && p.Role == Staff {
		role = Staff
	}
	// If a mark moved anonymous posts too, marking learners in turn would show who wrote them.
	if r.marked[record.Owner] && !record.Written.GetAnonymous() {
		role = Staff
	}
	if r.tagger != nil {
		concepts = r.tagger.Tag(p.GetText())
	}
	changed := role != p.Role || !slices.Equal(concepts, p.Concepts)
	p.Role, p.Concepts = role, concepts
	return changed
}

// Apply makes past posts follow a new staff list or ontology, even one set by a
// process that has since died. It is quick when there is nothing to do. The
// labelled stream hears of the changes at the next Flush.
func (c Course) Apply(ctx context.Context) error {
	settings, err := c.settings(ctx)
	if err != nil || settings.Unapplied == 0 {
		return err
	}
	return c.applyTo(ctx, receivedIndex, store.Range{}, settings.Unapplied)
}

// applyTo makes the posts in a range of an index follow the settings, and then notes that a revision is applied.
func (c Course) applyTo(ctx context.Context, index string, r store.Range, revision int64) error {
	err := c.walk(ctx, index, r, func(ids []string) error {
		return c.update(ctx, func(l *ledger) error {
			rules, err := l.rules(ctx)
			if err != nil {
				return err
			}
			l.prefetch(ids)
			for _, id := range ids {
				l.reapply(id, rules)
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	return c.update(ctx, func(l *ledger) error {
		if l.settings.get("").Unapplied == revision {
			l.settings.edit("").Unapplied = 0
		}
		return nil
	})
}

func (l *ledger) reapply(id string, rules rules) {
	r := l.posts.get(id)
	p := proto.CloneOf(winner(r))
	switch {
	case p == nil || !rules.apply(r, p):
	case r.Pending != nil:
		l.posts.edit(id).Pending = p
	default:
		l.replace(id, p, r.Author)
		l.markUnpublished(id)
	}
}
