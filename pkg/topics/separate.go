package topics

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

const (
	// An example is compared only with the topics nearest to it, so the work grows with the number
	// of examples and hardly with the number of topics.
	maxRivals = 16
	passes    = 10
	// fitSharpness is lower than sharpness, so that an example that is only just right still counts.
	fitSharpness = 10
)

// class is a topic with examples.
type class struct {
	direction []float32
	members   [][]float32
}

// lesson is one example's part in the fit.
type lesson struct {
	vector []float32
	weight float32
	rivals [][]float32 // the directions of its own topic, then of those that it might be taken for
	given  []float32   // the multiple of vector that has been added to each
}

// separate moves each direction so as to tell the classes' members apart. It is logistic regression
// with a penalty for leaving the starting point, solved by dual coordinate ascent.
func separate(ctx context.Context, classes []class) error {
	members := 0
	for _, c := range classes {
		members += len(c.members)
	}
	lessons := make([]lesson, 0, members)
	for k, c := range classes {
		if err := ctx.Err(); err != nil {
			return err
		}
		// Giving a topic more examples than the others must not make it win more often.
		weight := float32(members) / float32(len(classes)*len(c.members))
		for _, vector := range c.members {
			rivals := nearest(classes, k, vector)
			lessons = append(lessons, lesson{vector, weight, rivals, make([]float32, len(rivals))})
		}
	}
	order := rand.New(rand.NewPCG(1, 1))
	for range passes {
		for _, i := range order.Perm(len(lessons)) {
			lessons[i].learn()
		}
	}
	return nil
}

// nearest returns the direction of class own, then those of the classes nearest to vector.
func nearest(classes []class, own int, vector []float32) [][]float32 {
	others := make([]int, 0, len(classes))
	likeness := make([]float32, len(classes))
	for k, c := range classes {
		if k != own {
			others, likeness[k] = append(others, k), dot(vector, c.direction)
		}
	}
	slices.SortFunc(others, func(a, b int) int { return cmp.Compare(likeness[b], likeness[a]) })
	directions := [][]float32{classes[own].direction}
	for _, k := range others[:min(len(others), maxRivals)] {
		directions = append(directions, classes[k].direction)
	}
	return directions
}

func (l lesson) learn() {
	surplus := make([]float32, len(l.rivals))
	for k, direction := range l.rivals {
		surplus[k] = fitSharpness * dot(l.vector, direction)
	}
	softmax(surplus)
	surplus[0]--
	// This is the longest step that cannot overshoot.
	step := 1 / (1 + l.weight*fitSharpness/2)
	for k, direction := range l.rivals {
		change := step * (-l.weight*surplus[k] - l.given[k])
		l.given[k] += change
		add(direction, change, l.vector)
	}
}
