package adapt

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/quality"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const (
	// MinLabels is the fewest labels from which a task is fitted.
	MinLabels = 10
	// MaxLabels is the most that a fit takes.
	MaxLabels = 10_000
	// maxClasses is the most topics that labels may name, since the cost grows with each.
	maxClasses = 30
	folds      = 5
	// evidence is by how many standard errors the held-out log loss must fall.
	evidence = 1.645
)

// Effect is what a fit did for one task, on labels that it had not seen.
type Effect struct {
	Task   string `json:"task"`
	Labels int    `json:"labels"`
	// Measure names Before and After: F1, or macro-F1 for a task with several classes.
	Measure string  `json:"measure"`
	Before  float64 `json:"before"`
	After   float64 `json:"after"`
	// LossBefore and LossAfter are the mean log loss.
	LossBefore float64 `json:"log_loss_before"`
	LossAfter  float64 `json:"log_loss_after"`
	Kept       bool    `json:"kept"`
	// Why says why it was not kept.
	Why string `json:"why,omitempty"`
}

// Fit fits a layer to replace current. A task's head is replaced only where
// cross-validation shows that the new one does better than what is in force.
func Fit(ctx context.Context, labeller Labeller, current Layer, examples []Example) (Layer, []Effect, error) {
	// Posts are taken in an order of their own, so that a file gives the same fit however it is sorted.
	examples = slices.Clone(examples)
	slices.SortStableFunc(examples, func(a, b Example) int { return cmp.Compare(checksum(a.Post.GetText()), checksum(b.Post.GetText())) })
	respellTopics(examples)
	inForce, seen := make([]*v1.LabeledPost, len(examples)), slices.Clone(current.Seen)
	for i, e := range examples {
		// The current layer would flatter itself on the labels that it was fitted to.
		if inForce[i] = proto.CloneOf(e.Post); !current.Saw(e.Post.GetText()) {
			current.Apply(labeller, inForce[i], e.Features)
		}
		if !e.Anchor {
			seen = append(seen, checksum(e.Post.GetText()))
		}
	}
	layer := Layer{Heads: slices.Clone(current.Heads), Seen: slices.Compact(slices.Sorted(slices.Values(seen)))}
	var effects []Effect
	for _, t := range allTasks {
		if err := ctx.Err(); err != nil {
			return layer, nil, err
		}
		trial := newTrial(t, examples)
		if trial.labels == 0 {
			continue
		}
		effect := trial.judge(labeller, inForce)
		if effects = append(effects, effect); effect.Kept {
			layer.Heads = append(slices.DeleteFunc(layer.Heads, func(h Head) bool { return h.Task == t.name }), fitHead(t.name, trial.classes, trial.points))
		}
	}
	slices.SortFunc(layer.Heads, func(a, b Head) int { return cmp.Compare(a.Task, b.Task) })
	return layer, effects, nil
}

// respellTopics gives each topic one spelling, the model's if it has one, since people type a name in any case.
func respellTopics(examples []Example) {
	spelling := map[string]string{}
	for _, e := range examples {
		spelling[strings.ToLower(topicOf(e.Post))] = topicOf(e.Post)
	}
	for i, e := range examples {
		key := strings.ToLower(e.Truth.Topic)
		spelling[key] = cmp.Or(spelling[key], e.Truth.Topic)
		examples[i].Truth.Topic = spelling[key]
	}
}

// trial is the examples that bear on one task.
type trial struct {
	task     task
	classes  []string
	examples []Example
	points   []point
	labels   int
}

