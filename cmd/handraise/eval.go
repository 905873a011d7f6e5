package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/postfile"
	"github.com/handraise/handraise/pkg/quality"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/scoring"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/classify"
)

var errNoLabels = errors.New("no post has a label: `handraise eval --help` names the columns")

// evaluation is one run of the eval command.
type evaluation struct {
	*app
	input  input
	output output
	topics string
}

func (a *app) evalCommand() *cobra.Command {
	e := &evaluation{app: a}
	cmd := &cobra.Command{
		Use:   "eval FILE...",
		Short: "Score a model on labelled posts",
		Long: `Compare the model's labels with a file's own: any of the columns urgency, confusion and sentiment
(1 to 7), question, blocked and distress (0 or 1), and topic. With --course and a deployment that
has that course, the course's topics and adaptation apply.`,
		Example: `  handraise eval labelled.csv --format json
  handraise eval held-out.csv --course stats101 --data handraise-data`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return e.run(cmd.Context(), paths) },
	}
	e.input.addFlags(cmd)
	e.output.addFlags(cmd, table, "json")
	addTopics(cmd, &e.topics)
	addSettings(cmd, "model", "topic-model", "device")
	return addDeployment(cmd)
}

func (e *evaluation) run(ctx context.Context, paths []string) error {
	if err := e.output.prepare(paths...); err != nil {
		return err
	}
	model, err := e.openModel()
	if err != nil {
		return err
	}
	defer model.Close()
	tuner, err := e.tuner(ctx, model)
	if err != nil {
		return err
	}
	pairs, err := e.pairs(ctx, model, tuner, paths)
	if err != nil {
		return err
	}
	measured := quality.Measure(pairs)
	if len(measured.Tasks) == 0 {
		return errors.Join(e.input.refused(), errNoLabels)
	}
	return errors.Join(e.write(model.Name()+tuner.Suffix(), measured), e.input.refused())
}

func (e *evaluation) tuner(ctx context.Context, model *scoring.Model) (tuner *classify.Tuner, err error) {
	if name := e.input.options.Course; name != "" && e.topics == "" && (e.onRedis() || e.embeddedExists()) {
		err = e.using(ctx, needs{store: true}, func(d *deployment) (err error) {
			tuner, err = classify.TunerOf(ctx, model, d.courses.Course(name))
			return err
		})
		return tuner, err
	}
	list, err := readTopics(e.topics)
	if err != nil {
		return nil, err
	}
	return classify.NewTuner(ctx, model, list)
}

// pairs cleans and labels the files' posts as the pipeline does, and pairs each with its true labels.
func (e *evaluation) pairs(ctx context.Context, model *scoring.Model, tuner *classify.Tuner, paths []string) (pairs []quality.Pair, err error) {
	var batch []*v1.LabeledPost
	label := func() error {
		err := classify.Label(ctx, model, batch, func(string) *classify.Tuner { return tuner })
		for _, p := range batch {
			p.Text, p.Embedding = nil, nil
		}
		batch = nil
		return err
	}
	err = e.input.rows(ctx, paths, func(row postfile.Row) error {
		if row.Labels == (postfile.Labels{}) || row.Post.Deleted {
			return nil
		}
		p := &v1.LabeledPost{Text: new(clean.Text(row.Post))}
		if pairs, batch = append(pairs, quality.Pair{Truth: truthOf(row.Labels), Post: p}), append(batch, p); len(batch) < 4*model.BatchSize() {
			return nil
		}
		return label()
	})
	if err != nil {
		return nil, err
	}
	return pairs, label()
}

func truthOf(l postfile.Labels) quality.Truth {
	holds := func(x *float64) *bool {
		if x == nil {
			return nil
		}
		return new(*x >= 0.5)
	}
	return quality.Truth{
		Urgency: l.Urgency, Confusion: l.Confusion, Sentiment: l.Sentiment,
		Question: holds(l.Question), Blocked: holds(l.Blocked), Distress: holds(l.Distress), Topic: l.Topic,
	}
}

func (e *evaluation) write(model string, measured quality.Report) error {
	if e.output.format == table {
		return e.output.page(func(page *report.Page) error {
			page.Quality(model, measured)
			return nil
		})
	}
	return e.output.write(func(w io.Writer) error {
		return json.NewEncoder(w).Encode(struct {
			Model string `json:"model"`
			quality.Report
		}{model, measured})
	})
}
