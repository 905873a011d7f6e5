package alert

import (
	"context"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/store"
)

// abandoned is how long a post stays pending for a channel that takes nothing.
const abandoned = 30 * 24 * time.Hour

// place is a member of the pending index: a post that a channel has yet to hear of.
// Planning only adds places, and only delivery moves or settles them, so the two never conflict.
type place struct {
	channel string
	kind    policy.Kind
	since   time.Time
	// concept is set for a jump. A digest has neither it nor a post.
	concept, post string
}

// lane starts every place of the same channel and kind.
func (p place) lane() string { return p.channel + "\x00" + string(p.kind) + "\x00" }

func (p place) member() string { return p.lane() + agenda.Stamp(p.since) + p.post + "\x00" + p.concept }

func parsePlace(member string) (p place) {
	parts := strings.SplitN(member, "\x00", 4)
	p.channel, p.kind, p.concept = parts[0], policy.Kind(parts[1]), parts[3]
	p.since, p.post = agenda.Unstamp(parts[2])
	return p
}

// lanes returns the oldest place of each lane that starts with a prefix, in one read a lane.
func (r *Role) lanes(ctx context.Context, course, prefix string) (oldest []place, err error) {
	span := store.Prefix(prefix)
	span.Limit = 1
	for {
		members, err := r.Store.Range(ctx, course, pendingIndex, span)
		if len(members) == 0 {
			return oldest, err
		}
		first := parsePlace(members[0])
		oldest, span.From = append(oldest, first), store.Prefix(first.lane()).To
	}
}

// trim removes the places of a lane that have been abandoned.
func (r *Role) trim(ctx context.Context, course string, oldest place, now time.Time) error {
	span := store.Range{From: oldest.lane(), To: oldest.lane() + agenda.Stamp(now.Add(-abandoned)), Limit: 1000}
	for members, err := range store.Pages(ctx, r.Store, course, pendingIndex, span) {
		if err != nil {
			return err
		}
		err = store.Update(ctx, r.Store, course, func(tx *store.Tx) error {
			settle(tx, members)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func settle(tx *store.Tx, members []string) {
	for _, member := range members {
		tx.Index(pendingIndex, member, false)
	}
}
