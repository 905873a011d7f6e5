package ontology_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/handraise/handraise/pkg/ontology"
)

func serve(t *testing.T, status int, body string, headers ...string) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestRowsOfOwnQueryAreReadByVariable(t *testing.T) {
	address := serve(t, http.StatusOK, `{"head": {"vars": ["concept", "label", "prerequisite"]}, "results": {"bindings": [{
		"concept": {"type": "uri", "value": "urn:v"}, "label": {"type": "literal", "value": "variance", "xml:lang": "en"},
		"prerequisite": {"type": "literal", "value": "mean"}}]}}`, "Content-Type", "application/sparql-results+json")
	expect(t, ontology.Source{Location: address, Query: "SELECT * {}"}, "mean", "variance<mean")
}

func TestAnEndpointsFailureIsExplainedWithoutItsSecrets(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	for want, address := range map[string]string{
		"redirects are not followed": serve(t, http.StatusTemporaryRedirect, "", "Location", elsewhere.URL),
		`"no\x1b[2J"`:                serve(t, http.StatusBadRequest, "no\x1b[2J"),
		"download an ontology file":  serve(t, http.StatusOK, "<html>", "Content-Type", "text/html"),
		"cut its answer short":       serve(t, http.StatusOK, "{}", "X-SPARQL-MaxRows", "10000"),
		"not SPARQL results":         serve(t, http.StatusOK, `{"head"`, "Content-Type", "application/json"),
	} {
		_, err := ontology.Load(t.Context(), ontology.Source{Location: strings.Replace(address, "//", "//me:secret@", 1) + "/query?key=secret"})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzAnEndpointsAnswerGivesUniqueNamesAndKnownPrerequisites(f *testing.F) {
	f.Add(`{"head": {"vars": ["s", "p", "o", "concept"]}, "results": {"bindings": [{"s": {"type": "uri", "value": "urn:requires"},
		"p": {"type": "uri", "value": "urn:label"}, "o": {"type": "literal", "value": "a", "xml:lang": "en"},
		"concept": {"type": "bnode", "value": "b"}, "label": {"value": "b"}, "prerequisite": {"type": "uri", "value": "urn:c"}}, {}]}}`)
	f.Fuzz(func(t *testing.T, answer string) {
		address := serve(t, http.StatusOK, answer, "Content-Type", "application/sparql-results+json")
		for _, query := range []string{"", "SELECT * {}"} {
			if o, err := ontology.Load(t.Context(), ontology.Source{Location: address, Query: query}); err == nil {
				requireUniqueNamesAndKnownPrerequisites(t, o)
			}
		}
	})
}
