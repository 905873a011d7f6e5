package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
)

func (a *app) relabelCommand() *cobra.Command {
	var name, keep string
	cmd := &cobra.Command{
		Use:   "relabel",
		Short: "Label stored posts again, with the model that the classifiers now run",
		Long: `Send stored posts to the classifiers again, as history: live posts go first and nobody is paged.
The config's staff lists, ontologies and topics are applied to them too.`,
		Example: "  handraise relabel --course stats101 --keep default@1c9e",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx := cmd.Context()
			return a.using(ctx, needs{bus: true, store: true}, func(d *deployment) error {
				if err := a.seed(ctx, d, true); err != nil {
					return err
				}
				courses, err := d.selected(ctx, name)
				if err != nil {
					return err
				}
				return visitAll(courses, 0, func(c course.Course) error {
					n, err := c.Relabel(ctx, func(model string) bool { return model == keep })
					if err != nil {
						return err
					}
					fmt.Printf("Sent %s of %s for new labels.\n", report.Count(n, "post"), clean.Line(c.Name))
					return c.Flush(ctx)
				})
			})
		},
	}
	cmd.Flags().StringVar(&name, "course", "", "the `COURSE` to relabel (default all)")
	cmd.Flags().StringVar(&keep, "keep", "", "skip the posts that this `MODEL` labelled, as named in their model field")
	return addDeployment(cmd)
}
