package policy

import (
	"fmt"
	"maps"
	"slices"
)

// Choice is what the config says for all courses, or for one.
type Choice struct {
	// Notify is nil where the config does not say.
	Notify []string
	Settings
}

// Book is the policy of every course.
type Book struct {
	shared  Policy
	courses map[string]Policy
}

// Compile checks the settings against the names of the channels.
//
// A course with no notify gets the shared one. Only a config that has no notify
// at all sends every course to every channel that has no other use: once a
// channel belongs to one course, another's posts must not reach it by default.
func Compile(shared Choice, courses map[string]Choice, channels []string) (Book, error) {
	assigned, spare := shared.Notify != nil, slices.Clone(channels)
	for _, choice := range append(slices.Collect(maps.Values(courses)), shared) {
		assigned = assigned || choice.Notify != nil
		spare = slices.DeleteFunc(spare, func(name string) bool { return slices.Contains(choice.channels(), name) })
	}
	if !assigned {
		shared.Notify = spare
	}
	book := Book{courses: map[string]Policy{}}
	var err error
	if book.shared, err = shared.compile(Choice{Settings: defaults()}, channels); err != nil {
		return book, fmt.Errorf("alerts: %w", err)
	}
	shared.Settings = shared.over(defaults())
	for _, name := range slices.Sorted(maps.Keys(courses)) {
		if book.courses[name], err = courses[name].compile(shared, channels); err != nil {
			return book, fmt.Errorf("the alerts of %s: %w", name, err)
		}
	}
	return book, nil
}

func (c Choice) channels() []string { return channelsOf(c.Notify, c.EscalateTo, c.Routes) }

func channelsOf(notify, escalate []string, routes []Route) []string {
	names := slices.Concat(notify, escalate)
	for _, route := range routes {
		names = append(names, route.Notify...)
	}
	return set(names)
}

func set(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func (c Choice) compile(base Choice, channels []string) (Policy, error) {
	for _, name := range c.channels() {
		if !slices.Contains(channels, name) {
			return Policy{}, fmt.Errorf("there is no channel %q; the channels are %q", name, channels)
		}
	}
	p, err := c.over(base.Settings).compile()
	if p.Notify = c.Notify; c.Notify == nil {
		p.Notify = base.Notify
	}
	return p, err
}

// For returns a course's policy, with only the routes that apply to it.
func (b Book) For(course string) Policy {
	p, ok := b.courses[course]
	if !ok {
		p = b.shared
	}
	p.Routes = slices.DeleteFunc(slices.Clone(p.Routes), func(r Route) bool { return !r.covers(course) })
	return p
}

// Channels lists every channel that may hear from the course, but for the topic.
func (p Policy) Channels() []string { return channelsOf(p.Notify, p.EscalateTo, p.Routes) }

// Audience lists the configured courses that a channel hears from, and tells whether it may hear from others.
func (b Book) Audience(channel string) (listed []string, others bool) {
	for name := range b.courses {
		if slices.Contains(b.For(name).Channels(), channel) {
			listed = append(listed, name)
		}
	}
	return set(listed), channel == Topic || slices.Contains(b.shared.Channels(), channel)
}
