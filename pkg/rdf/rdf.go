// Package rdf reads Turtle, RDF/XML and JSON-LD into triples. It never fetches
// anything that a document points to, and it bounds size, nesting and expansion.
package rdf

import "fmt"

// Namespaces of the standard vocabularies.
const (
	RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
	XSD = "http://www.w3.org/2001/XMLSchema#"
)

// Kind tells the three sorts of term apart.
type Kind uint8

// The kinds of term. The zero Term is of none of them.
const (
	IRI Kind = iota + 1
	Blank
	Literal
)

// Term is a node of a graph. Equal terms compare equal with ==.
type Term struct {
	Kind Kind
	// Value is the IRI, the blank node's label or the literal's text.
	Value string
	// Language is a literal's language tag, in lower case.
	Language string
	// Datatype is a literal's type, and is empty for a string.
	Datatype string
}

// Triple is one statement.
type Triple struct {
	Subject   Term
	Predicate string
	Object    Term
}

// NewIRI returns the term for an IRI.
func NewIRI(iri string) Term { return Term{Kind: IRI, Value: iri} }

// SyntaxError is a fault at a known line of a document.
type SyntaxError struct {
	Line  int
	Cause error
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

func (e *SyntaxError) Unwrap() error { return e.Cause }
