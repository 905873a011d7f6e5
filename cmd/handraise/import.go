package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/roll"
)

func (a *app) importCommand() *cobra.Command {
	var in input
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Publish forum exports to a deployment, as history",
		Long: `Publish files to a deployment, where serve labels them. They fill the reports and page nobody.
Importing a file again changes nothing.`,
		Example: "  handraise import forum.csv --course stats101",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			seen, err := roll.Open(cmd.Context())
			if err != nil {
				return err
			}
			defer seen.Close()
			// Opening a store that is at hand checks that it goes with this bus.
			return a.using(cmd.Context(), needs{bus: true, store: a.onRedis() || !a.onKafka(), create: true}, func(d *deployment) error {
				if err := in.publish(cmd.Context(), paths, seen, d.out.Raw); err != nil {
					return err
				}
				fmt.Fprintf(os.Stderr, "Published %s, for `handraise serve` to label.\n", report.Count(in.posts, "post"))
				return in.refused()
			})
		},
	}
	in.addFlags(cmd)
	return addDeployment(cmd)
}
