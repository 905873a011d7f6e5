package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"time"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/topics"
)

// courseChoices reads what the config says of each course. The files that it
// names may be slow to load or on another machine, so only some commands read them.
func (a *app) courseChoices(ctx context.Context, withFiles bool) (all map[string]course.Choices, err error) {
	all = map[string]course.Choices{}
	ontologies := map[ontology.Source]*ontology.Ontology{{}: {}}
	for name, c := range a.config.Courses {
		choices := course.Choices{Staff: append([]string{}, c.Staff...), Sessions: append([]course.Session{}, c.Sessions...)}
		if source := c.Ontology.Source; withFiles {
			if ontologies[source] == nil {
				if ontologies[source], err = a.loadOntology(ctx, source); err != nil {
					return nil, fmt.Errorf("loading the ontology of %s: %w", name, err)
				}
			}
			if choices.Ontology, choices.Topics = ontologies[source], &(topics.List{}); c.Topics != "" {
				if choices.Topics, err = topics.Read(c.Topics); err != nil {
					return nil, fmt.Errorf("loading the topics of %s: %w", name, err)
				}
			}
		}
		all[name] = choices
	}
	return all, nil
}

// seed copies the config's course settings to the store.
func (a *app) seed(ctx context.Context, d *deployment, withFiles bool) error {
	all, err := a.courseChoices(ctx, withFiles)
	if err != nil {
		return err
	}
	for name, choices := range all {
		if err := d.courses.Course(name).Seed(ctx, choices); err != nil {
			return err
		}
	}
	return nil
}

// watchFiles seeds again whenever a course's ontology or topics file is saved, until ctx ends.
func (p *process) watchFiles(ctx context.Context, seeded map[string]fileState) {
	p.env.Every(ctx, 2*time.Second, "reading a changed ontology or topics file", func() error {
		now := p.fileStates()
		if maps.Equal(now, seeded) {
			return nil
		}
		err := p.seed(ctx, p.deployment, true)
		// A file with a mistake is reported once, and the settings stay as they were.
		if !temporary(err) {
			seeded = now
		}
		return err
	})
}

// fileState has the size too, since a save empties a file and fills it within one tick of the file system's clock.
type fileState struct{ modified, size int64 }

func (a *app) fileStates() map[string]fileState {
	states := map[string]fileState{}
	for _, c := range a.config.Courses {
		for _, path := range []string{c.Ontology.Location, c.Topics} {
			if info, err := os.Stat(path); err == nil {
				states[path] = fileState{info.ModTime().UnixNano(), info.Size()}
			}
		}
	}
	return states
}
