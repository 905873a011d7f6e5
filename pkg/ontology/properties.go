package ontology

import (
	"fmt"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/rdf"
)

// direction is which way a property or a column leads.
type direction int

const (
	toPrerequisite direction = 1
	toDependent    direction = -1
)

// defaultDirection recognises the usual names of the prerequisite relation, folded, and is zero for others.
func defaultDirection(name string) direction {
	switch name = strings.TrimPrefix(name, "is"); strings.Replace(strings.TrimPrefix(name, "has"), "direct", "", 1) {
	case "prerequisite", "prerequisites", "prereq", "prereqs", "prerequisiteconcept", "prerequisiteconcepts",
		"prerequisitetopic", "prerequisitetopics", "prerequisiteknowledge", "courseprerequisites", "competencyrequired",
		"requires", "requiresknowledgeof", "priorknowledge", "dependson", "buildson", "needs":
		return toPrerequisite
	case "prerequisiteof", "prerequisitefor", "prerequisiteto", "prereqof", "prereqfor", "requiredby", "requiredfor", "neededfor":
		return toDependent
	}
	return 0
}

// isSynonymName recognises the usual names, folded, of a property or a column of synonyms.
func isSynonymName(name string) bool {
	switch strings.TrimSuffix(strings.TrimPrefix(name, "has"), "s") {
	case "altlabel", "hiddenlabel", "synonym", "exactsynonym", "alternatename", "alternativename", "alternativelabel",
		"alternative", "othername", "abbreviation", "acronym", "alia", "aliase", "alsoknowna", "aka",
		"iao0000111", "iao0000118": // The OBO ontologies' "editor preferred term" and "alternative term".
		return true
	}
	return strings.HasSuffix(name, "alternativeterm")
}

// namesOf returns what a property may be called, folded.
func (g *graph) namesOf(property string) []string {
	names := []string{fold(localName(property))}
	for _, l := range g.objects(rdf.NewIRI(property), rdfs+"label") {
		names = append(names, fold(l.Value))
	}
	return names
}

// labelRank is zero for a property that gives no label.
func (g *graph) labelRank(property string) rank {
	switch fold(localName(property)) {
	case "preflabel":
		return preferredLabel
	case "label", "name", "title":
		return plainLabel
	}
	if slices.ContainsFunc(g.namesOf(property), isSynonymName) {
		return synonym
	}
	return 0
}

// properties returns those that the graph uses, declares or restricts.
func (g *graph) properties() []string {
	found := g.predicates()
	terms := g.subjects(rdf.NewIRI(owl+"ObjectProperty"), rdf.RDF+"type")
	for _, predicate := range []string{owl + "onProperty", owl + "inverseOf", rdfs + "subPropertyOf"} {
		for _, t := range g.byPredicate[predicate] {
			terms = append(terms, t.Subject, t.Object)
		}
	}
	for _, t := range terms {
		if t.Kind == rdf.IRI {
			found = append(found, t.Value)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// prerequisiteProperties returns the properties that s names, or else the
// default ones, with their inverses, equivalents and sub-properties.
func (g *graph) prerequisiteProperties(candidates []string, s Source) (map[rdf.Term]direction, error) {
	found := map[rdf.Term]direction{}
	var starts []rdf.Term
	add := func(properties []rdf.Term, way direction) []rdf.Term {
		for _, p := range properties {
			if found[p] == 0 {
				found[p] = way
			}
		}
		return properties
	}
	for i, name := range []string{s.Property, s.Inverse} {
		if name == "" {
			continue
		}
		property, err := g.findProperty(candidates, name)
		if err != nil {
			return nil, err
		}
		starts = append(starts, add([]rdf.Term{rdf.NewIRI(property)}, []direction{toPrerequisite, toDependent}[i])...)
	}
	if len(starts) == 0 {
		for _, property := range candidates {
			for _, name := range g.namesOf(property) {
				if way := defaultDirection(name); way != 0 {
					starts = append(starts, add([]rdf.Term{rdf.NewIRI(property)}, way)...)
				}
			}
		}
	}
	closure(starts, func(p rdf.Term) []rdf.Term {
		same := slices.Concat(g.subjects(p, rdfs+"subPropertyOf", owl+"equivalentProperty"), g.objects(p, owl+"equivalentProperty"))
		opposite := slices.Concat(g.subjects(p, owl+"inverseOf"), g.objects(p, owl+"inverseOf"))
		switch p.Value { // Files use SKOS without repeating what it declares.
		case skos + "broader":
			opposite = append(opposite, rdf.NewIRI(skos+"narrower"))
		case skos + "narrower":
			opposite = append(opposite, rdf.NewIRI(skos+"broader"))
		}
		return slices.Concat(add(same, found[p]), add(opposite, -found[p]))
	})
	return found, nil
}

func (g *graph) findProperty(candidates []string, name string) (string, error) {
	if iri := strings.Trim(name, "<>"); slices.Contains(candidates, iri) {
		return iri, nil
	}
	key := fold(name)
	if isPrefixed(name) {
		key = fold(localName(name))
	}
	matches := slices.DeleteFunc(slices.Clone(candidates), func(p string) bool { return !slices.Contains(g.namesOf(p), key) })
	switch len(matches) {
	case 0:
		return "", fmt.Errorf("it has no property %q%s", name, g.suggestProperties(candidates))
	case 1:
		return matches[0], nil
	}
	return "", fmt.Errorf("%q names several properties; choose one of %s", name, quoteSome(matches))
}

// suggestProperties ends a message with the properties that might link concepts, the most used first.
func (g *graph) suggestProperties(candidates []string) string {
	uses := map[string]int{}
	var linking []string
	for _, p := range candidates {
		triples := g.byPredicate[p]
		literal := len(triples) > 0 && triples[0].Object.Kind == rdf.Literal || g.labelRank(p) != 0
		if hierarchy := p == skos+"broader" || p == skos+"narrower" || p == rdfs+"subClassOf"; hierarchy || !literal && !isBuiltIn(rdf.NewIRI(p)) {
			name := localName(p)
			if labels := g.objects(rdf.NewIRI(p), rdfs+"label"); len(labels) > 0 {
				name = labels[0].Value
			}
			linking = append(linking, name)
			uses[name] = len(triples) + len(g.subjects(rdf.NewIRI(p), owl+"onProperty"))
		}
	}
	if len(linking) == 0 {
		return ""
	}
	slices.SortStableFunc(linking, func(a, b string) int { return uses[b] - uses[a] })
	return "; the prerequisite property can be set to " + quoteSome(linking)
}
