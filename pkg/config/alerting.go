package config

import (
	"errors"
	"maps"
	"slices"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/channel/catalog"
	"github.com/handraise/handraise/pkg/policy"
)

// Alerting is the top-level settings of alerts.
type Alerting struct {
	// Channels holds the places to which alerts go, by name.
	Channels map[string]channel.Settings `yaml:"channels"`
	// Alerts says who is told of what, and when, for every course.
	Alerts Alerts `yaml:"alerts" envPrefix:"ALERTS_"`
}

// Alerts is the policy that courses share.
type Alerts struct {
	// Notify names the channels of a course that names none.
	Notify          []string `yaml:"notify" env:"NOTIFY"`
	policy.Settings `yaml:",inline"`
}

// CourseAlerting is one course's settings of alerts.
type CourseAlerting struct {
	// Notify names the course's channels.
	Notify []string `yaml:"notify"`
	// Alerts overrides the shared policy, key by key.
	Alerts policy.Settings `yaml:"alerts"`
}

// Policies returns the alert policy of every course.
func (c Config) Policies() (policy.Book, error) {
	courses := map[string]policy.Choice{}
	for name, settings := range c.Courses {
		courses[name] = policy.Choice{Notify: settings.Notify, Settings: settings.Alerts}
	}
	return policy.Compile(policy.Choice{Notify: c.Alerts.Notify, Settings: c.Alerts.Settings}, courses, slices.Sorted(maps.Keys(c.Channels)))
}

func (c Config) checkAlerting() error {
	_, badChannels := catalog.Open(c.Channels)
	_, badPolicy := c.Policies()
	return errors.Join(badChannels, badPolicy)
}
