package adapt

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// The spread of the prior on each class's log-odds: for a shift of all posts, for
// a change in how far to trust the model, and for a shift of posts that are alike.
const shiftSpread, trustSpread, localSpread = 0.5, 0.15, 0.7

// Head revises one task.
type Head struct {
	Task    string   `json:"task"`
	Classes []string `json:"classes"`
	// Centre and Scale bring the hidden state to a mean of 0 and a mean length of 1.
	Centre []float64 `json:"centre"`
	Scale  float64   `json:"scale"`
	// Weights holds the change in trust, and then for each class a weight on each input, in units of its prior's spread.
	Weights []float64 `json:"weights"`
}

// point is one example of one task.
type point struct {
	// example is its place among the examples.
	example int
	// logs is the log of the model's probability for each class, and target the true one.
	logs, target []float64
	features     []float32
	weight       float64
	anchor       bool
}

func logsOf(chances []float64) []float64 {
	logs := make([]float64, len(chances))
	for k, chance := range chances {
		logs[k] = math.Log(max(chance, 1e-4))
	}
	return logs
}

// inputs is a constant and the standardised hidden state, each times its prior's spread.
func (h Head) inputs(features []float32) []float64 {
	inputs := make([]float64, 1+len(h.Centre))
	inputs[0] = shiftSpread
	for i, centre := range h.Centre {
		inputs[1+i] = localSpread * h.Scale * (float64(features[i]) - centre)
	}
	return inputs
}

// predict fills chances with the revised probabilities.
func predict(chances, weights, logs, inputs []float64) {
	for k := range chances {
		chances[k] = logs[k]*(1+trustSpread*weights[0]) + floats.Dot(weights[1+k*len(inputs):][:len(inputs)], inputs)
	}
	total := floats.LogSumExp(chances)
	for k := range chances {
		chances[k] = math.Exp(chances[k] - total)
	}
}

func (h Head) chances(logs []float64, features []float32) []float64 {
	chances := make([]float64, len(logs))
	predict(chances, h.Weights, logs, h.inputs(features))
	return chances
}

func (h Head) apply(labeller Labeller, p *v1.LabeledPost, features []float32) {
	i := slices.IndexFunc(allTasks, func(t task) bool { return t.name == h.Task })
	if i < 0 || len(features) != len(h.Centre) {
		return
	}
	if given := allTasks[i].get(p, h.Classes); given != nil {
		logs, last := logsOf(given), len(given)-1
		chances := h.chances(logs, features)
		allTasks[i].set(labeller, p, h.Classes, chances, math.Log(chances[last]/chances[0])-(logs[last]-logs[0]))
	}
}

// fitHead finds the most probable weights. The problem is convex, so the same points give the same head.
func fitHead(name string, classes []string, points []point) Head {
	h := Head{Task: name, Classes: classes}
	h.Centre, h.Scale = standardise(points)
	inputs := make([][]float64, len(points))
	for i, p := range points {
		inputs[i] = h.inputs(p.features)
	}
	width, chances := 1+len(h.Centre), make([]float64, len(classes))
	cost := func(gradient, weights []float64) float64 {
		total := floats.Dot(weights, weights) / 2
		copy(gradient, weights)
		for i, p := range points {
			predict(chances, weights, p.logs, inputs[i])
			total += p.weight * surprise(p.target, chances)
			for k := 0; k < len(classes) && gradient != nil; k++ {
				miss := p.weight * (chances[k] - p.target[k])
				gradient[0] += miss * trustSpread * p.logs[k]
				floats.AddScaled(gradient[1+k*width:][:width], miss, inputs[i])
			}
		}
		return total
	}
	h.Weights = make([]float64, 1+len(classes)*width)
	// A line search that stalls next to the minimum is an error that still gives the best point.
	if best, _ := optimize.Minimize(optimize.Problem{
		Func: func(weights []float64) float64 { return cost(nil, weights) },
		Grad: func(gradient, weights []float64) { cost(gradient, weights) },
	}, h.Weights, &optimize.Settings{GradientThreshold: 1e-3, MajorIterations: 60}, &optimize.LBFGS{}); best != nil {
		h.Weights = best.X
	}
	return h
}

func standardise(points []point) (centre []float64, scale float64) {
	centre = make([]float64, len(points[0].features))
	var squares float64
	for _, p := range points {
		for i, x := range p.features {
			centre[i] += float64(x) / float64(len(points))
			squares += float64(x) * float64(x) / float64(len(points))
		}
	}
	return centre, 1 / math.Sqrt(max(squares-floats.Dot(centre, centre), 1e-6))
}

// surprise is the cross-entropy of some probabilities against the truth.
func surprise(target, chances []float64) (total float64) {
	for k, t := range target {
		total -= t * math.Log(max(chances[k], 1e-4))
	}
	return total
}
