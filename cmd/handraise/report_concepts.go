package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
)

// conceptRow is a concept in JSON Lines. Under --concept, the one where the confusion starts has its evidence.
type conceptRow struct {
	course.Concept
	Origin   bool          `json:"origin,omitempty"`
	Evidence []course.Item `json:"evidence,omitempty"`
}

// periodRow is a concept in one period, in CSV.
type periodRow struct {
	Course  string `json:"course"`
	Concept string `json:"concept"`
	course.Period
	Trend  string `json:"trend"`
	Origin bool   `json:"origin"`
}

func (a *app) conceptsReport() *cobra.Command {
	var concept string
	cmd := a.reportOf(&cobra.Command{
		Use: "concepts", Short: "List the confusion about each concept, by week or session",
		Example: `  handraise report concepts --course stats101 --concept "confidence interval"`,
	}, func(ctx context.Context, r *reporting, page *report.Page, c course.Course) error {
		err := conceptsPage(ctx, page, c, concept, r.limit)
		if missing, ok := errors.AsType[*course.NotFoundError](err); ok && (concept == "" || len(r.courses) > 1) {
			page.Heading("Concepts: %v", missing)
			return nil
		}
		return err
	}, func(ctx context.Context, r *reporting) error {
		rows, err := conceptRows(ctx, r, concept)
		if err != nil {
			return err
		}
		if r.output.format != export.CSV {
			return writeRows(&r.output, func(visit func(conceptRow) error) error { return visitAll(rows, 0, visit) })
		}
		return writeRows(&r.output, func(visit func(periodRow) error) error {
			return visitAll(rows, 0, func(c conceptRow) error {
				return visitAll(c.Periods, 0, func(p course.Period) error {
					return visit(periodRow{c.Course, c.Concept.Concept, p, c.Trend, c.Origin})
				})
			})
		})
	})
	cmd.Flags().StringVar(&concept, "concept", "", "show the concept `NAME` and its prerequisites, and where the confusion starts")
	return cmd
}

func conceptRows(ctx context.Context, r *reporting, concept string) (rows []conceptRow, err error) {
	var missing []error
	for _, c := range r.courses {
		d, err := c.Diagnose(ctx, concept)
		if _, ok := errors.AsType[*course.NotFoundError](err); ok {
			missing = append(missing, err)
		} else if err != nil {
			return nil, err
		}
		if r.limit > 0 {
			d.Concepts = d.Concepts[:min(len(d.Concepts), r.limit)]
		}
		for _, c := range d.Concepts {
			row := conceptRow{Concept: c, Origin: c.Concept == d.Origin}
			if row.Origin {
				row.Evidence = d.Posts
			}
			rows = append(rows, row)
		}
	}
	if len(missing) == len(r.courses) {
		return nil, errors.Join(missing...)
	}
	return rows, nil
}

// conceptsPage shows all of a course's concepts, or one with its prerequisites.
func conceptsPage(ctx context.Context, page *report.Page, c course.Course, concept string, limit int) error {
	d, err := c.Diagnose(ctx, concept)
	if err == nil && len(d.Concepts) == 0 {
		_, err = c.Ontology(ctx)
	}
	if err == nil {
		page.Diagnosis(d, limit)
	}
	return err
}
