// Package preprocess is the role that turns posts as written into cleaned,
// pseudonymous ones. Names stop here.
package preprocess

import (
	"context"
	"time"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/stream"
	"github.com/handraise/handraise/pkg/worker"
)

// Name is the role's name.
const Name = "preprocess"

// Run works until ctx ends.
func Run(ctx context.Context, env worker.Env, courses *course.Courses) error {
	return worker.Run(ctx, env, worker.Role[course.Arrival]{
		Name: Name, Topic: bus.Raw, Backfill: bus.RawBackfill, Batch: 500, Gather: 15 * time.Millisecond,
		Decode: decode,
		Handle: func(ctx context.Context, arrivals []course.Arrival) error {
			var admitted []stream.Envelope
			for name, group := range course.Group(arrivals, func(a course.Arrival) string { return a.Post.Course }) {
				posts, err := courses.Course(name).Admit(ctx, group)
				if err != nil {
					return err
				}
				admitted = append(admitted, posts...)
			}
			return env.Out.Clean(ctx, admitted)
		},
	})
}

func decode(m bus.Message) (course.Arrival, error) {
	p, err := stream.ReadPost(m)
	if err != nil {
		return course.Arrival{}, err
	}
	p.Backfill = p.Backfill || m.Topic == bus.RawBackfill
	return course.Arrival{Post: p, Sent: m.Time}, nil
}
