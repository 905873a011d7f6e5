package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/config"
)

const starterPath = "handraise.yaml"

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init [FILE]",
		Short:   "Write a commented starter config, to handraise.yaml by default",
		Example: "  handraise init\n  handraise serve --config handraise.yaml",
		Args:    cobra.MaximumNArgs(1),
		// The config that --config names may be the one to write.
		PersistentPreRun: func(*cobra.Command, []string) {},
		RunE: func(cmd *cobra.Command, args []string) error {
			path := cmp.Or(append(args, cmd.Flag("config").Value.String(), starterPath)...)
			file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
			if err != nil {
				return err
			}
			_, err = file.WriteString(config.Starter)
			if err := errors.Join(err, file.Close()); err != nil {
				return err
			}
			_, err = fmt.Printf("Wrote %[1]s. Edit it, then run:\n  handraise check --config %[1]s\n  handraise serve --config %[1]s\n", path)
			return err
		},
	}
}
