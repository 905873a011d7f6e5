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

func (a *app) evalCommand() *cobra.Command {
	var (
		in         input
		out        output
		topicsFile string
	)
	cmd := &cobra.Command{
		Use:   "eval FILE...",
		Short: "Score a model on labelled posts",
		Long: `Compare the model's labels with a file's own: any of the columns urgency, confusion and sentiment
(1 to 7), question, blocked and distress (0 or 1), and topic.`,
		Example: "  handraise eval labelled.csv --format json",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := out.prepare(paths...); err != nil {
				return err
			}
			list, err := readTopics(topicsFile)
			if err != nil {
				return err
			}
			model, err := a.openModel()
			if err != nil {
				return err
			}
			defer model.Close()
			tuner, err := classify.NewTuner(cmd.Context(), model, list)
			if err != nil {
				return err
			}
			pairs, err := labelFiles(cmd.Context(), model, tuner, &in, paths)
			if err != nil {
				return err
			}
			measured := quality.Measure(pairs)
			if len(measured.Tasks) == 0 {
				return errors.Join(in.refused(), errors.New("no post has a label to compare with: `handraise eval --help` names the columns"))
			}
			return errors.Join(writeQuality(&out, model.Name(), measured), in.refused())
		},
	}
	in.addFlags(cmd)
	addTopics(cmd, &topicsFile)
	out.addFlags(cmd, table, "json")
	addSettings(cmd, "model", "topic-model", "device")
	return cmd
}

// labelFiles cleans and labels the files' posts as the pipeline does, and pairs each with its true labels.
func labelFiles(ctx context.Context, model *scoring.Model, tuner *classify.Tuner, in *input, paths []string) (pairs []quality.Pair, err error) {
	var batch []*v1.LabeledPost
	label := func() error {
		err := classify.Label(ctx, model, batch, func(string) *classify.Tuner { return tuner })
		for _, p := range batch {
			p.Text, p.Embedding = nil, nil
		}
		batch = nil
		return err
	}
	err = in.rows(ctx, paths, func(row postfile.Row) error {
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

func writeQuality(out *output, model string, measured quality.Report) error {
	if out.format == table {
		return out.page(func(page *report.Page) error {
			page.Quality(model, measured)
			return nil
		})
	}
	return out.write(func(w io.Writer) error {
		return json.NewEncoder(w).Encode(struct {
			Model string `json:"model"`
			quality.Report
		}{model, measured})
	})
}
