package policy

import (
	"slices"
	"time"

	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// The reasons for which a message waits, and the one for which it does not.
const (
	Ready     Reason = "ready"
	Gathering Reason = "gathering"
	Spaced    Reason = "spaced"
	Quiet     Reason = "quiet_hours"
	Capped    Reason = "capped"
	Paced     Reason = "paced"
)

// gap is the least time between two messages of a kind that can wait.
func (p Policy) gap(kind Kind) time.Duration {
	switch {
	case kind == Reminder && p.Sensitivity.PerDay > 0:
		return 24 * time.Hour
	case kind == Reminder && p.Overdue > 0:
		return p.Overdue
	case kind == Reminder:
		return p.EscalateAfter
	case kind == Escalation:
		return min(p.EscalateAfter, time.Hour)
	case kind == Jump:
		return 12 * time.Hour
	}
	return 0
}

// Gathered is when a message has waited long enough for more posts. Later ones do not extend the wait.
func (p Policy) Gathered(kind Kind, since time.Time) time.Time {
	if kind == Digest {
		return since
	}
	return since.Add(p.GroupWait)
}

// Hold says why a message of some kind, whose first post has been pending since
// a time, may not go to a channel now, and when to ask again.
func (p Policy) Hold(channel string, kind Kind, since time.Time, desk *alertsv1.Desk, now time.Time) (Reason, time.Time) {
	if until := p.Gathered(kind, since); until.After(now) {
		return Gathering, until
	}
	if until := time.UnixMilli(desk.Last[string(kind)]).Add(p.gap(kind)); p.gap(kind) > 0 && until.After(now) {
		return Spaced, until
	}
	if until := p.Awake(now); kind != Distress && channel != Topic && until.After(now) {
		return Quiet, until
	}
	if until := p.CappedUntil(desk, now); until.After(now) {
		return Capped, until
	}
	// The last few messages under the cap are spread out, 1, 3, 9 and 27 minutes apart,
	// so that a flood gets its summary soon and does not buy an hour's silence.
	sent := lastHour(desk, now)
	if over := len(sent) - p.MaxPerHour + min(p.MaxPerHour/3, 4); kind != Distress && p.MaxPerHour > 0 && over >= 0 {
		if until := time.UnixMilli(sent[len(sent)-1]).Add([]time.Duration{1, 3, 9, 27}[over] * time.Minute); until.After(now) {
			return Paced, earlier(until, time.UnixMilli(sent[0]).Add(time.Hour))
		}
	}
	return Ready, now
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// CappedUntil is the first moment from now on at which the cap leaves room for a message.
func (p Policy) CappedUntil(desk *alertsv1.Desk, now time.Time) time.Time {
	sent := lastHour(desk, now)
	if p.MaxPerHour == 0 || len(sent) < p.MaxPerHour {
		return now
	}
	return time.UnixMilli(sent[len(sent)-p.MaxPerHour]).Add(time.Hour)
}

func lastHour(desk *alertsv1.Desk, now time.Time) []int64 {
	first, _ := slices.BinarySearch(desk.Sent, now.Add(-time.Hour).UnixMilli()+1)
	return desk.Sent[first:]
}

// Sent is a desk after it has delivered a message.
func (p Policy) Sent(desk *alertsv1.Desk, kind Kind, now time.Time) *alertsv1.Desk {
	after := &alertsv1.Desk{Last: map[string]int64{string(kind): now.UnixMilli()}}
	for other, at := range desk.Last {
		if other != string(kind) {
			after.Last[other] = at
		}
	}
	if p.MaxPerHour > 0 {
		after.Sent = append(slices.Clone(lastHour(desk, now)), now.UnixMilli())
		slices.Sort(after.Sent) // Another worker's clock may be ahead.
	}
	return after
}
