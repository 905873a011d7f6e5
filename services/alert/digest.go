package alert

import (
	"context"
	"slices"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/course"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const (
	// digestDays is how many days of confusion a digest covers.
	digestDays = 7
	// leastConfused is the fewest confused posts that put a concept in a digest.
	leastConfused = 3
)

// topOfQueue lists the posts that a digest shows, with their repeats. The backlog is left out.
func topOfQueue(ctx context.Context, c course.Course) (ids []string, err error) {
	err = c.Queue(ctx, course.QueueQuery{Limit: shownPosts}, func(e course.Entry) error {
		return e.Each(func(item course.Item) error {
			if !item.Backlog && len(ids) < mostPlaces {
				ids = append(ids, item.ID)
			}
			return nil
		})
	})
	return ids, err
}

// addDigest adds the whole queue's count, the confusing concepts and the slipping learners.
func (d *desk) addDigest(ctx context.Context, a *v1.Alert, audience channel.Audience) error {
	summary, err := d.course.Summary(ctx)
	if err != nil {
		return err
	}
	open := 0
	for _, n := range summary.Open {
		open += n
	}
	a.Count = max(a.Count, int32(open))

	concepts, err := d.course.ConceptTotals(ctx)
	if err != nil {
		return err
	}
	var names []string
	for _, c := range concepts {
		if c.Confused >= leastConfused {
			names = append(names, c.Concept)
		}
	}
	confused, err := d.course.ConfusedBetween(ctx, d.now().AddDate(0, 0, 1-digestDays), d.now().AddDate(0, 0, 1), names...)
	if err != nil {
		return err
	}
	for concept, n := range confused {
		if n >= leastConfused {
			a.Concepts = append(a.Concepts, &v1.AlertConcept{Concept: concept, Confused: int32(n)})
		}
	}
	a.Concepts = mostConfusing(a.Concepts)

	learners, err := d.course.Learners(ctx)
	learners = slices.DeleteFunc(learners, func(s course.Standing) bool { return !s.Slipping })
	if a.Slipping = int32(len(learners)); a.Slipping > 0 {
		a.LearnersUrl = d.Links.page(d.course.Name, "learners")
	}
	if audience == channel.Staff {
		for _, s := range learners[:min(len(learners), shownLearners)] {
			a.Learners = append(a.Learners, &v1.AlertLearner{Name: inert(s.Name, 60), Reasons: s.Reasons})
		}
	}
	return err
}