func newTrial(t task, examples []Example) trial {
	tr := trial{task: t, classes: t.classes, examples: examples}
	if t.name == topicTask {
		names := map[string]bool{}
		for _, e := range examples {
			names[topicOf(e.Post)], names[cmp.Or(e.Truth.Topic, topicOf(e.Post))] = true, true
		}
		tr.classes = slices.Sorted(maps.Keys(names))
	}
	expectedMistakes := 0.0
	for i, e := range examples {
		given, truth := t.get(e.Post, tr.classes), t.truth(e.Truth)
		if given == nil || truth == "" && !e.Anchor {
			continue
		}
		p := point{example: i, logs: logsOf(given), target: make([]float64, len(given)), features: e.Features, weight: 1, anchor: e.Anchor}
		class := slices.Index(tr.classes, truth)
		if e.Anchor {
			class = t.decided(e.Post, given)
			p.weight = given[class]
			expectedMistakes += 1 - given[class]
		} else {
			tr.labels++
		}
		p.target[class] = 1
		tr.points = append(tr.points, p)
	}
	// To find so many mistakes, staff must have read many posts that were right. The anchors stand
	// in for those, so corrections move the model only where it errs more than it expects to.
	for i := range tr.points {
		if tr.points[i].anchor {
			tr.points[i].weight *= float64(tr.labels) / max(expectedMistakes, 1)
		}
	}
	return tr
}

func (tr trial) judge(labeller Labeller, inForce []*v1.LabeledPost) Effect {
	effect := Effect{Task: tr.task.name, Labels: tr.labels}
	if tr.labels < MinLabels {
		effect.Why = fmt.Sprintf("it takes %d labels", MinLabels)
		return effect
	} else if len(tr.classes) > maxClasses {
		effect.Why = fmt.Sprintf("there are over %d topics: give them examples in the topics file", maxClasses)
		return effect
	}
	var (
		before, after []quality.Pair
		gains         []float64
	)
	for i, revised := range tr.heldOut(labeller) {
		p := tr.points[i]
		old, e := inForce[p.example], tr.examples[p.example]
		lossBefore, lossAfter := tr.loss(p, old), tr.loss(p, revised)
		if gains = append(gains, p.weight*(lossBefore-lossAfter)); !p.anchor {
			effect.LossBefore += lossBefore / float64(tr.labels)
			effect.LossAfter += lossAfter / float64(tr.labels)
			before, after = append(before, quality.Pair{Truth: e.Truth, Post: old}), append(after, quality.Pair{Truth: e.Truth, Post: revised})
		}
	}
	effect.Measure, effect.Before = tr.score(before)
	_, effect.After = tr.score(after)
	gain, spread := stat.MeanStdDev(gains, nil)
	switch {
	case effect.After < effect.Before:
		effect.Why = effect.Measure + " would fall"
	case gain <= evidence*stat.StdErr(spread, float64(len(gains))):
		effect.Why = "any gain could be chance"
	default:
		effect.Kept = true
	}
	return effect
}

// heldOut revises each point's post by a head that was fitted without it, or any copy of it.
func (tr trial) heldOut(labeller Labeller) []*v1.LabeledPost {
	revised := make([]*v1.LabeledPost, len(tr.points))
	foldOf := func(p point) uint32 { return checksum(tr.examples[p.example].Post.GetText()) % folds }
	for fold := range uint32(folds) {
		var head Head
		if rest := slices.DeleteFunc(slices.Clone(tr.points), func(p point) bool { return foldOf(p) == fold }); len(rest) > 0 {
			head = fitHead(tr.task.name, tr.classes, rest)
		}
		for i, p := range tr.points {
			if foldOf(p) == fold {
				revised[i] = proto.CloneOf(tr.examples[p.example].Post)
				head.apply(labeller, revised[i], p.features)
			}
		}
	}
	return revised
}

func (tr trial) loss(p point, labels *v1.LabeledPost) float64 {
	chances := tr.task.get(labels, tr.classes)
	if chances == nil {
		chances = make([]float64, len(p.target)) // A topic that is in no label.
	}
	return surprise(p.target, chances)
}

func (tr trial) score(pairs []quality.Pair) (measure string, value float64) {
	for _, measured := range quality.Measure(pairs).Tasks {
		switch {
		case measured.Name != tr.task.name:
		case measured.F1 != nil:
			return "F1", measured.F1.Value
		default:
			return "macro-F1", measured.MacroF1.Value
		}
	}
	return "F1", 0
}
