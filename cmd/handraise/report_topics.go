package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
)

func (a *app) topicsReport() *cobra.Command {
	return a.reportOf(&cobra.Command{
		Use: "topics", Short: "List how many learners' posts each topic has, and how confused they are",
		Example: "  handraise report topics --course stats101",
	}, func(ctx context.Context, r *reporting, page *report.Page, c course.Course) error {
		topics, err := c.TopicTotals(ctx)
		page.Topics(topics, r.limit)
		return err
	}, func(ctx context.Context, r *reporting) error {
		return writeRows(&r.output, func(visit func(course.TopicTotal) error) error {
			return visitAll(r.courses, 0, func(c course.Course) error {
				topics, err := c.TopicTotals(ctx)
				return errors.Join(err, visitAll(topics, r.limit, visit))
			})
		})
	})
}
