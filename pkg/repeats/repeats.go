// Package repeats tells when two posts ask the same thing, so that one answer serves both: they mean much the
// same in much the same words, or report one fault, and they do not name different questions, quizzes or weeks.
package repeats

import (
	"math"
	"sync"
)

// Posts ask the same when their cosine, with twice the overlap of their words, comes to enough.
// The figures were tuned on real posts, as docs/repeats.md describes.
const (
	enough      = 1.65
	leastCosine = 0.6
	// Long posts on one subject look alike whatever they ask, so each distinct word costs a little.
	lengthCost, long = 0.004, 60
	// Less is enough for two reports of a fault, and less again if they quote one message.
	faultCredit, quoteCredit = 0.1, 0.25
	// Posts differ if each has more distinct words of its own than this. Those that fill in one form add few.
	mostAdded, mostAddedToForm = 10, 4
	// Each learner's attempt needs its own verdict, unless the two overlap this much.
	verbatim = 0.7
	// At this cosine the wording may differ, if it has at least leastOverlap, which "please help" never does.
	sureCosine, leastOverlap = 0.95, 0.15
)

// Question is a post as it is compared. Its text is read once, and only when the embedding leaves a match possible.
type Question struct {
	embedding []byte
	fault     bool
	read      func() reading
}

// New takes a post's cleaned text, its packed embedding, and whether it reports that something is broken.
func New(text string, embedding []byte, fault bool) Question {
	return Question{embedding, fault, sync.OnceValue(func() reading {
		words := split(text)
		return reading{words, referencesIn(words), wordingOf(words)}
	})}
}

// reading is what a question's text says.
type reading struct {
	words      []string
	references references
	wording    wording
}

// Same tells whether b asks what a does. Both were embedded by one model.
//
// The order matters in one case: a report that "the quiz" is broken repeats one about quiz 6,
// but not the reverse, or it would gather those about quiz 5 too.
func Same(a, b Question) bool {
	cosine, faults := cosine(a.embedding, b.embedding), a.fault && b.fault
	if possible := cosine >= leastCosine || faults && cosine >= sameSymptom; !possible {
		return false
	}
	one, other := a.read(), b.read()
	switch {
	case one.references.conflict(other.references):
		return false
	case faults && oneFault(one, other, cosine):
		return true
	case cosine < leastCosine:
		return false
	}
	own, others := one.wording, other.wording
	overlap, added := own.overlap(others), min(own.beyond(others), others.beyond(own))
	evidence := cosine + 2*overlap - lengthCost*float64(min(max(len(own.distinct), len(others.distinct)), long))
	switch {
	case faults && own.quotes(others):
		evidence += faultCredit + quoteCredit
	case faults && other.narrows(one):
		return false
	case faults:
		evidence += faultCredit
	case added > mostAdded, overlap >= verbatim && added > mostAddedToForm:
		return false
	case overlap < verbatim && (showsAttempt(one.words) || showsAttempt(other.words)):
		return false
	}
	return evidence >= enough || cosine >= sureCosine && overlap >= leastOverlap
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
