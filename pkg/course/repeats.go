package course

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/repeats"
	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Repeatable tells whether a post may repeat another. A learner in distress needs a reply of their own.
func Repeatable(p *v1.LabeledPost) bool {
	need := needOf(p)
	return need == Blocked || need == Urgent || need == Question
}

func questionOf(p *v1.LabeledPost) repeats.Question {
	if len(p.Embedding) == 0 {
		return repeats.Question{}
	}
	return repeats.New(p.GetText(), p.Embedding, p.GetBlocked() >= Likely)
}

// Same tells whether two posts ask the same thing.
func Same(a, b Item) bool {
	modelA, _, _ := strings.Cut(a.Model, "+")
	modelB, _, _ := strings.Cut(b.Model, "+")
	return modelA == modelB && repeats.Same(a.question, b.question)
}

// sketched is a post in an index that holds its sketch.
type sketched struct {
	id     string
	sketch repeats.Sketch
}

// alike returns those among some posts that ask what item does, the nearest first.
// It reads a few posts at a time, and stops at a few with no match.
func (c Course) alike(ctx context.Context, item Item, among []sketched, skip func(id string) bool, limit int) (found []Item, err error) {
	// There are few distances and may be thousands of candidates, so grouping them beats sorting them.
	byDistance := map[int][]string{}
	own := item.question.Sketch()
	for i := 0; i < len(among) && !own.Empty(); i++ {
		if distance, ok := own.Distance(among[i].sketch); ok && !skip(among[i].id) {
			byDistance[distance] = append(byDistance[distance], among[i].id)
		}
	}
	var candidates []string
	for _, distance := range slices.Sorted(maps.Keys(byDistance)) {
		candidates = append(candidates, byDistance[distance]...)
	}
	for ids := range slices.Chunk(candidates, 16) {
		before := len(found)
		err := c.Items(ctx, ids, func(other Item) error {
			if Same(item, other) {
				found = append(found, other)
			}
			return nil
		})
		if err != nil || len(found) == before || len(found) >= limit {
			return found, err
		}
	}
	return found, nil
}

// markAnswered lists an answered question, or unlists it, for later ones to be pointed to.
func (l *ledger) markAnswered(r *storev1.Post, answered bool) {
	if r.Answered != answered {
		r.Answered = answered
		l.tx.Index(answeredIndex, questionOf(r.Labeled).Sketch().String()+"\x00"+r.Labeled.Id, answered)
		l.tx.Add(totalsKey, answeredIndex, map[bool]int64{true: 1, false: -1}[answered])
	}
}

// answeredList is a course's answered questions as they were a moment ago.
type answeredList struct {
	read  time.Time
	count int
	posts []sketched
}

// answered returns the course's answered questions. A page asks for them once for each
// of its posts, so they are kept briefly, and in a large course until one in 200 is new; alike checks each match against the store.
func (c Course) answered(ctx context.Context, count int) ([]sketched, error) {
	if kept, ok := c.all.answered.Get(c.Name); ok && max(kept.count-count, count-kept.count) <= count/200 && c.all.now().Sub(kept.read) < time.Minute {
		return kept.posts, nil
	}
	members, err := c.all.store.Range(ctx, c.Name, answeredIndex, store.Range{})
	if err != nil {
		return nil, err
	}
	list := answeredList{c.all.now(), count, make([]sketched, len(members))}
	for i, member := range members {
		sketch, id, _ := strings.Cut(member, "\x00")
		list.posts[i] = sketched{id, repeats.ParseSketch(sketch)}
	}
	c.all.answered.Add(c.Name, list)
	return list.posts, nil
}

// Reference points to another post.
type Reference struct {
	ID   string `json:"id"`
	URL  string `json:"url,omitempty"`
	Text string `json:"text"`
}

// MarshalCSV makes the link, or else the id, the cell. The word before it keeps a spreadsheet from taking it for a formula.
func (r Reference) MarshalCSV() ([]byte, error) {
	return []byte("see " + clean.Line(cmp.Or(r.URL, r.ID))), nil
}

// earlierAnswer finds an earlier post that asked the same and was answered, or nil.
func (c Course) earlierAnswer(ctx context.Context, item Item, answered []sketched) (*Reference, error) {
	found, err := c.alike(ctx, item, answered, func(id string) bool { return id == item.ID }, 1)
	for _, other := range found {
		if other.Answered && !other.CreatedAt.After(item.CreatedAt) {
			return &Reference{other.ID, other.URL, other.Text}, err
		}
	}
	return nil, err
}
