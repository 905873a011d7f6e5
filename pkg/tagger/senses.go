package tagger

// verdict is whether a match means its concept.
type verdict uint8

const (
	rejected verdict = iota
	// doubtful is an everyday word used as a noun, with nothing beside it to show its sense.
	doubtful
	accepted
)

// nearby is how many tokens away another concept may be, and still vouch for a doubtful one.
const nearby = 15

// judge gives each match its verdict.
func judge(tokens []token, matches []match) {
	for i := range matches {
		m := &matches[i]
		s := sentence{tokens: tokens, match: m}
		s.afterConcept = i > 0 && matches[i-1].verdict != rejected && matches[i-1].end >= m.start-2
		m.verdict = s.judge()
	}
	var vouched []int
	for i, m := range matches {
		if m.verdict == doubtful && hasCompany(matches, i) {
			vouched = append(vouched, i)
		}
	}
	for _, i := range vouched {
		matches[i].verdict = accepted
	}
}

// hasCompany reports whether another concept is named near matches[i].
func hasCompany(matches []match, i int) bool {
	m := matches[i]
	for _, step := range [...]int{-1, 1} {
		for j := i + step; 0 <= j && j < len(matches); j += step {
			other := matches[j]
			gap := max(other.start-m.end, m.start-other.end)
			if gap > nearby {
				break
			}
			// Two doubtful words vouch for each other only in one breath: "the range of a function".
			if other.phrase != m.phrase && (other.verdict == accepted || other.verdict == doubtful && gap <= 3) {
				return true
			}
		}
	}
	return false
}

// sentence is a match among its neighbours.
type sentence struct {
	tokens []token
	*match
	// afterConcept is set if another concept comes just before, as in a list.
	afterConcept bool
}

// at takes the edges of the text for punctuation.
func (s sentence) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{shape: mark}
	}
	return s.tokens[i]
}

func (s sentence) judge() verdict {
	first := s.at(s.start)
	switch {
	case len(s.concepts) == 0, s.endsInVerb():
		return rejected
	case s.kind == term:
		return accepted
	case first.has(code):
		return rejected
	case s.kind == abbreviation:
		if s.hasValue() || s.isStudied() || first.has(capitals) && (s.at(s.start-1).is(determiner) || s.at(s.start-1).is(percent)) {
			return accepted
		}
		return doubtful
	case s.kind == lookalike:
		return s.judgeLookalike()
	}
	return s.judgeCommonWord()
}

// judgeLookalike tells "the OR is 2" from "pass OR fail".
func (s sentence) judgeLookalike() verdict {
	before, after := s.at(s.start-1), s.at(s.end)
	switch {
	case !s.at(s.start).has(capitals) || before.has(capitals) && after.has(capitals):
		return rejected
	case after.is(equals) && s.hasValue():
		return accepted
	case before.is(determiner|preposition|study|wondering|adjective) && s.endsNounPhrase():
		if s.hasValue() || s.isStudied() {
			return accepted
		}
		return doubtful
	}
	return rejected
}

func (s sentence) judgeCommonWord() verdict {
	this, after := s.at(s.start), s.at(s.end)
	if this.has(hyphenated) || after.has(hyphenated) || !s.isNoun() {
		return rejected
	}
	switch whole := s.endsNounPhrase(); {
	case this.is(plainNoun) && !this.plural && s.hasArticle() && (whole || !s.at(s.start-1).is(indefinite)),
		whole && (s.isStudied() || after.is(equals)):
		return accepted
	case whole || this.is(plainNoun) || after.is(inLabel):
		return doubtful
	}
	return rejected
}

// endsInVerb catches "a larger sample means a smaller error", and "what does the population mean?".
func (s sentence) endsInVerb() bool {
	last, after := s.at(s.end-1), s.at(s.end)
	if !last.is(meaning) {
		return false
	}
	if last.plural && !after.has(bracketed) && (after.is(determiner|possessive|pronoun) || after.is(asking)) {
		return true
	}
	// The question's verb is the first "mean" with a subject before it.
	for i := s.end - 3; i >= s.end-9 && !s.at(i).has(mark) && !s.at(i+1).is(meaning); i-- {
		if s.at(i).is(auxiliary) && s.at(i-1).is(asking) && !s.at(i+1).is(pronoun) {
			return !last.plural && !s.at(s.end-2).is(determiner|preposition|conjunction) && (after.has(mark) || after.is(preposition|asking|adverb))
		}
	}
	return false
}

