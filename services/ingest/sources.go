package ingest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sync"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/platforms"
	"github.com/handraise/handraise/pkg/forum/poll"
	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/worker"
)

// Sources is the live forums of a config, by name.
type Sources map[string]*poll.Source

// A name is part of a webhook's address and of a metric's label.
var sourceName = regexp.MustCompile(`^\w[\w.-]{0,63}$`)

// OpenSources checks each source's settings, and makes no request. Those that can work are returned even when others cannot.
func OpenSources(all map[string]forum.Settings) (Sources, error) {
	sources := Sources{}
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(all)) {
		s := &poll.Source{Name: name, Settings: all[name]}
		var err error
		if s.Forum, s.Client, err = platforms.Open(&s.Settings); err == nil {
			err = sources.admit(s)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("source %q: %w", name, err))
		}
	}
	return sources, errors.Join(problems...)
}

func (sources Sources) admit(s *poll.Source) error {
	if !sourceName.MatchString(s.Name) {
		return errors.New("its name may hold up to 64 letters, digits, dots, dashes and underscores")
	}
	for name, other := range sources {
		switch a, b := s.Settings, other.Settings; {
		case a.Type != b.Type || a.Course != b.Course:
		case a.URL != b.URL:
			return fmt.Errorf("%q fills the same course from another %s site, whose posts would have the same ids: give each its own course", name, a.Type)
		case a.ForumCourse == b.ForumCourse:
			return fmt.Errorf("%q already reads this forum", name)
		}
	}
	sources[s.Name] = s
	return nil
}

// Connect gives the sources their place in a process, and adds the route for webhooks.
func (sources Sources) Connect(env worker.Env, routes httpapi.Router, state store.Store) {
	metrics := poll.NewMetrics(env.Metrics.Registry)
	for name, s := range sources {
		s.Store, s.Publish, s.Log, s.Metrics = state, env.Out.Raw, env.Log, metrics
		s.Client.Store, s.Client.Sent = state, metrics.Requests(name)
	}
	routes.Route("POST /v1/sources/{name}/webhook", newWebhooks(sources).receive)
}

// Run polls every source, each on its own, until ctx ends.
func (sources Sources) Run(ctx context.Context, env worker.Env, state store.Store) {
	var running sync.WaitGroup
	for _, s := range sources {
		running.Go(func() { s.Run(ctx) })
	}
	// It fails only when ctx ends.
	_ = env.Retry(ctx, Name, func() error { return forum.KeepHealth(ctx, state, slices.Collect(maps.Keys(sources))) })
	running.Wait()
}
