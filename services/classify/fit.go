package classify

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/adapt"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/quality"
	"github.com/handraise/handraise/pkg/scoring"
	"github.com/handraise/handraise/pkg/worker"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// anchors is how many uncorrected posts hold a fit to corrections in place.
const anchors = 1000

// Lesson is a cleaned post with its true labels.
type Lesson struct {
	Text  string
	Truth quality.Truth
}

// FitLabels adapts the model to a course from labelled posts, and keeps the result if it is better.
func FitLabels(ctx context.Context, model *scoring.Model, c course.Course, lessons []Lesson) (course.Fit, error) {
	return fit(ctx, model, c, "labels", lessons, func(a *adapt.Adaptation) *adapt.Layer { return &a.Labelled })
}

// FitCorrections does the same from the corrections that the course's staff have made.
func FitCorrections(ctx context.Context, model *scoring.Model, c course.Course) (course.Fit, error) {
	corrections, err := c.Corrections(ctx)
	if err != nil {
		return course.Fit{}, err
	}
	var lessons, sample []Lesson
	corrected := map[string]bool{}
	for _, correction := range corrections[:min(len(corrections), adapt.MaxLabels)] {
		lessons, corrected[correction.ID] = append(lessons, Lesson{correction.Text, truthOf(correction.Labels)}), true
	}
	random, others := rand.New(rand.NewPCG(1, 1)), 0
	err = c.EachPost(ctx, func(p *v1.LabeledPost, _ string) error {
		if corrected[p.Id] || p.Role == course.Staff || p.GetText() == "" {
			return nil
		}
		if others++; len(sample) < anchors {
			sample = append(sample, Lesson{Text: p.GetText()})
		} else if i := random.IntN(others); i < anchors {
			sample[i].Text = p.GetText()
		}
		return nil
	})
	if err != nil {
		return course.Fit{}, err
	}
	return fit(ctx, model, c, "corrections", append(lessons, sample...), func(a *adapt.Adaptation) *adapt.Layer { return &a.Corrected })
}

func truthOf(l course.Labels) quality.Truth {
	rating := func(holds *bool, yes, no float64) *float64 {
		if holds == nil {
			return nil
		}
		return new(map[bool]float64{true: yes, false: no}[*holds])
	}
	truth := quality.Truth{Urgency: rating(l.Urgent, 7, 1), Sentiment: rating(l.Negative, 1, 7), Question: l.Question, Blocked: l.Blocked, Distress: l.Distress}
	if l.Confusion != nil {
		truth.Confusion = new(map[string]float64{course.Unconfused: 1, course.Neutral: 4, course.Confused: 7}[*l.Confusion])
	}
	if l.Topic != nil {
		truth.Topic = *l.Topic
	}
	return truth
}

// fit replaces one layer of the course's adaptation. A lesson with no labels is an anchor.
func fit(ctx context.Context, model *scoring.Model, c course.Course, source string, lessons []Lesson, layerOf func(*adapt.Adaptation) *adapt.Layer) (course.Fit, error) {
	result := course.Fit{Source: source, Model: model.Name()}
	tuner, err := TunerOf(ctx, model, c)
	if err != nil {
		return result, err
	}
	// The new layer is given the labels of the layers below it.
	adaptation := tuner.adaptation
	tuner.adaptation.Corrected, *layerOf(&tuner.adaptation) = adapt.Layer{}, adapt.Layer{}

	var examples []adapt.Example
	for batch := range slices.Chunk(lessons, 4*model.BatchSize()) {
		posts := make([]*v1.LabeledPost, len(batch))
		for i := range batch {
			posts[i] = &v1.LabeledPost{Text: &batch[i].Text}
		}
		scored, err := label(ctx, model, posts, func(string) *Tuner { return tuner })
		if err != nil {
			return result, err
		}
		for i, p := range posts {
			if truth := batch[i].Truth; scored[p] != nil {
				examples = append(examples, adapt.Example{Post: p, Features: scored[p].Features, Truth: truth, Anchor: truth == quality.Truth{}})
			}
		}
	}
	layer := layerOf(&adaptation)
	if *layer, result.Effects, err = adapt.Fit(ctx, model, *layer, examples); err != nil {
		return result, err
	}
	if !slices.ContainsFunc(result.Effects, func(e adapt.Effect) bool { return e.Kept }) {
		return c.RecordFit(ctx, result, nil)
	}
	return c.RecordFit(ctx, result, &adaptation)
}

// FitOnRequest carries out, until ctx ends, the fits that staff ask for in the dashboard.
func FitOnRequest(ctx context.Context, env worker.Env, model *scoring.Model, courses *course.Courses) {
	env.Every(ctx, time.Second, "fitting a course to its corrections", func() error {
		names, err := courses.FitRequests(ctx)
		if err != nil || len(names) == 0 {
			return err
		}
		c := courses.Course(names[0])
		if err := c.TakeFitRequest(ctx); err != nil {
			return err
		}
		if _, err = FitCorrections(ctx, model, c); ctx.Err() != nil {
			// Another classifier can finish it.
			err = errors.Join(err, c.RequestFit(context.WithoutCancel(ctx)))
		}
		return err
	})
}
