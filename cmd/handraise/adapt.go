package main

import "github.com/spf13/cobra"

func (a *app) adaptCommands() []*cobra.Command { return nil }