// opening returns the position of the word before the noun phrase's determiner and adjectives.
func (s sentence) opening() int {
	i := s.start - 1
	for i > s.start-5 && s.at(i).is(determiner|adjective) && !s.at(i).is(study) {
		i--
	}
	return i
}

func (s sentence) hasArticle() bool {
	for i := s.opening() + 1; i < s.start; i++ {
		if s.at(i).is(determiner) && !s.at(i).is(pronoun) {
			return true
		}
	}
	return false
}

// isNoun looks at the word before: "the set" and "of sets", but not "I set" or "to set".
func (s sentence) isNoun() bool {
	this, before, after := s.at(s.start), s.at(s.start-1), s.at(s.end)
	switch {
	case after.is(equals):
		return true
	case before.is(determiner) && before.is(pronoun): // "this set", but "does this mean", "that sets" and "is that normal"
		return !this.plural && !this.is(meaning) && !s.at(s.start-2).is(copula) && !after.is(determiner|pronoun|possessive)
	case before.is(determiner):
		return true
	case after.is(determiner|pronoun|possessive) && !after.has(bracketed): // It has an object.
		return false
	case before.is(infinitive):
		return this.plural || s.afterConcept
	case before.is(copula): // "What is power?", but "that is normal" and "he was mean"
		return s.at(s.start-2).is(asking) || s.afterConcept
	case before.is(auxiliary) && s.at(s.start-2).is(asking): // "What does power mean?"
		return after.is(verb)
	case before.is(pronoun | auxiliary | adverb | asking):
		return false
	case before.is(conjunction):
		return s.afterConcept || after.is(copula|conjunction|verb) || s.at(s.end+1).is(inLabel)
	case before.has(mark) || this.has(bracketed):
		return s.afterConcept || !this.is(meaning) || after.is(copula|conjunction|preposition) || after.has(mark|number) && !this.plural
	case before.is(possessive | preposition | study | wondering | adjective | verb):
		return true
	}
	// After some other word it is a verb, or part of a compound: "the laptop's sleep mode".
	return before.is(inLabel) && !this.is(meaning)
}

// endsNounPhrase tells "the power is low" from "the power cable".
func (s sentence) endsNounPhrase() bool {
	after := s.at(s.end)
	return after.has(mark|number|bracketed) || after.is(functionWord|verb)
}

// hasValue recognises "SD = 4" and "an SD of 4".
func (s sentence) hasValue() bool {
	after := s.at(s.end)
	return after.is(equals|copula|preposition) && s.at(s.end+1).has(number)
}

// isStudied recognises the ways in which people ask about a term.
func (s sentence) isStudied() bool {
	i := s.opening()
	before, earlier, after := s.at(i), s.at(i-1), s.at(s.end)
	if before.is(preposition) && earlier.is(study|wondering|meaning) {
		before = earlier
	}
	switch {
	case before.is(study): // "calculate the power"
		return true
	case before.is(wondering | meaning): // "confused about sets", "what do you mean by power?"
		return !s.at(i).is(meaning) && !s.isOfSomethingElse()
	case before.is(seeking):
		return s.at(i-2).is(how) || s.at(i-3).is(how)
	case before.is(copula): // "what is a function?"
		return earlier.is(asking) && (after.has(mark) || after.is(adverb|conjunction))
	case before.is(auxiliary): // "what does the mode tell us?"
		return earlier.is(asking) && after.is(verb)
	}
	return false
}

// isOfSomethingElse recognises "the function of this button": a preposition, and then a word of no subject.
func (s sentence) isOfSomethingElse() bool {
	if !s.at(s.end).is(preposition) {
		return false
	}
	i := s.end + 1
	for i < s.end+4 && s.at(i).is(determiner|possessive|adjective) {
		i++
	}
	return !s.at(i).is(inLabel | everyday)
}
