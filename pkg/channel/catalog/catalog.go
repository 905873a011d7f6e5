// Package catalog opens a channel of any type. A new service is one folder and one line here.
package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/channel/discord"
	"github.com/handraise/handraise/pkg/channel/email"
	"github.com/handraise/handraise/pkg/channel/slack"
	"github.com/handraise/handraise/pkg/channel/teams"
	"github.com/handraise/handraise/pkg/channel/webhook"
	"github.com/handraise/handraise/pkg/policy"
)

func types() map[string]func(channel.Settings) (channel.Channel, error) {
	return map[string]func(channel.Settings) (channel.Channel, error){
		"discord": discord.New,
		"email":   email.New,
		"slack":   slack.New,
		"teams":   teams.New,
		"webhook": webhook.New,
	}
}

// Types lists the types of channel.
func Types() []string { return slices.Sorted(maps.Keys(types())) }

// Open checks the settings of channels, by name, and connects to nothing.
func Open(settings map[string]channel.Settings) (map[string]channel.Channel, error) {
	channels := map[string]channel.Channel{}
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		var err error
		if channels[name], err = open(name, settings[name]); err != nil {
			problems = append(problems, fmt.Errorf("the channel %q: %w", name, err))
		}
	}
	return channels, errors.Join(problems...)
}

func open(name string, s channel.Settings) (channel.Channel, error) {
	create, known := types()[s.Type]
	switch {
	case name == "" || strings.ContainsFunc(name, unicode.IsControl):
		return nil, errors.New("its name must be printable")
	case name == policy.Topic:
		return nil, errors.New("that is the name of the built-in channel")
	case !known:
		return nil, errors.New("its type must be one of " + strings.Join(Types(), ", "))
	}
	return create(s)
}
