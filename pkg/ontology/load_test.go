package ontology_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/handraise/handraise/pkg/ontology"
)

const turtlePrefixes = `@prefix : <urn:t:> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> . `

func file(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t testing.TB, s ontology.Source) *ontology.Ontology {
	t.Helper()
	o, err := ontology.Load(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

// expect compares with concepts written as name=synonym<prerequisite,prerequisite.
func expect(t *testing.T, s ontology.Source, want ...string) {
	t.Helper()
	var got []string
	for _, c := range load(t, s).Concepts {
		got = append(got, strings.TrimSuffix(strings.Join(append([]string{c.Name}, c.Synonyms...), "=")+"<"+strings.Join(c.Prerequisites, ","), "<"))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%+v\n got %q\nwant %q", s, got, want)
	}
}

func expectError(t *testing.T, s ontology.Source, want string) {
	t.Helper()
	if _, err := ontology.Load(t.Context(), s); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%+v gave %v, want %q", s, err, want)
	}
}

func TestEveryFormatGivesTheSameConcepts(t *testing.T) {
	book := excelize.NewFile()
	for i, row := range [][]any{{"Topic", "Requires", "Synonyms"}, {"mean", "", "average"}, {"variance", "mean"}, {"z-score", "variance\nmean"}} {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row); err != nil {
			t.Fatal(err)
		}
	}
	workbook, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	paths := []string{"testdata/course.owl"}
	for name, content := range map[string]string{
		"skos.owl": turtlePrefixes + `:m a skos:Concept ; skos:prefLabel "mean" ; skos:altLabel "average" ; :isPrerequisiteOf :Variance, :z .
			:z skos:prefLabel """z-score
			""" ; <http://purl.org/dc/terms/requires> :Variance .`,
		"schema.json": `{"@context": "https://schema.org", "@graph": [{"id": "#m", "name": "mean", "alternateName": "average"},
			{"type": "DefinedTerm", "name": "z-score", "competencyRequired": [{"id": "#m"}, {"name": "variance", "competencyRequired": "mean"}]}]}`,
		"rows.csv":    "concept,prerequisite,synonyms\nmean,,average\nvariance,Mean\nz-score,variance\nZ score,average\n",
		"lists.csv":   "Week 3\n\nPre-requisites;Concept;Also known as;Notes\nnone;mean;average;easy\nmean;variance;;\nmean, variance;z-score;;\n",
		"merged.tsv":  "Concept\tPrerequisite\tSynonym\nmean\t-\taverage\nvariance\tmean\t\nz-score\tmean\t\n\tvariance\t\n",
		"inverse.txt": "concept,prerequisite of 1,prerequisite of 2,aliases\nmean,variance,z-score,average\nvariance,z-score,,\n",
		"book.xlsx":   workbook.String(),
	} {
		paths = append(paths, file(t, name, content))
	}
	for _, path := range paths {
		expect(t, ontology.Source{Location: path}, "mean=average", "variance<mean", "z-score<mean,variance")
	}
}

func TestOWLInversesRestrictionsAndInheritanceAreFollowed(t *testing.T) {
	expect(t, ontology.Source{Location: "testdata/course.ttl"},
		"mean=average", "robust error<sample,variance", "sample=a sample<mean", "squaring", "standard error<sample,variance",
		"t-test=the test of Student<mean,standard error", "variance<mean,squaring")
}

func TestThePropertyAndItsInverseCanBeChosen(t *testing.T) {
	path := file(t, "taxonomy.ttl", turtlePrefixes+`:a a skos:Concept ; skos:narrower :b . :b a skos:Concept . :c a skos:Concept ; skos:broader :b .`)
	for _, name := range []string{"broader", "skos:broader", "<http://www.w3.org/2004/02/skos/core#broader>"} {
		expect(t, ontology.Source{Location: path, Property: name}, "a", "b<a", "c<b")
	}
	expect(t, ontology.Source{Location: path, Inverse: "broader"}, "a<b", "b<c", "c")
	expectError(t, ontology.Source{Location: path, Property: "border"}, `can be set to "broader"`)
	if warnings := load(t, ontology.Source{Location: path}).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], `"broader"`) {
		t.Errorf("a taxonomy without prerequisites gave the warnings %q", warnings)
	}
	expect(t, ontology.Source{Location: file(t, "s.csv", "concept,comes after\nb,a\n"), Property: "Comes after"}, "a", "b<a")
}

func TestLabelsFollowTheLanguage(t *testing.T) {
	path := file(t, "l.ttl", turtlePrefixes+`:m skos:prefLabel "mean"@en-US, "Mittelwert"@de ; skos:altLabel "Schnitt"@de ; :requires :s . :s skos:prefLabel "sum"@en .`)
	expect(t, ontology.Source{Location: path}, "mean<sum", "sum")
	expect(t, ontology.Source{Location: path, Language: "de-CH"}, "Mittelwert=Schnitt<sum", "sum")
	expectError(t, ontology.Source{Location: path, Language: "fr"}, `it has "de", "en"`)
}

