//go:build oracle

package ontology_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
	"github.com/handraise/handraise/pkg/ontology"
)

// oxigraph serves a file from a real Oxigraph on loopback, and returns the endpoint.
func oxigraph(t *testing.T, path string) string {
	t.Helper()
	tools := os.Getenv("ONTOLOGY_TOOLS")
	if tools == "" {
		t.Fatal("`make test-oracles` sets ONTOLOGY_TOOLS")
	}
	program, store := filepath.Join(tools, "oxigraph"), t.TempDir()
	syntax := map[string]string{".ttl": "ttl", ".owl": "rdf"}[filepath.Ext(path)]
	if output, err := exec.Command(program, "load", "--location", store, "--format", syntax, "--file", path).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	address := "127.0.0.1:" + endpointtest.Ports(t, 1)[0]
	server := exec.CommandContext(t.Context(), program, "serve-read-only", "--location", store, "--bind", address)
	log, err := server.StderrPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if strings.Contains(lines.Text(), "Listening") {
			return "http://" + address + "/query"
		}
		t.Log(lines.Text())
	}
	t.Fatal("Oxigraph stopped before it listened")
	return ""
}

func expectSameFromEndpoint(t *testing.T, s ontology.Source) {
	t.Helper()
	t.Run(filepath.Base(s.Location), func(t *testing.T) {
		want := load(t, s).Concepts
		s.Location = oxigraph(t, s.Location)
		got := load(t, s).Concepts
		for i := range min(len(got), len(want)) {
			if !reflect.DeepEqual(got[i], want[i]) {
				t.Fatalf("the endpoint gave %+v, the file %+v", got[i], want[i])
			}
		}
		if len(got) != len(want) {
			t.Errorf("the endpoint gave %d concepts, the file %d", len(got), len(want))
		}
	})
}

func TestAnEndpointGivesTheSameOntologyAsTheFileThatItServes(t *testing.T) {
	for _, s := range []ontology.Source{
		{Location: "../../examples/statistics.ttl"}, {Location: "testdata/course.owl"}, {Location: "testdata/course.ttl"},
		{Location: "testdata/course.ttl", Inverse: "contrasts with", Language: "de"},
	} {
		expectSameFromEndpoint(t, s)
	}
}

func TestOwnQueriesRunOnOxigraph(t *testing.T) {
	address := oxigraph(t, "testdata/course.ttl")
	const prefix = "PREFIX : <http://example.org/course#> "
	expect(t, ontology.Source{Location: address, Query: prefix + "SELECT * { ?concept :contrastsWith ?prerequisite }"}, "mean", "variance<mean")
	expect(t, ontology.Source{Location: address, Query: prefix + "CONSTRUCT { ?b :requires ?a } { ?a :contrastsWith ?b }"}, "mean<variance", "variance")
	expectError(t, ontology.Source{Location: address, Query: "SELECT ?x { ?x ?y ?z }"}, "must select ?concept")
	expectError(t, ontology.Source{Location: address, Query: "SELEKT"}, "400")
}

func TestRealOntologiesLoad(t *testing.T) {
	data := os.Getenv("SHARED_DATA")
	if data == "" {
		t.Skip("SHARED_DATA does not name the data folder")
	}
	path := func(name string) string { return filepath.Join(data, "ontologies", name) }
	// STATO's concepts are its 889 classes and 14 individuals, less owl:Thing, the heading "entity" and two declared equivalents.
	for name, want := range map[string]int{"metacademy.csv": 392, "oak-mathematics.ttl": 795, "stato.owl": 899} {
		if got := len(load(t, ontology.Source{Location: path(name)}).Concepts); got != want {
			t.Errorf("%s has %d concepts, want %d", name, got, want)
		}
	}
	expectSameFromEndpoint(t, ontology.Source{Location: path("oak-mathematics.ttl"), Property: "skos:broader"})
	expectSameFromEndpoint(t, ontology.Source{Location: path("stato.owl"), Property: "has part"})
}
