package alert

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/store"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// mostPlaces is how many posts one message accounts for. The rest go in the next.
const mostPlaces = 5000

// desk is one visit to what a course has for a channel.
type desk struct {
	*turn
	course course.Course
	policy policy.Policy
	// state is the desk's record as last read.
	state *alertsv1.Desk
}

// visit delivers what a course has ready, and returns when to look again, or zero.
//
// A desk has one sealed message at a time. While a channel is down, later posts
// therefore stay pending, and follow as one message and not as a flood.
func (t *turn) visit(ctx context.Context, c course.Course) (time.Time, error) {
	d := &desk{turn: t, course: c, policy: t.Policy(c.Name)}
	// A busy course then goes to the back, behind the channel's others.
	for range policy.Kinds() {
		ready, again, err := d.seal(ctx)
		switch t.waiting[c.Name] = ready && t.resting(); {
		case err != nil || !ready:
			return again, err
		case t.health.Stopped:
			return time.Time{}, nil
		case t.resting() && d.state.Sealed != nil:
			// The other courses try first, in case the fault is this message's.
			return t.health.RetryAt.Add(time.Millisecond), nil
		case t.resting():
			return t.health.RetryAt, nil
		}
		if err := d.deliver(ctx); err != nil {
			return time.Time{}, err
		}
	}
	return t.now(), nil
}

// seal tells whether a message is ready, or else when one may be. Unless the
// channel is resting, the id and the posts of a ready message are then in the store.
func (d *desk) seal(ctx context.Context) (ready bool, again time.Time, err error) {
	err = store.Update(ctx, d.Store, d.course.Name, func(tx *store.Tx) error {
		// The record changes whenever places are settled, so it guards the reads of the index that follow.
		if d.state = get[alertsv1.Desk](tx, deskKey+d.name); d.state.Sealed != nil {
			ready = true
			return nil
		}
		lanes, err := d.lanes(ctx, d.course.Name, d.name+"\x00")
		if err != nil {
			return err
		}
		var oldest place
		if oldest, ready, again = d.choose(lanes); !ready || d.resting() {
			return nil
		}
		if d.state.Sealed, err = d.gather(ctx, oldest); err != nil {
			return err
		}
		put(tx, deskKey+d.name, d.state)
		return nil
	})
	return ready, again, err
}

// choose returns the most pressing lane that may go now, or the time at which the first may.
func (d *desk) choose(lanes []place) (oldest place, ready bool, again time.Time) {
	kinds := policy.Kinds()
	slices.SortFunc(lanes, func(a, b place) int { return slices.Index(kinds, a.kind) - slices.Index(kinds, b.kind) })
	for _, lane := range lanes {
		reason, until := d.policy.Hold(d.name, lane.kind, lane.since, d.state, d.now())
		if reason == policy.Ready {
			return lane, true, time.Time{}
		}
		if again.IsZero() || until.Before(again) {
			again = until
		}
	}
	return place{}, false, again
}

// gather makes a message of a lane, but for the places that a snooze has put later.
func (d *desk) gather(ctx context.Context, oldest place) (*alertsv1.Message, error) {
	span := store.Range{From: oldest.lane(), To: oldest.lane() + agenda.Through(d.now()).To, Limit: mostPlaces}
	members, err := d.Store.Range(ctx, d.course.Name, pendingIndex, span)
	if err != nil {
		return nil, err
	}
	held, _ := d.policy.Hold(d.name, oldest.kind, oldest.since, d.state, d.policy.Gathered(oldest.kind, oldest.since))
	m := &alertsv1.Message{Id: "msg_" + rand.Text(), Kind: string(oldest.kind), Created: d.now().UnixMilli(), Places: members, Held: string(held)}
	if oldest.kind == policy.Digest {
		m.Posts, err = topOfQueue(ctx, d.course)
		return m, err
	}
	for _, member := range members {
		p := parsePlace(member)
		if m.Posts = append(m.Posts, p.post); p.concept != "" && !slices.Contains(m.Concepts, p.concept) {
			m.Concepts = append(m.Concepts, p.concept)
		}
	}
	slices.Sort(m.Posts)
	m.Posts = slices.Compact(m.Posts)
	return m, nil
}
