package classify

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/clipperhouse/uax29/v2/sentences"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/scoring"
	"github.com/handraise/handraise/pkg/worker"
)

const (
	// flaggedPosts is how far down a course's queue the flagged sentences are found.
	flaggedPosts = 200
	// flaggedSentences bounds the work for one post. The question often comes last, so a long post gives both its ends.
	flaggedSentences = 24
	// flagRest is how many times as long as it worked the chore rests, which leaves the model to the posts.
	flagRest = 20
)

// Flag finds the sentence that raised the flag, for the posts at the top of a course's queue that lack one.
func Flag(ctx context.Context, model *scoring.Model, c course.Course) error {
	return flag(ctx, model, c, func() {})
}

// FlagQueues calls Flag for the courses whose queue has changed, until ctx ends.
func FlagQueues(ctx context.Context, env worker.Env, model *scoring.Model, courses *course.Courses) {
	env.Every(ctx, time.Second, "finding flagged sentences", func() error {
		since := time.Now()
		rest := func() {
			waiting, err := env.Out.Bus.Lag(ctx, bus.Clean)
			history, _ := env.Out.Bus.Lag(ctx, bus.CleanBackfill) // A failure here is one there too.
			if err != nil || waiting+history > 0 {
				select {
				case <-time.After(min(flagRest*time.Since(since), 30*time.Second)):
				case <-ctx.Done():
				}
			}
			since = time.Now()
		}
		return courses.EachChangedQueue(ctx, func(c course.Course) error { return flag(ctx, model, c, rest) })
	})
}

func flag(ctx context.Context, model *scoring.Model, c course.Course, rest func()) error {
	defer rest()
	items, err := c.Unflagged(ctx, flaggedPosts)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(items, 25) {
		var texts []string
		ends := make([]int, len(some))
		for i, item := range some {
			texts = append(texts, sentencesOf(item)...)
			ends[i] = len(texts)
		}
		results, err := model.Score(ctx, texts)
		if err != nil {
			return err
		}
		for i, start := 0, 0; i < len(some); i, start = i+1, ends[i] {
			some[i].Flagged = strongest(some[i].Reason, texts[start:ends[i]], results[start:ends[i]])
		}
		if err := c.Flag(ctx, some); err != nil {
			return err
		}
		rest()
	}
	return nil
}

// sentencesOf returns the sentences to choose among: none if there is no choice, or if staff raised the flag.
func sentencesOf(item course.Item) (found []string) {
	if item.Reason == course.Unscored || slices.Contains(item.Corrected, string(item.Reason)) {
		return nil
	}
	// The text runs the title into the body.
	text, titled := strings.CutPrefix(item.Text, strings.Join(strings.Fields(item.Title), " ")+" ")
	if titled {
		found = append(found, strings.TrimSpace(item.Text[:len(item.Text)-len(text)]))
	}
	for split := sentences.FromString(text); split.Next(); {
		if sentence := strings.TrimSpace(split.Value()); sentence != "" {
			found = append(found, sentence)
		}
	}
	if len(found) < 2 {
		return nil
	} else if len(found) > flaggedSentences {
		return slices.Delete(found, flaggedSentences/2, len(found)-flaggedSentences/2)
	}
	return found
}

// strongest is the sentence that, read alone, scores highest for a reason.
func strongest(reason course.Reason, texts []string, results []scoring.Result) (sentence string) {
	best := 0.0
	for i, r := range results {
		score := map[course.Reason]*float64{
			course.Distress: r.Distress, course.Blocked: r.Blocked, course.Question: r.Question, course.Urgent: new(r.Urgency.GetProbability()),
		}[reason]
		if score != nil && *score > best {
			best, sentence = *score, texts[i]
		}
	}
	return sentence
}
