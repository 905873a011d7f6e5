package main

import (
	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/topics"
)

func addTopics(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVar(path, "topics", "", "sort posts into the topics in `FILE`, not the built-in ones")
}

// readTopics reads the file that --topics names, or returns nil if it names none.
func readTopics(path string) (*topics.List, error) {
	if path == "" {
		return nil, nil
	}
	return topics.Read(path)
}
