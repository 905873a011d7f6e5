// Package platforms lists the forums that Handraise reads. A new one is a package beside this, and a line here.
package platforms

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/canvas"
	"github.com/handraise/handraise/pkg/forum/discourse"
	"github.com/handraise/handraise/pkg/forum/ed"
	"github.com/handraise/handraise/pkg/forum/moodle"
	"github.com/handraise/handraise/pkg/forum/openedx"
	"github.com/handraise/handraise/pkg/forum/piazza"
)

// Open checks a source's settings and fills in their defaults. It makes no request.
func Open(s *forum.Settings) (forum.Forum, *forum.Client, error) {
	live := map[string]forum.Opener{
		"canvas": canvas.Open, "discourse": discourse.Open, "ed": ed.Open, "moodle": moodle.Open, "openedx": openedx.Open,
	}
	open := live[s.Type]
	if open == nil {
		return nil, nil, fmt.Errorf("type must be one of %s, not %q; Piazza is read from its export, with import", strings.Join(slices.Sorted(maps.Keys(live)), ", "), s.Type)
	}
	f, client, err := open(s)
	if _, receives := f.(forum.Receiver); err == nil && s.WebhookSecret != "" && !receives {
		err = fmt.Errorf("%s sends no webhooks: remove webhook_secret", s.Type)
	}
	return f, client, err
}

// Exports returns the readers of exports.
func Exports() []forum.Export {
	return []forum.Export{openedx.Dump(), moodle.Export(), ed.Export(), piazza.Nested(), piazza.Flat()}
}
