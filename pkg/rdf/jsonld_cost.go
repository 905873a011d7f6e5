package rdf

import (
	"errors"
	"strings"
)

// maxContextWork bounds the term definitions that expansion copies, which it
// does each time that a context comes into force.
const maxContextWork = 20_000_000

var errContexts = errors.New("the JSON-LD contexts are over the limit of their size times their number: use one context at the top")

// jsonCost is a bound, worked out ahead, on what expanding a JSON-LD document
// takes, because json-gold cannot be stopped once it has begun.
type jsonCost struct {
	strings, objects int
	contexts, terms  int
	// scopedTerms are those of contexts inside a term's definition, which are read again at each use.
	scopedTerms int
	// definitions holds the longest thing that each term is defined as, in any context.
	definitions map[string]string
}

func (g *graph) affordJSONLD(document any) error {
	c := &jsonCost{definitions: map[string]string{}}
	if err := c.walk(document, 0, 0); err != nil {
		return err
	}
	applied := c.contexts
	if c.scopedTerms > 0 {
		applied += c.objects
	}
	// Defining a term costs about as much as copying this many.
	const defining = 20
	if applied*(c.terms+defining*c.scopedTerms) > maxContextWork {
		return errContexts
	}
	longest := 0
	for term := range c.definitions {
		longest = max(longest, c.expandedLength(term))
	}
	// Not every string is an IRI, nor has the longest prefix, so this estimate is given more room.
	return g.spend(c.strings * longest / 4)
}

// walk counts a value that lies inside so many levels of JSON and of contexts.
func (c *jsonCost) walk(value any, depth, contexts int) error {
	if depth > 2*maxDepth { // A level of RDF is an object in an array.
		return errTooDeep
	}
	switch v := value.(type) {
	case string:
		c.strings++
	case []any:
		for _, item := range v {
			if contexts > 0 {
				c.contexts++
			}
			if err := c.walk(item, depth+1, contexts); err != nil {
				return err
			}
		}
	case map[string]any:
		c.objects++
		for key, item := range v {
			c.strings++
			inside := contexts
			if key == "@context" {
				c.contexts++
				inside++
			} else if contexts > 0 {
				c.define(key, item, contexts > 1)
			}
			if err := c.walk(item, depth+1, inside); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *jsonCost) define(term string, definition any, scoped bool) {
	if scoped {
		c.scopedTerms++
	}
	if object, ok := definition.(map[string]any); ok {
		definition = object["@id"]
	}
	iri, _ := definition.(string)
	if known, ok := c.definitions[term]; !ok || len(iri) > len(known) {
		c.definitions[term] = iri
		c.terms = len(c.definitions)
	}
}

// expandedLength follows a definition through the prefixes that it is built on.
func (c *jsonCost) expandedLength(term string) int {
	length := 0
	for range maxDepth {
		definition := c.definitions[term]
		length += len(definition)
		prefix, _, _ := strings.Cut(definition, ":")
		if definition == "" || prefix == term {
			return length
		}
		term = prefix
	}
	return MaxBytes
}
