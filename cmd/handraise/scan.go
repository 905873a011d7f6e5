package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/config"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/metrics"
	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/roll"
	"github.com/handraise/handraise/pkg/scoring"
	"github.com/handraise/handraise/pkg/worker"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/classify"
	"github.com/handraise/handraise/services/preprocess"
	"github.com/handraise/handraise/services/track"
)

// scan is one run of the scan command.
type scan struct {
	*app
	*deployment
	input  input
	output output

	keep     string
	ontology ontology.Source
	topics   string
	concept  string
	limit    int
	choices  course.Choices

	model *scoring.Model
	roll  *roll.Roll
	// seen is the courses of the files, in order of appearance.
	seen []string
}

func (a *app) scanCommand() *cobra.Command {
	s := &scan{app: a}
	cmd := &cobra.Command{
		Use:   "scan FILE...",
		Short: "Read forum exports and report which posts need staff now",
		Long: `Run files through the whole pipeline, print the report, and exit. Nothing is sent anywhere.
A file is CSV, TSV, xlsx, JSON or JSON Lines; - is standard input.
With --format jsonl, csv or parquet, the result is the labelled posts, each once, in input order.`,
		Example: `  handraise scan forum.csv --staff u1,u2
  handraise scan forum.csv --ontology statistics --concept "confidence interval"
  handraise scan forum.xlsx --output labelled.parquet`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return s.run(cmd.Context(), paths) },
	}
	s.input.addFlags(cmd)
	s.output.addFlags(cmd, table, export.JSONL, export.CSV, export.Parquet)
	addOntology(cmd, &s.ontology)
	addSettings(cmd, "model", "topic-model", "device")
	cmd.Flags().StringVar(&s.keep, "data", "", "keep the result in `DIR`, for report and serve")
	cmd.Flags().StringSliceVar(&s.choices.Staff, "staff", nil, "the author `IDS` of staff, with commas")
	addTopics(cmd, &s.topics)
	cmd.Flags().StringVar(&s.concept, "concept", "", "narrow to the concept `NAME` and its prerequisites; urgent posts are still reported")
	cmd.Flags().IntVar(&s.limit, "limit", 15, "the most `ROWS` in each part of the report; 0 lists all")
	return cmd
}

func (s *scan) run(ctx context.Context, paths []string) error {
	if err := s.prepare(ctx, paths); err != nil {
		return err
	}
	var err error
	if s.model, err = s.openModel(); err != nil {
		return err
	}
	defer s.model.Close()
	scratch, err := os.MkdirTemp("", "handraise-scan-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if s.roll, err = roll.Open(ctx); err != nil {
		return err
	}
	defer s.roll.Close()

	// A scan stays on this machine, whatever deployment the config names.
	s.config.Kafka, s.config.Redis = config.Kafka{}, config.Redis{}
	if s.config.Data = s.keep; s.keep == "" {
		s.config.Data = scratch
	}
	return s.using(ctx, needs{bus: true, store: true, create: true, scratch: s.keep == ""}, func(d *deployment) error {
		s.deployment = d
		if err := s.seed(ctx, d, true); err != nil {
			return err
		}
		if err := s.pipeline(ctx, paths); err != nil {
			return err
		}
		if s.input.posts == 0 && s.input.refused() != nil {
			return s.input.refused()
		}
		return errors.Join(s.result(ctx), s.input.refused())
	})
}

// prepare finds the mistakes in the flags before any slow work.
func (s *scan) prepare(ctx context.Context, paths []string) (err error) {
	if err := s.output.prepare(paths...); err != nil {
		return err
	}
	if s.choices.Topics, err = readTopics(s.topics); err != nil || s.ontology.Location == "" {
		return err
	}
	if s.choices.Ontology, err = s.loadOntology(ctx, s.ontology); err == nil && s.concept != "" {
		_, err = s.choices.Ontology.Find(s.concept)
	}
	return err
}

// pipeline runs the same roles as serve, until they have finished with the files.
func (s *scan) pipeline(ctx context.Context, paths []string) error {
	env := worker.Env{Out: s.out, Log: s.log, Metrics: metrics.New(), FailFast: true}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error { return preprocess.Run(ctx, env, s.courses) })
	tasks.Go(func() error { return classify.Run(ctx, env, s.model, s.courses) })
	tasks.Go(func() error { return track.Run(ctx, env, s.courses) })
	tasks.Go(func() error {
		err := s.input.publish(ctx, paths, s.roll, s.publish)
		if err == nil {
			err = s.await(ctx, 0)
		}
		if err == nil && s.keep != "" {
			err = s.refresh(ctx)
		}
		if err == nil {
			stop()
		}
		return err
	})
	return tasks.Wait()
}

func (s *scan) publish(ctx context.Context, posts []*v1.Post) error {
	for _, p := range posts {
		if !slices.Contains(s.seen, p.Course) {
			s.seen = append(s.seen, p.Course)
			if err := s.meet(ctx, s.courses.Course(p.Course)); err != nil {
				return err
			}
		}
	}
	// Reading only a little ahead keeps the log small and the progress bar true.
	if err := s.await(ctx, int64(1500+6*s.model.BatchSize())); err != nil {
		return err
	}
	return s.out.Raw(ctx, posts)
}

// meet gives a course the flags' settings before its first post.
func (s *scan) meet(ctx context.Context, c course.Course) error {
	if err := c.Set(ctx, s.choices); err != nil {
		return err
	}
	if s.concept != "" {
		if _, err := c.Family(ctx, s.concept); err != nil {
			return err
		}
	}
	return c.Apply(ctx)
}

// refresh brings the posts that an earlier scan kept up to this one's model and settings, and readies the queue for the dashboard.
func (s *scan) refresh(ctx context.Context) error {
	for _, name := range s.seen {
		c := s.courses.Course(name)
		tuner, err := classify.TunerOf(ctx, s.model, c)
		if err != nil {
			return err
		}
		if _, err := c.Relabel(ctx, func(model string) bool { return model == s.model.Name()+tuner.Suffix() }); err != nil {
			return err
		}
		if err := c.Flush(ctx); err != nil {
			return err
		}
	}
	if err := s.await(ctx, 0); err != nil {
		return err
	}
	if err := visitAll(s.seen, 0, func(name string) error { return classify.Flag(ctx, s.model, s.courses.Course(name)) }); err != nil {
		return err
	}
	return s.purge(ctx)
}

// await returns when at most limit messages wait for the roles.
func (s *scan) await(ctx context.Context, limit int64) error {
	for {
		backlog, err := bus.Backlog(ctx, s.out.Bus)
		if err != nil || backlog <= limit {
			return err
		}
		select {
		case <-time.After(min(time.Duration(backlog)*20*time.Microsecond+time.Millisecond, 25*time.Millisecond)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
