package main

import (
	"context"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/alert"
)

// preview is one run of `alerts preview`.
type preview struct {
	*app
	output              output
	course, sensitivity string
	list                bool

	rates    []rate
	messages []previewed
}

// rate is what one channel would have had from one course.
type rate struct {
	Course   string  `json:"course"`
	Channel  string  `json:"channel"`
	Posts    int     `json:"posts"`
	Days     int     `json:"days"`
	Messages int     `json:"messages"`
	PerDay   float64 `json:"per_day"`
	Busiest  int     `json:"busiest_day"`
	// Pages counts the messages that go at once: distress, pages and bursts.
	Pages int `json:"pages"`
	// Reminders includes escalations.
	Reminders int `json:"reminders"`
	Jumps     int `json:"jumps"`
	Digests   int `json:"digests"`
}

// previewed is one message that would have been sent.
type previewed struct {
	Time    time.Time `json:"time"`
	Course  string    `json:"course"`
	Channel string    `json:"channel"`
	Kind    string    `json:"kind"`
	Count   int32     `json:"count"`
	Title   string    `json:"title"`
	// First is the text of its most pressing post, unless that is private.
	First   string   `json:"first"`
	PostIDs []string `json:"post_ids"`
}

func (a *app) previewCommand() *cobra.Command {
	p := &preview{app: a}
	cmd := &cobra.Command{
		Use: "preview", Short: "Show what the alert settings would have sent for past posts",
		Long: `Replay each course's posts in their own time, as if they had arrived live, under the config's
alert settings. Nothing is sent, and the deployment is not changed.`,
		Example: `  handraise scan last-term.csv --data last-term
  handraise alerts preview --data last-term --sensitivity "about ten a day" --list`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return p.run(cmd.Context()) },
	}
	p.output.addFlags(cmd, table, export.JSONL, export.CSV)
	cmd.Flags().StringVar(&p.course, "course", "", "the `COURSE` to replay (default all)")
	cmd.Flags().StringVar(&p.sensitivity, "sensitivity", "", "try these `WORDS` in place of the config's: default, emergencies, all urgent, urgency 5, about ten a day")
	cmd.Flags().BoolVar(&p.list, "list", false, "list the messages, not their numbers")
	return cmd
}

func (p *preview) run(ctx context.Context) error {
	book, err := p.config.Policies()
	if err != nil {
		return err
	}
	var sensitivity policy.Sensitivity
	if p.sensitivity != "" {
		if sensitivity, err = policy.ParseSensitivity(p.sensitivity); err != nil {
			return fmt.Errorf("--sensitivity: %w", err)
		}
	}
	if err := p.output.prepare(); err != nil {
		return err
	}
	err = p.reading(ctx, p.course, func(_ *deployment, courses []course.Course) error {
		return visitAll(courses, 0, func(c course.Course) error {
			rules := book.For(c.Name)
			if p.sensitivity != "" {
				rules.Sensitivity = sensitivity
			}
			if len(rules.Staff()) == 1 {
				rules.Notify = []string{"(no channel)"}
			}
			return p.replay(ctx, c, rules)
		})
	})
	if err != nil {
		return err
	}
	return p.write()
}

func (p *preview) replay(ctx context.Context, c course.Course, rules policy.Policy) error {
	dir, err := os.MkdirTemp("", "handraise-preview-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	scratch, err := sqlitestore.Open(ctx, dir, true)
	if err != nil {
		return err
	}
	defer scratch.Close()
	replayed, err := alert.Replay(ctx, c, rules, scratch)
	if replayed.Undated > 0 {
		p.log.Warn(report.Count(replayed.Undated, "post")+" with no created_at cannot be replayed", zap.String("course", c.Name))
	}
	for _, name := range slices.Sorted(maps.Keys(replayed.Sent)) {
		r := rate{Course: c.Name, Channel: name, Posts: replayed.Posts, Days: int(replayed.Last.Sub(replayed.First).Hours()/24) + 1}
		p.tally(r, replayed.Sent[name], rules.Zone)
	}
	return err
}

func (p *preview) tally(r rate, sent []*v1.Alert, zone *time.Location) {
	days, kinds := map[string]int{}, map[policy.Kind]int{}
	for _, a := range sent {
		m := previewed{a.CreatedAt.AsTime().In(zone), r.Course, r.Channel, a.Kind, a.Count, a.Title, "", a.PostIds}
		if len(a.Posts) > 0 {
			m.First = a.Posts[0].Text
		}
		p.messages = append(p.messages, m)
		days[m.Time.Format(time.DateOnly)]++
		kinds[policy.Kind(a.Kind)]++
		r.Busiest = max(r.Busiest, days[m.Time.Format(time.DateOnly)])
	}
	r.Messages, r.PerDay = len(sent), math.Round(10*float64(len(sent))/float64(r.Days))/10
	r.Pages, r.Reminders = kinds[policy.Distress]+kinds[policy.Page]+kinds[policy.Burst], kinds[policy.Reminder]+kinds[policy.Escalation]
	r.Jumps, r.Digests = kinds[policy.Jump], kinds[policy.Digest]
	p.rates = append(p.rates, r)
}

func (p *preview) write() error {
	if p.list {
		return writeList(&p.output, p.messages, []string{"time", "channel", "message", "first post"}, func(m previewed) []string {
			return []string{m.Time.Format("2006-01-02 15:04"), m.Channel, m.Title, report.Excerpt(m.First, 70)}
		})
	}
	header := []string{"course", "channel", ">posts", ">days", ">messages", ">a day", ">busiest day", ">at once", ">reminders", ">jumps", ">digests"}
	return writeList(&p.output, p.rates, header, func(r rate) []string {
		n := strconv.Itoa
		return []string{
			r.Course, r.Channel, n(r.Posts), n(r.Days), n(r.Messages), fmt.Sprintf("%.1f", r.PerDay), n(r.Busiest),
			n(r.Pages), n(r.Reminders), n(r.Jumps), n(r.Digests),
		}
	})
}
