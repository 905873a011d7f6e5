package ontology

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/handraise/handraise/examples"
	"github.com/handraise/handraise/pkg/rdf"
)

// Bundled is the Location of the built-in ontology of introductory and medical statistics.
const Bundled = "statistics"

// Source says where an ontology is and how to read it. Only Location is needed.
type Source struct {
	// Location is a file, "statistics" for the bundled one, or the http(s) address of a SPARQL endpoint.
	Location string
	// Property leads from a concept to its prerequisite, and Inverse the other way.
	// Each is an IRI, a prefixed or local name or a label; in a spreadsheet, a
	// column's heading. Giving either turns the default properties off.
	Property, Inverse string
	// Language is the tag of the labels to use, such as "de". The default is English.
	Language string
	// Query is the text of a SPARQL query that replaces the default ones.
	Query string
}

// IsEndpoint reports whether the source is a SPARQL endpoint.
func (s Source) IsEndpoint() bool {
	scheme, _, found := strings.Cut(strings.ToLower(s.Location), "://")
	return found && (scheme == "http" || scheme == "https")
}

// Load reads an ontology. It contacts no server but the endpoint that s names.
func Load(ctx context.Context, s Source) (*Ontology, error) {
	d := newDraft()
	name := s.Location
	var err error
	switch {
	case s.IsEndpoint():
		var e *sparqlClient
		if e, err = newSPARQLClient(s.Location); err != nil {
			return nil, err
		}
		name, err = e.String(), d.readEndpoint(ctx, e, s)
	case s.Query != "":
		err = errors.New("a query needs a SPARQL endpoint, and this is a file")
	case s.Location == Bundled:
		err = d.readRDF(strings.NewReader(examples.Statistics), s)
	default:
		err = d.readFile(s)
	}
	var o *Ontology
	if err == nil {
		o, err = d.finish(s.Language)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the ontology %s: %w", name, err)
	}
	return o, nil
}

func (d *draft) readFile(s Source) error {
	file, err := os.Open(s.Location)
	if err != nil {
		return errors.Unwrap(err) // Load names the file.
	}
	defer file.Close()
	content, err := readAtMost(file)
	if err != nil {
		return err
	}
	if isSpreadsheet(s.Location, content) {
		return d.readSpreadsheet(content, s)
	}
	return d.readRDF(bytes.NewReader(content), s)
}

func readAtMost(r io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, rdf.MaxBytes+1))
	if len(content) > rdf.MaxBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB", rdf.MaxBytes>>20)
	}
	return content, err
}

func isSpreadsheet(path string, content []byte) bool {
	extension := strings.ToLower(filepath.Ext(path))
	if slices.Contains([]string{".ttl", ".turtle", ".nt", ".n3", ".owl", ".omn", ".ofn", ".obo", ".rdf", ".xml", ".json", ".jsonld"}, extension) {
		return false
	}
	return extension == ".csv" || extension == ".tsv" || rdf.Sniff(content[:min(len(content), 8192)]) == rdf.Unknown
}

func (d *draft) readRDF(r io.Reader, s Source) error {
	// Leaving the folder out of the base gives the same IRIs wherever the file lies.
	triples, err := rdf.Parse(r, "file:///"+url.PathEscape(filepath.Base(s.Location)))
	if err != nil {
		return err
	}
	return d.readGraph(newGraph(triples), s)
}
