package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// exporting is one run of the export command.
type exporting struct {
	*app
	output                 output
	course, model, concept string
	only, without          string
}

func (a *app) exportCommand() *cobra.Command {
	e := &exporting{app: a}
	cmd := &cobra.Command{
		Use:   "export --course COURSE",
		Short: "Write a course's labelled posts as CSV, Parquet or JSON Lines",
		Long: `Write each post of a course once, as analysts may see it: pseudonymous, and without the text of private posts.
A list for --only or --without is one column of author ids. It covers the authors' anonymous posts too.`,
		Example: `  handraise export --course stats101 --output stats101.parquet
  handraise export --course stats101 --only consented.csv --model default@1c9e`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := e.output.prepare(e.only, e.without); err != nil {
				return err
			}
			return a.reading(cmd.Context(), e.course, func(d *deployment, courses []course.Course) error {
				return e.run(cmd.Context(), d, courses)
			})
		},
	}
	e.output.addFlags(cmd, export.CSV, export.Parquet, export.JSONL)
	flags := cmd.Flags()
	flags.StringVar(&e.course, "course", "", "the `COURSE` to export")
	flags.StringVar(&e.model, "model", "", "write nothing unless this `MODEL`, such as default@1c9e, labelled every post")
	flags.StringVar(&e.concept, "concept", "", "only posts on the concept `NAME` or its prerequisites")
	flags.StringVar(&e.only, "only", "", "only posts by the authors in `FILE`, such as those who consented")
	flags.StringVar(&e.without, "without", "", "no posts by the authors in `FILE`, such as those who opted out")
	cobra.CheckErr(cmd.MarkFlagRequired("course"))
	return addDeployment(cmd)
}

func (e *exporting) run(ctx context.Context, d *deployment, courses []course.Course) error {
	if e.course == "" {
		return errors.New("--course cannot be empty")
	}
	c := courses[0]
	only, err := e.owners(ctx, c, e.only)
	if err != nil {
		return err
	}
	without, err := e.owners(ctx, c, e.without)
	if err != nil {
		return err
	}
	onConcept := newConceptFilter(d.courses, e.concept)
	each := func(visit func(*v1.LabeledPost) error) error {
		return c.EachPost(ctx, func(p *v1.LabeledPost, owner string) error {
			if only != nil && !only[owner] || without[owner] {
				return nil
			}
			return onConcept.pass(ctx, p, visit)
		})
	}
	if err := e.pinned(each); err != nil {
		return err
	}
	if err := d.audit(ctx, access.Exported, c.Name, "labelled posts, as "+e.output.format); err != nil {
		return err
	}
	return e.output.write(func(w io.Writer) error {
		return export.Posts(w, e.output.format, func(visit func(*v1.LabeledPost) error) error {
			return each(func(p *v1.LabeledPost) error {
				if e.model != "" && p.Model != e.model {
					return fmt.Errorf("the course was relabelled by %s during the export", p.Model)
				}
				return visit(p)
			})
		})
	})
}

// pinned refuses a mix of models, since leaving the others' posts out would bias a study without a sign.
func (e *exporting) pinned(each func(func(*v1.LabeledPost) error) error) error {
	if e.model == "" {
		return nil
	}
	others := map[string]int{}
	err := each(func(p *v1.LabeledPost) error {
		if p.Model != e.model {
			others[p.Model]++
		}
		return nil
	})
	if err != nil || len(others) == 0 {
		return err
	}
	var counts []string
	for _, model := range slices.Sorted(maps.Keys(others)) {
		counts = append(counts, report.Count(others[model], "post")+" by "+cmp.Or(model, "no model"))
	}
	return fmt.Errorf("not every post was labelled by %s (%s): serve that model and run `handraise relabel`", e.model, strings.Join(counts, ", "))
}

// owners returns the owners for the authors in a list, or nil for no list.
func (e *exporting) owners(ctx context.Context, c course.Course, path string) (map[string]bool, error) {
	if path == "" {
		return nil, nil
	}
	authors, err := export.ReadAuthors(path)
	if err != nil {
		return nil, err
	}
	owners, known := map[string]bool{}, 0
	for _, author := range authors {
		owners[c.Owner(author)] = true
		if found, err := c.HasPosts(ctx, author); err != nil {
			return nil, err
		} else if found {
			known++
		}
	}
	// A list of names or e-mail addresses would otherwise leave nobody out.
	if known == 0 && len(authors) > 0 {
		return nil, fmt.Errorf("none of the %d entries of %s is the author id of a post in %s", len(authors), path, c.Name)
	}
	e.log.Info(fmt.Sprintf("%d of the %d entries of %s have posts in the course", known, len(authors), path))
	return owners, nil
}
