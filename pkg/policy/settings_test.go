package policy_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
)

func channels() []string { return []string{"a", "b", "c"} }

func settings(t require.TestingT, text string) (s policy.Settings) {
	require.NoError(t, yaml.Unmarshal([]byte(text), &s))
	return s
}

func compile(t require.TestingT, text string) policy.Policy {
	book, err := policy.Compile(policy.Choice{Settings: settings(t, text)}, nil, channels())
	require.NoError(t, err)
	return book.For("stats")
}

func TestSensitivityIsReadInAnInstructorsWords(t *testing.T) {
	standard := compile(t, "").Sensitivity.Urgency
	for text, want := range map[string]policy.Sensitivity{
		"about ten a day": {Urgency: standard, PerDay: 10}, "Roughly 7 messages per day": {Urgency: standard, PerDay: 7},
		"3/day": {Urgency: standard, PerDay: 3}, "twenty a day": {Urgency: standard, PerDay: 20},
		"only emergencies": {Urgency: 8}, "every urgent post": {}, "urgency 4.5": {Urgency: 4.5},
	} {
		got, err := policy.ParseSensitivity(text)
		require.NoError(t, err)
		require.Equal(t, want, got, text)
	}
}

func TestAMistakeInTheSettingsIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"sensitivity: ten a week":                  `sensitivity: "ten a week" is none of`,
		"sensitivity: 0 a day":                     "sensitivity",
		"sensitivity: urgency NaN":                 "sensitivity",
		"group_wait: 30":                           `group_wait: "30" is not a time`,
		"overdue: -1h":                             "overdue",
		"max_per_hour: 0":                          "from 1 to 1000, or off",
		"quiet_hours: 22:00-07:00":                 "need a time_zone",
		"{quiet_hours: 10pm-7am, time_zone: UTC}":  "such as 22:00-07:00",
		"time_zone: Europe/Atlantis":               "is no time zone",
		"digest: 25:00":                            "time of day",
		"escalate_to: [dean]":                      `there is no channel "dean"`,
		"routes: [{topics: [technical]}]":          "needs notify",
		"routes: [{reasons: [sad], notify: [a]}]":  "is no reason",
		"routes: [{min_urgency: 80, notify: [a]}]": "from 1 to 7",
	} {
		_, err := policy.Compile(policy.Choice{}, map[string]policy.Choice{"stats": {Settings: settings(t, text)}}, channels())
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, "stats")
	}
}

func TestACourseThatNamesNoChannelNeverReachesAnotherCourses(t *testing.T) {
	staff := func(shared policy.Choice, courses map[string]policy.Choice, name string) []string {
		book, err := policy.Compile(shared, courses, channels())
		require.NoError(t, err)
		return book.For(name).Staff()
	}
	require.Equal(t, []string{"a", "alerts", "b", "c"}, staff(policy.Choice{}, nil, "bio"))
	require.Equal(t, []string{"a", "alerts"}, staff(policy.Choice{Settings: settings(t, "{escalate_to: [b], routes: [{topics: [x], notify: [c]}]}")}, nil, "bio"))

	courses := map[string]policy.Choice{"stats": {Notify: []string{"a"}}, "mute": {Notify: []string{}}}
	require.Equal(t, []string{"alerts"}, staff(policy.Choice{}, courses, "bio"))
	shared := policy.Choice{Notify: []string{"b"}, Settings: settings(t, "routes: [{courses: [Med/*], notify: [c]}]")}
	for name, want := range map[string][]string{"bio": {"alerts", "b"}, "stats": {"a", "alerts"}, "mute": {"alerts"}, "Med/HRP/2027": {"alerts", "c"}} {
		require.Equal(t, want, staff(shared, courses, name), name)
	}
}

func TestACourseOverridesTheSharedSettingsKeyByKey(t *testing.T) {
	book, err := policy.Compile(policy.Choice{Settings: settings(t, "{group_wait: 5s, quiet_hours: 22:00-07:00, time_zone: UTC}")},
		map[string]policy.Choice{"stats": {Settings: settings(t, "{quiet_hours: off, digest: false}")}}, nil)
	require.NoError(t, err)
	p := book.For("stats")
	require.Equal(t, []any{5 * time.Second, 12, true, true}, []any{p.GroupWait, p.MaxPerHour, p.Quiet == nil, p.Digest == nil})
	require.NotNil(t, book.For("bio").Quiet)
}

func TestOnlyARouteForDistressTakesItFromTheCoursesChannels(t *testing.T) {
	sad := course.Item{Reason: course.Distress, Topic: "social"}
	require.Equal(t, []string{"a", "alerts", "b", "c"}, compile(t, "routes: [{topics: [social], notify: [c]}]").Recipients(sad))
	require.Equal(t, []string{"alerts", "c"}, compile(t, "routes: [{reasons: [distress], notify: [c]}]").Recipients(sad))
	require.Equal(t, []string{"a", "alerts", "b"}, compile(t, "routes: [{min_urgency: 1, notify: [c]}]").Recipients(course.Item{Reason: course.Unscored}))
}

func FuzzSettings(f *testing.F) {
	f.Add("about ten a day", "22:00-07:00", "08:00", "30s")
	f.Add("urgency 5", "off", "0:00", "0")
	f.Fuzz(func(t *testing.T, sensitivity, quiet, digest, wait string) {
		s := policy.Settings{Sensitivity: sensitivity, QuietHours: quiet, Digest: digest, GroupWait: wait, TimeZone: "America/Santiago"}
		if book, err := policy.Compile(policy.Choice{Settings: s}, nil, nil); err == nil {
			now := time.Date(2027, time.September, 5, 3, 30, 0, 0, time.UTC)
			require.WithinRange(t, book.For("").Awake(now), now, now.Add(25*time.Hour))
		}
	})
}
