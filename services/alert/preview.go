package alert

import (
	"context"
	"slices"
	"time"

	"go.uber.org/zap"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/metrics"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/stream"
	"github.com/handraise/handraise/pkg/worker"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Preview is what a policy would have sent for a course's past posts.
type Preview struct {
	// Posts were replayed, between First and Last. The Undated could not be.
	Posts, Undated int
	First, Last    time.Time
	// Sent holds each channel's messages, in order.
	Sent map[string][]*v1.Alert
}

// Replay runs the role itself over a course's posts, as if each had arrived live when
// it was written, in an empty scratch store. It sends nothing and changes nothing else.
func Replay(ctx context.Context, c course.Course, p policy.Policy, scratch store.Store) (Preview, error) {
	preview := Preview{Sent: map[string][]*v1.Alert{}}
	events, err := preview.read(ctx, c)
	if err != nil || len(events) == 0 {
		return preview, err
	}
	now := preview.First
	clock, set := func() time.Time { return now }, func(t time.Time) { now = t }
	courses, err := course.Open(ctx, scratch, stream.Writer{Bus: nowhere{}, Binary: true}, clock)
	if err != nil {
		return preview, err
	}
	outlets := map[string]Outlet{}
	for _, name := range p.Channels() {
		preview.Sent[name] = nil
		outlets[name] = Outlet{Channel: recorder(func(a *v1.Alert) { preview.Sent[name] = append(preview.Sent[name], a) })}
	}
	role := New(Options{
		Env: worker.Env{Log: zap.NewNop(), Metrics: metrics.New(), FailFast: true}, Store: scratch, Courses: courses,
		Policy: func(string) policy.Policy { return p }, Outlets: outlets, Now: clock,
	})
	for len(events) > 0 {
		at := events[0].at
		var posts []*v1.LabeledPost
		for ; len(events) > 0 && events[0].at.Equal(at); events = events[1:] {
			posts = append(posts, events[0].post)
		}
		if err := role.Advance(ctx, at, set); err != nil {
			return preview, err
		}
		if err := courses.Course(c.Name).Track(ctx, posts); err != nil {
			return preview, err
		}
	}
	// The last posts get a day in which to raise what they would have.
	return preview, role.Advance(ctx, now.Add(24*time.Hour), set)
}

// event is a version of a post, and when it would have arrived.
type event struct {
	at   time.Time
	post *v1.LabeledPost
}

// untimedResolution is how long after it was written a post counts as resolved, when its forum does not say.
const untimedResolution = time.Hour

func (p *Preview) read(ctx context.Context, c course.Course) (events []event, err error) {
	err = c.EachLabeled(ctx, func(post *v1.LabeledPost, resolved time.Time) {
		if post.CreatedAt == nil {
			p.Undated++
			return
		}
		written := post.CreatedAt.AsTime()
		if p.Posts++; p.Posts == 1 || written.Before(p.First) {
			p.First = written
		}
		if written.After(p.Last) {
			p.Last = written
		}
		if post.Resolved && resolved.IsZero() {
			if resolved = post.UpdatedAt.AsTime(); !resolved.After(written) {
				resolved = written.Add(untimedResolution)
			}
		}
		post.Backfill, post.Resolved = false, false
		if events = append(events, event{written, post}); resolved.After(written) {
			post = proto.CloneOf(post)
			post.Resolved = true
			events = append(events, event{resolved, post})
		}
	})
	// Staff may have tidied the queue long after the last post.
	events = slices.DeleteFunc(events, func(e event) bool { return e.at.After(p.Last) })
	slices.SortStableFunc(events, func(a, b event) int { return a.at.Compare(b.at) })
	return events, err
}

// recorder is a channel that keeps what it is sent.
type recorder func(*v1.Alert)

func (recorder) Audience() channel.Audience { return channel.Stream }

func (r recorder) Send(_ context.Context, a *v1.Alert) error {
	r(a)
	return nil
}

// nowhere is a bus that drops what a replay publishes.
type nowhere struct{ bus.Bus }

func (nowhere) Publish(context.Context, []bus.Message) error { return nil }
