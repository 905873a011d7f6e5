package alert

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// How many posts, concepts and learners a message shows.
const shownPosts, shownConcepts, shownLearners = 10, 5, 10

// compose makes the sealed message of its posts as they are now, or returns nil if nothing is left to say.
func (d *desk) compose(ctx context.Context, items []course.Item, audience channel.Audience) (_ *v1.Alert, err error) {
	m, kind, now := d.state.Sealed, policy.Kind(d.state.Sealed.Kind), d.now()
	items = slices.DeleteFunc(slices.Clone(items), func(item course.Item) bool { return !policy.Stands(kind, item) })
	slices.SortStableFunc(items, func(a, b course.Item) int {
		return cmp.Or(cmp.Compare(b.Priority, a.Priority), policy.Posted(a, now).Compare(policy.Posted(b, now)))
	})
	a := &v1.Alert{
		Id: m.Id, Kind: m.Kind, Course: d.course.Name, CreatedAt: timestamppb.New(time.UnixMilli(m.Created)),
		Count: int32(len(items)), PostIds: idsOf(items), QueueUrl: d.Links.page(d.course.Name, "queue"),
	}
	switch kind {
	case policy.Digest:
		err = d.addDigest(ctx, a, audience)
	case policy.Jump:
		err = d.addJump(ctx, a, items)
	}
	if empty := a.Count == 0 && len(a.Concepts) == 0 && a.Slipping == 0; err != nil || empty || kind == policy.Jump && len(a.Concepts) == 0 {
		return nil, err
	}
	if len(a.Concepts) > 0 {
		a.ConceptsUrl = d.Links.page(d.course.Name, "concepts")
	}
	a.Title, a.Notes = title(a, items), d.notes()
	if m.Refused {
		a.Concepts, a.Learners, a.Slipping = nil, nil, 0
		a.Notes = append(a.Notes, "The channel refused this message in full, so the details are in the queue only.")
		return a, nil
	}
	for len(items) > 0 && len(a.Posts) < shownPosts {
		first, before := items[0], len(items)
		items = slices.DeleteFunc(items[1:], func(item course.Item) bool { return repeats(first, item) })
		post := d.show(first, audience, now)
		post.Repeats = int32(before - 1 - len(items))
		a.Posts = append(a.Posts, post)
	}
	return a, nil
}

// repeats tells whether one entry can stand for two posts. A learner in distress needs a reply of their
// own, and that a private post asks the same as a public one would give away what it says.
func repeats(a, b course.Item) bool {
	alone := func(item course.Item) bool { return item.Private || item.InDistress() || item.Unscored != "" }
	return !alone(a) && !alone(b) && (a.Text == b.Text || course.Same(a, b))
}

// show is as much of a post as an audience may see.
func (d *desk) show(item course.Item, audience channel.Audience, now time.Time) *v1.AlertPost {
	p := &v1.AlertPost{
		Id: item.ID, Reason: string(item.Reason), Why: why(item), Private: item.Private,
		WaitedSeconds: int32(min(max(now.Sub(policy.Posted(item, now)).Seconds(), 0), math.MaxInt32)),
	}
	if item.Urgency != nil {
		p.Urgency = &item.Urgency.Rating
	}
	switch {
	case audience == channel.Stream && item.Private:
	case audience == channel.Room && (item.Private || item.InDistress()):
		p.Url = d.Links.discreet(item)
	default:
		p.Url, p.Text, p.Category = d.Links.post(item), inert(item.Text, 280), inert(item.Category, 60)
	}
	if audience == channel.Staff {
		if p.Author = inert(item.Name, 60); item.Anonymous {
			p.Author = "anonymous"
		}
	}
	return p
}

func (d *desk) addJump(ctx context.Context, a *v1.Alert, items []course.Item) error {
	for _, concept := range d.state.Sealed.Concepts {
		entry := &v1.AlertConcept{Concept: concept}
		for _, item := range items {
			if slices.Contains(item.Concepts, concept) {
				entry.Confused++
			}
		}
		usual, err := usualConfusion(ctx, d.course, concept, d.now())
		if err != nil {
			return err
		}
		if entry.Usual = math.Round(10*usual) / 10; entry.Confused > 0 {
			a.Concepts = append(a.Concepts, entry)
		}
	}
	a.Concepts = mostConfusing(a.Concepts)
	return nil
}

func mostConfusing(concepts []*v1.AlertConcept) []*v1.AlertConcept {
	slices.SortFunc(concepts, func(a, b *v1.AlertConcept) int {
		return cmp.Or(cmp.Compare(b.Confused, a.Confused), cmp.Compare(a.Concept, b.Concept))
	})
	concepts = concepts[:min(len(concepts), shownConcepts)]
	for _, c := range concepts {
		c.Concept = inert(c.Concept, 60)
	}
	return concepts
}
