//go:build oracle

package rdf_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func compareWithRdflib(t *testing.T, path, syntax string, lines []string) (string, error) {
	t.Helper()
	tools := os.Getenv("ONTOLOGY_TOOLS")
	if tools == "" {
		t.Fatal("`make test-oracles` sets ONTOLOGY_TOOLS")
	}
	command := exec.CommandContext(t.Context(), filepath.Join(tools, "python"), "testdata/agree.py", path, syntax, base)
	command.Stdin = strings.NewReader(strings.Join(lines, "\n") + "\n")
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestReadersAgreeWithRdflib(t *testing.T) {
	files := map[string]string{
		"testdata/grammar.ttl": "turtle", "testdata/grammar.rdf": "xml", "testdata/grammar.jsonld": "json-ld",
		"../../examples/statistics.ttl": "turtle",
	}
	if data := os.Getenv("SHARED_DATA"); data != "" {
		files[filepath.Join(data, "ontologies", "stato.owl")] = "xml"
		files[filepath.Join(data, "ontologies", "oak-mathematics.ttl")] = "turtle"
	}
	for path, syntax := range files {
		t.Run(filepath.Base(path), func(t *testing.T) {
			output, err := compareWithRdflib(t, path, syntax, parse(t, read(t, path)))
			if err != nil {
				t.Error(err)
			}
			t.Log(output)
		})
	}
}

func TestTheComparisonNoticesOneChangedLiteralOfABlankNode(t *testing.T) {
	changed := strings.Replace(read(t, "testdata/grammar.rdf"), "inner", "outer", 1)
	if output, err := compareWithRdflib(t, "testdata/grammar.rdf", "xml", parse(t, changed)); err == nil || !strings.Contains(output, "only ours") {
		t.Errorf("no difference was found: %s", output)
	}
}
