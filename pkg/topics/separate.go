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
	// exampleWeight is what an example counts for against staying at the starting point.
	exampleWeight = 1.6
)

// lesson is one example's part in the fit.
type lesson struct {
	vector []float32
	weight float32
	rivals []rival // its own topic, then those that it might be taken for
}

type rival struct {
	direction []float32
	bonus     float32 // for the example's mention of the topic
	score     float32 // before the fit
	given     float32 // the multiple of the example that has been added to direction
}

// separate moves the topics' directions so as to tell their examples apart. It is logistic
// regression with a penalty for leaving the starting point, solved by dual coordinate ascent.
func (m *matcher) separate(ctx context.Context, topics []Topic) error {
	// A topic with only a name would lose every argument, so it takes no part.
	var taught []int
	members := 0
	for k, p := range m.topics {
		if len(p.members) > 1 {
			taught, members = append(taught, k), members+len(p.members)
		}
	}
	lessons := make([]lesson, 0, members)
	for _, k := range taught {
		if err := ctx.Err(); err != nil {
			return err
		}
		// Giving a topic more examples than the others must not make it win more often.
		weight := exampleWeight * float32(members) / float32(len(taught)*len(m.topics[k].members))
		// The name's own mention of itself would leave nothing to learn from it.
		for i, text := range slices.Concat([]string{""}, topics[k].Examples) {
			vector := m.topics[k].members[i]
			lessons = append(lessons, lesson{vector, weight, m.rivals(text, vector, k, taught)})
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

// rivals returns an example's own topic, then the others that score highest.
func (m *matcher) rivals(text string, vector []float32, own int, among []int) []rival {
	bonuses := m.bonuses(text)
	all := make([]rival, 1, len(among))
	for _, k := range among {
		direction := m.topics[k].direction
		r := rival{direction: direction, bonus: bonuses[k], score: bonuses[k] + dot(vector, direction)}
		if k == own {
			all[0] = r
		} else {
			all = append(all, r)
		}
	}
	slices.SortFunc(all[1:], func(a, b rival) int { return cmp.Compare(b.score, a.score) })
	return slices.Clone(all[:min(len(all), 1+maxRivals)])
}

func (l lesson) learn() {
	surplus := make([]float32, len(l.rivals))
	for k, r := range l.rivals {
		surplus[k] = fitSharpness * (r.bonus + dot(l.vector, r.direction))
	}
	softmax(surplus)
	surplus[0]--
	// This is the longest step that cannot overshoot.
	step := 1 / (1 + l.weight*fitSharpness/2)
	for k := range l.rivals {
		r := &l.rivals[k]
		change := step * (-l.weight*surplus[k] - r.given)
		r.given += change
		add(r.direction, change, l.vector)
	}
}
