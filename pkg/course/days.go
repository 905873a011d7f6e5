package course

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// day counts days since 1970, in UTC.
type day int32

// undated is the day of a post with no time. Such a post never ages.
const undated day = 0

const secondsPerDay = 24 * 60 * 60

func dayAt(seconds int64) day { return day(max(seconds, 0) / secondsPerDay) }

func dayOf(p *v1.LabeledPost) day { return dayAt(postedAt(p).GetSeconds()) }

func (d day) time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// date is the day as 2027-01-05, or "" for the undated.
func (d day) date() string {
	if d == undated {
		return ""
	}
	return d.time().Format(time.DateOnly)
}

// monday is the start of the day's week. Day 0 was a Thursday.
func (d day) monday() day { return max(d-(d+3)%7, undated) }

// since tells whether a day is on or after another, as the undated always are.
func (d day) since(start day) bool { return d == undated || d >= start }

// field names a counter that is kept per day.
func (d day) field(name string) string { return strconv.Itoa(int(d)) + ":" + name }

func parseField(field string) (day, string) {
	number, name, _ := strings.Cut(field, ":")
	d, _ := strconv.Atoi(number) // Only field writes these.
	return day(d), name
}

// editDay changes one day of an ordered list, and drops the day if that empties it.
func editDay(days []*storev1.Day, d day, change func(*storev1.Day)) []*storev1.Day {
	i, found := slices.BinarySearchFunc(days, d, func(have *storev1.Day, want day) int {
		return cmp.Compare(day(have.Day), want)
	})
	if !found {
		days = slices.Insert(days, i, &storev1.Day{Day: int32(d)})
	}
	change(days[i])
	if t := days[i]; t.Confused|t.Neutral|t.Unconfused|t.Distress|t.Unanswered == 0 {
		return slices.Delete(days, i, i+1)
	}
	return days
}

// Vector counts posts by level of confusion.
type Vector struct {
	Confused   int `json:"confused"`
	Neutral    int `json:"neutral"`
	Unconfused int `json:"unconfused"`
}

// Total is the number of posts at any level.
func (v Vector) Total() int { return v.Confused + v.Neutral + v.Unconfused }

func (v *Vector) add(other Vector) {
	v.Confused += other.Confused
	v.Neutral += other.Neutral
	v.Unconfused += other.Unconfused
}

// vectorAt is the vector of n posts at one level.
func vectorAt(level string, n int) Vector {
	switch level {
	case Confused:
		return Vector{Confused: n}
	case Neutral:
		return Vector{Neutral: n}
	case Unconfused:
		return Vector{Unconfused: n}
	}
	return Vector{}
}

func vectorOf(d *storev1.Day) Vector {
	return Vector{int(d.Confused), int(d.Neutral), int(d.Unconfused)}
}

func addLevel(d *storev1.Day, level string, n int32) {
	v := vectorAt(level, int(n))
	d.Confused += int32(v.Confused)
	d.Neutral += int32(v.Neutral)
	d.Unconfused += int32(v.Unconfused)
}

// lastSecond is the most that the ten hexadecimal digits of a time in an index can hold.
const lastSecond = 1<<40 - 1

// earliestFirst and latestFirst write Unix seconds so that they sort that way.
func earliestFirst(seconds int64) string {
	return strconv.FormatInt(1<<40|min(max(seconds, 0), lastSecond), 16)[1:]
}
func latestFirst(seconds int64) string { return earliestFirst(lastSecond - max(seconds, 0)) }

// unixTime is the time of Unix seconds, or the zero time for 0.
func unixTime(seconds int64) time.Time {
	if seconds == 0 {
		return time.Time{}
	}
	return time.Unix(seconds, 0).UTC()
}

// weeksOf lists the Mondays that are keys of a map, in order, with those between them.
// A gap of months, as between two runs of a course or after a wrong date, is left out.
func weeksOf[T any](byMonday map[day]T) (mondays []day) {
	const longestGap = 12 * 7
	for _, monday := range slices.Sorted(maps.Keys(byMonday)) {
		if monday == undated {
			continue
		}
		for len(mondays) > 0 && monday-mondays[len(mondays)-1] > 7 && monday-mondays[len(mondays)-1] <= longestGap {
			mondays = append(mondays, mondays[len(mondays)-1]+7)
		}
		mondays = append(mondays, monday)
	}
	return mondays
}
