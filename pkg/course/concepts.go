package course

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// Concept is the confusion about one concept, overall and over time.
type Concept struct {
	Course  string `json:"course"`
	Concept string `json:"concept"`
	Confusion
	// Trend compares the concept's latest period with those before: "rising", "falling" or "steady".
	Trend   string   `json:"trend"`
	Periods []Period `json:"periods"`
}

// Period is the confusion about a concept in a week or in a named session of the course.
type Period struct {
	// Name is the session's name, the date of the week's Monday, or "undated".
	Name  string `json:"period"`
	Start string `json:"start,omitempty"`
	// End is the first day after the period. The last session has none.
	End string `json:"-"`
	Confusion
}

// Concepts lists the concepts that learners have posted about, the most surely confusing first.
func (c Course) Concepts(ctx context.Context) ([]Concept, error) {
	totals, err := c.ConceptTotals(ctx)
	if err != nil {
		return nil, err
	}
	return c.ConceptsNamed(ctx, NamesOf(totals))
}

// ConceptTotals is Concepts without trends and periods, which cost far more to read.
func (c Course) ConceptTotals(ctx context.Context) ([]Concept, error) {
	counts, err := c.all.store.Counters(ctx, c.Name, []string{conceptsKey})
	if err != nil {
		return nil, err
	}
	vectors := map[string]Vector{}
	for field, n := range counts[0] {
		level, name, _ := strings.Cut(field, ":")
		v := vectors[name]
		v.add(vectorAt(level, int(n)))
		vectors[name] = v
	}
	concepts := make([]Concept, 0, len(vectors))
	for name, v := range vectors {
		concepts = append(concepts, Concept{Course: c.Name, Concept: name, Confusion: confusionOf(v)})
	}
	return ranked(concepts), nil
}

// NamesOf returns the names of concepts.
func NamesOf(concepts []Concept) []string {
	names := make([]string, len(concepts))
	for i, concept := range concepts {
		names[i] = concept.Concept
	}
	return names
}

// ConceptsNamed is Concepts for some of them.
func (c Course) ConceptsNamed(ctx context.Context, names []string) ([]Concept, error) {
	settings, err := c.settings(ctx)
	if err != nil {
		return nil, err
	}
	counts, err := c.all.store.Counters(ctx, c.Name, prefixed(conceptKey, names))
	if err != nil {
		return nil, err
	}
	concepts := make([]Concept, 0, len(names))
	for i, name := range names {
		if len(counts[i]) > 0 {
			concept := conceptOf(counts[i], settings.Choices.GetSessions())
			concept.Course, concept.Concept = c.Name, name
			concepts = append(concepts, concept)
		}
	}
	return ranked(concepts), nil
}

func ranked(concepts []Concept) []Concept {
	slices.SortFunc(concepts, func(a, b Concept) int {
		return cmp.Or(b.compare(a.Confusion), cmp.Compare(a.Concept, b.Concept))
	})
	return concepts
}

func conceptOf(counts map[string]int64, sessions []*storev1.Session) Concept {
	vectors := map[day]*Vector{}
	var all Vector
	for field, n := range counts {
		d, level := parseField(field)
		start, _ := periodOf(d, sessions)
		if vectors[start] == nil {
			vectors[start] = &Vector{}
		}
		vectors[start].add(vectorAt(level, int(n)))
		all.add(vectorAt(level, int(n)))
	}
	concept := Concept{Confusion: confusionOf(all)}
	var earlier, latest Vector
	for _, start := range slices.Sorted(maps.Keys(vectors)) {
		_, session := periodOf(start, sessions)
		concept.Periods = append(concept.Periods, Period{cmp.Or(session, start.date(), "undated"), start.date(), endOf(start, sessions).date(), confusionOf(*vectors[start])})
		if start != undated {
			earlier.add(latest)
			latest = *vectors[start]
		}
	}
	concept.Trend = trend(earlier, latest)
	return concept
}

// periodOf finds the session that a day is in. Before the first session, the periods are weeks.
func periodOf(d day, sessions []*storev1.Session) (start day, session string) {
	for _, s := range slices.Backward(sessions) {
		if d >= day(s.Day) {
			return day(s.Day), s.Name
		}
	}
	return d.monday(), ""
}

// endOf is the first day after the period that starts on a day, or undated when it has no end.
func endOf(start day, sessions []*storev1.Session) (end day) {
	if _, session := periodOf(start, sessions); session == "" && start != undated {
		end = start + 7
	}
	for _, s := range sessions {
		if next := day(s.Day); start != undated && next > start && (end == undated || next < end) {
			end = next
		}
	}
	return end
}

// ConfusedBetween counts the confused posts about some concepts on the UTC days
// from that of one time up to, and without, that of another.
func (c Course) ConfusedBetween(ctx context.Context, from, to time.Time, concepts ...string) (map[string]int, error) {
	counts, err := c.all.store.Counters(ctx, c.Name, prefixed(conceptKey, concepts))
	confused := map[string]int{}
	for i, fields := range counts {
		for field, n := range fields {
			if d, level := parseField(field); level == Confused && d >= dayAt(from.Unix()) && d < dayAt(to.Unix()) {
				confused[concepts[i]] += int(n)
			}
		}
	}
	return confused, err
}
