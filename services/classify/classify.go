// Package classify is the role that labels cleaned posts. No other role loads a model.
package classify

import (
	"context"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/scoring"
	"github.com/handraise/handraise/pkg/stream"
	"github.com/handraise/handraise/pkg/worker"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Name is the role's name.
const Name = "classify"

// Run works until ctx ends.
func Run(ctx context.Context, env worker.Env, model *scoring.Model, courses *course.Courses) error {
	tuners := newTuners(model, courses)
	return worker.Run(ctx, env, worker.Role[stream.Envelope]{
		Name: Name, Topic: bus.Clean, Backfill: bus.CleanBackfill,
		// While one batch is decoded or published, another keeps the cores busy.
		Batch: model.BatchSize(), Calls: 3,
		Decode: stream.ReadEnvelope,
		Handle: func(ctx context.Context, batch []stream.Envelope) (err error) {
			posts, byCourse := make([]*v1.LabeledPost, len(batch)), map[string]*Tuner{}
			for i, e := range batch {
				if posts[i] = e.Post; byCourse[e.Post.Course] == nil {
					if byCourse[e.Post.Course], err = tuners.of(ctx, e.Post.Course); err != nil {
						return err
					}
				}
			}
			if err := Label(ctx, model, posts, func(course string) *Tuner { return byCourse[course] }); err != nil {
				return err
			}
			if err := env.Out.Labeled(ctx, batch); err != nil {
				return err
			}
			env.ObserveDelay(Name, batch)
			return nil
		},
	})
}
