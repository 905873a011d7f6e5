// Package coursetest runs a course's own logic on a real store, with labels
// read off each post's text in place of a model's, for tests of what builds on it.
package coursetest

import (
	"context"
	"crypto/sha3"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// T is a test, or a run of a property.
type T interface {
	require.TestingT
	Context() context.Context
}

// Start is a Monday, from which tests count their days.
func Start() time.Time { return time.Date(2027, time.January, 4, 9, 0, 0, 0, time.UTC) }

// At is a number of days after Start.
func At(days float64) *timestamppb.Timestamp {
	return timestamppb.New(Start().Add(time.Duration(days * 24 * float64(time.Hour))))
}

// Bench is one course and the messages in flight around it.
type Bench struct {
	course.Course
	Courses *course.Courses
	// Now is the clock. It starts a hundred days after Start.
	Now time.Time
	// Stream is the last message on posts.labeled for each post, as compaction leaves it; nil is a tombstone.
	Stream map[string]*v1.LabeledPost

	t     T
	queue []bus.Message
	ticks int64
}

// New opens a course in a store.
func New(t T, s store.Store, name string) *Bench {
	b := &Bench{t: t, Now: At(100).AsTime(), Stream: map[string]*v1.LabeledPost{}}
	var err error
	b.Courses, err = course.Open(t.Context(), s, stream.Writer{Bus: tap{b: b}}, func() time.Time { return b.Now })
	require.NoError(t, err)
	b.Course = b.Courses.Course(name)
	return b
}

// tap keeps what the course publishes, so that a test decides when it is delivered.
type tap struct {
	bus.Bus
	b *Bench
}

func (t tap) Publish(_ context.Context, messages []bus.Message) error {
	t.b.queue = append(t.b.queue, messages...)
	return nil
}

// Send takes posts through every role.
func (b *Bench) Send(posts ...*v1.Post) {
	b.Deliver(b.Preprocess(posts...)...)
	b.Drain()
}

// Preprocess admits posts, and returns with their labels those that go on.
func (b *Bench) Preprocess(posts ...*v1.Post) (labeled []*v1.LabeledPost) {
	arrivals := make([]course.Arrival, len(posts))
	for i, p := range posts {
		arrivals[i] = course.Arrival{Post: proto.CloneOf(p), Sent: b.Now}
		arrivals[i].Post.Course = b.Name
	}
	admitted, err := b.Admit(b.t.Context(), arrivals)
	require.NoError(b.t, err)
	for _, e := range admitted {
		labeled = append(labeled, b.label(e.Post))
	}
	return labeled
}

// Deliver puts labelled posts on the stream and tracks them, as one batch.
func (b *Bench) Deliver(posts ...*v1.LabeledPost) {
	for _, p := range posts {
		b.Stream[p.Id] = p
	}
	require.NoError(b.t, b.Track(b.t.Context(), posts))
}

// Drain delivers what the course has published, until nothing is left.
func (b *Bench) Drain() {
	for len(b.queue) > 0 {
		m := b.queue[0]
		b.queue = b.queue[1:]
		if m.Value == nil {
			_, id, _ := stream.ParseKey(m.Key)
			b.Stream[id] = nil
			continue
		}
		e, err := stream.ReadEnvelope(m)
		require.NoError(b.t, err)
		if m.Topic != bus.Labeled {
			e.Post = b.label(e.Post)
		}
		b.Deliver(e.Post)
	}
}

// Items returns the queue.
func (b *Bench) Items() (items []course.Item) {
	require.NoError(b.t, b.Queue(b.t.Context(), course.QueueQuery{}, func(e course.Entry) error {
		return e.Each(func(item course.Item) error {
			items = append(items, item)
			return nil
		})
	}))
	return items
}

// IDs returns the ids in the queue.
func (b *Bench) IDs() (ids []string) {
	for _, item := range b.Items() {
		ids = append(ids, item.ID)
	}
	return ids
}

// label gives a post the labels that its text names: any of the words urgent,
// blocked, distress, question, confused, explains, unhappy and unreadable, and
// a topic whose name starts with "topic". Posts with the same word after
// "about" mean the same.
func (b *Bench) label(p *v1.LabeledPost) *v1.LabeledPost {
	p = proto.CloneOf(p)
	b.ticks++
	p.LabeledAt = &timestamppb.Timestamp{Seconds: b.ticks}
	words := strings.Fields(p.GetText())
	chance := func(word string) *float64 {
		if slices.Contains(words, word) {
			return new(0.9)
		}
		return new(0.1)
	}
	switch {
	case p.Deleted:
	case *chance("unreadable") > 0.5:
		p.Model, p.Unscored = "words@0", new("it is unreadable")
	default:
		urgent, confused, explains := *chance("urgent"), *chance("confused"), *chance("explains")
		p.Model, p.Question, p.Blocked, p.Distress = "words@0", chance("question"), chance("blocked"), chance("distress")
		p.Urgency = &v1.Urgency{Rating: 1 + 5*urgent, Probability: urgent, Urgent: urgent > 0.5}
		p.Confusion = &v1.Confusion{Rating: 4, Level: course.Neutral, Confused: confused, Unconfused: explains}
		if confused > 0.5 {
			p.Confusion.Level = course.Confused
		} else if explains > 0.5 {
			p.Confusion.Level = course.Unconfused
		}
		p.Sentiment, p.Topic = &v1.Sentiment{Rating: 4, Negative: *chance("unhappy")}, &v1.Topic{Name: "content", Probability: 0.9}
		if i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "topic") }); i >= 0 {
			p.Topic.Name = words[i]
		}
		if i := slices.Index(words, "about"); i >= 0 && course.Repeatable(p) {
			p.Embedding = sha3.SumSHAKE128([]byte(words[min(i+1, len(words)-1)]), 128)
		}
	}
	return stream.Public(p)
}
