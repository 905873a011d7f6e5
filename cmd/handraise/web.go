package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/services/web"
)

func (p *process) startWeb(context.Context) error {
	web.Routes(p.routes, access.Tokens{Store: p.store}, p.courses)
	return nil
}

func (a *app) webCommands() []*cobra.Command { return nil }
