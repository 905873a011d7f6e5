// Package tagger finds the concepts of an ontology that a post names. It
// matches whole phrases, whatever their case, hyphens and inflection, and
// leaves out everyday senses. It looks words up, and never goes through the concepts.
package tagger

import (
	"slices"
	"sync"

	"github.com/handraise/handraise/pkg/ontology"
)

// Tagger tags posts with one ontology. It is safe for concurrent use.
type Tagger struct {
	names   []string
	lexicon *lexicon
	phrases *phrases
	scratch sync.Pool
}

// post is the working space of one call to Tag.
type post struct {
	scanner
	tokens  []token
	matches []match
}

// New builds a tagger for o.
func New(o *ontology.Ontology) *Tagger {
	t := &Tagger{lexicon: newLexicon()}
	t.scratch.New = func() any { return new(post) }
	t.phrases = newPhrases(t.lexicon, len(o.Concepts))
	for i, c := range o.Concepts {
		t.names = append(t.names, c.Name)
		t.phrases.addLabel(c.Name, int32(i))
		for _, synonym := range c.Synonyms {
			t.phrases.addLabel(synonym, int32(i))
		}
	}
	t.phrases.addIdioms()
	return t
}

// Tag returns the names of the concepts in a plain text, sorted, each once.
func (t *Tagger) Tag(text string) []string {
	p := t.scratch.Get().(*post)
	defer t.scratch.Put(p)
	p.tokens = t.lexicon.read(&p.scanner, text, p.tokens[:0])
	p.matches = t.phrases.find(p.tokens, p.matches[:0])
	judge(p.tokens, p.matches)

	var names []string
	seen := map[*phrase]bool{}
	for _, m := range p.matches {
		if m.verdict == accepted && !seen[m.phrase] {
			seen[m.phrase] = true
			for _, concept := range m.concepts {
				names = append(names, t.names[concept])
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
