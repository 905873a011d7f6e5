package main

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/roll"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func (s *scan) result(ctx context.Context) error {
	if s.output.format != table {
		return s.output.write(func(w io.Writer) error {
			return export.Posts(w, s.output.format, func(visit func(*v1.LabeledPost) error) error { return s.eachPost(ctx, visit) })
		})
	}
	return s.output.page(func(page *report.Page) error {
		if len(s.seen) == 0 {
			page.Say("The input holds no posts.")
		}
		for _, name := range s.seen {
			if err := s.report(ctx, page, s.courses.Course(name)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *scan) report(ctx context.Context, page *report.Page, c course.Course) error {
	if err := page.Summary(ctx, c); err != nil {
		return err
	}
	if err := page.Queue(ctx, c, course.QueueQuery{Reasons: report.Pressing(), Limit: s.limit}); err != nil {
		return err
	}
	err := conceptsPage(ctx, page, c, s.concept, s.limit)
	if _, noOntology := errors.AsType[*course.NotFoundError](err); err != nil && !noOntology {
		return err
	}
	learners, err := c.Learners(ctx)
	if len(learners) > 0 {
		page.Slipping(learners, s.limit)
	}
	return err
}

// eachPost visits the surviving posts of the files, in input order.
func (s *scan) eachPost(ctx context.Context, visit func(*v1.LabeledPost) error) error {
	wanted := newConceptFilter(s.courses, s.concept)
	return s.roll.Each(func(page []roll.Entry) error {
		found := map[roll.Entry]*v1.LabeledPost{}
		for name, entries := range course.Group(page, func(e roll.Entry) string { return e.Course }) {
			ids := make([]string, len(entries))
			for i, e := range entries {
				ids[i] = e.ID
			}
			posts, err := s.courses.Course(name).Posts(ctx, ids)
			if err != nil {
				return err
			}
			for i, p := range posts {
				found[entries[i]] = p
			}
		}
		page = slices.DeleteFunc(page, func(e roll.Entry) bool { return found[e] == nil })
		return visitAll(page, 0, func(e roll.Entry) error { return wanted.pass(ctx, found[e], visit) })
	})
}
