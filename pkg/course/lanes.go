package course

import (
	"cmp"
	"container/heap"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/handraise/handraise/pkg/repeats"
	"github.com/handraise/handraise/pkg/store"
)

// The queue's index is cut into lanes, one for each week and reason. Merging the
// lanes that a query covers gives its first page without reading the whole queue.

// laneOf is the prefix of the members of a lane.
func laneOf(d day, reason Reason) string { return fmt.Sprintf("%06x%s ", int(d.monday()), reason) }

// rankSize is the length of the priority and the time, which follow the lane's prefix.
const rankSize = 4 + 10

// maxLanePage is the most members of a lane that are read at once.
const maxLanePage = 8192

// waiter is a post in the queue's index. Waiters are in order of rank, and then of course.
type waiter struct {
	sketched
	course string
	// rank is the priority, time, sketch and id.
	rank string
}

func (w waiter) compare(other waiter) int {
	return cmp.Or(strings.Compare(w.rank, other.rank), strings.Compare(w.course, other.course))
}

// lane reads one lane, in pages that grow.
type lane struct {
	course Course
	index  string
	prefix string
	rest   store.Range
	// keep picks the days of the lane's week that are wanted.
	keep  func(day) bool
	ahead []waiter
	done  bool
}

func (l *lane) fill(ctx context.Context, from waiter) error {
	for len(l.ahead) == 0 && !l.done {
		members, err := l.course.all.store.Range(ctx, l.course.Name, l.index, l.rest)
		if err != nil {
			return err
		}
		if l.done = len(members) < l.rest.Limit; !l.done {
			l.rest.From, l.rest.Limit = members[len(members)-1]+"\x00", min(4*l.rest.Limit, maxLanePage)
		}
		for _, member := range members {
			rank := member[len(l.prefix):]
			seconds, _ := strconv.ParseInt(rank[4:rankSize], 16, 64) // Only countWaiting writes these.
			sketch, id, _ := strings.Cut(rank[rankSize:], "\x00")
			if w := (waiter{sketched{id, repeats.ParseSketch(sketch)}, l.course.Name, rank}); l.keep(dayAt(seconds)) && w.compare(from) >= 0 {
				l.ahead = append(l.ahead, w)
			}
		}
	}
	return nil
}

// lanes is a heap, with the lane whose next post is the most pressing on top.
type lanes []*lane

func (h lanes) Len() int           { return len(h) }
func (h lanes) Less(i, j int) bool { return h[i].ahead[0].compare(h[j].ahead[0]) < 0 }
func (h lanes) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *lanes) Push(l any)        { *h = append(*h, l.(*lane)) }
func (h *lanes) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// open adds the lanes of a course that a query covers, in the backlog or out of it, from a post on.
// To spare round trips it reads them all at once, each for its likely share of the first want posts.
func (h *lanes) open(ctx context.Context, c Course, s Summary, q QueueQuery, backlog bool, from waiter, want int) error {
	keep := func(d day) bool { return s.aged(d) == backlog }
	index, stem := queueIndex, ""
	if q.Assignee != "" {
		index, stem = assignedIndex, q.Assignee+"\x00"
	}
	sizes, covered, total := map[string]int{}, map[string]bool{}, 0
	for field, n := range s.waiting {
		d, reason := parseField(field)
		prefix := stem + laneOf(d, Reason(reason))
		sizes[prefix] += int(n)
		if keep(d) && (len(q.Reasons) == 0 || slices.Contains(q.Reasons, Reason(reason))) {
			covered[prefix], total = true, total+int(n)
		}
	}
	var (
		opened []*lane
		reads  errgroup.Group
	)
	reads.SetLimit(16)
	for prefix := range covered {
		l := &lane{course: c, index: index, prefix: prefix, keep: keep, rest: store.Prefix(prefix)}
		l.rest.From, l.rest.Limit = prefix+from.rank, min(32+3*want*sizes[prefix]/max(2*total, 1), maxLanePage)
		opened = append(opened, l)
		reads.Go(func() error { return l.fill(ctx, from) })
	}
	err := reads.Wait()
	for _, l := range opened {
		if len(l.ahead) > 0 {
			heap.Push(h, l)
		}
	}
	return err
}

// take appends the next posts to a list until it has n, or the lanes are empty.
func (h *lanes) take(ctx context.Context, list []waiter, n int) ([]waiter, error) {
	for len(list) < n && len(*h) > 0 {
		l := (*h)[0]
		list, l.ahead = append(list, l.ahead[0]), l.ahead[1:]
		if err := l.fill(ctx, waiter{}); err != nil {
			return nil, err
		}
		if len(l.ahead) == 0 {
			heap.Pop(h)
		} else {
			heap.Fix(h, 0)
		}
	}
	return list, nil
}
