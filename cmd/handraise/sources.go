package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/forum/poll"
	"github.com/handraise/handraise/services/ingest"
)

func (p *process) startSources(ctx context.Context) error {
	sources, err := ingest.OpenSources(p.config.Sources)
	if err != nil {
		return err
	}
	sources.Connect(p.env, p.routes, p.store)
	p.background(func() { sources.Run(ctx, p.env, p.store) })
	return nil
}

func (a *app) sourceProbes() (probes []probe) {
	sources, mistakes := ingest.OpenSources(a.config.Sources)
	if mistakes != nil {
		probes = append(probes, probe{"source", func(context.Context) (string, error) { return "", mistakes }})
	}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		probes = append(probes, probe{"source", func(ctx context.Context) (string, error) { return a.checkSource(ctx, sources[name]) }})
	}
	return probes
}

func (a *app) checkSource(ctx context.Context, s *poll.Source) (string, error) {
	// Sharing a running server's token spares it a refusal. The store has a check of its own.
	if d, err := a.open(ctx, needs{store: true}); err == nil {
		defer d.close()
		s.Client.Store = d.store
	}
	found, notes, err := poll.Probe(ctx, s.Forum)
	if err != nil {
		return "", fmt.Errorf("%s: %w", s.Name, err)
	}
	return strings.Join(append([]string{s.Name + ": " + found}, notes...), "\nnote: "), nil
}
