package topics

import (
	"errors"

	"gonum.org/v1/gonum/mat"
)

// whitening shrinks the directions in which examples of one topic differ from each other, such as
// tone and phrasing. It is a lower triangular matrix; nil changes nothing.
type whitening [][]float32

// newWhitening takes each topic's vectors. Few examples say little, and then it does little.
func newWhitening(groups [][][]float32) (whitening, error) {
	width := len(groups[0][0])
	var gaps []float64
	for _, group := range groups {
		if len(group) == 1 {
			continue
		}
		mean := centroid(group)
		for _, vector := range group {
			for i, x := range vector {
				gaps = append(gaps, float64(x-mean[i]))
			}
		}
	}
	count := len(gaps) / width
	if count == 0 {
		return nil, nil
	}
	// Its strength stops growing at 800 examples, so that cosines keep the scale that the floors expect.
	var scatter mat.SymDense
	scatter.SymOuterK(1/max(4, float64(count)/200), mat.NewDense(count, width, gaps).T())
	for i := range width {
		scatter.SetSym(i, i, scatter.At(i, i)+1)
	}
	var factors mat.Cholesky
	if !factors.Factorize(&scatter) {
		return nil, errors.New("the topic model gave no usable vectors")
	}
	var lower, inverse mat.TriDense
	factors.LTo(&lower)
	if err := inverse.InverseTri(&lower); err != nil {
		return nil, err
	}
	w := make(whitening, width)
	for i := range w {
		for k := range i + 1 {
			w[i] = append(w[i], float32(inverse.At(i, k)))
		}
	}
	return w, nil
}

// apply whitens a vector in place and gives it unit length.
func (w whitening) apply(vector []float32) {
	for i := len(w) - 1; i >= 0; i-- {
		vector[i] = dot(w[i], vector[:i+1])
	}
	normalise(vector)
}
