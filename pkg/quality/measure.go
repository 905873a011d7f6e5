package quality

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/integrate"
	"gonum.org/v1/gonum/stat"
)

// In this file an undefined figure is NaN, and weights say how many times each answer is counted.

func (t *task) measure() Task {
	rankings := t.rankings()
	figures := bootstrap(len(t.answers), func(weights []float64) []float64 {
		c := t.count(weights)
		return []float64{c.accuracy(), c.macroF1(), c.f1(0), meanAUC(rankings, weights)}
	})
	c := t.count(once(len(t.answers)))
	result := Task{
		Name: t.name, N: len(t.answers),
		Accuracy: *figures[0], MacroF1: *figures[1], AUC: figures[3],
		CalibrationError: t.calibrationError(), Majority: t.majority(c),
	}
	if t.binary {
		result.F1 = figures[2]
	}
	for i, name := range t.classes {
		result.Classes = append(result.Classes, Class{
			Name: name, Support: int(c.truth[i]),
			Precision: defined(c.right[i] / c.given[i]), Recall: defined(c.right[i] / c.truth[i]), F1: defined(c.f1(i)),
		})
	}
	return result
}

func defined(v float64) *float64 {
	if math.IsNaN(v) {
		return nil
	}
	return &v
}

func meanOfDefined(values []float64) float64 {
	return stat.Mean(slices.DeleteFunc(values, math.IsNaN), nil)
}

// counts holds, for each class, the answers that are truly of it, that were given it, and both.
type counts struct{ truth, given, right []float64 }

func (t *task) newCounts() counts {
	n := len(t.classes)
	return counts{make([]float64, n), make([]float64, n), make([]float64, n)}
}

func (t *task) count(weights []float64) counts {
	c := t.newCounts()
	for i, a := range t.answers {
		c.truth[a.truth] += weights[i]
		c.given[a.given] += weights[i]
		if a.truth == a.given {
			c.right[a.truth] += weights[i]
		}
	}
	return c
}

func (c counts) accuracy() float64    { return floats.Sum(c.right) / floats.Sum(c.truth) }
func (c counts) f1(class int) float64 { return 2 * c.right[class] / (c.truth[class] + c.given[class]) }

func (c counts) macroF1() float64 {
	each := make([]float64, len(c.truth))
	for class := range each {
		each[class] = c.f1(class)
	}
	return meanOfDefined(each)
}

func (t *task) majority(c counts) Majority {
	commonest := floats.MaxIdx(c.truth)
	guess := t.newCounts()
	guess.truth, guess.given[commonest], guess.right[commonest] = c.truth, floats.Sum(c.truth), c.truth[commonest]
	return Majority{Class: t.classes[commonest], Accuracy: guess.accuracy(), MacroF1: guess.macroF1()}
}

func (t *task) calibrationError() float64 {
	const bins = 10
	var gaps [bins]float64
	for _, a := range t.answers {
		claimed, outcome := a.given, 0.0
		if t.binary {
			claimed = 0
		}
		if a.truth == claimed {
			outcome = 1
		}
		gaps[min(max(int(a.confidence*bins), 0), bins-1)] += a.confidence - outcome
	}
	return floats.Norm(gaps[:], 1) / float64(len(t.answers))
}

// ranking is the answers in order of one class's probability. It is sorted once for all resamples.
type ranking struct {
	answers []int
	chances []float64
	members []bool
}

func (t *task) rankings() []ranking {
	rankings := make([]ranking, len(t.answers[0].chances))
	for class := range rankings {
		r := &rankings[class]
		for i := range t.answers {
			r.answers = append(r.answers, i)
		}
		slices.SortFunc(r.answers, func(a, b int) int { return cmp.Compare(t.answers[a].chances[class], t.answers[b].chances[class]) })
		for _, i := range r.answers {
			r.chances = append(r.chances, t.answers[i].chances[class])
			r.members = append(r.members, t.answers[i].truth == class)
		}
	}
	return rankings
}

func meanAUC(rankings []ranking, weights []float64) float64 {
	each := make([]float64, len(rankings))
	for class, r := range rankings {
		each[class] = r.auc(weights)
	}
	return meanOfDefined(each)
}

func (r ranking) auc(weights []float64) float64 {
	ranked := make([]float64, len(weights))
	var members, others float64
	for i, answer := range r.answers {
		if ranked[i] = weights[answer]; r.members[i] {
			members += ranked[i]
		} else {
			others += ranked[i]
		}
	}
	if members == 0 || others == 0 {
		return math.NaN()
	}
	found, falseAlarms, _ := stat.ROC(nil, r.chances, r.members, ranked)
	return integrate.Trapezoidal(falseAlarms, found)
}
