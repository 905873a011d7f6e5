package course

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/store"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Kind is a class of posts that the trends count.
type Kind string

// The kinds. Each level of confusion is one too.
const (
	ByLearners Kind = Learner
	ByStaff    Kind = Staff
	Negative   Kind = negativeField
	Needed     Kind = neededField
)

// timelineReach is the most members of the timeline that one page looks through.
const timelineReach = 25_000

// placeSize is the length of the time and the id's hash, which start a member of the timeline.
// A cursor holds no more than that, since the tags may be those of a private post.
const placeSize = 10 + 8

// A member of the timeline has a tag for each count that the post is in, so the
// posts behind a count are found without reading the others.
func tag(sort byte, name string) string {
	return " " + string(sort) + strconv.FormatUint(hash(name)>>16, 36) + " "
}

// listPost puts a post on the timeline and in its thread, or with n = -1 takes it off.
func (l *ledger) listPost(p *v1.LabeledPost, n int32) {
	seconds, thread := postedAt(p).GetSeconds(), threadOf(p)
	l.tx.Index(timelineIndex, fmt.Sprintf("%s%08x%s\x00%s", latestFirst(seconds), uint32(hash(p.Id)), tagsOf(p), p.Id), n > 0)
	if thread != p.Id {
		l.tx.Index(threadsIndex, thread+"\x00"+threadPlace(seconds, p.Id), n > 0)
	}
}

func tagsOf(p *v1.LabeledPost) string {
	if p.Role == Staff {
		return letterOf(ByStaff)
	}
	level := levelOf(p)
	tags := letterOf(ByLearners) + letterOf(Kind(level))
	if needOf(p) != "" {
		tags += letterOf(Needed)
	}
	if level == "" {
		return tags
	}
	if negative(p) {
		tags += letterOf(Negative)
	}
	tags += tag('t', p.GetTopic().GetName())
	for _, concept := range p.Concepts {
		tags += tag('c', concept)
	}
	if thread := threadOf(p); len(p.Concepts) == 0 && thread != p.Id {
		tags += tag('h', thread)
	}
	return tags
}

// letterOf is the tag of a kind, or "" if there is no such kind. No other tag has a capital.
func letterOf(k Kind) string {
	i := slices.Index([]Kind{ByLearners, ByStaff, Negative, Needed, Confused, Neutral, Unconfused}, k)
	if i < 0 {
		return ""
	}
	return "LSNWCEU"[i : i+1]
}

// Valid tells whether there is such a kind.
func (k Kind) Valid() bool { return letterOf(k) != "" }

// PostQuery selects posts. A field that is not set selects all.
type PostQuery struct {
	// State lists the posts that staff have Resolved, the latest first, or Snoozed, the soonest to return first.
	// Match is the only other field that applies then.
	State State
	// From and To bound the posts' dates; To is left out.
	From, To time.Time
	Undated  bool
	Kind     Kind
	// Concept selects the posts that count in it, those that take it from their thread's opener included.
	Concept string
	Topic   *string
	// Match picks among the rest. A page ends after SearchReach posts, however few match.
	Match func(Item) bool
	After string
	Limit int
}

// Find returns a page of posts, the newest first, and the cursor of the next page or "".
func (c Course) Find(ctx context.Context, q PostQuery) (found []Item, next string, err error) {
	from, err := decodeCursor(q.After)
	if err != nil {
		return nil, "", err
	}
	index, r, tagged, err := c.plan(ctx, q)
	if err != nil {
		return nil, "", err
	}
	r.From, r.Limit = max(r.From, from), 1000
	place := func(member string) string {
		if index == timelineIndex {
			return member[:placeSize]
		}
		return member
	}
	found = []Item{}
	looked, read := 0, 0
	for members, err := range store.Pages(ctx, c.all.store, c.Name, index, r) {
		if err != nil {
			return nil, "", err
		}
		end := place(members[len(members)-1]) + "~" // After any tag.
		looked += len(members)
		members = slices.DeleteFunc(members, func(member string) bool { return !tagged(member[:strings.IndexByte(member, 0)]) })
		for len(members) > 0 {
			if len(found) >= q.Limit || read >= max(SearchReach, q.Limit) {
				return found, encodeCursor(place(members[0])), nil
			}
			some := members[:min(len(members), q.Limit-len(found))]
			members, read = members[len(some):], read+len(some)
			err := c.Items(ctx, idsOf(some), func(item Item) error {
				if q.Match == nil || q.Match(item) {
					found = append(found, item)
				}
				return nil
			})
			if err != nil {
				return nil, "", err
			}
		}
		if looked >= timelineReach {
			return found, encodeCursor(end), nil
		}
	}
	return found, "", nil
}

// plan returns the range of an index that holds a query's posts, and a test of its members' tags.
func (c Course) plan(ctx context.Context, q PostQuery) (index string, r store.Range, tagged func(tags string) bool, err error) {
	if index := map[State]string{Resolved: resolvedIndex, Snoozed: snoozedIndex}[q.State]; index != "" {
		return index, r, func(string) bool { return true }, nil
	}
	if q.Undated {
		q.From, q.To = time.Time{}, (undated + 1).time()
	}
	if !q.To.IsZero() {
		r.From = latestFirst(q.To.Unix() - 1)
	}
	if q.From.Unix() > 0 {
		r.To = latestFirst(q.From.Unix() - 1)
	}
	kind, topic, concept, lenders := letterOf(q.Kind), "", "", map[string]bool{}
	if q.Topic != nil {
		topic = tag('t', *q.Topic)
	}
	if q.Concept != "" {
		concept = tag('c', q.Concept)
		members, err := c.all.store.Range(ctx, c.Name, lendersIndex, store.Prefix(q.Concept+"\x00"))
		if err != nil {
			return "", r, nil, err
		}
		for _, member := range members {
			lenders[tag('h', idOf(member))] = true
		}
	}
	return timelineIndex, r, func(tags string) bool {
		if !strings.Contains(tags, kind) || !strings.Contains(tags, topic) {
			return false
		}
		i := strings.Index(tags, " h")
		return strings.Contains(tags, concept) || i >= 0 && lenders[tags[i:]]
	}, nil
}
