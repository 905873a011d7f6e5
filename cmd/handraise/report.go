package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
)

// tableRows is how many rows a table has for each course unless --limit says otherwise.
const tableRows = 25

// reporting is one run of a report command.
type reporting struct {
	output  output
	course  string
	limit   int
	courses []course.Course
}

func (a *app) reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "report", Short: "Print a deployment's queue, concepts, learners or topics",
		Example: "  handraise report queue --course stats101",
	}
	cmd.AddCommand(a.queueReport(), a.conceptsReport(), a.learnersReport(), a.topicsReport())
	return addDeployment(group(cmd))
}

// reportOf makes cmd a report, which page lays out for one course and rows writes for all.
func (a *app) reportOf(cmd *cobra.Command,
	page func(context.Context, *reporting, *report.Page, course.Course) error, rows func(context.Context, *reporting) error,
) *cobra.Command {
	r := &reporting{}
	r.output.addFlags(cmd, table, export.JSONL, export.CSV)
	cmd.Flags().StringVar(&r.course, "course", "", "the `COURSE` to report on (default all)")
	cmd.Flags().IntVar(&r.limit, "limit", 0, "the most `ROWS` for a course; 0 lists all (default 25 in a table, else all)")
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx := cmd.Context()
		if err := r.output.prepare(); err != nil {
			return err
		}
		if r.limit = max(r.limit, 0); r.output.format == table && !cmd.Flags().Changed("limit") {
			r.limit = tableRows
		}
		return a.reading(ctx, r.course, func(_ *deployment, courses []course.Course) error {
			if r.courses = courses; r.output.format != table {
				return rows(ctx, r)
			}
			return r.output.page(func(p *report.Page) error {
				if len(courses) == 0 {
					p.Say("No posts have come in yet.")
				}
				return visitAll(courses, 0, func(c course.Course) error {
					if err := p.Summary(ctx, c); err != nil {
						return err
					}
					return page(ctx, r, p, c)
				})
			})
		})
	}
	return cmd
}

func (a *app) queueReport() *cobra.Command {
	var urgent bool
	query := func(r *reporting) course.QueueQuery {
		if urgent {
			return course.QueueQuery{Limit: r.limit, Reasons: report.Pressing()}
		}
		return course.QueueQuery{Limit: r.limit}
	}
	cmd := a.reportOf(&cobra.Command{
		Use: "queue", Short: "List the posts that staff have not answered, worst first",
		Example: "  handraise report queue --course stats101 --urgent",
	}, func(ctx context.Context, r *reporting, page *report.Page, c course.Course) error {
		return page.Queue(ctx, c, query(r))
	}, func(ctx context.Context, r *reporting) error {
		return writeRows(&r.output, func(write func(course.Item) error) error {
			// These serve the dashboard alone, and would make two reports of the same posts differ.
			visit := func(item course.Item) error {
				item.Revision, item.Flagged = "", ""
				return write(item)
			}
			return visitAll(r.courses, 0, func(c course.Course) error {
				return c.Queue(ctx, query(r), func(e course.Entry) error { return e.Each(visit) })
			})
		})
	})
	cmd.Flags().BoolVar(&urgent, "urgent", false, "leave out the questions that are not urgent")
	return cmd
}

func (a *app) learnersReport() *cobra.Command {
	return a.reportOf(&cobra.Command{
		Use: "learners", Short: "List each learner's counts, those who may be slipping first",
		Example: "  handraise report learners --course stats101 --format csv",
	}, func(ctx context.Context, r *reporting, page *report.Page, c course.Course) error {
		learners, err := c.Learners(ctx)
		page.Learners(learners, r.limit)
		return err
	}, func(ctx context.Context, r *reporting) error {
		return writeRows(&r.output, func(visit func(course.Standing) error) error {
			return visitAll(r.courses, 0, func(c course.Course) error {
				learners, err := c.Learners(ctx)
				return errors.Join(err, visitAll(learners, r.limit, visit))
			})
		})
	})
}
