package ontology

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/rdf"
)

// rank orders labels by how well they serve as a name. Zero is no label at all.
type rank int

const (
	preferredLabel rank = iota + 1
	plainLabel
	synonym
)

type label struct {
	text, language string
	rank           rank
}

func (e *entry) addLabel(literal rdf.Term, r rank) {
	if text := clean.Line(literal.Value); literal.Kind == rdf.Literal && fold(text) != "" {
		e.labels = append(e.labels, label{text, literal.Language, r})
	}
}

func primaryLanguage(tag string) string {
	primary, _, _ := strings.Cut(tag, "-")
	return primary
}

// chooseLanguage returns the language asked for or, by default, English unless no label could be in English.
func chooseLanguage(entries []*entry, asked string) (string, error) {
	counts := map[string]int{}
	for _, e := range entries {
		for _, l := range e.labels {
			counts[primaryLanguage(l.language)]++
		}
	}
	present := slices.Sorted(maps.Keys(counts))
	asked = strings.ToLower(strings.ReplaceAll(asked, "_", "-"))
	switch {
	case asked == "" && (counts["en"] > 0 || len(present) == 0):
		return "en", nil
	case asked == "":
		return slices.MaxFunc(present, func(a, b string) int { return cmp.Compare(counts[a], counts[b]) }), nil
	case counts[primaryLanguage(asked)] == 0 && counts[""] == 0 && len(present) > 0:
		return "", fmt.Errorf("no label is in the language %q; it has %s", asked, quoteSome(present))
	}
	return asked, nil
}

// How well a label's language suits the one wanted, best first.
const (
	sameLanguage = iota
	otherRegion
	untagged
	english
	foreign
)

func (l label) fit(language string) int {
	switch primary := primaryLanguage(l.language); {
	case l.language == language:
		return sameLanguage
	case primary == primaryLanguage(language):
		return otherRegion
	case primary == "":
		return untagged
	case primary == "en":
		return english
	}
	return foreign
}

// describe makes one concept of equivalent entries. It has no name if there is nothing to call it by.
func describe(group []*entry, language string) Concept {
	var c Concept
	var labels []label
	for _, e := range group {
		labels = append(labels, e.labels...)
		if e.id.Kind == rdf.IRI {
			c.IRIs = append(c.IRIs, e.id.Value)
		}
	}
	for _, e := range group {
		named := slices.ContainsFunc(e.labels, func(l label) bool { return l.rank < synonym })
		if e.id.Kind == rdf.IRI && !named {
			labels = append(labels, label{text: nameFromIRI(e.id.Value), rank: plainLabel})
		}
	}
	slices.SortFunc(labels, func(a, b label) int {
		return cmp.Or(cmp.Compare(a.rank/synonym, b.rank/synonym), cmp.Compare(a.fit(language), b.fit(language)),
			cmp.Compare(a.rank, b.rank), strings.Compare(a.language, b.language), strings.Compare(a.text, b.text))
	})

	seen := map[string]bool{}
	keep := func(wanted func(label) bool) (texts []string) {
		for _, l := range labels {
			if key := strings.ToLower(l.text); wanted(l) && !seen[key] {
				seen[key] = true
				texts = append(texts, l.text)
			}
		}
		return texts
	}
	// A concept with no name in the language is called, and tagged, in the language of the name that it has.
	spoken := keep(func(l label) bool { return l.fit(language) <= untagged || l.language == labels[0].language })
	c.Translations = keep(func(label) bool { return true })
	if len(spoken) > 0 {
		c.Name = spoken[0]
	}
	if len(spoken) > 1 {
		c.Synonyms = spoken[1:]
	}
	return c
}
