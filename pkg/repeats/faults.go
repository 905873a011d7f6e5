package repeats

import "slices"

// The least cosine between two reports of one fault. They are worded in so many
// ways that what they name, and how it fails, says more than the embedding does.
const (
	sameSymptom = 0.1
	// vagueSymptom is for a report that says only that the thing is broken.
	vagueSymptom = 0.15
	// vagueThing is for a report of "the quiz", with no number.
	vagueThing = 0.45
)

// breakable lists the kinds of thing that fail for a whole class at once.
func breakable() []kind { return []kind{quiz, assignment, lecture} }

// maxReport is the most words in a plain report. A longer post tells a story of its own.
const maxReport = 70

// symptom is how something fails.
type symptom uint8

const (
	// unclear is any post that is no plain report, such as one about a grade or a learner's own circumstances.
	unclear symptom = iota
	vague
	submitting
	showing
)

func symptomOf(words []string) symptom {
	if len(words) > maxReport {
		return unclear
	}
	var fails, submits bool
	var others sense
	for i, word := range words {
		before, after := words[max(0, i-5):i], words[i+1:min(i+3, len(words))]
		switch is := sensesOf(word); {
		case is&ownCase != 0, (word == "more" || word == "extra") && sensesOf(after...)&period != 0,
			word == "i" && slices.Contains(after, "failed"), word == "second" && slices.Contains(after, "time"):
			return unclear
		case is&submit != 0, is&handing != 0 && (slices.Contains(after, "in") || slices.Contains(after, "through")):
			submits = true
			fails = fails || sensesOf(before...)&(refusal|past) == refusal
		case is&failure != 0, is&working != 0 && sensesOf(before...)&refusal != 0:
			fails = true
		default:
			others |= is
		}
	}
	switch {
	case !fails && (!submits || others&mishap == 0):
		return unclear
	case others&media != 0:
		return showing
	case submits:
		return submitting
	case others&mark != 0:
		return unclear
	}
	return vague
}

// oneFault tells whether two reports, at some cosine, are of one thing failing in one way.
func oneFault(a, b reading, cosine float64) bool {
	one, other := symptomOf(a.words), symptomOf(b.words)
	least, most := min(one, other), max(one, other)
	if least == unclear || least != most && most == showing {
		return false
	}
	for _, k := range breakable() {
		switch {
		case !a.references.share(b.references, k):
			if least == submitting && cosine >= vagueThing && a.references.number(k) && b.mentions(k) {
				return true
			}
		case least == most && least != vague:
			return cosine >= sameSymptom
		default:
			return cosine >= vagueSymptom
		}
	}
	return false
}

// narrows tells whether a report numbers a quiz or the like where another does not.
func (r reading) narrows(other reading) bool {
	return slices.ContainsFunc(breakable(), func(k kind) bool { return r.references.number(k) && !other.references.number(k) })
}

func (r reading) mentions(k kind) bool {
	return slices.ContainsFunc(r.words, func(word string) bool { return kindOf(word) == k })
}
