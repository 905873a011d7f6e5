package topics

import (
	"math"
	"slices"
)

// choose returns the likeliest topic and its probability, or -1 if having no topic is likelier.
func choose(odds []float32) (best int, probability float64) {
	if len(odds) == 0 {
		return -1, 0
	}
	top := slices.Max(odds)
	total := math.Exp(float64(-top))
	for _, x := range odds {
		total += math.Exp(float64(x - top))
	}
	if top < 0 {
		return -1, 0
	}
	return slices.Index(odds, top), 1 / total
}
