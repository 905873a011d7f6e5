// Package ontology holds a course's concepts and their prerequisites, and
// loads them from OWL, SKOS, JSON-LD, a spreadsheet or a SPARQL endpoint.
package ontology

import (
	"slices"
	"strings"
)

// Concept is something that a course teaches. Its texts are each one line, free of control characters.
type Concept struct {
	// Name is unique in its ontology.
	Name string `json:"name"`
	// Synonyms are the other phrases that name it in a post.
	Synonyms []string `json:"synonyms,omitempty"`
	// Prerequisites are the names of its direct prerequisites, sorted.
	Prerequisites []string `json:"prerequisites,omitempty"`
	// Translations are its labels in other languages. Find knows them, and tagging does not.
	Translations []string `json:"translations,omitempty"`
	// IRIs identify it in RDF. There are several if the source says that they are equivalent.
	IRIs []string `json:"iris,omitempty"`
}

// Ontology is a set of concepts. It is plain data, so it survives a round trip
// through JSON, and its methods may be called at the same time.
type Ontology struct {
	// Concepts are sorted by name.
	Concepts []Concept `json:"concepts"`
	// Warnings are for the person who loaded the source: what they may have meant differently.
	Warnings []string `json:"-"`
}

// Prerequisites returns all that the named concept rests on, directly or not,
// nearest first. The concept itself is left out, even if a cycle leads back to it.
func (o *Ontology) Prerequisites(name string) []string {
	order, _ := o.reach(name)
	return order[1:]
}

// reach walks breadth first from name, which comes first in the order. It also
// returns the concept from which each one was first reached.
func (o *Ontology) reach(name string) (order []string, parents map[string]string) {
	direct := o.direct()
	order, parents = []string{name}, map[string]string{name: ""}
	for i := 0; i < len(order); i++ {
		for _, next := range direct(order[i]) {
			if _, seen := parents[next]; !seen {
				parents[next] = order[i]
				order = append(order, next)
			}
		}
	}
	return order, parents
}

// direct returns a look-up of direct prerequisites. Load sorts the concepts;
// those of an ontology put together in code are sorted here, in a copy.
func (o *Ontology) direct() func(name string) []string {
	concepts := o.Concepts
	if !slices.IsSortedFunc(concepts, byName) {
		concepts = slices.SortedFunc(slices.Values(concepts), byName)
	}
	return func(name string) []string {
		if i, ok := slices.BinarySearchFunc(concepts, Concept{Name: name}, byName); ok {
			return concepts[i].Prerequisites
		}
		return nil
	}
}

func byName(a, b Concept) int { return strings.Compare(a.Name, b.Name) }
