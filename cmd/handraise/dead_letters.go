package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func (a *app) deadLettersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "dead-letters", Short: "List and replay the messages that could not be processed",
		Example: "  handraise dead-letters list",
	}
	cmd.AddCommand(a.deadLettersList(), a.deadLettersReplay())
	return addDeployment(group(cmd))
}

func (a *app) deadLettersList() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use: "list", Short: "List the dead letters that have not been replayed",
		Long:    "List dead letters with their origin and cause. In JSON Lines, value holds the message's bytes in base64.",
		Example: "  handraise dead-letters list --format jsonl | jq -r '.value | @base64d'",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := out.prepare(); err != nil {
				return err
			}
			return a.using(cmd.Context(), needs{bus: true}, func(d *deployment) error { return listDeadLetters(cmd.Context(), d, &out) })
		},
	}
	out.addFlags(cmd, table, export.JSONL)
	return cmd
}

func listDeadLetters(ctx context.Context, d *deployment, out *output) error {
	if out.format != table {
		return out.write(func(w io.Writer) error {
			return d.out.DeadLetters(ctx, func(letters []*v1.DeadLetter) error {
				return visitAll(letters, 0, func(letter *v1.DeadLetter) error { return export.Line(w, letter) })
			})
		})
	}
	var rows [][]string
	err := d.out.DeadLetters(ctx, func(letters []*v1.DeadLetter) error {
		for _, l := range letters {
			start := stream.Text(string(l.Value[:min(len(l.Value), 60)]))
			rows = append(rows, []string{l.Origin, l.FailedAt.AsTime().Format(time.DateTime), report.Excerpt(l.Cause, 160), start})
		}
		return nil
	})
	if err != nil {
		return err
	}
	return out.page(func(page *report.Page) error {
		if page.Heading("%s", report.Count(len(rows), "dead letter")); len(rows) > 0 {
			page.Table([]string{"Origin", "Failed (UTC)", "Cause", "Start of the message"}, rows)
		}
		return nil
	})
}

func (a *app) deadLettersReplay() *cobra.Command {
	return &cobra.Command{
		Use: "replay [ORIGIN...]", Short: "Publish dead letters to their topics again: those named, or all",
		Long:    "Replay dead letters, as after an upgrade that reads them. One that fails again becomes a new dead letter.",
		Example: "  handraise dead-letters replay posts.raw/0/17",
		RunE: func(cmd *cobra.Command, origins []string) error {
			return a.using(cmd.Context(), needs{bus: true}, func(d *deployment) error {
				n, err := d.out.Replay(cmd.Context(), origins)
				fmt.Printf("Replayed %s.\n", report.Count(n, "dead letter"))
				return err
			})
		},
	}
}
