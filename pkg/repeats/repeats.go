// Package repeats tells when two posts ask the same thing: they mean much the
// same, and they do not name different questions, quizzes or weeks.
package repeats

import "math"

// The least cosine between two posts that ask the same thing.
const (
	alike = 0.85
	// Reports of one fault are worded in many ways, so less will do when both name the same thing.
	alikeFault = 0.6
)

// Question is a post as it is compared.
type Question struct {
	embedding  []byte
	references references
	fault      bool
}

// New takes a post's cleaned text, its packed embedding, and whether it reports that something is broken.
func New(text string, embedding []byte, fault bool) Question {
	return Question{embedding, referencesIn(text), fault}
}

// Same tells whether two posts, embedded by one model, ask the same thing.
func Same(a, b Question) bool {
	shared, conflict := a.references.compare(b.references)
	if a.fault && b.fault && shared {
		return !conflict && cosine(a.embedding, b.embedding) >= alikeFault
	}
	return !conflict && cosine(a.embedding, b.embedding) >= alike
}

// Pack makes an embedding one signed byte a dimension. Only its direction is kept.
func Pack(embedding []float32) []byte {
	var largest float64
	for _, x := range embedding {
		largest = max(largest, math.Abs(float64(x)))
	}
	if largest == 0 {
		return nil
	}
	packed := make([]byte, len(embedding))
	for i, x := range embedding {
		packed[i] = byte(int8(math.Round(127 * float64(x) / largest)))
	}
	return packed
}

// cosine is NaN, which passes no test, when there is nothing to compare.
func cosine(a, b []byte) float64 {
	if len(a) != len(b) {
		return math.NaN()
	}
	var ab, aa, bb int
	for i := range a {
		x, y := int(int8(a[i])), int(int8(b[i]))
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return float64(ab) / math.Sqrt(float64(aa)*float64(bb))
}
