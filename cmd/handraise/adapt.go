package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/adapt"
	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/postfile"
	"github.com/handraise/handraise/pkg/report"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/classify"
)

// adapting is one run of the adapt command.
type adapting struct {
	*app
	input                      input
	output                     output
	corrections, undo, history bool
	suggest                    int
}

func (a *app) adaptCommand() *cobra.Command {
	t := &adapting{app: a}
	cmd := &cobra.Command{
		Use:   "adapt [FILE...]",
		Short: "Fit the model to a course from a few labels",
		Long: `Fit the model to a course from a file with the columns that eval reads, or from the corrections made in the
dashboard. A task's fit is kept only if cross-validation shows it to be better. Running classifiers use it
at once, and past posts are labelled again, quietly.`,
		Example: `  handraise adapt --course stats101 --suggest 50 --output to-label.csv
  handraise adapt --course stats101 labelled.csv
  handraise adapt --course stats101 --corrections
  handraise adapt --course stats101 --undo`,
		RunE: func(cmd *cobra.Command, paths []string) error { return t.run(cmd.Context(), paths) },
	}
	t.input.addFlags(cmd)
	t.output.addFlags(cmd, table, export.JSONL, export.CSV)
	flags := cmd.Flags()
	flags.Lookup("course").Usage = "the `COURSE` to adapt (default each course in the file)"
	flags.BoolVar(&t.corrections, "corrections", false, "fit to the corrections that staff have made")
	flags.BoolVar(&t.undo, "undo", false, "go back to what was in force before the last fit")
	flags.BoolVar(&t.history, "history", false, "list the course's fits")
	flags.IntVar(&t.suggest, "suggest", 0, "list the `N` posts most worth labelling, as CSV to fill in")
	addSettings(cmd, "model", "topic-model", "device")
	return addDeployment(cmd)
}

func (t *adapting) run(ctx context.Context, paths []string) error {
	name := t.input.options.Course
	modes := slices.DeleteFunc([]bool{len(paths) > 0, t.corrections, t.undo, t.history, t.suggest > 0}, func(on bool) bool { return !on })
	if len(modes) != 1 || len(paths) == 0 && name == "" {
		return errors.New("give a file of labels, or --course with one of --corrections, --suggest N, --history and --undo")
	}
	if err := t.output.prepare(paths...); err != nil {
		return err
	}
	if t.suggest == 0 && t.output.format == export.CSV {
		return errors.New("only --suggest writes CSV")
	}
	if len(paths) > 0 {
		return t.fromFiles(ctx, paths)
	}
	return t.reading(ctx, name, func(_ *deployment, courses []course.Course) error {
		switch c := courses[0]; {
		case t.suggest > 0:
			return t.suggestions(ctx, c)
		case t.corrections:
			return t.fromCorrections(ctx, c)
		case t.undo:
			if err := c.UndoFit(ctx); err != nil {
				return err
			}
		}
		fits, err := courses[0].Fits(ctx)
		return errors.Join(err, t.show(map[string][]course.Fit{name: fits}))
	})
}

func (t *adapting) fromFiles(ctx context.Context, paths []string) error {
	lessons, err := t.lessons(ctx, paths)
	if err != nil {
		return err
	}
	model, err := t.openModel()
	if err != nil {
		return err
	}
	defer model.Close()
	return t.using(ctx, needs{store: true, create: true}, func(d *deployment) error {
		fits := map[string][]course.Fit{}
		for name := range lessons {
			fit, err := classify.FitLabels(ctx, model, d.courses.Course(name), lessons[name])
			if err != nil {
				return err
			}
			fits[name] = []course.Fit{fit}
		}
		return errors.Join(t.show(fits), t.input.refused())
	})
}

// lessons reads the labelled rows, by course.
func (t *adapting) lessons(ctx context.Context, paths []string) (map[string][]classify.Lesson, error) {
	var all []classify.Lesson
	lessons := map[string][]classify.Lesson{}
	err := t.input.rows(ctx, paths, func(row postfile.Row) error {
		if name := row.Post.Course; row.Labels != (postfile.Labels{}) && !row.Post.Deleted {
			lesson := classify.Lesson{Text: clean.Text(row.Post), Truth: truthOf(row.Labels)}
			all, lessons[name] = append(all, lesson), append(lessons[name], lesson)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(lessons) == 0 {
		return nil, errors.Join(t.input.refused(), errNoLabels)
	}
	// A course that the files do not have, such as next term's, learns from all of them.
	if name := t.input.options.Course; name != "" && lessons[name] == nil {
		lessons = map[string][]classify.Lesson{name: all}
	} else if name != "" {
		lessons = map[string][]classify.Lesson{name: lessons[name]}
	}
	for name, list := range lessons {
		if len(list) > adapt.MaxLabels {
			return nil, fmt.Errorf("%s has %d labelled posts and a fit takes up to %d: use a sample, or retrain the model", name, len(list), adapt.MaxLabels)
		}
	}
	return lessons, nil
}

func (t *adapting) fromCorrections(ctx context.Context, c course.Course) error {
	model, err := t.openModel()
	if err != nil {
		return err
	}
	defer model.Close()
	fit, err := classify.FitCorrections(ctx, model, c)
	if err != nil {
		return err
	}
	return t.show(map[string][]course.Fit{c.Name: {fit}})
}

func (t *adapting) show(fits map[string][]course.Fit) error {
	type row struct {
		Course string `json:"course"`
		course.Fit
	}
	var rows []row
	for _, name := range slices.Sorted(maps.Keys(fits)) {
		for _, fit := range fits[name] {
			rows = append(rows, row{name, fit})
		}
	}
	if t.output.format != table {
		return writeRows(&t.output, func(visit func(row) error) error { return visitAll(rows, 0, visit) })
	}
	return t.output.page(func(page *report.Page) error {
		if len(rows) == 0 {
			page.Say("The model has not been fitted to this course.")
		}
		for _, r := range rows {
			page.Fit(r.Course, r.Fit)
		}
		return nil
	})
}

// suggestion is a post with empty columns for its labels. The model's own are left out, so as not to lead whoever fills them in.
type suggestion struct {
	Course    string   `json:"course"`
	ID        string   `json:"id"`
	Text      string   `json:"text"`
	Urgency   *float64 `json:"urgency"`
	Confusion *float64 `json:"confusion"`
	worth     float64
}

func (t *adapting) suggestions(ctx context.Context, c course.Course) error {
	adaptation, _, err := c.Adaptation(ctx)
	if err != nil {
		return err
	}
	var best []suggestion
	trim := func() {
		slices.SortFunc(best, func(a, b suggestion) int { return cmp.Or(cmp.Compare(b.worth, a.worth), cmp.Compare(a.Text, b.Text)) })
		best = slices.CompactFunc(best, func(a, b suggestion) bool { return a.Text == b.Text })
		best = best[:min(len(best), t.suggest)]
	}
	err = c.EachPost(ctx, func(p *v1.LabeledPost, _ string) error {
		text := p.GetText()
		if text == "" || p.Urgency == nil || p.Role == course.Staff || adaptation.Labelled.Saw(text) || adaptation.Corrected.Saw(text) {
			return nil
		}
		if best = append(best, suggestion{Course: p.Course, ID: p.Id, Text: text, worth: adapt.Worth(p)}); len(best)/2 > t.suggest {
			trim()
		}
		return nil
	})
	if trim(); t.output.format == table {
		t.output.format = export.CSV
	}
	return errors.Join(err, writeRows(&t.output, func(visit func(suggestion) error) error { return visitAll(best, 0, visit) }))
}
