package course

import (
	"context"
	"math"
	"slices"

	"github.com/handraise/handraise/pkg/store"
)

// BacklogDays is how much older than the course's newest post a post is when it ages into the backlog.
const BacklogDays = 14

// Entry is one place in the queue: a post, and the less pressing ones that ask the same.
type Entry struct {
	Item
	Repeats []Item `json:"repeats,omitempty"`
}

// QueueQuery selects from the queue.
type QueueQuery struct {
	// Reasons are those to list; none means all.
	Reasons []Reason
	// Limit is the most entries to list; 0 means all.
	Limit int
}

// Queue visits the posts that wait for staff, worst first, and then the backlog in the same order.
func (c Course) Queue(ctx context.Context, q QueueQuery, visit func(Entry) error) error {
	summary, err := c.Summary(ctx)
	if err != nil {
		return err
	}
	var current, backlog []sketched
	for members, err := range store.Pages(ctx, c.all.store, c.Name, queueIndex, store.Range{Limit: 10_000}) {
		if err != nil {
			return err
		}
		for _, member := range members {
			switch d, reason, post := parseQueueMember(member); {
			case len(q.Reasons) > 0 && !slices.Contains(q.Reasons, reason):
			case summary.aged(d):
				backlog = append(backlog, post)
			default:
				current = append(current, post)
			}
		}
	}
	f := folder{course: c, room: q.Limit, taken: map[string]bool{}, visit: visit}
	if f.room <= 0 {
		f.room = math.MaxInt
	}
	if f.answered, err = c.answered(ctx, summary.answered); err != nil {
		return err
	}
	if err := f.fold(ctx, current, false); err != nil {
		return err
	}
	return f.fold(ctx, backlog, true)
}

// folder gathers repeated questions under the most pressing of them.
type folder struct {
	course   Course
	answered []sketched
	room     int
	taken    map[string]bool
	visit    func(Entry) error
}

func (f *folder) fold(ctx context.Context, posts []sketched, backlog bool) error {
	for len(posts) > 0 && f.room > 0 {
		var ids []string
		rest := posts
		for ; len(posts) > 0 && len(ids) < min(f.room, pageSize); posts = posts[1:] {
			if !f.taken[posts[0].id] {
				ids = append(ids, posts[0].id)
			}
		}
		err := f.course.Items(ctx, ids, func(item Item) error {
			// With no reason, it was answered a moment ago.
			if f.taken[item.ID] || item.Reason == "" {
				return nil
			}
			item.Backlog = backlog
			return f.lead(ctx, item, rest)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *folder) lead(ctx context.Context, item Item, rest []sketched) (err error) {
	f.room--
	f.taken[item.ID] = true
	entry := Entry{Item: item}
	if entry.Repeats, err = f.course.alike(ctx, item, rest, func(id string) bool { return f.taken[id] }, math.MaxInt); err != nil {
		return err
	}
	for i := range entry.Repeats {
		repeat := &entry.Repeats[i]
		f.taken[repeat.ID], repeat.RepeatOf, repeat.Backlog = true, item.ID, item.Backlog
	}
	if entry.Earlier, err = f.course.earlierAnswer(ctx, item, f.answered); err != nil {
		return err
	}
	return f.visit(entry)
}

// Each visits the entry's own post, and then its repeats.
func (e Entry) Each(visit func(Item) error) error {
	err := visit(e.Item)
	for i := 0; i < len(e.Repeats) && err == nil; i++ {
		err = visit(e.Repeats[i])
	}
	return err
}
