package topics

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// These constants suit the built-in encoder, and were chosen on validation rows. All but the first
// two are in units of a cosine.
const (
	// sharpness turns a difference of cosines into log-odds.
	sharpness = 20
	// nameWeight is how many examples a topic's name and description are worth.
	nameWeight = 2

	// A topic must score above a floor to be likelier than no topic. The floor rises with examples,
	// because any post is more like other posts than like a name, and with the length of the list,
	// because the best of many chance likenesses is higher.
	floorOfName     = 0.08
	floorOfExamples = 0.05
	floorOfList     = 0.04 // times the logarithm of the number of topics

	// What a post gains by spelling out a topic's name: as much again once examples bear it out.
	mentionBonus = 0.15
)

// matcher scores topics by the likeness of embeddings and by mentions of their names.
type matcher struct {
	encoder  Encoder
	topics   []prototype
	mentions *mentions
}

// prototype is what is kept of one topic.
type prototype struct {
	direction    []float32
	floor, bonus float32
}

func newMatcher(ctx context.Context, e Encoder, topics []Topic) (*matcher, error) {
	var texts []string
	for _, t := range topics {
		texts = append(append(texts, label(t)), t.Examples...)
	}
	vectors, err := e.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(vectors, func(v []float32) bool { return v == nil }); i >= 0 {
		return nil, fmt.Errorf("the topic model finds nothing to read in %.40q", texts[i])
	}
	m := &matcher{encoder: e, mentions: newMentions(topics)}
	trust := m.mentions.trust(topics)
	var taught []class
	for i, t := range topics {
		own := vectors[:1+len(t.Examples)]
		vectors = vectors[len(own):]
		share := float32(len(t.Examples)) / float32(len(t.Examples)+nameWeight)
		p := prototype{
			direction: centroid(own[0], own[1:]),
			floor:     floorOfName + floorOfExamples*share + floorOfList*float32(math.Log(float64(len(topics)))),
			bonus:     mentionBonus * (1 + share) * trust[i] * trust[i],
		}
		m.topics = append(m.topics, p)
		// A topic with only a name would lose every argument, so it takes no part.
		if len(t.Examples) > 0 {
			taught = append(taught, class{direction: p.direction, members: own})
		}
	}
	return m, separate(ctx, taught)
}

func label(t Topic) string {
	if t.Description == "" {
		return t.Name
	}
	return t.Name + ": " + t.Description
}

func centroid(name []float32, examples [][]float32) []float32 {
	sum := make([]float32, len(name))
	add(sum, nameWeight, name)
	for _, example := range examples {
		add(sum, 1, example)
	}
	normalise(sum)
	return sum
}

func (m *matcher) odds(ctx context.Context, texts []string) ([][]float32, error) {
	vectors, err := m.encoder.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	odds := make([][]float32, len(texts))
	for i, vector := range vectors {
		if vector == nil {
			continue
		}
		odds[i] = m.mentions.in(texts[i])
		for k, p := range m.topics {
			odds[i][k] = sharpness * (dot(vector, p.direction) + p.bonus*odds[i][k] - p.floor)
		}
	}
	return odds, nil
}
