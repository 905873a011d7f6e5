package rdf

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/piprate/json-gold/ld"
)

func parseJSONLD(g *graph, text, base string) error {
	var document any
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return errorAt(text, max(0, int(syntax.Offset)-1), err)
		}
		return err
	}
	if err := g.affordJSONLD(document); err != nil {
		return err
	}
	nodes, err := expand(document, base)
	if err != nil {
		return err
	}
	return g.addExpanded(nodes, nil)
}

// expand applies the contexts. json-gold could go on to triples, but it takes
// quadratic time over a long array and drops IRIs that fail its test for URLs.
func expand(document any, base string) (nodes []any, err error) {
	defer func() {
		if recover() != nil { // It asserts the types of keywords' values without checking.
			err = errors.New("invalid JSON-LD: a keyword has a value of the wrong type")
		}
	}()
	loader := &offlineLoader{}
	options := ld.NewJsonLdOptions(base)
	options.DocumentLoader = loader
	nodes, err = ld.NewJsonLdProcessor().Expand(document, options)
	switch {
	case loader.refused != nil:
		return nil, loader.refused
	case err != nil:
		return nil, fmt.Errorf("invalid JSON-LD: %.200q", err.Error())
	}
	return nodes, nil
}

// offlineLoader stands in for the loader that would fetch remote contexts.
type offlineLoader struct{ refused error }

func (l *offlineLoader) LoadDocument(address string) (*ld.RemoteDocument, error) {
	if _, rest, _ := strings.Cut(address, "://"); strings.TrimSuffix(rest, "/") == "schema.org" {
		context := map[string]any{"@vocab": "http://schema.org/", "id": "@id", "type": "@type"}
		return &ld.RemoteDocument{DocumentURL: address, Document: map[string]any{"@context": context}}, nil
	}
	l.refused = fmt.Errorf("the context %.200q is remote and is never fetched: copy it into the file", address)
	return nil, l.refused
}

// addExpanded states each of the values, and passes its term to link, if there is one.
func (g *graph) addExpanded(values any, link func(Term) error) error {
	items, _ := values.([]any)
	for _, item := range items {
		term, err := g.expandedTerm(item)
		if err == nil && link != nil {
			err = link(term)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (g *graph) expandedTerm(item any) (Term, error) {
	if id, ok := item.(string); ok {
		return jsonNode(id), nil
	}
	object, _ := item.(map[string]any)
	if _, ok := object["@value"]; ok {
		return jsonLiteral(object)
	}
	if items, ok := object["@list"].([]any); ok {
		return g.list(func() (Term, error) {
			if len(items) == 0 {
				return Term{}, nil
			}
			first := items[0]
			items = items[1:]
			return g.expandedTerm(first)
		})
	}

	node := g.newBlank()
	if id, ok := object["@id"].(string); ok {
		node = jsonNode(id)
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		var err error
		switch values := object[key]; {
		case key == "@type":
			err = g.addExpanded(values, func(class Term) error { return g.add(node, RDF+"type", class) })
		case key == "@graph" || key == "@included":
			err = g.addExpanded(values, nil)
		case key == "@reverse":
			err = g.addReversed(node, values)
		case hasScheme(key):
			err = g.addExpanded(values, func(value Term) error { return g.add(node, key, value) })
		}
		if err != nil {
			return Term{}, err
		}
	}
	return node, nil
}

func (g *graph) addReversed(node Term, values any) error {
	properties, _ := values.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(properties)) {
		if err := g.addExpanded(properties[key], func(subject Term) error { return g.add(subject, key, node) }); err != nil {
			return err
		}
	}
	return nil
}

func jsonNode(id string) Term {
	if label, ok := strings.CutPrefix(id, "_:"); ok {
		return namedBlank(label)
	}
	return NewIRI(id)
}

func jsonLiteral(object map[string]any) (Term, error) {
	language, _ := object["@language"].(string)
	datatype, _ := object["@type"].(string)
	if datatype == "@json" {
		text, err := json.Marshal(object["@value"])
		return NewLiteral(string(text), "", RDF+"JSON"), err
	}
	var text, implied string
	switch value := object["@value"].(type) {
	case string:
		text = value
	case bool:
		text, implied = strconv.FormatBool(value), XSD+"boolean"
	case float64:
		if value == math.Trunc(value) && math.Abs(value) < 1e21 && datatype != XSD+"double" {
			text, implied = strconv.FormatFloat(value, 'f', 0, 64), XSD+"integer"
		} else {
			text, implied = ld.GetCanonicalDouble(value), XSD+"double"
		}
	}
	if datatype == "" {
		datatype = implied
	}
	return NewLiteral(text, language, datatype), nil
}
