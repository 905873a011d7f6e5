package ontology

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/rdf"
)

const prefixes = "PREFIX rdf: <" + rdf.RDF + ">\nPREFIX rdfs: <" + rdfs + ">\nPREFIX owl: <" + owl + ">\n"

// propertiesQuery fetches enough about the properties to choose among them as for a file.
const propertiesQuery = prefixes + `SELECT DISTINCT ?s ?p ?o WHERE {
  { SELECT DISTINCT ?s WHERE { { [] ?s [] } UNION { [] owl:onProperty ?s } UNION { ?s a owl:ObjectProperty } } }
  FILTER isIRI(?s)
  { BIND (rdf:type AS ?p) BIND (owl:ObjectProperty AS ?o) }
}`

const propertyLinksQuery = prefixes + `SELECT DISTINCT ?s ?p ?o WHERE {
  { VALUES ?p { owl:inverseOf owl:equivalentProperty rdfs:subPropertyOf } ?s ?p ?o }
  UNION { VALUES ?s { %s } ?s rdfs:label ?o BIND (rdfs:label AS ?p) }
}`

// linksQuery says in property paths what linkReader does. It takes the
// properties, their inverses, and the path from a class to its restrictions.
const linksQuery = prefixes + `SELECT DISTINCT ?s ?o WHERE {
  {
    { VALUES ?p { %[1]s } ?s ?p ?value }
    UNION {
      { VALUES ?p { %[1]s } ?restriction owl:onProperty ?p }
      UNION { VALUES ?p { %[2]s } ?restriction owl:onProperty/owl:inverseOf ?p . ?restriction owl:onProperty ?unnamed FILTER isBlank(?unnamed) }
      ?restriction owl:someValuesFrom|owl:allValuesFrom|owl:hasValue|owl:onClass ?value .
      FILTER NOT EXISTS { ?restriction owl:maxQualifiedCardinality [] }
      FILTER NOT EXISTS { ?restriction owl:qualifiedCardinality ?count FILTER (str(?count) = "0") }
      ?s %[3]s ?restriction .
    }
  }
  OPTIONAL { ?value (owl:intersectionOf|owl:unionOf|owl:oneOf|rdf:first|rdf:rest)+ ?member FILTER isBlank(?value) }
  BIND (COALESCE(?member, ?value) AS ?o)
  FILTER (isIRI(?s) && !isBlank(?o))
}`

const (
	superclassStep  = `(rdfs:subClassOf|owl:equivalentClass|rdf:type)`
	conjunctionStep = `(owl:intersectionOf/rdf:rest*/rdf:first)`
	inheritedPath   = `(` + superclassStep + `|` + conjunctionStep + `)+`
	ownPath         = superclassStep + `/` + conjunctionStep + `*`
)

const conceptsQuery = prefixes + `SELECT DISTINCT ?s ?p ?o WHERE {
  VALUES ?p { rdf:type owl:deprecated owl:equivalentClass owl:sameAs <` + skosLiteralForm + `> %s }
  ?s ?p ?o
  FILTER (isIRI(?s) || ?p = <` + skosLiteralForm + `>)
}`

func (d *draft) readEndpoint(ctx context.Context, e *sparqlClient, s Source) error {
	if s.Query != "" {
		return d.readOwnQuery(ctx, e, s)
	}
	declared, err := e.selectTriples(ctx, propertiesQuery)
	if err != nil {
		return err
	} else if len(declared) == 0 {
		return errors.New("the endpoint's default graph is empty: for a named graph, add ?default-graph-uri=IRI to the address")
	}
	related, err := e.selectTriples(ctx, fmt.Sprintf(propertyLinksQuery, iriList(newGraph(declared).properties())))
	if err != nil {
		return err
	}
	vocabulary := newGraph(slices.Concat(declared, related))
	candidates := vocabulary.properties()
	properties, err := vocabulary.prerequisiteProperties(candidates, s)
	if err != nil {
		return err
	}
	d.hint = vocabulary.suggestProperties(candidates)
	if err := d.askLinks(ctx, e, properties); err != nil {
		return err
	}
	labelling := slices.DeleteFunc(candidates, func(p string) bool { return vocabulary.labelRank(p) == 0 })
	described, err := e.selectTriples(ctx, fmt.Sprintf(conceptsQuery, iriList(labelling)))
	if err != nil {
		return err
	}
	return d.readConcepts(newGraph(slices.Concat(related, described)))
}

func (d *draft) askLinks(ctx context.Context, e *sparqlClient, properties map[rdf.Term]direction) error {
	leading := map[direction][]string{}
	for property, way := range properties {
		if property.Kind == rdf.IRI {
			leading[way] = append(leading[way], property.Value)
		}
	}
	r := &linkReader{graph: newGraph(nil), draft: d}
	for i, way := range []direction{toPrerequisite, toDependent} {
		a, err := e.ask(ctx, fmt.Sprintf(linksQuery, iriList(leading[way]), iriList(leading[-way]), []string{inheritedPath, ownPath}[i]))
		if err != nil {
			return err
		}
		for _, row := range a.rows {
			if err := r.linkAll([]rdf.Term{row["s"]}, []rdf.Term{row["o"]}, way); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *sparqlClient) selectTriples(ctx context.Context, query string) ([]rdf.Triple, error) {
	a, err := e.ask(ctx, query)
	if err != nil {
		return nil, err
	} else if a.variables == nil {
		return nil, errors.New("the answer is not SPARQL results" + notForFiles)
	}
	triples := make([]rdf.Triple, len(a.rows))
	for i, row := range a.rows {
		triples[i] = rdf.Triple{Subject: row["s"], Predicate: row["p"].Value, Object: row["o"]}
	}
	return triples, nil
}

// iriList writes IRIs for a query. It leaves out any that SPARQL cannot write, and that could therefore alter the query.
func iriList(iris []string) string {
	var list strings.Builder
	for _, iri := range slices.Sorted(slices.Values(iris)) {
		if !strings.ContainsFunc(iri, func(r rune) bool { return r <= ' ' || strings.ContainsRune("<>\"{}|^`\\", r) }) {
			list.WriteString("<" + iri + "> ")
		}
	}
	return list.String()
}

// readOwnQuery reads the triples of a CONSTRUCT query like a file, and the rows of a SELECT query by their variables' names.
func (d *draft) readOwnQuery(ctx context.Context, e *sparqlClient, s Source) error {
	a, err := e.ask(ctx, s.Query)
	switch {
	case err != nil:
		return err
	case a.variables == nil:
		return d.readGraph(newGraph(a.triples), s)
	case !slices.Contains(a.variables, "concept"):
		return fmt.Errorf("the query must select ?concept, and may select ?prerequisite, ?label, ?prerequisiteLabel and ?synonym; it selects %s", quoteSome(a.variables))
	case s.Property != "" || s.Inverse != "":
		return errors.New("a SELECT query of your own decides what a prerequisite is, so leave the property and its inverse unset")
	}
	d.hint = "; the query gave no ?prerequisite"
	for _, row := range a.rows {
		concept, prerequisite := row["concept"], row["prerequisite"]
		if concept.Kind == 0 {
			continue
		}
		found := d.concept(concept)
		found.addLabel(row["label"], plainLabel)
		found.addLabel(row["conceptLabel"], plainLabel)
		found.addLabel(row["synonym"], synonym)
		if prerequisite.Kind != 0 {
			d.concept(prerequisite).addLabel(row["prerequisiteLabel"], plainLabel)
			if err := d.link(concept, prerequisite); err != nil {
				return err
			}
		}
	}
	return nil
}
