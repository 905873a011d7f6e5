package post

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
)

// Times outside these years are mistakes of unit or spelling.
const firstYear, lastYear = 1970, 2199

// ParseTime reads RFC 3339, with or without seconds and zone, or a Unix time. No zone means UTC.
func ParseTime(s string) (time.Time, bool) {
	if len(s) < len(time.DateOnly) || s[4] != '-' {
		return parseUnix(s)
	}
	if t, err := time.Parse(time.RFC3339, s); err == nil {
		return t.UTC(), true
	}
	s = strings.TrimSuffix(strings.ReplaceAll(strings.Replace(strings.ToUpper(s), " ", "T", 1), " ", ""), "UTC")
	clock := "15:04:05"
	if len(s) <= len("2006-01-02T15:04") || s[len("2006-01-02T15:04")] != ':' {
		clock = "15:04"
	}
	for _, zone := range [...]string{"", "Z07:00", "Z0700", "Z07"} {
		if t, err := time.Parse("2006-01-02T"+clock+zone, s); err == nil {
			return t.UTC(), true
		}
	}
	t, err := time.Parse(time.DateOnly, s)
	return t, err == nil
}

// parseUnix tells seconds from milli-, micro- and nanoseconds by size, which works for any time after 1973.
func parseUnix(s string) (time.Time, bool) {
	const earliest, latest = 1e8, 1e11
	n, err := strconv.ParseFloat(s, 64)
	if err != nil || n == 0 {
		return time.Unix(0, 0).UTC(), err == nil
	}
	for perSecond := 1.0; perSecond <= 1e9; perSecond *= 1000 {
		if seconds := n / perSecond; seconds >= earliest && seconds < latest {
			return time.UnixMicro(int64(n*(1e6/perSecond) + 0.5)).UTC(), true
		}
	}
	return time.Time{}, false
}

func checkTime(field Field, stamp **timestamppb.Timestamp) error {
	if *stamp == nil {
		return nil
	}
	switch t := (*stamp).AsTime(); {
	case !(*stamp).IsValid():
		return fmt.Errorf("%s is not a valid time", field)
	// Programs write their zero value for "never edited".
	case t.IsZero(), t.Equal(time.Unix(0, 0)):
		*stamp = nil
	case t.Year() < firstYear || t.Year() > lastYear:
		return fmt.Errorf("%s is in the year %d, outside %d to %d", field, t.Year(), firstYear, lastYear)
	}
	return nil
}
