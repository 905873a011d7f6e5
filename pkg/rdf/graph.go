package rdf

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	maxTriples = 2_000_000
	maxDepth   = 100

	// Prefixes, bases and entities may expand to this much, plus a multiple of the document's size.
	expansionAllowance = 8 << 20
	expansionFactor    = 32
)

var (
	errTooMany   = fmt.Errorf("the document is over the limit of %d triples", maxTriples)
	errTooDeep   = fmt.Errorf("the nesting is over the limit of %d levels", maxDepth)
	errExpansion = errors.New("prefixes or entities expand to over the limit of " + strconv.Itoa(expansionFactor) + " times the document's size")
)

// graph collects what a parser finds, and holds every parser to the same limits.
type graph struct {
	triples []Triple
	blanks  int
	depth   int
	budget  int
}

func newGraph(documentBytes int) *graph {
	return &graph{budget: expansionAllowance + expansionFactor*documentBytes}
}

func (g *graph) add(subject Term, predicate string, object Term) error {
	if len(g.triples) == maxTriples {
		return errTooMany
	}
	g.triples = append(g.triples, Triple{subject, predicate, object})
	return nil
}

// spend accounts for text that was built by expansion.
func (g *graph) spend(bytes int) error {
	if g.budget -= bytes; g.budget < 0 {
		return errExpansion
	}
	return nil
}

func (g *graph) resolve(base, reference string) (Term, error) {
	if hasScheme(reference) {
		return NewIRI(reference), nil
	}
	return NewIRI(resolve(base, reference)), g.spend(len(base) + len(reference))
}

func (g *graph) descend() error {
	if g.depth++; g.depth > maxDepth {
		return errTooDeep
	}
	return nil
}

func (g *graph) ascend() { g.depth-- }

// newBlank and namedBlank start their labels differently, so they never collide.
func (g *graph) newBlank() Term {
	g.blanks++
	return Term{Kind: Blank, Value: "g" + strconv.Itoa(g.blanks)}
}

func namedBlank(label string) Term { return Term{Kind: Blank, Value: "n" + label} }

// list states an RDF collection, taking items until next returns the zero Term, and returns its head.
func (g *graph) list(next func() (Term, error)) (Term, error) {
	end := NewIRI(RDF + "nil")
	head, last := end, Term{}
	for {
		item, err := next()
		if err != nil {
			return Term{}, err
		}
		cell := end
		if item.Kind != 0 {
			cell = g.newBlank()
			err = g.add(cell, RDF+"first", item)
		}
		if last.Kind == 0 {
			head = cell
		} else if err == nil {
			err = g.add(last, RDF+"rest", cell)
		}
		if err != nil || cell == end {
			return head, err
		}
		last = cell
	}
}

// NewLiteral returns the term for a literal, in the one form that RDF 1.1 gives to equal literals.
func NewLiteral(text, language, datatype string) Term {
	if datatype == XSD+"string" || datatype == RDF+"langString" {
		datatype = ""
	}
	return Term{Kind: Literal, Value: text, Language: strings.ToLower(language), Datatype: datatype}
}
