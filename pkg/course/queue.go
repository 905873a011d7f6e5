package course

import (
	"context"
	"math"
	"slices"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// BacklogDays is how much older than the course's newest post a post is when it ages into the backlog.
const BacklogDays = 14

const (
	// foldReach is how far down the queue a post's repeats are looked for.
	foldReach = 5000
	// SearchReach is the most posts that one page reads to find those that match.
	SearchReach = 1500
)

// Entry is one place in the queue: a post, and the less pressing ones that ask the same.
type Entry struct {
	Item
	Repeats []Item `json:"repeats,omitempty"`
}

// Part is the current posts of the queue, or its backlog. The zero Part is both, in that order.
type Part string

// The parts.
const (
	Current Part = "current"
	Backlog Part = "backlog"
)

// QueueQuery selects from the queue.
type QueueQuery struct {
	// Reasons are those to list; none means all.
	Reasons []Reason
	Part    Part
	// Assignee, if set, lists only that person's posts.
	Assignee string
	// Match, if set, picks among the rest. A page then ends after SearchReach posts, however few match.
	Match func(Item) bool
	// After is the cursor that the page before gave.
	After string
	// Limit is the most entries to list; 0 means all.
	Limit int
}

// Queue visits the posts that wait for staff, worst first, and then the backlog in the same order.
func (c Course) Queue(ctx context.Context, q QueueQuery, visit func(Entry) error) error {
	_, err := c.all.Queue(ctx, []string{c.Name}, q, visit)
	return err
}

// Queue visits the queues of some courses as one, and returns the cursor of the next page or "".
func (cs *Courses) Queue(ctx context.Context, names []string, q QueueQuery, visit func(Entry) error) (string, error) {
	place, err := parseQueuePlace(q.After)
	if err != nil {
		return "", err
	}
	f := folder{all: cs, query: q, room: q.Limit, reach: SearchReach, taken: place.folded, summaries: map[string]Summary{}, answered: map[string][]sketched{}, visit: visit}
	if f.room <= 0 {
		f.room = math.MaxInt
	}
	if q.Limit <= 0 || q.Match == nil {
		f.reach = math.MaxInt
	}
	for _, name := range names {
		if err := cs.Course(name).Wake(ctx); err != nil {
			return "", err
		}
		if f.summaries[name], err = cs.Course(name).Summary(ctx); err != nil {
			return "", err
		}
	}
	if q.Part != Backlog && !place.backlog {
		if next, err := f.fold(ctx, false, place.from); next != "" || err != nil {
			return next, err
		}
		place.from = waiter{}
	}
	if q.Part == Current {
		return "", nil
	}
	return f.fold(ctx, true, place.from)
}

// folder gathers repeated questions under the most pressing of them.
type folder struct {
	all       *Courses
	query     QueueQuery
	summaries map[string]Summary
	answered  map[string][]sketched
	// room is how many more entries to list, and reach how many more posts to read.
	room, reach int
	taken       map[postHash]bool
	visit       func(Entry) error

	// ahead is the next posts of the queue, and sketches the same by course.
	ahead    []waiter
	sketches map[string][]sketched
}

// fold lists one part of the queue. It returns a cursor if it stops before the end.
func (f *folder) fold(ctx context.Context, backlog bool, from waiter) (next string, err error) {
	var source lanes
	for name, summary := range f.summaries {
		if err := source.open(ctx, f.all.Course(name), summary, f.query, backlog, from, foldReach/len(f.summaries)); err != nil {
			return "", err
		}
	}
	f.ahead, f.sketches = nil, map[string][]sketched{}
	for {
		had := len(f.ahead)
		if f.ahead, err = source.take(ctx, f.ahead, foldReach); err != nil {
			return "", err
		}
		for _, w := range f.ahead[had:] {
			f.sketches[w.course] = append(f.sketches[w.course], w.sketched)
		}
		switch {
		case len(f.ahead) == 0:
			return "", nil
		case f.isTaken(f.ahead[0].course, f.ahead[0].id):
			f.pass()
		case f.room == 0 || f.reach <= 0:
			return queuePlace{backlog, f.ahead[0], f.taken}.cursor(f.ahead), nil
		default:
			if err := f.foldSome(ctx, backlog); err != nil {
				return "", err
			}
		}
	}
}

// pass moves on by one post.
func (f *folder) pass() {
	name := f.ahead[0].course
	f.ahead, f.sketches[name] = f.ahead[1:], f.sketches[name][1:]
}

func (f *folder) foldSome(ctx context.Context, backlog bool) error {
	size := pageSize
	if f.query.Match == nil {
		size = min(size, f.room)
	}
	batch := f.ahead[:min(size, len(f.ahead))]
	records, err := f.read(ctx, batch)
	if err != nil {
		return err
	}
	f.reach -= len(batch)
	for i := 0; i < len(batch) && f.room > 0; i++ {
		if f.pass(); records[i] == nil || f.isTaken(batch[i].course, batch[i].id) {
			continue
		}
		if item, ok := itemOf(records[i]); ok && f.wants(item) {
			item.Backlog = backlog
			if err := f.lead(ctx, item); err != nil {
				return err
			}
		}
	}
	return nil
}

// read returns the record of each post, or nil for one that has been listed as a repeat.
func (f *folder) read(ctx context.Context, batch []waiter) ([]*storev1.Post, error) {
	places := map[string][]int{}
	for i, w := range batch {
		if !f.isTaken(w.course, w.id) {
			places[w.course] = append(places[w.course], i)
		}
	}
	records := make([]*storev1.Post, len(batch))
	for name, places := range places {
		ids := make([]string, len(places))
		for i, place := range places {
			ids[i] = batch[place].id
		}
		found, err := read[storev1.Post](ctx, f.all.Course(name), postKey, ids)
		if err != nil {
			return nil, err
		}
		for i, place := range places {
			records[place] = found[i]
		}
	}
	return records, nil
}

func (f *folder) isTaken(course, id string) bool {
	return len(f.taken) > 0 && f.taken[hashOf(course, id)]
}

// wants tells whether a post belongs on the page. With no reason, it was answered a moment ago.
func (f *folder) wants(item Item) bool {
	return item.Reason != "" && (f.query.Match == nil || f.query.Match(item))
}

func (f *folder) lead(ctx context.Context, item Item) (err error) {
	f.room--
	if item.question.Sketch().Empty() {
		return f.visit(Entry{Item: item})
	}
	c, entry := f.all.Course(item.Course), Entry{Item: item}
	taken := func(id string) bool { return f.isTaken(c.Name, id) }
	if entry.Repeats, err = c.alike(ctx, item, f.sketches[c.Name], taken, math.MaxInt); err != nil {
		return err
	}
	entry.Repeats = slices.DeleteFunc(entry.Repeats, func(repeat Item) bool { return !f.wants(repeat) })
	for i := range entry.Repeats {
		repeat := &entry.Repeats[i]
		f.taken[hashOf(c.Name, repeat.ID)], repeat.RepeatOf, repeat.Backlog = true, item.ID, item.Backlog
	}
	if f.answered[c.Name] == nil {
		if f.answered[c.Name], err = c.answered(ctx, f.summaries[c.Name].answered); err != nil {
			return err
		}
	}
	if entry.Earlier, err = c.earlierAnswer(ctx, item, f.answered[c.Name]); err != nil {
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
