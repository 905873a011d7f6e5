package track

import (
	"context"
	"errors"
	"sync"
	"time"

	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/worker"
)

// Maintain makes past posts follow changed settings, and erases those that were
// received longer ago than retention; 0 keeps them. It runs until ctx ends.
func Maintain(ctx context.Context, env worker.Env, courses *course.Courses, retention time.Duration) {
	var chores sync.WaitGroup
	defer chores.Wait()
	chores.Go(func() {
		env.Every(ctx, time.Second, "following new settings", func() error { return courses.CatchUpChanged(ctx) })
	})
	// The round of all courses also finishes what a process that died left half done.
	env.Every(ctx, 5*time.Minute, "maintaining courses", func() error {
		names, err := courses.Names(ctx)
		for _, name := range names {
			c := courses.Course(name)
			if err = errors.Join(err, c.CatchUp(ctx)); retention == 0 {
				continue
			}
			n, failure := c.Expire(ctx, time.Now().Add(-retention))
			if err = errors.Join(err, failure); n > 0 {
				env.Log.Info("erased posts past their retention", zap.String("course", name), zap.Int("posts", n))
			}
		}
		return err
	})
}
