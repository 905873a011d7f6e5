package web

import (
	"errors"
	"slices"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/ontology"
)

// classConcepts is how many concepts the class's heat map shows, and conceptsSize how many a page of all of them does.
const classConcepts, conceptsSize = 12, 30

type classAnswer struct {
	Summary course.Summary `json:"summary"`
	// Concepts are a few of ConceptCount.
	Concepts     []course.Concept `json:"concepts"`
	ConceptCount int              `json:"concept_count"`
	// Graph is nil for a course with no ontology.
	Graph *graph        `json:"graph,omitempty"`
	Weeks []course.Week `json:"weeks"`

	Heat   heatMap `json:"-"`
	Trends trends  `json:"-"`
}

// ConfusedShare is the share of learners' posts that are confused.
func (a classAnswer) ConfusedShare() float64 { return share(a.Summary.Confused, a.Summary.Total()) }

func class(r *request) (_ any, err error) {
	ctx := r.Context()
	var a classAnswer
	if a.Summary, err = r.course.Summary(ctx); err != nil {
		return nil, err
	}
	totals, err := r.course.ConceptTotals(ctx)
	if err != nil {
		return nil, err
	}
	// After the concepts that surely confuse, the most discussed say more than those with one confused post.
	sure := len(totals)
	if i := slices.IndexFunc(totals, func(c course.Concept) bool { return !c.Telling() }); i >= 0 {
		sure = i
	}
	slices.SortStableFunc(totals[sure:], func(a, b course.Concept) int { return b.Posts - a.Posts })
	top := course.NamesOf(totals[:min(len(totals), classConcepts)])
	if a.Concepts, err = r.course.ConceptsNamed(ctx, top); err != nil {
		return nil, err
	}
	if a.Weeks, err = r.course.Weeks(ctx); err != nil {
		return nil, err
	}
	o, err := r.ontology()
	if err != nil {
		return nil, err
	} else if o != nil {
		a.Graph = graphAround(o, top[:min(len(top), max(sure, 3), 6)], totals)
	}
	earlier, err := r.number("earlier", 0, 0, 100_000)
	a.ConceptCount, a.Heat, a.Trends = len(totals), conceptHeat(r.course.Name, a.Concepts, earlier), trendsOf(r.course.Name, a.Weeks, earlier)
	return a, err
}

// ontology returns the course's ontology, or nil.
func (r *request) ontology() (*ontology.Ontology, error) {
	o, err := r.course.Ontology(r.Context())
	if _, none := errors.AsType[*course.NotFoundError](err); none {
		return nil, nil
	}
	return o, err
}

type conceptsAnswer struct {
	course.Diagnosis
	Paging
	Graph *graph `json:"graph,omitempty"`

	Heat        heatMap         `json:"-"`
	Desks       map[string]desk `json:"-"`
	HasOntology bool            `json:"-"`
}

func concepts(r *request) (_ any, err error) {
	ctx := r.Context()
	o, err := r.ontology()
	if err != nil {
		return nil, err
	}
	a := conceptsAnswer{HasOntology: o != nil}
	if concept := r.query.Get("concept"); concept != "" {
		if a.Diagnosis, err = r.course.Diagnose(ctx, concept); err != nil {
			return nil, err
		}
		if o != nil {
			a.Graph = graphAround(o, slices.DeleteFunc([]string{a.Concept, a.Origin}, func(name string) bool { return name == "" }), a.Concepts)
		}
		if !r.can(access.Staff) {
			a.Posts = nil
		}
		a.Concepts, a.Paging, err = pageOf(r, a.Concepts, conceptsSize)
	} else if a.Concepts, err = r.course.ConceptTotals(ctx); err == nil {
		if a.Concepts, a.Paging, err = pageOf(r, a.Concepts, conceptsSize); err == nil {
			a.Concepts, err = r.course.ConceptsNamed(ctx, course.NamesOf(a.Concepts))
		}
	}
	if err != nil {
		return nil, err
	}
	earlier, err := r.number("earlier", 0, 0, 100_000)
	if err != nil {
		return nil, err
	}
	a.Heat = conceptHeat(r.course.Name, a.Concepts, earlier)
	a.Desks, err = r.desks(r.course.Name)
	return a, err
}
