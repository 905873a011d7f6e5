package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/bus/sqlitebus"
	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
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
Kafka's other topics, and dead letters, hold them until they expire, in seven days.`,
		Example: `  handraise forget u9
  handraise forget --course stats101 --all`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if all == (len(args) == 1) || all && name == "" || !all && args[0] == "" {
				return errors.New("name one learner, or erase a whole course with --course COURSE --all")
			}
			ctx := cmd.Context()
			return a.using(ctx, needs{bus: true, store: true}, func(d *deployment) error {
				courses, err := d.selected(ctx, name)
				if err != nil {
					return err
				}
				if all {
					err = d.erase(ctx, courses[0], "the whole course", courses[0].ForgetAll)
				} else {
					err = d.forget(ctx, courses, args[0], name == "")
				}
				return errors.Join(err, d.purge(ctx))
			})
		},
	}
	cmd.Flags().StringVar(&name, "course", "", "erase in this `COURSE` only (default all)")
	cmd.Flags().BoolVar(&all, "all", false, "erase every post of the course")
	return addDeployment(cmd)
}

func (d *deployment) forget(ctx context.Context, courses []course.Course, learner string, everywhere bool) error {
	author, err := d.authorOf(ctx, courses, learner)
	if err != nil {
		return err
	}
	if everywhere {
		if err := d.courses.ForgetEverywhere(ctx, author); err != nil {
			return err
		}
	}
	return visitAll(courses, 0, func(c course.Course) error {
		if known, err := c.AuthorID(ctx, author); err != nil || known == "" && everywhere {
			return err
		}
		return d.erase(ctx, c, "one learner", func(ctx context.Context) (int, error) { return c.Forget(ctx, author) })
	})
}

// authorOf refuses a name that nobody has, since a mistyped one would seem to have been erased.
func (d *deployment) authorOf(ctx context.Context, courses []course.Course, learner string) (string, error) {
	for _, c := range courses {
		if author, err := c.AuthorID(ctx, learner); author != "" || err != nil {
			return author, err
		}
	}
	backlog, err := bus.Backlog(ctx, d.out.Bus)
	if backlog > 0 {
		return "", fmt.Errorf("nothing was erased: no stored post has that author, but `handraise serve` is %s behind; try again once it has caught up",
			report.Count(int(backlog), "message"))
	}
	return "", cmp.Or(err, errors.New("nothing was erased: no post has that author id or pseudonym; `handraise report learners --format csv` lists both"))
}

func (d *deployment) erase(ctx context.Context, c course.Course, what string, erase func(context.Context) (int, error)) error {
	n, err := erase(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("Erased %s from %s.\n", report.Count(n, "post"), clean.Line(c.Name))
	return d.audit(ctx, access.Erased, c.Name, what+", "+report.Count(n, "post"))
}

// purge clears the embedded files of what has been read or deleted, which they would otherwise keep for a while.
func (d *deployment) purge(ctx context.Context) (err error) {
	if log, embedded := d.out.Bus.(*sqlitebus.Bus); embedded {
		err = errors.Join(log.Purge(ctx, time.Now()), log.Scrub(ctx))
	}
	if file, embedded := d.store.(*sqlitestore.Store); embedded {
		err = errors.Join(err, file.Scrub(ctx))
	}
	return err
}
