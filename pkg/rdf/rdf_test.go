package rdf_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/rdf"
)

const (
	base    = "http://example.org/document"
	xmlRoot = `<rdf:RDF xmlns:rdf="` + rdf.RDF + `" xmlns="urn:t:">`
)

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func format(term rdf.Term) string {
	switch term.Kind {
	case rdf.IRI:
		return "<" + term.Value + ">"
	case rdf.Blank:
		return "_:" + term.Value
	}
	text := `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`).Replace(term.Value) + `"`
	if term.Language != "" {
		return text + "@" + term.Language
	} else if term.Datatype != "" {
		return text + "^^<" + term.Datatype + ">"
	}
	return text
}

// parse returns a document as lines of N-Triples.
func parse(t *testing.T, document string) (lines []string) {
	t.Helper()
	triples, err := rdf.Parse(strings.NewReader(document), base)
	if err != nil {
		t.Fatal(err)
	}
	for _, triple := range triples {
		lines = append(lines, fmt.Sprintf("%s <%s> %s .", format(triple.Subject), triple.Predicate, format(triple.Object)))
	}
	return lines
}

func TestEverySyntaxAndEncodingGivesTheSameTriples(t *testing.T) {
	want := []string{
		`<http://example.org/document#size> <` + rdf.RDF + `type> <urn:t:Concept> .`,
		`<http://example.org/document#size> <urn:t:label> "Größe"@de-at .`,
	}
	turtle := `@prefix : <urn:t:> . <#size> a :Concept ; :label "Größe"@de-AT .`
	xml := xmlRoot + `<Concept rdf:ID="size"><label xml:lang="de-AT">Größe</label></Concept></rdf:RDF>`
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + xml)
	for name, document := range map[string]string{
		"Turtle": turtle, "RDF/XML": xml, "byte-order mark": "\ufeff" + turtle, "UTF-16": wide,
		"Latin-1": `<?xml version="1.0" encoding="ISO-8859-1"?>` + strings.Replace(xml, "öß", "\xf6\xdf", 1),
		"JSON-LD": `{"@context": {"@vocab": "urn:t:", "@language": "de-AT"}, "@id": "#size", "@type": "Concept", "label": "Größe"}`,
	} {
		if got := parse(t, document); !slices.Equal(got, want) {
			t.Errorf("%s gave %q", name, got)
		}
	}
}

func TestRelativeIRIsResolveAsRFC3986Says(t *testing.T) {
	for reference, want := range map[string]string{
		"g": "http://a/b/c/g", "./g/": "http://a/b/c/g/", "/g": "http://a/g", "//g": "http://g", "?y": "http://a/b/c/d;p?y",
		"#": "http://a/b/c/d;p?q#", "": "http://a/b/c/d;p?q", "..": "http://a/b/", "../../../g": "http://a/g",
		"g?y/../x": "http://a/b/c/g?y/../x", "g:h": "g:h", "g/./h/../i": "http://a/b/c/g/i", "é": "http://a/b/c/é",
	} {
		if got := parse(t, "@base <http://a/b/c/d;p?q> . <urn:s> <urn:p> <"+reference+"> .")[0]; got != "<urn:s> <urn:p> <"+want+"> ." {
			t.Errorf("<%s> gave %s, want <%s>", reference, got, want)
		}
	}
}

// rdflib misreads these two, so the comparison with it leaves them out.
func TestAnEscapedFinalDotAndARelativeTypeAttributeFollowTheSpecifications(t *testing.T) {
	for document, want := range map[string]string{
		`@prefix : <urn:t:> . :a :b :etc\. .`:                     "<urn:t:etc.> .",
		xmlRoot + `<rdf:Description rdf:type="#Kind"/></rdf:RDF>`: "<" + base + "#Kind> .",
	} {
		if got := parse(t, document); len(got) != 1 || !strings.HasSuffix(got[0], want) {
			t.Errorf("%q gave %q", document, got)
		}
	}
}

func TestASyntaxErrorGivesItsLineAndCause(t *testing.T) {
	const prefix = "@prefix : <urn:t:> .\r\n\r\n"
	for document, cause := range map[string]string{
		prefix + ":a :b other:c .":                       `"other:" is not declared`,
		prefix + ":a :b \"open .\n:c :d \"e\" .":         "before the closing",
		prefix + ":a :b \"\"\"open .\n\n":                "is missing",
		prefix + ":a :b :c\n\n":                          "end of the file",
		prefix + ":a :b [ :c :d .":                       `expected "]"`,
		prefix + `"a" :b :c .`:                           "expected a subject",
		prefix + `:a :b "\q" .`:                          "escape",
		prefix + ":a :b \"caf\xe9\" .":                   "UTF-8",
		xmlRoot + "\n<A>\n</B></rdf:RDF>":                "closed by",
		xmlRoot + "\n\n<x:A/></rdf:RDF>":                 `"x:" is not declared`,
		xmlRoot + "\n<A>\n<p><B/><C/></p></A></rdf:RDF>": "more than one value",
		xmlRoot + "\n<A>\n<p rdf:about='#b'/></A>":       "rdf:resource",
		xmlRoot + "\n\n<A>":                              "EOF",
		"{\n\"@id\": \"a\",\n}":                          "invalid character",
	} {
		_, err := rdf.Parse(strings.NewReader(document), base)
		if syntax, ok := errors.AsType[*rdf.SyntaxError](err); !ok || syntax.Line != 3 || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want line 3 and %q", document, err, cause)
		}
	}
}

