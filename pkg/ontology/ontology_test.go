package ontology_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/ontology"
)

func TestFindKnowsEveryLabelAndIRI(t *testing.T) {
	o := load(t, ontology.Source{Location: "testdata/course.ttl"})
	for name, want := range map[string]string{
		"T test": "t-test", "ttest": "t-test", " Standard-Error ": "standard error", "AVERAGE": "mean", "Varianz": "variance",
		"http://example.org/course#Test": "t-test", "TestOfStudent": "t-test", "course:Mean": "mean",
	} {
		if got, err := o.Find(name); got != want {
			t.Errorf("Find(%q) = %q, %v, want %q", name, got, err, want)
		}
	}
	for name, want := range map[string]string{"varaince": `did you mean "variance"?`, "error": `"standard error"`, "zebra": "nor one", "": "nor one"} {
		if _, err := o.Find(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Find(%q) gave %v, want %s", name, err, want)
		}
	}
}

func TestASharedSynonymAsksForAChoice(t *testing.T) {
	o := ontology.Ontology{Concepts: []ontology.Concept{{Name: "mean", Synonyms: []string{"average"}}, {Name: "median", Synonyms: []string{"average"}}}}
	if _, err := o.Find("average"); err == nil || !strings.Contains(err.Error(), `"mean", "median"`) {
		t.Errorf("got %v", err)
	}
}

func TestAnOntologySurvivesJSON(t *testing.T) {
	want := load(t, ontology.Source{Location: "testdata/course.ttl"})
	encoded, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	got := new(ontology.Ontology)
	if err := json.Unmarshal(encoded, got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}

func TestTheTreeExpandsEachConceptOnceNearestTheRoot(t *testing.T) {
	o := load(t, ontology.Source{Location: file(t, "t.csv", "concept,prerequisite\na,b|c\nb,c\nc,d\nd,a\n")})
	const want = `a
├── b
│   └── c (see below)
└── c
    └── d
        └── a (see above)
`
	var got strings.Builder
	if err := o.WriteTree(&got, "A"); err != nil || got.String() != want {
		t.Errorf("got %v\n%s", err, &got)
	}
}

func TestPrerequisitesAreAllThatIsReachableNearestFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const n = 8
		links := rapid.SliceOf(rapid.SliceOfN(rapid.IntRange(0, n-1), 2, 2)).Draw(t, "links")
		o := ontology.Ontology{Concepts: make([]ontology.Concept, n)}
		for i := range n {
			o.Concepts[n-1-i].Name = fmt.Sprint(i)
		}
		for _, link := range links {
			c := &o.Concepts[n-1-link[0]]
			c.Prerequisites = append(c.Prerequisites, fmt.Sprint(link[1]))
		}
		distance := map[string]int{"0": 0}
		for step := range n {
			for _, link := range links {
				from, reached := distance[fmt.Sprint(link[0])]
				if _, seen := distance[fmt.Sprint(link[1])]; reached && from == step && !seen {
					distance[fmt.Sprint(link[1])] = step + 1
				}
			}
		}
		got := o.Prerequisites("0")
		if len(got) != len(distance)-1 || slices.ContainsFunc(got, func(name string) bool { return distance[name] == 0 }) ||
			!slices.IsSortedFunc(got, func(a, b string) int { return distance[a] - distance[b] }) {
			t.Fatalf("got %v with the distances %v", got, distance)
		}
	})
}
