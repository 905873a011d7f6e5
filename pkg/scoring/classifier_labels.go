package scoring

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// task is a label that a Hugging Face classifier can give in place of the default model.
type task struct {
	// alarm is the class that staff look for. calm lists the names that its opposite goes by.
	alarm string
	calm  []string
	// graded tasks may also have a class "neutral".
	graded bool
	set    func(*Result, shares)
}

// shares are the probabilities of a task's classes.
type shares struct {
	alarm, neutral, calm float64
	hasNeutral           bool
}

// lean puts the balance of the two ends on the scale of ratings, since a classifier gives none.
func (s shares) lean() float32 { return float32(middle + 3*(s.alarm-s.calm)) }

func rounded(p float64) float64 { return probability(float32(p)) }

func tasks() []task {
	return []task{
		{alarm: "confused", calm: []string{"unconfused"}, graded: true, set: setConfusion},
		{alarm: "urgent", set: func(r *Result, s shares) { r.Urgency = urgency(rating(s.lean()), rounded(s.alarm), 0.5) }},
		{alarm: "negative", calm: []string{"positive"}, graded: true, set: func(r *Result, s shares) {
			r.Sentiment = sentiment(rating(2*middle-s.lean()), rounded(s.alarm))
		}},
		{alarm: "question", calm: []string{"statement"}, set: func(r *Result, s shares) { r.Question = new(rounded(s.alarm)) }},
		{alarm: "blocked", set: func(r *Result, s shares) { r.Blocked = new(rounded(s.alarm)) }},
		{alarm: "distress", set: func(r *Result, s shares) { r.Distress = new(rounded(s.alarm)) }},
	}
}

func setConfusion(r *Result, s shares) {
	if rest := r.Confusion.Neutral + r.Confusion.Unconfused; !s.hasNeutral && rest > 0 {
		// "Not confused" covers two of the three levels, and the default model tells them apart.
		s.neutral = s.calm * r.Confusion.Neutral / rest
		s.calm -= s.neutral
	}
	r.Confusion = confusion(rating(s.lean()), rounded(s.calm), rounded(s.neutral), rounded(s.alarm))
}

// classes says which of a classifier's logits is which class of its task.
type classes struct {
	task                 task
	alarm, neutral, calm int // neutral may be absent
}

// matchClasses finds the task whose classes are exactly the labels of a config's id2label.
func matchClasses(labels map[string]string) (classes, error) {
	names := make([]string, len(labels))
	for i := range names {
		names[i] = strings.Join(strings.FieldsFunc(strings.ToLower(labels[strconv.Itoa(i)]), func(r rune) bool { return !unicode.IsLetter(r) }), "")
	}
	var known []string
	for _, t := range tasks() {
		calm := append([]string{"not" + t.alarm, "non" + t.alarm, "no" + t.alarm}, t.calm...)
		c := classes{
			task: t, alarm: slices.Index(names, t.alarm), neutral: slices.Index(names, "neutral"),
			calm: slices.IndexFunc(names, func(name string) bool { return slices.Contains(calm, name) }),
		}
		if c.alarm != absent && c.calm != absent && (len(names) == 2 || len(names) == 3 && t.graded && c.neutral != absent) {
			return c, nil
		}
		known = append(known, t.alarm)
	}
	given := slices.Sorted(maps.Values(labels))
	return classes{}, fmt.Errorf("its labels %.40q mean nothing to Handraise: id2label must name one of %s, and its opposite (see docs/papers.md)",
		given[:min(len(given), 8)], strings.Join(known, ", "))
}

func (c classes) width() int {
	if c.neutral == absent {
		return 2
	}
	return 3
}

// read turns the logits of a post's windows into probabilities, or reports that they are unusable.
// As with Handraise's own models, sentiment is the mean, and any other alarm takes its highest window.
func (c classes) read(windows []*window) (shares, bool) {
	var highest, mean shares
	for i, w := range windows {
		s, n := c.softmax(w.row), float64(len(windows))
		if i == 0 || s.alarm > highest.alarm {
			highest = s
		}
		mean = shares{mean.alarm + s.alarm/n, mean.neutral + s.neutral/n, mean.calm + s.calm/n, s.hasNeutral}
	}
	if c.task.alarm == "negative" {
		highest = mean
	}
	return highest, !math.IsNaN(mean.alarm)
}

func (c classes) softmax(logits []float32) shares {
	top := slices.Max(logits)
	weight := func(class int) float64 {
		if class == absent {
			return 0
		}
		return math.Exp(float64(logits[class] - top))
	}
	alarm, neutral, calm := weight(c.alarm), weight(c.neutral), weight(c.calm)
	total := alarm + neutral + calm
	return shares{alarm / total, neutral / total, calm / total, c.neutral != absent}
}
