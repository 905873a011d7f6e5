package tagger

import (
	_ "embed" // for go:embed
	"slices"
	"strings"
)

//go:embed idioms.txt
var idiomList string

// maxPhrase is the most items in a phrase. A longer label is a sentence that nobody will type.
const maxPhrase = 16

// phrase is a label, or an idiom, which has no concepts.
type phrase struct {
	concepts []int32
	kind     kind
}

// kind is how much doubt there is that a phrase in a post means its concept, least first.
type kind uint8

const (
	term         kind = iota
	abbreviation      // two letters, such as "CI"
	commonWord        // a word with an everyday sense, such as "power"
	lookalike         // an abbreviation that spells a word, such as "OR", or one letter
)

// phrases is a trie of words, so a post takes one look-up a word however many labels there are.
type phrases struct {
	lexicon *lexicon
	edges   map[edge]int32
	// shortcuts cross two edges at once, for words run together: "boxplot".
	shortcuts map[edge]int32
	// ends holds the phrase that ends at each node, if one does. Node 0 is the root.
	ends    []*phrase
	scanner scanner
}

type edge struct{ from, word int32 }

func newPhrases(l *lexicon, concepts int) *phrases {
	return &phrases{lexicon: l, edges: make(map[edge]int32, 4*concepts), shortcuts: make(map[edge]int32, 2*concepts), ends: []*phrase{nil}}
}

// item is a part of a label, before it is lemmatised.
type item struct {
	text string
	shape
}

func (p *phrases) split(label string) (items []item) {
	for p.scanner.reset(label); p.scanner.next(); {
		items = append(items, item{string(p.scanner.word), p.scanner.shape})
	}
	return items
}

// addLabel adds the ways in which a post may write a label.
func (p *phrases) addLabel(label string, concept int32) {
	// A note in brackets is left out of posts: "kernel (algebra)". If it is an abbreviation, it stands alone too.
	if open := strings.LastIndex(label, " ("); open > 0 && strings.HasSuffix(label, ")") {
		if note := p.split(label[open:]); len(note) == 1 && note[0].shape&capitals != 0 && len(note[0].text) > 1 && note[0].text[0] == label[0]|0x20 {
			p.addItems(note, concept)
		}
		if isWordRune(rune(label[open+2])) && !strings.ContainsAny(label[open:], "0123456789") {
			p.addItems(p.split(label[:open]), concept)
		}
	}
	p.addItems(p.split(label), concept)
}

func (p *phrases) addItems(items []item, concept int32) {
	if len(items) > 1 && items[0].text == "the" {
		items = items[1:]
	}
	for len(items) > 0 && strings.Trim(items[len(items)-1].text, ".,;:?!") == "" {
		items = items[:len(items)-1]
	}
	if len(items) == 0 || len(items) > maxPhrase || len(items) == 1 && items[0].shape&(number|mark) != 0 {
		return
	}
	p.addConcept(items, concept)

	// "Solving equations" is also "solve equations".
	if first := items[0].text; len(items) > 1 && strings.HasSuffix(first, "ing") && p.lexicon.words[first].class&ownNoun == 0 {
		verbStems([]byte(first), func(stem []byte) bool {
			p.addConcept(slices.Concat([]item{{text: string(stem)}}, items[1:]), concept)
			return false
		})
	}
}

func (p *phrases) addConcept(items []item, concept int32) {
	node, last := p.insert(items, inLabel)
	k := term
	if only := items[0]; len(items) == 1 {
		switch {
		case len(only.text) == 1, only.shape&capitals != 0 && last.class&functionWord != 0:
			k = lookalike
		case last.class&(everyday|functionWord|verb|adjective|study|wondering) != 0:
			k = commonWord
		case len(only.text) == 2 && isLower(rune(only.text[1])):
			k = abbreviation
		}
	}
	if p.ends[node] == nil {
		p.ends[node] = &phrase{kind: k}
	}
	if end := p.ends[node]; len(end.concepts) == 0 || end.concepts[len(end.concepts)-1] != concept {
		end.concepts = append(end.concepts, concept)
	}
}

// addIdioms comes last, so that a label wins over an idiom with the same words.
func (p *phrases) addIdioms() {
	for _, line := range entries(idiomList) {
		for idiom := range strings.SplitSeq(line, ", ") {
			items := p.split(idiom)
			if !slices.ContainsFunc(items, func(it item) bool {
				c := p.lexicon.words[string(p.lexicon.singular([]byte(it.text)))].class
				return c&inLabel != 0 && c&functionWord == 0
			}) {
				continue
			}
			if node, _ := p.insert(items, 0); p.ends[node] == nil {
				p.ends[node] = &phrase{}
			}
		}
	}
}

func (p *phrases) insert(items []item, c class) (node int32, last word) {
	var buffer [64]byte
	var before int32
	for i, it := range items {
		w := p.lexicon.add(p.lexicon.singular(append(buffer[:0], it.text...)), c)
		next, ok := p.edges[edge{node, w.id}]
		if !ok {
			next = int32(len(p.ends))
			p.ends = append(p.ends, nil)
			p.edges[edge{node, w.id}] = next
		}
		if i > 0 && c == inLabel && (it.shape|items[i-1].shape)&mark == 0 && (it.shape&hyphenated != 0 || (w.class|last.class)&functionWord == 0) {
			joined := p.lexicon.add(p.lexicon.singular(append(append(buffer[:0], items[i-1].text...), it.text...)), 0)
			// "Set up" does not make "setup" a term.
			if joined.class&everyday == 0 {
				p.shortcuts[edge{before, joined.id}] = next
			}
		}
		before, node, last = node, next, w
	}
	return node, last
}

// match is a phrase at tokens[start:end].
type match struct {
	*phrase
	start, end int
	verdict    verdict
}

// find appends the longest phrase at each token, unless it lies inside an earlier one.
func (p *phrases) find(tokens []token, matches []match) []match {
	covered := 0
	for start := range tokens {
		longest := match{start: start, end: max(start, covered)}
		p.walk(tokens, start, 0, &longest)
		if longest.phrase != nil {
			matches, covered = append(matches, longest), longest.end
		}
	}
	return matches
}

// walk tries each reading of the token at i, the literal one first so that it wins a tie.
func (p *phrases) walk(tokens []token, i int, node int32, longest *match) {
	if p.ends[node] != nil && i > longest.end {
		longest.phrase, longest.end = p.ends[node], i
	}
	if i == len(tokens) {
		return
	}
	try := func(edges map[edge]int32, id int32, width int) {
		if id == 0 {
			return
		}
		if next, ok := edges[edge{node, id}]; ok {
			p.walk(tokens, i+width, next, longest)
		}
	}
	try(p.edges, tokens[i].id, 1)
	if i+1 < len(tokens) {
		try(p.edges, tokens[i+1].joined, 2)
	}
	if !tokens[i].is(functionWord) {
		try(p.shortcuts, tokens[i].id, 1)
	}
	// "Ranging" and "powered" are not the nouns, but "dividing by" is "divide by".
	if before := *longest; tokens[i].stem != 0 {
		try(p.edges, tokens[i].stem, 1)
		if longest.phrase != before.phrase && longest.kind != term {
			*longest = before
		}
	}
}
