package ontology

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/rdf"
)

const (
	maxConcepts   = 200_000
	maxLinks      = 1_000_000
	maxLabelBytes = 2000
)

var errNoConcepts = errors.New("it has no concepts: expected OWL classes or individuals, SKOS concepts, prerequisite links or a spreadsheet's rows")

// draft gathers what a reader finds, in any order. A concept is known by an
// IRI or a blank node or, as in a spreadsheet, by a literal that is its name.
type draft struct {
	entries map[rdf.Term]*entry
	// links lead from a concept to a prerequisite.
	links    [][2]*entry
	warnings []string
	// hint is added to the warning that there are no prerequisites.
	hint string
}

type entry struct {
	id     rdf.Term
	labels []label
	// sameAs leads towards the entry that stands for all that are equivalent to this one.
	sameAs  *entry
	retired bool
	linked  bool
	concept *Concept
}

func newDraft() *draft { return &draft{entries: map[rdf.Term]*entry{}} }

// concept returns the entry for id, which is new if need be. Of the spellings
// of a literal, the first is kept.
func (d *draft) concept(id rdf.Term) *entry {
	key := id
	if id.Kind == rdf.Literal {
		key = rdf.NewLiteral(fold(clean.Line(id.Value)), "", "")
	}
	e := d.entries[key]
	if e == nil {
		e = &entry{id: key}
		d.entries[key] = e
		if id.Kind == rdf.Literal {
			e.addLabel(id, preferredLabel)
		}
	}
	return e
}

func (d *draft) link(concept, prerequisite rdf.Term) error {
	if len(d.links) == maxLinks {
		return fmt.Errorf("it is over the limit of %d prerequisite links", maxLinks)
	}
	d.links = append(d.links, [2]*entry{d.concept(concept), d.concept(prerequisite)})
	return nil
}

func (e *entry) root() *entry {
	for e.sameAs != nil {
		if e.sameAs.sameAs != nil {
			e.sameAs = e.sameAs.sameAs
		}
		e = e.sameAs
	}
	return e
}

func merge(a, b *entry) {
	a, b = a.root(), b.root()
	if order := compareEntries(a, b); order < 0 {
		b.sameAs = a
	} else if order > 0 {
		a.sameAs = b
	}
}

func compareEntries(a, b *entry) int {
	return cmp.Or(cmp.Compare(a.id.Kind, b.id.Kind), strings.Compare(a.id.Value, b.id.Value))
}

// finish names the concepts and puts everything in order.
func (d *draft) finish(language string) (*Ontology, error) {
	if len(d.entries) > maxConcepts {
		return nil, fmt.Errorf("it is over the limit of %d concepts", maxConcepts)
	}
	entries := slices.SortedFunc(maps.Values(d.entries), compareEntries)
	language, err := chooseLanguage(entries, language)
	if err != nil {
		return nil, err
	}
	resolveLiterals(entries)
	for _, link := range d.links {
		link[0].root().linked, link[1].root().linked = true, true
	}
	groups := map[*entry][]*entry{}
	for _, e := range entries {
		if !e.retired {
			groups[e.root()] = append(groups[e.root()], e)
		}
	}
	var concepts []*Concept
	for _, e := range entries {
		c := describe(groups[e], language)
		if len(c.Name) > maxLabelBytes {
			return nil, fmt.Errorf("the name that starts %.40q is over the limit of %d bytes", c.Name, maxLabelBytes)
		}
		if c.Name != "" && (e.linked || e.id.Kind == rdf.Literal || !isHeading(c.Name)) {
			e.concept = &c
			concepts = append(concepts, &c)
		}
	}
	if len(concepts) == 0 {
		return nil, errNoConcepts
	}
	separateNamesakes(concepts)
	if !d.connect() {
		d.warnings = append(d.warnings, "the ontology has no prerequisite links"+d.hint)
	}

	o := &Ontology{Warnings: d.warnings}
	for _, c := range concepts {
		slices.Sort(c.Prerequisites)
		c.Prerequisites = slices.Compact(c.Prerequisites)
		o.Concepts = append(o.Concepts, *c)
	}
	slices.SortFunc(o.Concepts, byName)
	return o, nil
}

// connect fills in the prerequisites, and reports whether there are any.
func (d *draft) connect() (found bool) {
	for _, link := range d.links {
		if from, to := link[0].root().concept, link[1].root().concept; from != nil && to != nil && from != to {
			from.Prerequisites = append(from.Prerequisites, to.Name)
			found = true
		}
	}
	return found
}

// resolveLiterals takes a prerequisite that RDF gives as text for the one concept that has that label.
func resolveLiterals(entries []*entry) {
	if len(entries) == 0 || entries[len(entries)-1].id.Kind != rdf.Literal {
		return
	}
	owners := map[string][]*entry{}
	for _, e := range entries { // Literals are sorted last.
		if e.id.Kind == rdf.Literal {
			if found := slices.Compact(owners[e.id.Value]); len(found) == 1 {
				e.labels = nil
				merge(found[0], e)
			}
			continue
		}
		for _, l := range append(e.labels, label{text: localName(e.id.Value)}) {
			owners[fold(l.text)] = append(owners[fold(l.text)], e.root())
		}
	}
}

// isHeading recognises the class under which an author files all the concepts.
// As a concept, it would tag every post that says "topic".
func isHeading(name string) bool {
	return slices.Contains([]string{"concept", "topic", "thing", "entity", "subject", "skill", "course"}, strings.TrimSuffix(fold(name), "s"))
}

// separateNamesakes tells concepts of one name apart by their IRIs. Merging
// them would give each the other's prerequisites.
func separateNamesakes(concepts []*Concept) {
	uses, numbered := map[string]int{}, 0
	for _, c := range concepts {
		uses[fold(c.Name)]++
	}
	for _, c := range concepts {
		shared := c.Name
		if uses[fold(shared)] == 1 {
			continue
		}
		c.Synonyms = slices.Insert(c.Synonyms, 0, shared)
		var marks []string
		if len(c.IRIs) > 0 {
			marks = []string{localName(c.IRIs[0]), c.IRIs[0]}
		}
		marks = slices.DeleteFunc(marks, func(mark string) bool { return fold(mark) == fold(shared) })
		for i := 0; uses[fold(c.Name)] > 0; i++ {
			if i == len(marks) {
				numbered++
				marks = append(marks, strconv.Itoa(numbered))
			}
			c.Name = shared + " [" + clean.Line(marks[i]) + "]"
		}
		uses[fold(c.Name)] = 1
	}
}
