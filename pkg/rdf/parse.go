package rdf

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest document.
const MaxBytes = 64 << 20

// Syntax is a way of writing RDF down.
type Syntax int

// The syntaxes. N-Triples is part of Turtle.
const (
	Unknown Syntax = iota
	Turtle
	XML
	JSONLD
)

var (
	jsonStart = regexp.MustCompile(`^(\{|\[\s*\{)`)
	// An IRI in angle brackets has no white space, and a root element needs some to declare a namespace.
	xmlStart    = regexp.MustCompile(`^<([?!]|[\w.:-]+\s|html>)`)
	turtleStart = regexp.MustCompile(`^(#.*\s+)*(@prefix|@base|(?i:prefix\s+\S*:|base)\s*<|<\S*>\s|_:)`)
	owlStart    = regexp.MustCompile(`^(#.*\s+)*(Prefix[:(]|Ontology[:(]|format-version:)`)

	errOtherOWL = errors.New("this OWL syntax is not RDF: in Protégé, choose File > Save as, then RDF/XML or Turtle")
)

// Sniff tells a document's syntax from its first bytes. Names do not tell:
// Protégé gives .owl to several syntaxes.
func Sniff(head []byte) Syntax {
	text, _, _ := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), head)
	return sniff(string(text))
}

func sniff(text string) Syntax {
	head := opening(text)
	switch {
	case jsonStart.MatchString(head):
		return JSONLD
	case xmlStart.MatchString(head):
		return XML
	case turtleStart.MatchString(head):
		return Turtle
	}
	return Unknown
}

func opening(text string) string {
	text = strings.TrimSpace(text)
	return text[:min(len(text), 4096)]
}

// Parse reads a document in any of the syntaxes, and takes one that it does
// not recognise for Turtle. Relative IRIs resolve against base. A triple that
// is stated twice is returned twice, and named graphs are merged.
func Parse(r io.Reader, base string) ([]Triple, error) {
	var buffer strings.Builder
	decoded := transform.NewReader(r, unicode.BOMOverride(encoding.Nop.NewDecoder()))
	if _, err := io.Copy(&buffer, io.LimitReader(decoded, MaxBytes+1)); err != nil {
		return nil, err
	}
	text := buffer.String()
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("the document is over the limit of %d MiB", MaxBytes>>20)
	}
	if owlStart.MatchString(opening(text)) {
		return nil, errOtherOWL
	}

	g := newGraph(len(text))
	var err error
	switch syntax := sniff(text); {
	case syntax == XML:
		err = parseXML(g, text, base)
	case !utf8.ValidString(text):
		err = errorAt(text, firstInvalid(text), errors.New("the text is not UTF-8: save the file as UTF-8"))
	case syntax == JSONLD:
		err = parseJSONLD(g, text, base)
	default:
		err = parseTurtle(g, text, base)
	}
	if err != nil {
		return nil, err
	}
	return g.triples, nil
}

func firstInvalid(text string) int {
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return i
		}
	}
	return len(text)
}

func errorAt(text string, offset int, cause error) error {
	before := text[:min(offset, len(text))]
	ends := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	return &SyntaxError{Line: ends + 1, Cause: cause}
}
