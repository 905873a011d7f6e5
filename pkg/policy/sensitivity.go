package policy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/course"
	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// topUrgency is the very top of urgency for the built-in model.
const topUrgency = 5.5

// Sensitivity says which posts page at once. A learner in distress always does.
type Sensitivity struct {
	// Urgency is the least rating of an urgent post that pages. A blocked learner needs none.
	Urgency float64
	// PerDay, if not 0, is how many messages a day are wanted. The bar then follows the course's own posts.
	PerDay int
}

const mostPerDay = 200

// ParseSensitivity reads an instructor's words.
func ParseSensitivity(text string) (Sensitivity, error) {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(text, "/", " a ")))
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains(strings.Fields("about around roughly a per each only message messages alert alerts post posts"), word)
	})
	switch phrase := strings.Join(words, " "); phrase {
	case "default":
		return Sensitivity{Urgency: topUrgency}, nil
	case "emergencies":
		return Sensitivity{Urgency: 8}, nil
	case "all urgent", "every urgent":
		return Sensitivity{}, nil
	}
	if len(words) == 2 && words[0] == "urgency" {
		if least, err := strconv.ParseFloat(words[1], 64); err == nil && least >= 4 && least <= 7 {
			return Sensitivity{Urgency: least}, nil
		}
	}
	if len(words) == 2 && words[1] == "day" {
		if n := number(words[0]); n >= 1 && n <= mostPerDay {
			return Sensitivity{Urgency: topUrgency, PerDay: n}, nil
		}
	}
	return Sensitivity{}, fmt.Errorf(`%q is none of "default", "emergencies", "all urgent", "urgency 5" (4 to 7) and "about ten a day" (1 to %d)`, text, mostPerDay)
}

func number(word string) int {
	units := strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("ten twenty thirty forty fifty")
	n, _ := strconv.Atoi(word) // 0 for a word.
	return max(n, slices.Index(units, word)+1, 10*(slices.Index(tens, word)+1))
}

// pages is the part of the day's messages that is left after a digest and a reminder.
func (s Sensitivity) pages() int { return max(s.PerDay-2, 1) }

// The reasons for which a post pages at once, or does not.
const (
	InDistress   Reason = "distress"
	IsBlocked    Reason = "blocked"
	TopOfUrgency Reason = "top_of_urgency"
	// BelowTheBar and Unreadable posts wait in the queue, and are sent when overdue.
	BelowTheBar Reason = "below_the_bar"
	Unreadable  Reason = "unscored"
)

// judge says whether a post that needs staff pages at once.
func (s Sensitivity) judge(item course.Item, v *alertsv1.Volume) (reason Reason, pages bool) {
	switch item.Reason {
	case course.Distress:
		return InDistress, true
	case course.Unscored:
		return Unreadable, false
	case course.Blocked:
		reason, pages = IsBlocked, true
	default:
		reason, pages = TopOfUrgency, rating(item) >= s.Urgency
	}
	if s.PerDay > 0 {
		// Until a day has been seen, the fixed bar stands in for the usual one.
		if bars := v.GetBars(); len(bars) > 0 {
			pages = item.Priority >= slices.Sorted(slices.Values(bars))[len(bars)/2]
		}
		pages = pages && item.Priority > s.barOf(v)
	}
	if !pages {
		return BelowTheBar, false
	}
	return reason, true
}

// barOf is the priority of the last page that the day's posts so far have room for, or 0.
func (s Sensitivity) barOf(v *alertsv1.Volume) float64 {
	priorities := slices.Sorted(slices.Values(v.GetPriorities()))
	if len(priorities) < s.pages() {
		return 0
	}
	return priorities[len(priorities)-s.pages()]
}

// rememberedDays is how many days' bars are kept. Their median ignores one bad day.
const rememberedDays = 7

// turn starts a new day, if it is one.
func (s Sensitivity) turn(v *alertsv1.Volume, now time.Time) {
	if day := now.Unix() / (24 * 60 * 60); day > v.Day {
		if len(v.Priorities) > 0 {
			v.Bars = append(v.Bars[max(len(v.Bars)+1-rememberedDays, 0):], s.barOf(v))
		}
		v.Day, v.Priorities = day, nil
	}
}

// note counts a post in the day's volume. The posts of one minute count once, since they share a message.
func (s Sensitivity) note(v *alertsv1.Volume, priority float64, now time.Time) {
	if last := len(v.Priorities) - 1; last >= 0 && v.Minute == now.Unix()/60 {
		v.Priorities[last] = max(v.Priorities[last], priority)
		return
	}
	for len(v.Priorities) > s.pages() {
		lowest := slices.Index(v.Priorities, slices.Min(v.Priorities))
		v.Priorities = slices.Delete(v.Priorities, lowest, lowest+1)
	}
	v.Priorities, v.Minute = append(v.Priorities, priority), now.Unix()/60
}
