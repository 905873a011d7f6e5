package postfile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/post"
)

type dateOrder string

const (
	dayFirst   dateOrder = "dmy"
	monthFirst dateOrder = "mdy"
)

const dateOrderFix = "pass --date-order dmy or --date-order mdy"

func parseDateOrder(s string) (dateOrder, error) {
	order := dateOrder(strings.ToLower(s))
	if order != "" && order != dayFirst && order != monthFirst {
		return "", fmt.Errorf("--date-order is dmy or mdy, not %q", s)
	}
	return order, nil
}

// dates reads the times of one file.
type dates struct {
	order  dateOrder
	reread func(yield func(*record) error) error
	// unsettled is set when the file does not show whether its days or its months come first.
	unsettled error
}

// parse goes through the whole file once more on the first date that needs an order, so most files are read once.
func (d *dates) parse(s string, epoch time.Time) (time.Time, error) {
	t, err := parseDate(s, d.order, epoch)
	if !errors.Is(err, errNeedsOrder) {
		return t, err
	}
	if d.order, d.unsettled = d.settle(); d.unsettled != nil {
		return t, err
	}
	return parseDate(s, d.order, epoch)
}

func (d *dates) settle() (dateOrder, error) {
	var onlyDayFirst, onlyMonthFirst, either string
	// A fault in the file is left for the main pass to report, at its place among the rows.
	_ = d.reread(func(r *record) error {
		for _, spelling := range timeSpellings(r) {
			if _, err := parseDate(spelling.value, "", r.epoch); !errors.Is(err, errNeedsOrder) {
				continue
			}
			asDayFirst, dayErr := parseDate(spelling.value, dayFirst, r.epoch)
			asMonthFirst, monthErr := parseDate(spelling.value, monthFirst, r.epoch)
			var example *string
			switch {
			case dayErr == nil && monthErr != nil:
				example = &onlyDayFirst
			case dayErr != nil && monthErr == nil:
				example = &onlyMonthFirst
			case dayErr == nil && !asDayFirst.Equal(asMonthFirst):
				example = &either
			}
			if example != nil && *example == "" {
				*example = fmt.Sprintf("line %d: the date %s", r.line, post.Quote(spelling.value))
			}
		}
		return nil
	})
	switch {
	case onlyDayFirst != "" && onlyMonthFirst != "":
		return "", fmt.Errorf("%s has the day first, but %s has the month first: correct the file, or %s", onlyDayFirst, onlyMonthFirst, dateOrderFix)
	case onlyMonthFirst != "":
		return monthFirst, nil
	case onlyDayFirst == "" && either != "":
		return "", fmt.Errorf("%s could have the day or the month first, and no other date in the file settles it: %s", either, dateOrderFix)
	}
	return dayFirst, nil
}

type timeSpelling struct {
	column column
	value  string
}

// timeSpellings returns when a record was created, updated and deleted. Separate date and time columns are joined.
func timeSpellings(r *record) [3]timeSpelling {
	v := &r.values
	created := cmp.Or(v[createdAt], v[day], v[clock])
	if created != v[clock] && v[clock] != "" && !strings.Contains(created, ":") {
		created = joinDayAndClock(created, v[clock], r.epoch)
	}
	return [...]timeSpelling{{createdAt, created}, {updatedAt, v[updatedAt]}, {deletedAt, v[deletedAt]}}
}

// joinDayAndClock allows for either being a spreadsheet's number of days.
func joinDayAndClock(date, timeOfDay string, epoch time.Time) string {
	if fraction, err := parseNumber(timeOfDay); err == nil && fraction >= 0 && fraction < 1 {
		timeOfDay = addDays(epoch, fraction).Format(time.TimeOnly)
	}
	if !strings.Contains(timeOfDay, ":") {
		return date
	}
	if _, err := parseDate(timeOfDay, dayFirst, epoch); err == nil {
		return timeOfDay
	}
	if t, err := parseDate(date, "", epoch); err == nil {
		if !t.Equal(t.Truncate(24 * time.Hour)) {
			return date
		}
		date = t.Format(time.DateOnly)
	}
	return date + " " + timeOfDay
}
