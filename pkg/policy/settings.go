package policy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // A container often has no zone files.
)

// Settings is a policy as the config writes it. What is empty is inherited.
type Settings struct {
	// Sensitivity says what pages at once: "default", "emergencies", "all urgent", "urgency 5" or "about ten a day".
	Sensitivity string `yaml:"sensitivity" env:"SENSITIVITY"`
	// GroupWait is how long a post waits for others to share its message.
	GroupWait string `yaml:"group_wait" env:"GROUP_WAIT"`
	// MaxPerHour is the most messages that a course sends to a channel in any hour.
	MaxPerHour string `yaml:"max_per_hour" env:"MAX_PER_HOUR"`
	// Overdue is how long an urgent post that did not page waits before a reminder, or "off".
	Overdue string `yaml:"overdue" env:"OVERDUE"`
	// EscalateAfter is how long a post may stay unanswered after staff were told, or "off".
	EscalateAfter string `yaml:"escalate_after" env:"ESCALATE_AFTER"`
	// EscalateTo names the channels that then hear of it. With none, the first channels are reminded.
	EscalateTo []string `yaml:"escalate_to"`
	// TimeZone is the zone of the quiet hours and the digest, such as Europe/Lisbon.
	TimeZone string `yaml:"time_zone" env:"TIME_ZONE"`
	// QuietHours, such as 22:00-07:00, hold every message but those about distress.
	QuietHours string `yaml:"quiet_hours" env:"QUIET_HOURS"`
	// Digest is the time of the daily digest, or "off".
	Digest string `yaml:"digest" env:"DIGEST"`
	// Burst is how many learners must report one fault in half an hour, or "off".
	Burst string `yaml:"burst" env:"BURST"`
	// Jump is how many learners must be confused about one concept in a day, or "off".
	Jump string `yaml:"jump" env:"JUMP"`
	// Routes send some posts to other channels than the course's own.
	Routes []Route `yaml:"routes"`
}

func defaults() Settings {
	return Settings{
		Sensitivity: "default", GroupWait: "30s", MaxPerHour: "12", Overdue: "8h", EscalateAfter: "24h",
		QuietHours: "off", Digest: "08:00", Burst: "5", Jump: "5",
	}
}

// over fills what s leaves empty from base. The routes of both apply.
func (s Settings) over(base Settings) Settings {
	s.Sensitivity, s.GroupWait = cmp.Or(s.Sensitivity, base.Sensitivity), cmp.Or(s.GroupWait, base.GroupWait)
	s.MaxPerHour, s.Overdue = cmp.Or(s.MaxPerHour, base.MaxPerHour), cmp.Or(s.Overdue, base.Overdue)
	s.EscalateAfter, s.TimeZone = cmp.Or(s.EscalateAfter, base.EscalateAfter), cmp.Or(s.TimeZone, base.TimeZone)
	s.QuietHours, s.Digest = cmp.Or(s.QuietHours, base.QuietHours), cmp.Or(s.Digest, base.Digest)
	s.Burst, s.Jump = cmp.Or(s.Burst, base.Burst), cmp.Or(s.Jump, base.Jump)
	if s.EscalateTo == nil {
		s.EscalateTo = base.EscalateTo
	}
	s.Routes = slices.Concat(s.Routes, base.Routes)
	return s
}

func (s Settings) compile() (Policy, error) {
	var problems []error
	p := Policy{Routes: s.Routes, EscalateTo: s.EscalateTo}
	check := func(key string, err error) {
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", key, err))
		}
	}
	var err error
	p.Sensitivity, err = ParseSensitivity(s.Sensitivity)
	check("sensitivity", err)
	p.GroupWait, err = duration(s.GroupWait, time.Hour)
	check("group_wait", err)
	p.Overdue, err = duration(s.Overdue, longestWait)
	check("overdue", err)
	p.EscalateAfter, err = duration(s.EscalateAfter, longestWait)
	check("escalate_after", err)
	p.MaxPerHour, err = count(s.MaxPerHour, 1, mostPerHour)
	check("max_per_hour", err)
	p.Burst, err = count(s.Burst, 2, mostComplaints/2)
	check("burst", err)
	p.Jump, err = count(s.Jump, 2, mostConfused/2)
	check("jump", err)
	p.Quiet, err = unlessOff(s.QuietHours, parseHours)
	check("quiet_hours", err)
	p.Digest, err = unlessOff(s.Digest, parseClock)
	check("digest", err)
	if p.Zone, err = time.LoadLocation(s.TimeZone); err != nil || s.TimeZone == "Local" {
		check("time_zone", fmt.Errorf("%q is no time zone; write one such as Europe/Lisbon or UTC", s.TimeZone))
	}
	if p.Quiet != nil && s.TimeZone == "" {
		check("quiet_hours", errors.New("they need a time_zone, such as Europe/Lisbon"))
	}
	for _, route := range s.Routes {
		check("routes", route.check())
	}
	return p, errors.Join(problems...)
}

const (
	longestWait = 7 * 24 * time.Hour
	// mostPerHour bounds the times that a desk remembers.
	mostPerHour = 1000
)

func off(text string) bool {
	return slices.Contains([]string{"off", "false", "no", "never"}, strings.ToLower(text))
}

func unlessOff[T any](text string, parse func(string) (T, error)) (*T, error) {
	if off(text) {
		return nil, nil
	}
	value, err := parse(text)
	return &value, err
}

func duration(text string, longest time.Duration) (time.Duration, error) {
	if off(text) {
		return 0, nil
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 || d > longest {
		return 0, fmt.Errorf("%q is not a time such as 30s, 10m or 1h, of at most %.0fh", text, longest.Hours())
	}
	return d, nil
}

func count(text string, least, most int) (int, error) {
	if off(text) {
		return 0, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%q is not a number from %d to %d, or off", text, least, most)
	}
	return n, nil
}
