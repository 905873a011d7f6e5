package rdf

import (
	"encoding/xml"
	"fmt"
	"strings"
)

const xmlNamespace = "http://www.w3.org/XML/1998/namespace"

// scope is what an element inherits from those around it.
type scope struct{ base, language string }

// element is a start tag, with its names expanded and its attributes sorted by their job.
type element struct {
	scope
	name string
	// syntax holds rdf:about and its like, by local name.
	syntax     map[string]*string
	properties []attribute
}

type attribute struct{ name, value string }

// child reads up to the next start tag, and returns it with the text before
// it. The element is nil if the enclosing one ends first.
func (p *rdfXML) child(outer scope) (*element, string, error) {
	var text strings.Builder
	for {
		token, err := p.decoder.Token()
		if err != nil {
			return nil, text.String(), err
		}
		switch t := token.(type) {
		case xml.CharData:
			text.Write(t)
		case xml.Directive:
			if err := p.declareEntities(string(t)); err != nil {
				return nil, "", err
			}
		case xml.StartElement:
			e, err := p.newElement(t, outer)
			return e, text.String(), err
		case xml.EndElement:
			return nil, text.String(), nil
		}
	}
}

// onlyElement is child for places where text may not stand.
func (p *rdfXML) onlyElement(outer scope) (*element, error) {
	e, text, err := p.child(outer)
	if err == nil && !isSpace(text) {
		return nil, fmt.Errorf("expected an element, found the text %.40q", strings.TrimSpace(text))
	}
	return e, err
}

func (p *rdfXML) newElement(tag xml.StartElement, outer scope) (*element, error) {
	name, err := p.expand(tag.Name)
	if err != nil {
		return nil, err
	}
	e := &element{scope: outer, name: name, syntax: map[string]*string{}}
	for _, a := range tag.Attr {
		switch space, local := a.Name.Space, a.Name.Local; {
		case space == xmlNamespace && local == "lang":
			e.language = a.Value
		case space == xmlNamespace && local == "base":
			var base Term
			base, err = p.resolve(outer.base, a.Value)
			e.base = base.Value
		case space == xmlNamespace || declaresNamespace(a):
		case (space == RDF || space == "") && isSyntaxAttribute(local):
			e.syntax[local] = &a.Value
		case space != "":
			name, err = p.expand(a.Name)
			e.properties = append(e.properties, attribute{name, a.Value})
		}
		if err != nil {
			return nil, err
		}
	}
	return e, nil
}

func (p *rdfXML) expand(name xml.Name) (string, error) {
	switch {
	case name.Space == "":
		return "", fmt.Errorf("the element %.40q has no namespace, so this is not RDF/XML", name.Local)
	case !hasScheme(name.Space): // encoding/xml leaves an unknown prefix in place of the namespace.
		return "", fmt.Errorf("the prefix %.40q is not declared as an absolute IRI", name.Space+":")
	}
	return name.Space + name.Local, p.spend(len(name.Space))
}

func isSyntaxAttribute(local string) bool {
	switch local {
	case "about", "ID", "nodeID", "resource", "datatype", "parseType":
		return true
	}
	return false
}

func declaresNamespace(a xml.Attr) bool {
	return a.Name.Space == "xmlns" || a.Name == xml.Name{Local: "xmlns"}
}

func isSpace(text string) bool { return strings.TrimSpace(text) == "" }
