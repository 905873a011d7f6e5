package course

import (
	"context"
	"slices"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// Author returns the forum's id for the learner with a pseudonym, or a *NotFoundError.
func (c Course) Author(ctx context.Context, pseudonym string) (string, error) {
	history, err := c.learner(ctx, pseudonym)
	if err != nil {
		return "", err
	}
	return history.Aliases[0].Id, nil
}

// MarkStaff marks an author as staff, or takes the mark away. The posts that
// bear their name follow at once; their anonymous posts stay as they are.
func (c Course) MarkStaff(ctx context.Context, author string, staff bool) error {
	var ours int64
	err := c.revise(ctx, func(_ *ledger, s *storev1.Settings) error {
		ours = 0
		switch i, found := slices.BinarySearch(s.MarkedStaff, author); {
		case found == staff:
			return nil
		case staff:
			s.MarkedStaff = slices.Insert(s.MarkedStaff, i, author)
		default:
			s.MarkedStaff = slices.Delete(s.MarkedStaff, i, i+1)
		}
		// Should this process die, Apply finishes the job. If Apply is due anyway, it stays due.
		if s.Unapplied == 0 {
			ours = s.Revision + 1
		}
		s.Unapplied = s.Revision + 1
		return nil
	})
	if err != nil {
		return err
	}
	if err := c.applyTo(ctx, ownersIndex, store.Prefix(c.Owner(author)+"\x00"), ours); err != nil {
		return err
	}
	return c.enter(ctx, choresIndex, true)
}

// MarkedStaff returns the authors who were marked as staff.
func (c Course) MarkedStaff(ctx context.Context) ([]string, error) {
	s, err := c.settings(ctx)
	return s.GetMarkedStaff(), err
}

// HasPosts tells whether the course holds a post by an author.
func (c Course) HasPosts(ctx context.Context, author string) (bool, error) {
	r := store.Prefix(c.Owner(author) + "\x00")
	r.Limit = 1
	members, err := c.all.store.Range(ctx, c.Name, ownersIndex, r)
	return len(members) > 0, err
}
