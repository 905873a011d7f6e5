package rdf

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"strings"
)

// maxEntityBytes is far above the namespaces that entities stand for.
const maxEntityBytes = 4096

var (
	entityDeclaration = regexp.MustCompile(`<!ENTITY\s+(%\s+)?(\S+)\s+("[^"]*"|'[^']*'|\S+)`)
	entityReference   = regexp.MustCompile(`&[^&;\s]+;`)
)

// declareEntities takes in the internal entities of a DOCTYPE, which Protégé
// uses to shorten namespaces and encoding/xml leaves to its caller.
func (p *rdfXML) declareEntities(directive string) error {
	if p.decoder.Entity != nil {
		return errors.New("there is a second DOCTYPE")
	}
	p.decoder.Entity = map[string]string{}
	for _, declaration := range entityDeclaration.FindAllStringSubmatch(directive, -1) {
		name, quoted := declaration[2], declaration[3]
		if declaration[1] != "" || len(quoted) < 2 || quoted[0] != '"' && quoted[0] != '\'' {
			return fmt.Errorf("the entity %.40q is an external or parameter entity, and those are never read", name)
		}
		size := len(quoted)
		value := entityReference.ReplaceAllStringFunc(quoted[1:len(quoted)-1], func(reference string) string {
			inner, ok := p.decoder.Entity[strings.Trim(reference, "&;")]
			if size += len(inner); size > maxEntityBytes {
				return ""
			} else if ok {
				return inner
			}
			return html.UnescapeString(reference)
		})
		if size > maxEntityBytes {
			return fmt.Errorf("the entity %.40q expands to over the limit of %d bytes", name, maxEntityBytes)
		}
		if _, declared := p.decoder.Entity[name]; !declared {
			p.decoder.Entity[name] = value
		}
		if err := p.spend(size); err != nil {
			return err
		}
	}

	// The decoder expands a whole run of text before it returns, so all uses are paid for ahead.
	for after := range strings.SplitSeq(p.text, "&") {
		name, _, _ := strings.Cut(after, ";")
		if err := p.spend(len(p.decoder.Entity[name])); err != nil {
			return err
		}
	}
	return nil
}
