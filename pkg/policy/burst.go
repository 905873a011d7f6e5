package policy

import (
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/course"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

const (
	// BurstWindow is how close together the reports of one fault must be.
	BurstWindow = 30 * time.Minute
	// burstMemory is how long a fault that has raised an alert raises no other.
	burstMemory = 6 * time.Hour
	// mostComplaints bounds the reports that are compared with each other.
	mostComplaints = 100
)

// The reasons of the decisions about several posts together.
const (
	TooFew        Reason = "too_few"
	AlreadyRaised Reason = "already_raised"
	AsUsual       Reason = "as_usual"
	BurstFound    Reason = "burst"
	JumpFound     Reason = "jump"
)

// complains tells whether a post may report a fault. A course's own topics need not have one for faults.
func complains(item course.Item) bool {
	return !item.Private && item.Reason != "" && item.Reason != course.Distress && (item.Topic == "technical" || item.Reason == course.Blocked)
}

// NoteComplaints remembers the reports of a fault among some candidates, and says whether FindBurst is worth its reads.
func (p Policy) NoteComplaints(w *alertsv1.Watch, items []course.Item, now time.Time) Reason {
	added := false
	for _, item := range items {
		if p.Burst > 0 && complains(item) {
			w.Complaints, added = withSeen(w.Complaints, item, now), true
		}
	}
	w.Complaints = recent(w.Complaints, now.Add(-BurstWindow), mostComplaints)
	w.Bursts = recent(w.Bursts, now.Add(-burstMemory), mostComplaints)
	switch {
	case !added || len(w.Complaints) < p.Burst:
		return TooFew
	case len(recent(w.Bursts, now.Add(-BurstWindow), 1)) > 0:
		return AlreadyRaised
	}
	return Ready
}

// FindBurst looks among the complaints for one fault that enough learners report,
// and that is none of those already raised. It notes in w the burst that it finds.
func (p Policy) FindBurst(w *alertsv1.Watch, complaints, raised []course.Item, now time.Time) (Reason, []course.Item) {
	known := faultsOf(raised)
	faults := slices.DeleteFunc(faultsOf(complaints), func(f fault) bool { return !complains(f.Item) || slices.ContainsFunc(known, f.same) })
	var (
		largest []course.Item
		centre  string
	)
	for _, f := range faults {
		var alike []course.Item
		for _, other := range faults {
			if f.same(other) {
				alike = append(alike, other.Item)
			}
		}
		if len(alike) > len(largest) && learners(alike) >= p.Burst {
			largest, centre = alike, f.ID
		}
	}
	if largest == nil {
		return TooFew, nil
	}
	w.Bursts = append(w.Bursts, &alertsv1.Seen{Id: centre, At: now.UnixMilli()})
	return BurstFound, largest
}

// withSeen lists a post once, under the time at which it was written.
func withSeen(seen []*alertsv1.Seen, item course.Item, now time.Time) []*alertsv1.Seen {
	if slices.ContainsFunc(seen, func(s *alertsv1.Seen) bool { return s.Id == item.ID }) {
		return seen
	}
	return append(seen, &alertsv1.Seen{Id: item.ID, At: Posted(item, now).UnixMilli()})
}

// recent keeps the last few posts from a time on.
func recent(seen []*alertsv1.Seen, from time.Time, most int) []*alertsv1.Seen {
	seen = slices.DeleteFunc(slices.Clone(seen), func(s *alertsv1.Seen) bool { return s.At < from.UnixMilli() })
	return seen[max(len(seen)-most, 0):]
}

// IDs lists the ids of some posts.
func IDs(seen []*alertsv1.Seen) []string {
	ids := make([]string, len(seen))
	for i, s := range seen {
		ids[i] = s.Id
	}
	return ids
}
