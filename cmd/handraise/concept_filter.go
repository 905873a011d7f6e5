package main

import (
	"context"
	"slices"

	"github.com/handraise/handraise/pkg/course"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// conceptFilter keeps the posts on a concept or its prerequisites, by each course's own ontology.
type conceptFilter struct {
	courses  *course.Courses
	concept  string
	families map[string][]string
}

func newConceptFilter(courses *course.Courses, concept string) conceptFilter {
	return conceptFilter{courses, concept, map[string][]string{}}
}

// pass visits a post if the filter keeps it. With no concept, it keeps all.
func (f conceptFilter) pass(ctx context.Context, p *v1.LabeledPost, visit func(*v1.LabeledPost) error) (err error) {
	if f.concept == "" {
		return visit(p)
	}
	if f.families[p.Course] == nil {
		if f.families[p.Course], err = f.courses.Course(p.Course).Family(ctx, f.concept); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(p.Concepts, func(name string) bool { return slices.Contains(f.families[p.Course], name) }) {
		return visit(p)
	}
	return nil
}
