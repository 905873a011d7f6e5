package course

import (
	"context"
	"slices"
	"strconv"

	"github.com/handraise/handraise/pkg/store"
)

// threadPlace orders a thread by time. Among posts of one time, the shorter id comes first: p9 before p10.
func threadPlace(seconds int64, id string) string {
	return earliestFirst(seconds) + strconv.FormatInt(int64(0x1000+len(id)), 16) + "\x00" + id
}

// Thread is a stretch of a thread, in order of time.
type Thread struct {
	Posts []Item `json:"posts"`
	// Before and After count the posts left out on either side.
	Before int `json:"before"`
	After  int `json:"after"`
}

// Thread returns the first post of a post's thread, and up to reach posts on either side of the post itself.
func (c Course) Thread(ctx context.Context, item Item, reach int) (t Thread, err error) {
	members, err := c.all.store.Range(ctx, c.Name, threadsIndex, store.Prefix(item.thread+"\x00"))
	if err != nil {
		return t, err
	}
	ids := idsOf(members)
	// A forum may number its threads and its posts alike, so the post of that name may be in another thread.
	named, err := c.items(ctx, []string{item.thread})
	if err != nil {
		return t, err
	} else if len(named) > 0 && (named[0].thread == item.thread || item.Thread == "") {
		ids = slices.Insert(ids, 0, item.thread)
	}
	at := slices.Index(ids, item.ID)
	if at < 0 {
		return Thread{Posts: []Item{item}}, nil
	}
	start, end := max(at-reach, 1), min(at+reach+1, len(ids))
	t.Before, t.After = start-1, len(ids)-end
	t.Posts, err = c.items(ctx, slices.Concat(ids[:1], ids[start:end]))
	return t, err
}
