package topics

import (
	"context"
	"fmt"
	"slices"
)

// These constants suit the built-in encoder, and were chosen on validation rows. Floors and bonuses
// are in units of a cosine.
const (
	// sharpness turns a difference of cosines into log-odds.
	sharpness = 17
	// nameWeight is how many examples a topic's name and description are worth.
	nameWeight = 3
	// nearestShare is the part of a score that comes from the topic's nearest example, so that a topic
	// may gather posts of several kinds.
	nearestShare = 0.17

	// A topic must score above a floor to be likelier than no topic. The floor rises with the length
	// of the list, because the best of many chance likenesses is higher; for a very short list, which
	// leaves most posts out; and with examples, because any post is more like other posts than like a name.
	lowestFloor, highestFloor = 0.17, 0.28
	floorOfOneTopic           = 0.18
	floorPerTopic             = 0.0015
	floorOfExamples           = 0.02

	// What a post gains by spelling out a topic's name, and how much more once examples bear it out.
	mentionBonus, provenMentionBonus = 0.15, 0.27
)

// matcher scores topics by the likeness of embeddings and by mentions of their names.
type matcher struct {
	encoder   Encoder
	whitening whitening
	mentions  *mentions
	topics    []prototype
}

// prototype is what is kept of one topic.
type prototype struct {
	direction    []float32
	members      [][]float32 // its name's vector, then its examples'
	floor, bonus float32
}

func (p prototype) likeness(vector []float32) float32 {
	nearest := float32(-1)
	for _, member := range p.members {
		nearest = max(nearest, dot(vector, member))
	}
	return (1-nearestShare)*dot(vector, p.direction) + nearestShare*nearest
}

func newMatcher(ctx context.Context, e Encoder, topics []Topic) (*matcher, error) {
	groups, err := embedTopics(ctx, e, topics)
	if err != nil {
		return nil, err
	}
	m := &matcher{encoder: e, mentions: newMentions(topics)}
	if m.whitening, err = newWhitening(groups); err != nil {
		return nil, err
	}
	count := float32(len(topics))
	floor := min(lowestFloor+floorPerTopic*count+floorOfOneTopic/count, highestFloor)
	for k, trust := range m.mentions.trust(topics) {
		examples := float32(len(topics[k].Examples))
		evidence := examples / (examples + nameWeight)
		p := prototype{
			direction: centroid(groups[k]),
			members:   groups[k],
			floor:     floor + floorOfExamples*evidence,
			bonus:     (mentionBonus + provenMentionBonus*evidence) * trust * trust,
		}
		m.whitening.apply(p.direction)
		for _, vector := range p.members {
			m.whitening.apply(vector)
		}
		m.topics = append(m.topics, p)
	}
	return m, m.separate(ctx, topics)
}

// phrasings put a label as a learner might, which brings its vector nearer to their posts.
var phrasings = [...]string{"I need help with %s", "can you tell me about %s?", "%s?"}

// embedTopics returns, for each topic, the vector of its name and description, then its examples'.
func embedTopics(ctx context.Context, e Encoder, topics []Topic) ([][][]float32, error) {
	var texts []string
	for _, t := range topics {
		label := t.Name
		if t.Description != "" {
			label += ": " + t.Description
		}
		for _, phrasing := range phrasings {
			texts = append(texts, fmt.Sprintf(phrasing, label))
		}
		texts = append(append(texts, label), t.Examples...)
	}
	vectors, err := e.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(vectors, func(v []float32) bool { return v == nil }); i >= 0 {
		return nil, fmt.Errorf("the topic model finds nothing to read in %.40q", texts[i])
	}
	groups := make([][][]float32, len(topics))
	for k, t := range topics {
		phrased, rest := vectors[:len(phrasings)], vectors[len(phrasings):]
		groups[k], vectors = rest[:1+len(t.Examples)], rest[1+len(t.Examples):]
		for _, vector := range phrased {
			add(groups[k][0], 1/float32(len(phrased)), vector)
		}
		normalise(groups[k][0])
	}
	return groups, nil
}

// centroid is the weighted mean of a topic's vectors, of which the first is its name's.
func centroid(group [][]float32) []float32 {
	mean := make([]float32, len(group[0]))
	total := float32(nameWeight + len(group) - 1)
	add(mean, nameWeight/total, group[0])
	for _, example := range group[1:] {
		add(mean, 1/total, example)
	}
	return mean
}

// bonuses is what a text gains for each topic by mentioning it.
func (m *matcher) bonuses(text string) []float32 {
	found := m.mentions.in(text)
	for k, p := range m.topics {
		found[k] *= p.bonus
	}
	return found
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
		m.whitening.apply(vector)
		odds[i] = m.bonuses(texts[i])
		for k, p := range m.topics {
			odds[i][k] = sharpness * (odds[i][k] + p.likeness(vector) - p.floor)
		}
	}
	return odds, nil
}
