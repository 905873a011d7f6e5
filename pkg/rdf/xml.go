package rdf

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

// rdfXML parses RDF/XML in one pass over the XML tokens.
type rdfXML struct {
	*graph
	text    string
	decoder *xml.Decoder
}

func parseXML(g *graph, text, base string) error {
	p := &rdfXML{graph: g, text: text, decoder: xml.NewDecoder(strings.NewReader(text))}
	p.decoder.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		if strings.HasPrefix(strings.ToLower(label), "utf-16") {
			return r, nil // The declaration could be read, so the text is decoded already.
		}
		return charset.NewReaderLabel(label, r)
	}
	err := p.document(scope{base: base})
	if err == nil || errors.Is(err, errOtherOWL) {
		return err
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(strings.Trim(strconv.Quote(fmt.Sprintf("%.200s", syntax.Msg)), `"`))
	}
	line, _ := p.decoder.InputPos()
	return &SyntaxError{Line: line, Cause: err}
}

func (p *rdfXML) document(outer scope) error {
	root, _, err := p.child(outer)
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the XML has no root element")
	case err != nil:
		return err
	case root.name == RDF+"RDF":
		for err == nil {
			var node Term
			if node, err = p.nextNode(root.scope); node.Kind == 0 {
				break
			}
		}
	case root.name == "http://www.w3.org/2002/07/owl#Ontology" && root.syntax["about"] == nil:
		return errOtherOWL
	default:
		_, err = p.node(root)
	}
	if err != nil {
		return err
	}
	if _, text, err := p.child(outer); err != nil && !errors.Is(err, io.EOF) {
		return err
	} else if err == nil || !isSpace(text) {
		return errors.New("there is more after the root element")
	}
	return nil
}

// nextNode reads the next child as a node element, and returns the zero Term when there is none.
func (p *rdfXML) nextNode(outer scope) (Term, error) {
	e, err := p.onlyElement(outer)
	if e == nil {
		return Term{}, err
	}
	return p.node(e)
}

func (p *rdfXML) node(e *element) (Term, error) {
	if e.syntax["resource"] != nil {
		return Term{}, fmt.Errorf("%.80q stands where a resource is described, so it takes rdf:about, not rdf:resource", e.name)
	}
	subject, err := p.identify(e, "ID", "about", "nodeID")
	if err == nil && e.name != RDF+"Description" {
		err = p.add(subject, RDF+"type", NewIRI(e.name))
	}
	if err == nil {
		err = p.propertyAttributes(subject, e)
	}
	if err == nil {
		err = p.properties(subject, e.scope)
	}
	return subject, err
}

// identify returns the node that one of the attributes names, or else a new blank node.
func (p *rdfXML) identify(e *element, attributes ...string) (Term, error) {
	given := slices.DeleteFunc(attributes, func(name string) bool { return e.syntax[name] == nil })
	switch {
	case len(given) == 0:
		return p.newBlank(), nil
	case len(given) > 1:
		return Term{}, fmt.Errorf("an element has both rdf:%s and rdf:%s", given[0], given[1])
	case given[0] == "nodeID":
		return namedBlank(*e.syntax["nodeID"]), nil
	case given[0] == "ID":
		return p.resolve(e.base, "#"+*e.syntax["ID"])
	}
	return p.resolve(e.base, *e.syntax[given[0]])
}

func (p *rdfXML) propertyAttributes(subject Term, e *element) (err error) {
	for _, a := range e.properties {
		object := NewLiteral(a.value, e.language, "")
		if a.name == RDF+"type" {
			if object, err = p.resolve(e.base, a.value); err != nil {
				return err
			}
		}
		if err = p.add(subject, a.name, object); err != nil {
			return err
		}
	}
	return nil
}

func (p *rdfXML) properties(subject Term, outer scope) error {
	if err := p.descend(); err != nil {
		return err
	}
	defer p.ascend()
	for items := 0; ; {
		e, err := p.onlyElement(outer)
		if e == nil {
			return err
		}
		if e.name == RDF+"li" {
			items++
			e.name = RDF + "_" + strconv.Itoa(items)
		}
		object, err := p.object(e)
		if err == nil {
			err = p.add(subject, e.name, object)
		}
		if err == nil && e.syntax["ID"] != nil {
			err = p.reify(e, subject, object)
		}
		if err != nil {
			return err
		}
	}
}

// object reads the rest of a property element.
func (p *rdfXML) object(e *element) (Term, error) {
	if e.syntax["about"] != nil {
		return Term{}, fmt.Errorf("%.80q stands where a property belongs, so it takes rdf:resource, not rdf:about", e.name)
	}
	if parseType := e.syntax["parseType"]; parseType != nil {
		switch *parseType {
		case "Resource":
			node := p.newBlank()
			return node, p.properties(node, e.scope)
		case "Collection":
			return p.list(func() (Term, error) { return p.nextNode(e.scope) })
		}
		return p.xmlLiteral()
	}

	inner, text, err := p.child(e.scope)
	refers := e.syntax["resource"] != nil || e.syntax["nodeID"] != nil || len(e.properties) > 0
	switch {
	case err != nil:
		return Term{}, err
	case refers && (inner != nil || !isSpace(text)), inner != nil && !isSpace(text):
		return Term{}, tooManyValues(e)
	case refers:
		node, err := p.identify(e, "resource", "nodeID")
		if err != nil {
			return Term{}, err
		}
		return node, p.propertyAttributes(node, e)
	case inner != nil:
		node, err := p.node(inner)
		if err != nil {
			return Term{}, err
		}
		if inner, err = p.onlyElement(e.scope); inner != nil {
			err = tooManyValues(e)
		}
		return node, err
	case e.syntax["datatype"] != nil:
		datatype, err := p.resolve(e.base, *e.syntax["datatype"])
		return NewLiteral(text, "", datatype.Value), err
	}
	return NewLiteral(text, e.language, ""), nil
}

func tooManyValues(e *element) error {
	return fmt.Errorf("the property element %.80q holds more than one value", e.name)
}

func (p *rdfXML) reify(e *element, subject, object Term) error {
	statement, err := p.identify(e, "ID")
	for i, value := range []Term{NewIRI(RDF + "Statement"), subject, NewIRI(e.name), object} {
		if err == nil {
			err = p.add(statement, RDF+[]string{"type", "subject", "predicate", "object"}[i], value)
		}
	}
	return err
}

// xmlLiteral writes the rest of an element out again. The result is equivalent XML, not the canonical form.
func (p *rdfXML) xmlLiteral() (Term, error) {
	var out strings.Builder
	encoder := xml.NewEncoder(&out)
	for open := 0; ; {
		token, err := p.decoder.Token()
		if err != nil {
			return Term{}, err
		}
		written := out.Len()
		switch t := token.(type) {
		case xml.StartElement:
			open++
			t.Attr = slices.DeleteFunc(t.Attr, declaresNamespace)
			token = t
		case xml.EndElement:
			if open--; open < 0 {
				return NewLiteral(out.String(), "", RDF+"XMLLiteral"), nil
			}
		}
		if open > maxDepth {
			return Term{}, errTooDeep
		}
		if err := errors.Join(encoder.EncodeToken(token), encoder.Flush(), p.spend(out.Len()-written)); err != nil {
			return Term{}, err
		}
	}
}
