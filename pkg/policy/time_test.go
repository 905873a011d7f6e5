package policy_test

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/policy"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

func TestMain(m *testing.M) {
	// -rapid.seed on the command line replaces this.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// The zones change their clocks at 02:00, at midnight, by half an hour and never.
func zones() []string {
	return []string{"America/New_York", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"}
}

// nearChange draws a whole minute within a day of a change of the clocks.
func nearChange(t *rapid.T, zone *time.Location) time.Time {
	at := time.Date(2027, time.Month(rapid.SampledFrom([]int{1, 6}).Draw(t, "month")), 1, 0, 0, 0, 0, zone)
	if _, change := at.ZoneBounds(); !change.IsZero() {
		at = change
	}
	return at.Truncate(time.Minute).Add(time.Duration(rapid.IntRange(-1440, 1440).Draw(t, "minutes")) * time.Minute)
}

func TestQuietHoursEndAtTheFirstMinuteOutsideThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		to := 30 * rapid.IntRange(0, 15).Draw(t, "to")
		from := 30 * rapid.IntRange(36, 45).Draw(t, "from")
		p := compile(t, fmt.Sprintf("{quiet_hours: %d:%02d-%d:%02d, time_zone: %s}", from/60, from%60, to/60, to%60, rapid.SampledFrom(zones()).Draw(t, "zone")))
		now := nearChange(t, p.Zone)
		want := now
		for (60*want.Hour()+want.Minute()-from+1440)%1440 < (to-from+1440)%1440 {
			want = want.Add(time.Minute)
		}
		require.Equal(t, want.UTC(), p.Awake(now).UTC())
	})
}

func TestADigestComesOnceADayThroughAChangeOfTheClocks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		zone, err := time.LoadLocation(rapid.SampledFrom(zones()).Draw(t, "zone"))
		require.NoError(t, err)
		clock := policy.Clock(30 * rapid.IntRange(0, 47).Draw(t, "clock"))
		first := clock.Next(nearChange(t, zone).Add(-24*time.Hour), zone)
		require.InDelta(t, 24, clock.Next(first, zone).Sub(first).Hours(), 1)
	})
}

func TestAHoldNamesItsReason(t *testing.T) {
	p := compile(t, "{quiet_hours: 22:00-07:00, time_zone: UTC}")
	noon := time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)
	night := noon.Add(11 * time.Hour)
	after := func(messages int, kind policy.Kind) *alertsv1.Desk {
		desk := &alertsv1.Desk{}
		for range messages {
			desk = p.Sent(desk, kind, noon)
		}
		return desk
	}
	for _, c := range []struct {
		kind         policy.Kind
		desk         *alertsv1.Desk
		now          time.Time
		pending, end time.Duration
		want         policy.Reason
	}{
		{policy.Page, after(0, ""), noon, 10 * time.Second, 20 * time.Second, policy.Gathering},
		{policy.Digest, after(0, ""), noon, 0, 0, policy.Ready},
		{policy.Page, after(7, policy.Page), noon, time.Minute, 0, policy.Ready},
		{policy.Page, after(8, policy.Page), noon, time.Minute, time.Minute, policy.Paced},
		{policy.Page, after(11, policy.Page), noon, time.Minute, 27 * time.Minute, policy.Paced},
		{policy.Distress, after(11, policy.Page), noon, time.Minute, 0, policy.Ready},
		{policy.Distress, after(12, policy.Page), noon, time.Minute, time.Hour, policy.Capped},
		{policy.Reminder, after(1, policy.Reminder), noon, time.Minute, 8 * time.Hour, policy.Spaced},
		{policy.Page, after(0, ""), night, time.Minute, 8 * time.Hour, policy.Quiet},
		{policy.Distress, after(0, ""), night, time.Minute, 0, policy.Ready},
	} {
		reason, until := p.Hold("a", c.kind, c.now.Add(-c.pending), c.desk, c.now)
		require.Equal(t, []any{c.want, c.end}, []any{reason, until.Sub(c.now)}, "%v", c)
	}
}
