package rdf

import (
	"fmt"
	"strings"
)

// turtle is a recursive-descent parser for the grammar of RDF 1.1 Turtle.
type turtle struct {
	*graph
	text     string
	pos      int
	base     string
	prefixes map[string]string
}

func parseTurtle(g *graph, text, base string) error {
	p := &turtle{graph: g, text: text, base: base, prefixes: map[string]string{}}
	for p.skipSpace(); p.pos < len(text); p.skipSpace() {
		if err := p.statement(); err != nil {
			// A fault at the very end belongs to the last line that has anything on it.
			return errorAt(text, min(p.pos, len(strings.TrimRight(text, " \t\r\n"))), err)
		}
	}
	return nil
}

func (p *turtle) statement() error {
	start := p.pos
	needsDot := p.accept('@')
	word := p.keyword()
	if !needsDot {
		word = strings.ToLower(word)
	}
	var err error
	switch word {
	case "prefix":
		err = p.prefixDirective()
	case "base":
		var base Term
		base, err = p.iriRef()
		p.base = base.Value
	default:
		p.pos, needsDot = start, true
		err = p.triples()
	}
	if err == nil && needsDot && !p.accept('.') {
		return p.expected(`"." or ";" after the last statement`)
	}
	return err
}

func (p *turtle) prefixDirective() error {
	p.skipSpace()
	name := p.name()
	if !p.accept(':') {
		return p.expected(`a prefix that ends in ":"`)
	}
	namespace, err := p.iriRef()
	p.prefixes[name] = namespace.Value
	return err
}

func (p *turtle) triples() error {
	start, stated := p.pos, len(p.graph.triples)
	subject, err := p.term("a subject")
	if err != nil {
		return err
	}
	if subject.Kind == Literal {
		p.pos = start
		return p.expected("a subject")
	}
	if p.text[start] == '[' && len(p.graph.triples) > stated && p.peek() == '.' {
		return nil
	}
	return p.predicateObjectList(subject)
}

func (p *turtle) predicateObjectList(subject Term) error {
	for {
		predicate, err := p.verb()
		if err != nil {
			return err
		}
		for more := true; more; more = p.accept(',') {
			object, err := p.term("a value")
			if err != nil {
				return err
			}
			if err := p.add(subject, predicate, object); err != nil {
				return err
			}
		}
		more := false
		for p.accept(';') {
			more = true
		}
		if next := p.peek(); !more || next == '.' || next == ']' {
			return nil
		}
	}
}

func (p *turtle) verb() (string, error) {
	p.skipSpace()
	start := p.pos
	if p.keyword() == "a" {
		return RDF + "type", nil
	}
	p.pos = start
	iri, err := p.iri("a property")
	return iri.Value, err
}

func (p *turtle) term(role string) (Term, error) {
	switch c := p.peek(); {
	case c == '[' || c == '(':
		if err := p.descend(); err != nil {
			return Term{}, err
		}
		defer p.ascend()
		p.pos++
		if c == '(' {
			return p.list(p.collectionItem)
		}
		return p.blankNodePropertyList()
	case c == '"' || c == '\'':
		return p.literal()
	case strings.HasPrefix(p.text[p.pos:], "_:"):
		p.pos += 2
		label := p.name()
		if label == "" {
			return Term{}, p.expected("a blank node's label")
		}
		return namedBlank(label), nil
	}
	if number, ok := p.number(); ok {
		return number, nil
	}
	start := p.pos
	if word := p.keyword(); word == "true" || word == "false" {
		return NewLiteral(word, "", XSD+"boolean"), nil
	}
	p.pos = start
	return p.iri(role)
}

func (p *turtle) collectionItem() (Term, error) {
	if p.accept(')') {
		return Term{}, nil
	}
	return p.term(`a value or ")"`)
}

func (p *turtle) blankNodePropertyList() (Term, error) {
	node := p.newBlank()
	if p.accept(']') {
		return node, nil
	}
	if err := p.predicateObjectList(node); err != nil {
		return Term{}, err
	}
	if !p.accept(']') {
		return Term{}, p.expected(`"]" or ";"`)
	}
	return node, nil
}

func (p *turtle) literal() (Term, error) {
	text, err := p.quoted()
	if err != nil {
		return Term{}, err
	}
	if p.accept('@') {
		language, err := p.languageTag()
		return NewLiteral(text, language, ""), err
	}
	if strings.HasPrefix(p.text[p.pos:], "^^") {
		p.pos += 2
		datatype, err := p.iri("a datatype")
		return NewLiteral(text, "", datatype.Value), err
	}
	return NewLiteral(text, "", ""), nil
}

func (p *turtle) iri(role string) (Term, error) {
	if p.peek() == '<' {
		return p.iriRef()
	}
	start := p.pos
	prefix := p.name()
	if p.at(p.pos) != ':' {
		p.pos = start
		return Term{}, p.expected(role)
	}
	namespace, ok := p.prefixes[prefix]
	if !ok {
		return Term{}, fmt.Errorf("the prefix %.40q is not declared", prefix+":")
	}
	p.pos++
	local, err := p.localName()
	if err != nil {
		return Term{}, err
	}
	return NewIRI(namespace + local), p.spend(len(namespace))
}

func (p *turtle) expected(what string) error {
	p.skipSpace()
	for found := range strings.FieldsSeq(p.text[p.pos:]) {
		return fmt.Errorf("expected %s, found %.40q", what, found)
	}
	return fmt.Errorf("expected %s, found the end of the file", what)
}
