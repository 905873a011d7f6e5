package policy

import (
	"fmt"
	"strings"
	"time"
)

// Clock is a time of day, in minutes after midnight.
type Clock int

func parseClock(text string) (Clock, error) {
	t, err := time.Parse("15:04", strings.TrimSpace(text))
	if err != nil {
		return 0, fmt.Errorf("%q is not a time of day such as 08:00, or off", text)
	}
	return clockOf(t), nil
}

func clockOf(t time.Time) Clock { return Clock(60*t.Hour() + t.Minute()) }

// Next is the first time after t at which the clocks of a zone show c or, on the day that they skip c, have passed it.
func (c Clock) Next(t time.Time, zone *time.Location) time.Time {
	year, month, day := t.In(zone).Date()
	for ; ; day++ {
		next := time.Date(year, month, day, 0, int(c), 0, 0, zone)
		if shown := clockOf(next); shown != c {
			// Date lands on either side of the gap, by zone. The gap itself is where the offset changes.
			start, end := next.ZoneBounds()
			if next.Sub(start) < end.Sub(next) || end.IsZero() {
				end = start
			}
			next = end
		}
		if next.After(t) {
			return next
		}
	}
}

// Hours is a part of every day, which may run over midnight.
type Hours struct{ From, To Clock }

func parseHours(text string) (Hours, error) {
	first, second, _ := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	from, badFrom := parseClock(first)
	to, badTo := parseClock(second)
	if badFrom != nil || badTo != nil || from == to {
		return Hours{}, fmt.Errorf("%q is not a part of the day such as 22:00-07:00, or off", text)
	}
	return Hours{from, to}, nil
}

// Awake is the first moment from t on that is outside the quiet hours.
func (p Policy) Awake(t time.Time) time.Time {
	const day = 24 * 60
	if p.Quiet == nil || (clockOf(t.In(p.Zone))-p.Quiet.From+day)%day >= (p.Quiet.To-p.Quiet.From+day)%day {
		return t
	}
	// When clocks go back, the hours may end twice; the nearer end counts.
	left := time.Duration((p.Quiet.To-clockOf(t.In(p.Zone))+day)%day) * time.Minute
	if end := t.Truncate(time.Minute).Add(left); clockOf(end.In(p.Zone)) == p.Quiet.To {
		return end
	}
	return p.Quiet.To.Next(t, p.Zone)
}
