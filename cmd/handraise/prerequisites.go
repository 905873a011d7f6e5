package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/ontology"
)

// addOntology gives a command the flags that name an ontology and say how to read it.
func addOntology(cmd *cobra.Command, source *ontology.Source) {
	flags := cmd.Flags()
	flags.StringVar(&source.Location, "ontology", "", "the concepts: a `FILE`, a SPARQL endpoint's URL, or the built-in statistics")
	flags.StringVar(&source.Property, "property", "", "the ontology's `PROPERTY` that leads from a concept to a prerequisite")
	flags.StringVar(&source.Inverse, "inverse", "", "the ontology's `PROPERTY` that leads from a prerequisite to a concept")
	flags.StringVar(&source.Language, "language", "", "the language `TAG` of the ontology's labels (default en)")
	flags.StringVar(&source.Query, "query", "", "your own SPARQL `QUERY` for the endpoint")
}

// loadOntology also passes on what the reader could not make sense of.
func (a *app) loadOntology(ctx context.Context, source ontology.Source) (*ontology.Ontology, error) {
	o, err := ontology.Load(ctx, source)
	if err != nil {
		return nil, err
	}
	for _, warning := range o.Warnings {
		a.log.Warn(clean.Line(warning))
	}
	return o, nil
}

func (a *app) prerequisitesCommand() *cobra.Command {
	var source ontology.Source
	cmd := &cobra.Command{
		Use:     "prerequisites CONCEPT --ontology FILE",
		Short:   "List all of a concept's prerequisites, direct or not",
		Long:    "List a concept's prerequisites: as a tree on a terminal, and one a line, nearest first, when piped.",
		Example: `  handraise prerequisites "confidence interval" --ontology statistics`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			o, err := a.loadOntology(cmd.Context(), source)
			if err != nil {
				return err
			}
			name, err := o.Find(args[0])
			if err != nil {
				return err
			}
			if isTerminal(os.Stdout) {
				return o.WriteTree(os.Stdout, name)
			}
			return visitAll(o.Prerequisites(name), 0, func(prerequisite string) error {
				_, err := fmt.Println(clean.Line(prerequisite))
				return err
			})
		},
	}
	addOntology(cmd, &source)
	cobra.CheckErr(cmd.MarkFlagRequired("ontology"))
	return cmd
}