func TestOWLSyntaxesThatAreNotRDFGetAdvice(t *testing.T) {
	for _, document := range []string{
		`<?xml version="1.0"?><Ontology xmlns="http://www.w3.org/2002/07/owl#"><Prefix name="" IRI="urn:t:"/></Ontology>`,
		"Prefix(:=<urn:t:>)\nOntology()", "Prefix: : <urn:t:>\nOntology: <urn:t>",
	} {
		if _, err := rdf.Parse(strings.NewReader(document), base); err == nil || !strings.Contains(err.Error(), "Save as") {
			t.Errorf("%q gave %v", document, err)
		}
	}
}

func TestNothingInADocumentIsFetched(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was fetched", r.URL) }))
	defer server.Close()
	for document, refused := range map[string]bool{
		`{"@context": "URL", "@id": "urn:a"}`:                                               true,
		`{"@context": {"@version": 1.1, "@import": "URL"}, "@id": "urn:a"}`:                 true,
		`<!DOCTYPE r [<!ENTITY e SYSTEM "URL">]>` + xmlRoot + `<A><p>&e;</p></A></rdf:RDF>`: true,
		`<!DOCTYPE r SYSTEM "URL">` + xmlRoot + `<A/></rdf:RDF>`:                            false,
		`<urn:a> <http://www.w3.org/2002/07/owl#imports> <URL> .`:                           false,
	} {
		_, err := rdf.Parse(strings.NewReader(strings.ReplaceAll(document, "URL", server.URL)), base)
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), "never") {
			t.Errorf("%q gave %v", document, err)
		}
	}
}

func TestNothingExpandsOrNestsWithoutBound(t *testing.T) {
	repeat, long := strings.Repeat, strings.Repeat("x", 4000)
	nested := `<!ENTITY e0 "ha">`
	for i := range 30 {
		nested += fmt.Sprintf(`<!ENTITY e%d "&e%d;&e%d;">`, i+1, i, i)
	}
	for name, document := range map[string]string{
		"nested entities":   "<!DOCTYPE r [" + nested + "]>" + xmlRoot + "<A><p>&e30;</p></A></rdf:RDF>",
		"a repeated entity": `<!DOCTYPE r [<!ENTITY e "` + long + `">]>` + xmlRoot + "<A><p>" + repeat("&e;", 10000) + "</p></A></rdf:RDF>",
		"a long prefix":     "@prefix : <urn:" + long + "> . :a :b :c" + repeat(",:c", 10000) + ".",
		"a growing base":    repeat("@base <a/> .", 10000),
		"a long vocabulary": `{"@context": {"@vocab": "urn:` + long + `"}, "@type": ["a"` + repeat(`,"a"`, 20000) + "]}",
		"many contexts":     `{"@context": [{}` + repeat(`,{"a":"urn:a"}`, 10) + `], "urn:p": {"@context": {` + terms(5000) + `}, "urn:p": [{}` + repeat(`,{"@context":{}}`, 5000) + "]}}",
		"deep Turtle":       "<urn:a> <urn:b> " + repeat("(", 100000),
		"deep XML":          xmlRoot + repeat("<A><p>", 100000),
		"deep JSON":         repeat(`{"urn:p":`, 1000) + "1" + repeat("}", 1000),
		"size":              repeat(" ", rdf.MaxBytes+1),
	} {
		if _, err := rdf.Parse(strings.NewReader(document), base); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func terms(n int) string {
	definitions := make([]string, n)
	for i := range definitions {
		definitions[i] = fmt.Sprintf(`"t%d": "urn:t"`, i)
	}
	return strings.Join(definitions, ",")
}

func TestAnyLiteralSurvivesTurtle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rdf.NewLiteral(rapid.String().Draw(t, "text"), rapid.SampledFrom([]string{"", "en", "pt-br"}).Draw(t, "language"), "")
		triples, err := rdf.Parse(strings.NewReader("<urn:s> <urn:p> "+format(want)+"."), base)
		if err != nil || len(triples) != 1 || triples[0].Object != want {
			t.Fatalf("got %v, %v", triples, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, extension := range []string{"ttl", "rdf", "jsonld"} {
		f.Add(read(f, "testdata/grammar."+extension))
	}
	f.Fuzz(func(t *testing.T, document string) {
		triples, _ := rdf.Parse(strings.NewReader(document), base)
		for _, triple := range triples {
			if triple.Subject.Kind != rdf.IRI && triple.Subject.Kind != rdf.Blank || triple.Object.Kind == 0 {
				t.Fatalf("malformed triple %v", triple)
			}
		}
	})
}
