package ontology

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/handraise/handraise/pkg/clean"
)

// Find returns the name of the concept that has the given name, synonym,
// translation or IRI, in that order of preference, whatever its case, spacing
// and hyphens. The error lists the nearest names.
func (o *Ontology) Find(name string) (string, error) {
	for _, c := range o.Concepts {
		if c.Name == name || slices.Contains(c.IRIs, strings.Trim(name, "<>")) {
			return c.Name, nil
		}
	}
	key := fold(clean.Line(name))
	same := func(label string) bool { return fold(label) == key }
	sameLocal := func(iri string) bool {
		return same(localName(iri)) || fold(localName(iri)) == fold(localName(name)) && isPrefixed(name)
	}
	for _, matches := range []func(Concept) bool{
		func(c Concept) bool { return same(c.Name) },
		func(c Concept) bool { return slices.ContainsFunc(c.Synonyms, same) },
		func(c Concept) bool { return slices.ContainsFunc(c.Translations, same) },
		func(c Concept) bool { return slices.ContainsFunc(c.IRIs, sameLocal) },
		func(c Concept) bool { return same(c.Name + "s") },
	} {
		var found []string
		for _, c := range o.Concepts {
			if matches(c) {
				found = append(found, c.Name)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return "", fmt.Errorf("%q names several concepts; choose one of %s", name, quoteSome(found))
		}
	}
	if near := o.near(key); len(near) > 0 {
		return "", fmt.Errorf("the ontology has no concept %.200q; did you mean %s?", name, quoteSome(near))
	}
	return "", fmt.Errorf("the ontology has no concept %.200q, nor one with a similar name", name)
}

// isPrefixed recognises a short form of an IRI, such as skos:broader.
func isPrefixed(name string) bool {
	return strings.Contains(name, ":") && !strings.ContainsAny(name, "/ ")
}

// near returns the concepts with a label that is a slip of the hand from key,
// and then those with a label that holds it or is held in it.
func (o *Ontology) near(key string) []string {
	type candidate struct {
		name     string
		distance int
	}
	const most, shortestPart = 5, 4
	slack := min(1+len(key)/4, 5)
	var candidates []candidate
	for _, c := range o.Concepts {
		var distances []int
		for _, label := range slices.Concat([]string{c.Name}, c.Synonyms, c.Translations) {
			label = fold(label)
			gap := max(len(label)-len(key), len(key)-len(label))
			if min(len(label), len(key)) >= shortestPart && (strings.Contains(label, key) || strings.Contains(key, label)) {
				distances = append(distances, slack+gap)
			}
			if gap <= slack {
				if edits := levenshtein.ComputeDistance(key, label); edits <= slack && edits < len(key) {
					distances = append(distances, edits)
				}
			}
		}
		if len(distances) > 0 {
			candidates = append(candidates, candidate{c.Name, slices.Min(distances)})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.distance, b.distance) })
	var names []string
	for _, c := range candidates[:min(len(candidates), most)] {
		names = append(names, c.name)
	}
	return names
}
