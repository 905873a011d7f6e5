package main

import (
	"context"

	"github.com/spf13/cobra"
)

func (p *process) startAlerts(context.Context) error { return nil }

func (a *app) alertProbes(bool) []probe { return nil }

func (a *app) alertCommands() []*cobra.Command { return nil }
