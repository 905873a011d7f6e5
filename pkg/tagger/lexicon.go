package tagger

import (
	_ "embed" // for go:embed
	"strings"
)

var (
	//go:embed grammar.txt
	grammarList string
	//go:embed everyday.txt
	everydayList string
	//go:embed irregular.txt
	irregularList string
)

// class is what the word lists say of a word. grammar.txt explains each.
type class uint32

const (
	determiner class = 1 << iota
	possessive
	preposition
	conjunction
	pronoun
	auxiliary
	copula
	adverb
	verb
	adjective
	study
	wondering
	seeking
	how
	indefinite
	asking
	infinitive
	equals
	percent
	meaning
	ownNoun
	plainNoun
	everyday
	// inLabel marks a word of one of the ontology's labels.
	inLabel

	functionWord = determiner | possessive | preposition | conjunction | pronoun | auxiliary | copula | adverb | asking
)

// word is a lemma's entry. The zero word is one that the lexicon does not know.
type word struct {
	id    int32
	class class
}

// token is an item of a post.
type token struct {
	word
	shape
	// plural is set if the item was changed to find its lemma.
	plural bool
	// stem is the verb that this may be a form of, and joined is the word that
	// this makes with the one before its hyphen. Each is zero if no label has it.
	stem, joined int32
}

func (t token) is(c class) bool { return t.class&c != 0 }

func (t token) has(s shape) bool { return t.shape&s != 0 }

// lexicon numbers the lemmas of the word lists and of the labels.
type lexicon struct {
	words     map[string]word
	irregular map[string]string
}

func newLexicon() *lexicon {
	l := &lexicon{words: map[string]word{}, irregular: map[string]string{}}
	for _, line := range entries(irregularList) {
		for _, form := range strings.Fields(line) {
			l.irregular[form] = strings.Fields(line)[0]
		}
	}
	classes := map[string]class{
		"[determiner]": determiner, "[possessive]": possessive, "[preposition]": preposition, "[conjunction]": conjunction,
		"[pronoun]": pronoun, "[auxiliary]": auxiliary, "[copula]": copula, "[adverb]": adverb, "[verb]": verb,
		"[adjective]": adjective, "[study]": study, "[wondering]": wondering, "[seeking]": seeking, "[how]": how,
		"[indefinite]": indefinite, "[asking]": asking, "[own-noun]": ownNoun, "[plain-noun]": plainNoun,
		"[infinitive]": infinitive, "[equals]": equals, "[percent]": percent, "[meaning]": meaning, "[everyday]": everyday,
	}
	var current class
	for _, line := range entries(grammarList + everydayList) {
		if c, ok := classes[line]; ok {
			current = c
			continue
		}
		for _, form := range strings.Fields(line) {
			l.add(l.singular([]byte(form)), current)
		}
	}
	return l
}

// entries returns the lines of a word list, without comments.
func entries(list string) (lines []string) {
	for line := range strings.Lines(list) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func (l *lexicon) add(lemma []byte, c class) word {
	w, known := l.words[string(lemma)]
	if !known {
		w.id = int32(len(l.words) + 1)
	}
	if !known || w.class&c != c {
		w.class |= c
		l.words[string(lemma)] = w
	}
	return w
}

// read appends the tokens of a text.
func (l *lexicon) read(s *scanner, text string, tokens []token) []token {
	var previous, joined [64]byte
	last := previous[:0]
	for s.reset(text); s.next(); {
		t := token{shape: s.shape}
		if t.has(hyphenated) {
			t.joined = l.words[string(l.singular(append(append(joined[:0], last...), s.word...)))].id
		}
		last = append(last[:0], s.word...)
		lemma := l.singular(s.word)
		t.word, t.plural = l.words[string(lemma)], len(lemma) != len(last)
		if !t.is(ownNoun) {
			verbStems(lemma, func(stem []byte) bool {
				if w := l.words[string(stem)]; w.class&inLabel != 0 {
					t.stem = w.id
				}
				return t.stem != 0
			})
		}
		tokens = append(tokens, t)
	}
	return tokens
}
