package main

import "context"

func (p *process) startSources(context.Context) error { return nil }

func (a *app) sourceProbes() []probe { return nil }