func TestNamesakesKeepTheirOwnPrerequisites(t *testing.T) {
	path := file(t, "n.ttl", turtlePrefixes+`:k1 skos:prefLabel "kernel" ; :requires :matrix . :k2 skos:prefLabel "kernel" ; :requires :process .`)
	expect(t, ontology.Source{Location: path}, "kernel [k1]=kernel<matrix", "kernel [k2]=kernel<process", "matrix", "process")
}

func TestACommaInsideAKnownNameDoesNotSplitIt(t *testing.T) {
	path := file(t, "c.csv", "concept,prerequisite\nproof,\"sets, maps and relations; f(x, y)\"\n\"sets, maps and relations\",\n")
	expect(t, ontology.Source{Location: path}, "f(x, y)", "proof<f(x, y),sets, maps and relations", "sets, maps and relations")
}

func TestNamesHoldNoControlCharacters(t *testing.T) {
	expect(t, ontology.Source{Location: file(t, "e.ttl", turtlePrefixes+`:a skos:prefLabel "red\u001b[31m\u202e" ; :requires :b%1Bc .`)}, "bc", "red<bc")
}

func TestABadFileGetsAnErrorThatNamesTheCause(t *testing.T) {
	for name, c := range map[string][2]string{
		"headless.csv": {"variance,mean\nmean,sum\n", `headings "concept" and "prerequisite"`},
		"unknown.csv":  {"concept,after\nvariance,mean\n", `headings "concept" and "prerequisite"`},
		"orphan.csv":   {"concept,prerequisite\n,mean\n", "line 2"},
		"empty.ttl":    {"", "no concepts"},
		"broken.ttl":   {turtlePrefixes + "\n:a :b .", "broken.ttl: line 2"},
	} {
		expectError(t, ontology.Source{Location: file(t, name, c[0])}, c[1])
	}
	expectError(t, ontology.Source{Location: "absent.ttl"}, "absent.ttl: no such file")
	expectError(t, ontology.Source{Location: ontology.Bundled, Query: "ASK {}"}, "needs a SPARQL endpoint")
}

func TestInheritanceThatGrowsWithTheSquareOfTheFileIsRefused(t *testing.T) {
	var chain strings.Builder
	for i := range 2500 {
		fmt.Fprintf(&chain, ":c%d rdfs:subClassOf :c%d, [ owl:onProperty :requires ; owl:someValuesFrom :p%d ] .\n", i+1, i, i)
	}
	const prefixes = "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix owl: <http://www.w3.org/2002/07/owl#> . "
	expectError(t, ontology.Source{Location: file(t, "chain.ttl", turtlePrefixes+prefixes+chain.String())}, "over the limit")
}

func TestTheBundledOntologyHoldsThePapersPrerequisitesAndNoCycle(t *testing.T) {
	o := load(t, ontology.Source{Location: ontology.Bundled})
	name, err := o.Find("Statistic in medicine")
	for _, want := range []string{"probability", "median", "frequency", "mean", "function", "standard deviation"} {
		if !slices.Contains(o.Prerequisites(name), want) {
			t.Errorf("%q (%v) does not rest on %q", name, err, want)
		}
	}
	for _, c := range o.Concepts {
		for _, prerequisite := range c.Prerequisites {
			if slices.Contains(o.Prerequisites(prerequisite), c.Name) {
				t.Errorf("%q and %q rest on each other", c.Name, prerequisite)
			}
		}
		for _, synonym := range c.Synonyms {
			if found, err := o.Find(synonym); found != c.Name {
				t.Errorf("the synonym %q of %q finds %q, %v", synonym, c.Name, found, err)
			}
		}
	}
}

func TestAnInvisibleCharacterMakesNoSecondConcept(t *testing.T) {
	expect(t, ontology.Source{Location: file(t, "o.csv", "concept,prerequisite\nmean\u200b,\nvari\u00adance,mean\n")}, "mean", "variance<mean")
}

func FuzzLoadGivesUniqueNamesAndKnownPrerequisites(f *testing.F) {
	for _, path := range []string{"testdata/course.ttl", "testdata/course.owl"} {
		content, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(content))
	}
	f.Add("concept,prerequisite,synonyms\na,\"b; c\",d\n,e,\n")
	f.Fuzz(func(t *testing.T, content string) {
		if o, err := ontology.Load(t.Context(), ontology.Source{Location: file(t, "fuzz", content)}); err == nil {
			requireUniqueNamesAndKnownPrerequisites(t, o)
		}
	})
}

func requireUniqueNamesAndKnownPrerequisites(t *testing.T, o *ontology.Ontology) {
	t.Helper()
	for i, c := range o.Concepts {
		if c.Name == "" || i > 0 && o.Concepts[i-1].Name >= c.Name {
			t.Fatalf("%q is empty, repeated or out of order", c.Name)
		}
		for _, name := range c.Prerequisites {
			if found, err := o.Find(name); found != name {
				t.Fatalf("the prerequisite %q finds %q, %v", name, found, err)
			}
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, ":c%d skos:prefLabel \"concept %d\"@en ; :requires :c%d, :c%d .\n", i, i, i/2, i/3)
		}
		source := ontology.Source{Location: file(b, "large.ttl", turtlePrefixes+text.String())}
		b.Run(fmt.Sprint("concepts=", n), func(b *testing.B) {
			for b.Loop() {
				load(b, source)
			}
		})
	}
}
