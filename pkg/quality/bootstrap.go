package quality

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// bootstrap returns the figures that measure gives for n answers, each with the middle 95% of its
// values over resamples. A figure that is NaN for the answers themselves is nil.
func bootstrap(n int, measure func(weights []float64) []float64) []*Figure {
	// A large set's intervals are narrow, and fewer resamples place them as finely.
	resamples := min(1000, max(200, 5_000_000/n))
	weights := once(n)
	values := measure(weights)
	samples := make([][]float64, len(values))
	random := rand.New(rand.NewPCG(1, 1))
	for range resamples {
		clear(weights)
		for range n {
			weights[random.IntN(n)]++
		}
		for i, v := range measure(weights) {
			if !math.IsNaN(v) {
				samples[i] = append(samples[i], v)
			}
		}
	}
	figures := make([]*Figure, len(values))
	for i, v := range values {
		if !math.IsNaN(v) {
			sample := slices.Concat(samples[i], []float64{v})
			slices.Sort(sample)
			figures[i] = &Figure{Value: v, Low: stat.Quantile(0.025, stat.Empirical, sample, nil), High: stat.Quantile(0.975, stat.Empirical, sample, nil)}
		}
	}
	return figures
}

// once is the weights that count each of n answers one time.
func once(n int) []float64 { return slices.Repeat([]float64{1}, n) }
