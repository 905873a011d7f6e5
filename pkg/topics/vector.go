package topics

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/gonum"
)

func dot(a, b []float32) float32 { return gonum.Implementation{}.Sdot(len(a), a, 1, b, 1) }

// add adds a multiple of x to sum.
func add(sum []float32, times float32, x []float32) {
	gonum.Implementation{}.Saxpy(len(x), times, x, 1, sum, 1)
}

func normalise(x []float32) {
	gonum.Implementation{}.Sscal(len(x), 1/float32(math.Sqrt(float64(dot(x, x)))), x, 1)
}

// softmax turns log-odds into probabilities, in place.
func softmax(x []float32) {
	top, total := slices.Max(x), float32(0)
	for i := range x {
		x[i] = float32(math.Exp(float64(x[i] - top)))
		total += x[i]
	}
	for i := range x {
		x[i] /= total
	}
}
