// Package track is the role that folds labelled posts into each course's queue and counts.
package track

import (
	"context"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/stream"
	"github.com/handraise/handraise/pkg/worker"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Name is the role's name.
const Name = "track"

// Run works until ctx ends.
func Run(ctx context.Context, env worker.Env, courses *course.Courses) error {
	return worker.Run(ctx, env, worker.Role[stream.Envelope]{
		Name: Name, Topic: bus.Labeled, Batch: 500, Gather: 50 * time.Millisecond,
		Decode: func(m bus.Message) (stream.Envelope, error) {
			if m.Value == nil {
				return stream.Envelope{}, nil // A tombstone follows the store, so there is nothing to do.
			}
			return stream.ReadEnvelope(m)
		},
		Handle: func(ctx context.Context, batch []stream.Envelope) error {
			batch = slices.DeleteFunc(slices.Clone(batch), func(e stream.Envelope) bool { return e.Post == nil })
			posts := make([]*v1.LabeledPost, len(batch))
			for i, e := range batch {
				posts[i] = e.Post
			}
			for name, group := range course.Group(posts, (*v1.LabeledPost).GetCourse) {
				if err := courses.Course(name).Track(ctx, group); err != nil {
					return err
				}
			}
			env.ObserveDelay(Name, batch)
			return nil
		},
	})
}
