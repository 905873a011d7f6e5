package ontology

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/handraise/handraise/pkg/rdf"
)

const (
	rdfs = "http://www.w3.org/2000/01/rdf-schema#"
	owl  = "http://www.w3.org/2002/07/owl#"
	skos = "http://www.w3.org/2004/02/skos/core#"
)

// maxSteps bounds the walks through a graph, which may find nothing and so escape the limit on links.
const maxSteps = 30_000_000

var errTangled = errors.New("its classes and restrictions are over the limit of " + strconv.Itoa(maxSteps) + " steps to follow")

// graph indexes triples by predicate and, when first asked, by either end.
type graph struct {
	byPredicate       map[string][]*rdf.Triple
	forward, backward map[string]map[rdf.Term][]rdf.Term
	// steps counts the look-ups and their results. Past maxSteps nothing more is found, and readConcepts fails.
	steps int
}

func newGraph(triples []rdf.Triple) *graph {
	g := &graph{
		byPredicate: map[string][]*rdf.Triple{},
		forward:     map[string]map[rdf.Term][]rdf.Term{},
		backward:    map[string]map[rdf.Term][]rdf.Term{},
	}
	for i, t := range triples {
		g.byPredicate[t.Predicate] = append(g.byPredicate[t.Predicate], &triples[i])
	}
	return g
}

func (g *graph) predicates() []string { return slices.Sorted(maps.Keys(g.byPredicate)) }

func (g *graph) objects(subject rdf.Term, predicates ...string) []rdf.Term {
	return g.follow(g.forward, subject, predicates, func(t *rdf.Triple) (from, to rdf.Term) { return t.Subject, t.Object })
}

func (g *graph) subjects(object rdf.Term, predicates ...string) []rdf.Term {
	return g.follow(g.backward, object, predicates, func(t *rdf.Triple) (from, to rdf.Term) { return t.Object, t.Subject })
}

func (g *graph) follow(indexes map[string]map[rdf.Term][]rdf.Term, start rdf.Term, predicates []string,
	ends func(*rdf.Triple) (from, to rdf.Term),
) (found []rdf.Term) {
	for _, predicate := range predicates {
		if g.steps > maxSteps {
			return nil
		}
		index, ok := indexes[predicate]
		if !ok {
			index = map[rdf.Term][]rdf.Term{}
			for _, t := range g.byPredicate[predicate] {
				from, to := ends(t)
				index[from] = append(index[from], to)
			}
			indexes[predicate] = index
		}
		found = append(found, index[start]...)
		g.steps += 1 + len(index[start])
	}
	return found
}

// closure returns the starts and all that step leads to from them, each once.
func closure(starts []rdf.Term, step func(rdf.Term) []rdf.Term) []rdf.Term {
	var found []rdf.Term
	seen := map[rdf.Term]bool{}
	visit := func(terms []rdf.Term) {
		for _, t := range terms {
			if !seen[t] {
				seen[t] = true
				found = append(found, t)
			}
		}
	}
	visit(starts)
	for i := 0; i < len(found); i++ {
		visit(step(found[i]))
	}
	return found
}

// isBuiltIn recognises the terms of RDF, OWL and SKOS themselves, such as owl:Thing.
func isBuiltIn(t rdf.Term) bool {
	return t.Kind == rdf.IRI && slices.ContainsFunc([]string{rdf.RDF, rdf.XSD, rdfs, owl, skos}, func(namespace string) bool {
		return strings.HasPrefix(t.Value, namespace)
	})
}
