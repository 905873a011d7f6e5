package course

import (
	"cmp"
	"context"
	"slices"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// Profile is one learner over time. Their anonymous posts are no part of it.
type Profile struct {
	Standing
	// Weeks runs from the learner's first week to the course's latest.
	Weeks []LearnerWeek `json:"weeks"`
	// Posts has the newest first.
	Posts []Item `json:"posts"`
}

// LearnerWeek is a learner's vector in the week that starts on a Monday.
type LearnerWeek struct {
	Start string `json:"start"`
	Vector
}

// Profile returns the learner with a pseudonym, or a *NotFoundError.
func (c Course) Profile(ctx context.Context, pseudonym string) (Profile, error) {
	history, err := c.learner(ctx, pseudonym)
	if err != nil {
		return Profile{}, err
	}
	summary, err := c.Summary(ctx)
	if err != nil {
		return Profile{}, err
	}
	p := Profile{Standing: c.standing(pseudonym, history, summary.today), Weeks: []LearnerWeek{}, Posts: []Item{}}
	vectors := map[day]Vector{summary.today.monday(): {}}
	for _, d := range history.Days {
		v := vectors[day(d.Day).monday()]
		v.add(vectorOf(d))
		vectors[day(d.Day).monday()] = v
	}
	for _, monday := range weeksOf(vectors) {
		p.Weeks = append(p.Weeks, LearnerWeek{monday.date(), vectors[monday]})
	}
	err = c.walk(ctx, ownersIndex, store.Prefix(c.Owner(history.Aliases[0].Id)+"\x00"), func(ids []string) error {
		return c.Items(ctx, ids, func(item Item) error {
			// The index holds their anonymous posts too, which have no learner.
			if item.Learner == pseudonym {
				p.Posts = append(p.Posts, item)
			}
			return nil
		})
	})
	slices.SortFunc(p.Posts, func(a, b Item) int { return cmp.Or(b.CreatedAt.Compare(a.CreatedAt), cmp.Compare(b.ID, a.ID)) })
	return p, err
}

func (c Course) learner(ctx context.Context, pseudonym string) (*storev1.Learner, error) {
	histories, err := read[storev1.Learner](ctx, c, historyKey, []string{pseudonym})
	if err != nil {
		return nil, err
	} else if len(histories[0].Aliases) == 0 {
		return nil, noLearner()
	}
	return histories[0], nil
}

func noLearner() error { return &NotFoundError{"the course has no such learner"} }

// Contact notes that someone has just reached out to a learner, or with an empty by takes the note away.
func (c Course) Contact(ctx context.Context, pseudonym, by string) error {
	return c.update(ctx, func(l *ledger) error {
		history := l.history(pseudonym)
		if len(history.Aliases) == 0 {
			return noLearner()
		}
		if history.ContactedBy, history.ContactedAt = by, 0; by != "" {
			history.ContactedAt = c.all.now().Unix()
		}
		return nil
	})
}
