package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
)

func (a *app) forgetCommand() *cobra.Command {
	var (
		name string
		all  bool
	)
	cmd := &cobra.Command{
		Use:   "forget LEARNER | --course COURSE --all",
		Short: "Erase a learner, or a whole course, for good",
		Long: `Erase a learner's posts, anonymous ones included, from the store and the labelled stream.
LEARNER is the forum's author id, or a pseudonym. Importing the posts again does not bring them back.
The other topics hold them until they expire, in seven days.`,
		Example: `  handraise forget u9
  handraise forget --course stats101 --all`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if all == (len(args) == 1) || all && name == "" || !all && args[0] == "" {
				return errors.New("name one learner, or erase a whole course with --course COURSE --all")
			}
			ctx := cmd.Context()
			erase := func(c course.Course) (int, error) {
				if all {
					return c.ForgetAll(ctx)
				}
				return c.Forget(ctx, args[0])
			}
			return a.using(ctx, needs{bus: true, store: true}, func(d *deployment) error { return d.forget(ctx, name, erase) })
		},
	}
	cmd.Flags().StringVar(&name, "course", "", "erase in this `COURSE` only (default all)")
	cmd.Flags().BoolVar(&all, "all", false, "erase every post of the course")
	return addDeployment(cmd)
}

func (d *deployment) forget(ctx context.Context, name string, erase func(course.Course) (int, error)) error {
	courses, err := d.selected(ctx, name)
	if err != nil {
		return err
	}
	found := false
	for _, c := range courses {
		n, err := erase(c)
		if _, unknown := errors.AsType[*course.NotFoundError](err); unknown {
			continue
		} else if err != nil {
			return err
		}
		found = true
		fmt.Printf("Erased %s from %s.\n", report.Count(n, "post"), clean.Line(c.Name))
	}
	if !found {
		return errors.New("no post has that author id or pseudonym, so nothing was erased; `handraise report learners --format csv` lists both")
	}
	// A file keeps what was deleted from it until it is rewritten.
	for _, part := range []any{d.store, d.out.Bus} {
		if file, ok := part.(interface{ Scrub(context.Context) error }); ok {
			err = errors.Join(err, file.Scrub(ctx))
		}
	}
	return err
}
