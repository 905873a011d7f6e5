package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/postfile"
)

// example is a post as a trainer needs it.
type example struct {
	Course string          `json:"course"`
	ID     string          `json:"id"`
	Thread string          `json:"thread"`
	Text   string          `json:"text"`
	Labels postfile.Labels `json:"labels"`
}

func (a *app) cleanCommand() *cobra.Command {
	var (
		in  input
		out output
	)
	cmd := &cobra.Command{
		Use:     "clean FILE...",
		Short:   "Print posts as the model reads them, with the file's labels, for training",
		Example: "  handraise clean labelled.csv --output train.jsonl",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := out.prepare(paths...); err != nil {
				return err
			}
			err := writeRows(&out, func(visit func(example) error) error {
				return in.rows(cmd.Context(), paths, func(row postfile.Row) error {
					return visit(example{row.Post.Course, row.Post.Id, row.Post.Thread, clean.Text(row.Post), row.Labels})
				})
			})
			return errors.Join(err, in.refused())
		},
	}
	in.addFlags(cmd)
	out.addFlags(cmd, export.JSONL)
	return cmd
}
