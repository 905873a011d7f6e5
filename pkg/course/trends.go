package course

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Week is what happened in a course in the week that starts on a Monday, by the posts' own dates.
type Week struct {
	Start string `json:"start"`
	// Posts counts learners' posts; Staff, staff's. All the rest is of learners' posts.
	Posts int `json:"posts"`
	Staff int `json:"staff"`
	Vector
	Negative int            `json:"negative"`
	Topics   map[string]int `json:"topics"`
	// Needed counts the posts that needed staff, and Answered those of them that staff replied to.
	Needed   int `json:"needed"`
	Answered int `json:"answered"`
	// AnswerSeconds is the median time to staff's first reply, to within 5%.
	AnswerSeconds int `json:"answer_seconds"`
}

// TopicCount is learners' posts on a topic on one day. Topic is "" for those that fit none, and Date for the undated.
type TopicCount struct {
	Topic string `json:"topic"`
	Date  string `json:"date,omitempty"`
	Vector
}

// The names of the weekly counters.
const (
	negativeField = "negative"
	neededField   = "needed"
	tookField     = "took:"
)

// topicField, before a topic, counts its posts among the totals.
const topicField = "topic:"

// stepsPerDoubling is how finely times to an answer are counted.
const stepsPerDoubling = 8

func (l *ledger) countTrends(p *v1.LabeledPost, n int64) {
	week := dayOf(p).monday()
	if p.Role == Staff {
		l.tx.Add(trendsKey, week.field(Staff), n)
		return
	}
	l.tx.Add(trendsKey, week.field(Learner), n)
	if needOf(p) != "" {
		l.tx.Add(trendsKey, week.field(neededField), n)
	}
	if level := levelOf(p); level != "" {
		l.tx.Add(topicKey, dayOf(p).field(level+":"+p.GetTopic().GetName()), n)
		l.tx.Add(totalsKey, topicField+p.GetTopic().GetName(), n)
		if negative(p) {
			l.tx.Add(trendsKey, week.field(negativeField), n)
		}
	}
}

func negative(p *v1.LabeledPost) bool { return p.GetSentiment().GetNegative() >= Likely }

// timeAnswer counts the seconds that staff took to answer a post; nil is none.
func (l *ledger) timeAnswer(r *storev1.Post, seconds *int64) {
	count := func(n int64) {
		if r.AnswerTime != nil {
			step := math.Round(stepsPerDoubling * math.Log2(float64(max(*r.AnswerTime, 1))))
			l.tx.Add(trendsKey, dayOf(r.Labeled).monday().field(tookField+strconv.Itoa(int(step))), n)
		}
	}
	count(-1)
	r.AnswerTime = seconds
	count(+1)
}

// Weeks returns the course week by week. Undated posts are in none.
func (c Course) Weeks(ctx context.Context) ([]Week, error) {
	counts, err := c.all.store.Counters(ctx, c.Name, []string{trendsKey, topicKey})
	if err != nil {
		return nil, err
	}
	weeks, steps := map[day]*Week{}, map[day]map[int]int{}
	week := func(monday day) *Week {
		if weeks[monday] == nil {
			weeks[monday], steps[monday] = &Week{Start: monday.date(), Topics: map[string]int{}}, map[int]int{}
		}
		return weeks[monday]
	}
	for field, n := range counts[0] {
		monday, name := parseField(field)
		switch w := week(monday); name {
		case Learner:
			w.Posts = int(n)
		case Staff:
			w.Staff = int(n)
		case negativeField:
			w.Negative = int(n)
		case neededField:
			w.Needed = int(n)
		default:
			step, _ := strconv.Atoi(strings.TrimPrefix(name, tookField)) // Only timeAnswer writes these.
			steps[monday][step] = int(n)
			w.Answered += int(n)
		}
	}
	for field, n := range counts[1] {
		d, level, topic := parseTopicField(field)
		w := week(d.monday())
		w.add(vectorAt(level, int(n)))
		w.Topics[topic] += int(n)
	}
	list := []Week{}
	for _, monday := range weeksOf(weeks) {
		w := week(monday)
		w.AnswerSeconds = median(steps[monday], w.Answered)
		list = append(list, *w)
	}
	return list, nil
}

func median(steps map[int]int, total int) int {
	below := 0
	for _, step := range slices.Sorted(maps.Keys(steps)) {
		if below += steps[step]; 2*below >= total {
			return int(math.Round(math.Exp2(float64(step) / stepsPerDoubling)))
		}
	}
	return 0
}

func parseTopicField(field string) (d day, level, topic string) {
	d, rest := parseField(field)
	level, topic, _ = strings.Cut(rest, ":")
	return d, level, topic
}

// TopicCounts returns learners' posts by topic, day and level of confusion, in order of topic and then day.
func (c Course) TopicCounts(ctx context.Context) ([]TopicCount, error) {
	counts, err := c.all.store.Counters(ctx, c.Name, []string{topicKey})
	if err != nil {
		return nil, err
	}
	vectors := map[TopicCount]Vector{}
	for field, n := range counts[0] {
		d, level, topic := parseTopicField(field)
		key := TopicCount{Topic: topic, Date: d.date()}
		v := vectors[key]
		v.add(vectorAt(level, int(n)))
		vectors[key] = v
	}
	list := make([]TopicCount, 0, len(vectors))
	for key, v := range vectors {
		list = append(list, TopicCount{key.Topic, key.Date, v})
	}
	slices.SortFunc(list, func(a, b TopicCount) int { return cmp.Or(cmp.Compare(a.Topic, b.Topic), cmp.Compare(a.Date, b.Date)) })
	return list, nil
}

// TopicNames lists the course's own topics or, if it has none, the built-in ones that its posts have been given.
func (c Course) TopicNames(ctx context.Context) ([]string, error) {
	names := []string{}
	own, _, err := c.Topics(ctx)
	if err != nil {
		return nil, err
	} else if own != nil {
		for _, topic := range own.Topics {
			names = append(names, topic.Name)
		}
		return names, nil
	}
	counts, err := c.all.store.Counters(ctx, c.Name, []string{totalsKey})
	if err != nil {
		return nil, err
	}
	for field := range counts[0] {
		if name, ok := strings.CutPrefix(field, topicField); ok && name != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}
