package ontology

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/rdf"
)

const queryTimeout = time.Minute

// sparqlClient speaks the SPARQL 1.1 protocol to one endpoint.
type sparqlClient struct {
	address *url.URL
	client  *http.Client
}

func newSPARQLClient(location string) (*sparqlClient, error) {
	address, err := url.Parse(location)
	if err != nil || address.Host == "" { // The parser's error would repeat any password.
		return nil, errors.New("the address of the ontology's SPARQL endpoint is not a valid URL")
	}
	e := &sparqlClient{address: address, client: &http.Client{
		Timeout:       queryTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	if address.User != nil && address.Scheme == "http" && !endpoint.Loopback(address.Hostname()) {
		return nil, fmt.Errorf("the password for %s would travel in the clear: use https", e)
	}
	return e, nil
}

// String leaves out the password and the query string, which may hold a key.
func (e *sparqlClient) String() string {
	return e.address.Scheme + "://" + e.address.Host + e.address.EscapedPath()
}

// answer is the table that a SELECT query gives, or the triples of a CONSTRUCT query.
type answer struct {
	variables []string
	rows      []map[string]rdf.Term
	triples   []rdf.Triple
}

func (e *sparqlClient) ask(ctx context.Context, query string) (*answer, error) {
	form := url.Values{"query": {query}}.Encode()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.address.String(), strings.NewReader(form))
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Accept", "application/sparql-results+json, text/turtle;q=0.9, application/n-triples;q=0.8")
	request.Header.Set("User-Agent", "handraise")
	response, err := e.client.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // The wrapper repeats the address, query string and all.
	}
	defer response.Body.Close()
	body, err := readAtMost(response.Body)
	if err != nil {
		return nil, fmt.Errorf("reading the answer: %w", err)
	}
	if err := refusal(response, body); err != nil {
		return nil, err
	}
	switch format := response.Header.Get("Content-Type"); {
	case strings.Contains(format, "json") && !strings.Contains(format, "ld+json"):
		return parseRows(body)
	case strings.Contains(format, "turtle") || strings.Contains(format, "n-triples"):
		triples, err := rdf.Parse(bytes.NewReader(body), e.String())
		return &answer{triples: triples}, err
	default:
		return nil, fmt.Errorf("the answer is %.60q, not SPARQL results%s", format, notForFiles)
	}
}

const notForFiles = "; an address must be a SPARQL endpoint, so download an ontology file first"

func refusal(response *http.Response, body []byte) error {
	status := fmt.Sprintf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	switch code := response.StatusCode; {
	case code/100 == 3:
		return fmt.Errorf("%s, and redirects are not followed: if you trust %.200q, give that address", status, response.Header.Get("Location"))
	case code == http.StatusNotFound || code == http.StatusMethodNotAllowed || code == http.StatusNotImplemented:
		return errors.New(status + notForFiles)
	case code != http.StatusOK:
		return fmt.Errorf("%s: %.300q", status, bytes.TrimSpace(body))
	case response.Header.Get("X-Sparql-Maxrows") != "": // Virtuoso's only sign that it cut the results short.
		return errors.New("the server cut its answer short: raise its row limit, or export the ontology to a file")
	}
	return nil
}

func parseRows(body []byte) (*answer, error) {
	var results struct {
		Head    struct{ Vars []string }
		Results *struct {
			Bindings []map[string]struct {
				Type, Value, Datatype string
				Language              string `json:"xml:lang"`
			}
		}
	}
	if err := json.Unmarshal(body, &results); err != nil {
		return nil, fmt.Errorf("the answer is not SPARQL results: %w", err)
	} else if results.Results == nil {
		return nil, errors.New("the answer is not the results of a SELECT query")
	}
	a := &answer{variables: results.Head.Vars}
	for _, binding := range results.Results.Bindings {
		row := make(map[string]rdf.Term, len(binding))
		for variable, value := range binding {
			switch value.Type {
			case "uri":
				row[variable] = rdf.NewIRI(value.Value)
			case "bnode":
				row[variable] = rdf.Term{Kind: rdf.Blank, Value: value.Value}
			default:
				row[variable] = rdf.NewLiteral(value.Value, value.Language, value.Datatype)
			}
		}
		a.rows = append(a.rows, row)
	}
	return a, nil
}
