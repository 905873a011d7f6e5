package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// tail is one run of the tail command.
type tail struct {
	course, topic, concept, level string
	urgent, exit                  bool
	from                          string
	since, until                  moment

	// shown holds the hashed keys of the posts that a filter has passed.
	shown map[uint64]bool
	seed  maphash.Seed
	// read and passed count the stream's messages, and those that met the filters.
	read, passed int
}

func (a *app) tailCommand() *cobra.Command {
	t := &tail{from: "start", shown: map[uint64]bool{}, seed: maphash.MakeSeed()}
	cmd := &cobra.Command{
		Use:   "tail",
		Short: "Follow a deployment's labelled posts, as JSON Lines",
		Long: `Print the labelled stream until interrupted. A post comes again when it is edited or relabelled,
and its last line stands. A deleted or erased post comes with "deleted": true, whatever the filters.`,
		Example: `  handraise tail --from now --urgent
  handraise tail --course stats101 --level confused --since 168h --exit`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx := cmd.Context()
			err := a.using(ctx, needs{bus: true, store: a.onKafka() && a.onRedis()}, func(d *deployment) error { return t.run(ctx, d) })
			if errors.Is(err, context.Canceled) {
				return nil // An interrupt is how a tail ends.
			}
			if err == nil && t.read > 0 && t.passed == 0 {
				a.log.Warn("the filters passed none of " + report.Count(t.read, "message"))
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&t.course, "course", "", "only posts of this `COURSE`")
	flags.StringVar(&t.topic, "topic", "", "only posts on this `TOPIC`")
	flags.StringVar(&t.concept, "concept", "", "only posts tagged with the concept `NAME`")
	flags.Var(oneOf(&t.level, course.Confused, course.Neutral, course.Unconfused), "level", "only posts at this level of confusion")
	flags.BoolVar(&t.urgent, "urgent", false, "only urgent posts")
	flags.Var(&t.since, "since", "only posts made at or after this: 2027-01-05, 2027-01-05T09:30:00Z, or 24h for a day ago")
	flags.Var(&t.until, "until", "only posts made before this")
	flags.Var(oneOf(&t.from, "start", "now"), "from", "where in the stream to begin")
	flags.BoolVar(&t.exit, "exit", false, "stop at the end of the stream")
	return addDeployment(cmd)
}

func (t *tail) run(ctx context.Context, d *deployment) error {
	out := bufio.NewWriter(os.Stdout)
	return bus.Each(ctx, d.out.Bus, bus.Labeled, bus.Span{FromStart: t.from == "start", Bounded: t.exit}, func(batch []bus.Message) error {
		var posts []*v1.LabeledPost
		for _, m := range batch {
			if p := labeledPost(m); p != nil && t.passes(p, m) {
				posts = append(posts, p)
			}
		}
		t.read, t.passed = t.read+len(batch), t.passed+len(posts)
		// Kafka holds an erased post until it compacts; the embedded log drops it at once.
		if d.courses != nil {
			var err error
			if posts, err = d.courses.WithoutErased(ctx, posts); err != nil {
				return err
			}
		}
		if err := visitAll(posts, 0, func(p *v1.LabeledPost) error { return export.Line(out, p) }); err != nil {
			return err
		}
		return out.Flush()
	})
}

// labeledPost reads a tombstone as a deletion. It returns nil for what is no post, which track dead-letters.
func labeledPost(m bus.Message) *v1.LabeledPost {
	if course, id, ok := stream.ParseKey(m.Key); ok && m.Value == nil {
		return &v1.LabeledPost{Course: course, Id: id, Deleted: true}
	}
	if e, err := stream.ReadEnvelope(m); err == nil {
		return e.Post
	}
	return nil
}

// passes lets a deletion through the filters whenever the reader may hold a copy of the post.
func (t *tail) passes(p *v1.LabeledPost, m bus.Message) bool {
	if t.course != "" && p.Course != t.course {
		return false
	}
	key := maphash.Bytes(t.seed, m.Key)
	if p.Deleted {
		return m.Value == nil || t.from == "now" || t.shown[key] || t.wants(p)
	}
	// With no filter, every deletion passes and there is nothing to remember.
	wanted := t.wants(p)
	if wanted && t.from != "now" && !t.wants(&v1.LabeledPost{}) {
		t.shown[key] = true
	}
	return wanted
}

func (t *tail) wants(p *v1.LabeledPost) bool {
	posted := cmp.Or(p.CreatedAt, p.UpdatedAt)
	return (t.topic == "" || strings.EqualFold(p.GetTopic().GetName(), t.topic)) &&
		(t.concept == "" || slices.ContainsFunc(p.Concepts, func(c string) bool { return strings.EqualFold(c, t.concept) })) &&
		(t.level == "" || p.GetConfusion().GetLevel() == t.level) &&
		(!t.urgent || p.GetUrgency().GetUrgent()) &&
		(t.since.IsZero() || posted != nil && !posted.AsTime().Before(t.since.Time)) &&
		(t.until.IsZero() || posted != nil && posted.AsTime().Before(t.until.Time))
}

// moment is a flag that takes a date, a time, or how long ago.
type moment struct{ time.Time }

func (m *moment) String() string { return "" }
func (m *moment) Type() string   { return "TIME" }

func (m *moment) Set(text string) (err error) {
	if ago, err := time.ParseDuration(text); err == nil {
		m.Time = time.Now().Add(-ago)
		return nil
	}
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if m.Time, err = time.Parse(layout, text); err == nil {
			return nil
		}
	}
	return errors.New("write it as 2027-01-05, as 2027-01-05T09:30:00Z or as 24h")
}
