package course

import (
	"context"
	"strconv"
	"time"

	"github.com/handraise/handraise/pkg/store"
)

// anyErasureKey is in the global space once any author has been erased from all courses.
const anyErasureKey = "forgotten"

// An erasure is a record of when it was made, in Unix microseconds.
func (cs *Courses) erasureNow() []byte { return strconv.AppendInt(nil, cs.now().UnixMicro(), 10) }

func erasureTime(record []byte) int64 {
	at, _ := strconv.ParseInt(string(record), 10, 64) // 0 with no record.
	return at
}

// ForgetEverywhere keeps an author's past posts out of every course, even one whose posts have
// yet to arrive. Forget erases those that a course already has.
func (cs *Courses) ForgetEverywhere(ctx context.Context, author string) error {
	return cs.store.Commit(ctx, store.Global, &store.Change{Put: map[string][]byte{
		anyErasureKey: cs.erasureNow(), forgottenKey + cs.secret.Owner(store.Global, author): cs.erasureNow(),
	}})
}

// erasures returns, for each post, when its author was erased from all courses, or 0.
func (cs *Courses) erasures(ctx context.Context, arrivals []Arrival) ([]int64, error) {
	times := make([]int64, len(arrivals))
	records, err := cs.store.Records(ctx, store.Global, []string{anyErasureKey})
	if err != nil || records[0] == nil {
		return times, err
	}
	keys := make([]string, len(arrivals))
	for i, a := range arrivals {
		keys[i] = forgottenKey + cs.secret.Owner(store.Global, authorOf(a.Post.Author))
	}
	records, err = cs.store.Records(ctx, store.Global, keys)
	for i, record := range records {
		times[i] = erasureTime(record)
	}
	return times, err
}

// Erased returns when the whole course was erased, or the zero time.
func (c Course) Erased(ctx context.Context) (time.Time, error) {
	s, err := c.settings(ctx)
	if s.GetForgotten() == 0 {
		return time.Time{}, err
	}
	return time.UnixMicro(s.Forgotten).UTC(), err
}

// forgotten tells whether a post falls under an erasure. What a learner writes
// after being erased is monitored like any other post.
func (l *ledger) forgotten(a Arrival, owner string, everywhere int64) bool {
	if l.posts.get(a.Post.Id).Erased {
		return true
	}
	erasure := max(l.settings.get("").Forgotten, everywhere)
	if owner != "" {
		erasure = max(erasure, erasureTime(l.tx.Get(forgottenKey+owner)))
	}
	switch posted := postedAt(a.Post); {
	case erasure == 0:
		return false
	case a.Sent.UnixMicro() <= erasure:
		return true
	case posted == nil:
		return a.Post.Backfill
	default:
		return posted.AsTime().UnixMicro() <= erasure
	}
}
