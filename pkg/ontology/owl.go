package ontology

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/rdf"
)

// readGraph takes concepts and prerequisites from OWL, SKOS and plain RDF.
func (d *draft) readGraph(g *graph, s Source) error {
	candidates := g.properties()
	properties, err := g.prerequisiteProperties(candidates, s)
	if err != nil {
		return err
	}
	d.hint = g.suggestProperties(candidates)
	r := &linkReader{graph: g, draft: d}
	for _, property := range slices.SortedFunc(maps.Keys(properties), func(a, b rdf.Term) int { return cmp.Compare(a.Value, b.Value) }) {
		if err := r.read(property, properties[property]); err != nil {
			return err
		}
	}
	return d.readConcepts(g)
}

type linkReader struct {
	*graph
	*draft
}

func (r *linkReader) read(property rdf.Term, way direction) error {
	for _, t := range r.byPredicate[property.Value] {
		if err := r.linkAll([]rdf.Term{t.Subject}, r.members(t.Object), way); err != nil {
			return err
		}
	}
	for _, restriction := range r.subjects(property, owl+"onProperty") {
		if r.rulesOut(restriction) {
			continue
		}
		fillers := r.objects(restriction, owl+"someValuesFrom", owl+"allValuesFrom", owl+"hasValue", owl+"onClass")
		if err := r.linkAll(r.restricted(restriction, way), r.members(fillers...), way); err != nil {
			return err
		}
	}
	return nil
}

func (r *linkReader) linkAll(subjects, objects []rdf.Term, way direction) error {
	concepts, prerequisites := r.named(subjects), r.named(objects)
	if way == toDependent {
		concepts, prerequisites = prerequisites, concepts
	}
	for _, concept := range concepts {
		for _, prerequisite := range prerequisites {
			if err := r.link(concept, prerequisite); err != nil {
				return err
			}
		}
	}
	return nil
}

// named drops class expressions, list cells and the likes of owl:Thing.
func (g *graph) named(terms []rdf.Term) []rdf.Term {
	return slices.DeleteFunc(terms, func(t rdf.Term) bool {
		return isBuiltIn(t) || t.Kind == rdf.Blank &&
			len(g.objects(t, rdfs+"label", skos+"prefLabel", "http://schema.org/name", "https://schema.org/name")) == 0
	})
}

// members returns the terms and what is inside any that is a list, an intersection or a union.
func (g *graph) members(terms ...rdf.Term) []rdf.Term {
	return closure(terms, func(t rdf.Term) []rdf.Term {
		if t.Kind != rdf.Blank {
			return nil
		}
		return g.objects(t, owl+"intersectionOf", owl+"unionOf", owl+"oneOf", rdf.RDF+"first", rdf.RDF+"rest")
	})
}

// rulesOut recognises "at most" and "exactly 0", which assert no prerequisite.
func (g *graph) rulesOut(restriction rdf.Term) bool {
	return len(g.objects(restriction, owl+"maxQualifiedCardinality")) > 0 ||
		slices.ContainsFunc(g.objects(restriction, owl+"qualifiedCardinality"), func(n rdf.Term) bool { return n.Value == "0" })
}

// restricted returns what a restriction holds for. What a class needs, its
// subclasses and instances need too; but a concept that needs a class does not
// need every subclass of it, so a restriction on an inverse is not inherited.
func (g *graph) restricted(restriction rdf.Term, way direction) []rdf.Term {
	return closure([]rdf.Term{restriction}, func(class rdf.Term) []rdf.Term {
		if class.Kind != rdf.Blank && class != restriction && way == toDependent {
			return nil
		}
		cells := closure(g.subjects(class, rdf.RDF+"first"), func(cell rdf.Term) []rdf.Term { return g.subjects(cell, rdf.RDF+"rest") })
		found := g.subjects(class, rdfs+"subClassOf", owl+"equivalentClass", rdf.RDF+"type")
		for _, cell := range cells {
			found = append(found, g.subjects(cell, owl+"intersectionOf")...)
		}
		return found
	})
}

// readConcepts adds what the graph types as a concept, and then describes every concept found so far.
func (d *draft) readConcepts(g *graph) error {
	isClass := func(t rdf.Term) bool { return t.Value == owl+"Class" || t.Value == rdfs+"Class" }
	for _, t := range g.byPredicate[rdf.RDF+"type"] {
		class := t.Object
		isConcept := isClass(class) || class.Value == owl+"NamedIndividual" || strings.HasSuffix(class.Value, "schema.org/DefinedTerm") ||
			localName(class.Value) == "Concept" || slices.ContainsFunc(g.objects(class, rdf.RDF+"type"), isClass) && !isBuiltIn(class)
		if isConcept && len(g.named([]rdf.Term{t.Subject})) > 0 {
			d.concept(t.Subject)
		}
	}
	for _, predicate := range g.predicates() {
		labelRank := g.labelRank(predicate)
		for _, t := range g.byPredicate[predicate] {
			e := d.entries[t.Subject]
			switch {
			case e == nil:
			case labelRank != 0:
				for _, literal := range append(g.objects(t.Object, skosLiteralForm), t.Object) {
					e.addLabel(literal, labelRank)
				}
			case predicate == owl+"deprecated":
				e.retired = t.Object.Value == "true" || t.Object.Value == "1"
			case predicate == owl+"equivalentClass" || predicate == owl+"sameAs":
				if other := d.entries[t.Object]; other != nil {
					merge(e, other)
				}
			}
		}
	}
	if g.steps > maxSteps {
		return errTangled
	}
	return nil
}

// skosLiteralForm leads from a SKOS-XL label to its text.
const skosLiteralForm = "http://www.w3.org/2008/05/skos-xl#literalForm"
