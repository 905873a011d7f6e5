package postfile

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/handraise/handraise/pkg/post"
)

var (
	errNeedsOrder = errors.New("needs a date order")
	errNotDate    = errors.New("is not a date: write it like 2027-01-05 09:30")
)

// parseDate reads a time in any common spelling. No zone means UTC.
// Its errors are phrases that follow the value in a sentence.
func parseDate(s string, order dateOrder, epoch time.Time) (time.Time, error) {
	const longest = 100
	if s == "" || len(s) > longest {
		return time.Time{}, errNotDate
	}
	if !strings.ContainsAny(s, "-/: ") {
		if t, ok := parseDigits(s, epoch); ok {
			return t, nil
		}
	}
	if t, ok := post.ParseTime(s); ok {
		return t, nil
	}
	s, sinceMidnight, err := cutClock(strings.ToLower(strings.Join(strings.Fields(s), " ")))
	if err != nil {
		return time.Time{}, err
	}
	date, err := parseDay(s, order)
	return date.Add(sinceMidnight), err
}

// parseDigits reads 20270105, its longer forms, and spreadsheet serials.
func parseDigits(s string, epoch time.Time) (time.Time, bool) {
	for _, layout := range [...]string{"20060102", "200601021504", "20060102150405", "20060102T150405", "20060102T150405Z0700"} {
		if !strings.HasPrefix(s, "20") {
			break
		}
		if t, err := time.Parse(layout, s); err == nil {
			return t.UTC(), true
		}
	}
	// From the 1980s to the 2110s. Smaller numbers are more likely years or week numbers.
	const firstSerial, lastSerial = 30_000, 80_000
	days, err := parseNumber(s)
	if err != nil || !(days >= firstSerial && days <= lastSerial) {
		return time.Time{}, false
	}
	return addDays(epoch, days), true
}

// addDays rounds to the second, because a fraction of a day is seldom exact.
func addDays(epoch time.Time, days float64) time.Time {
	return epoch.Add(time.Duration(math.Round(days*24*60*60)) * time.Second)
}

var clockSpelling = regexp.MustCompile(`(?:^|[ t,_])(\d\d?)(?::(\d\d)(?::(\d\d(?:[.,]\d+)?))?(?: ?([ap])\.?m\b\.?)?| ?([ap])\.?m\b\.?)` +
	`(?: ?(?:gmt|utc)? ?([+-])(\d\d?):?(\d\d)?\b(?: [a-z]{3,5}$| \(.*\))?| ?(z|ut|utc|gmt|[a-z]{1,3}t|[a-z]+/[a-z_]+)\b)?`)

// cutClock takes the time of day and the zone out of s, and returns how long after the date's midnight in UTC they are.
func cutClock(s string) (rest string, sinceMidnight time.Duration, err error) {
	m := clockSpelling.FindStringSubmatch(s)
	if m == nil {
		return s, 0, nil
	}
	number := func(group int) time.Duration {
		n, _ := strconv.Atoi(m[group])
		return time.Duration(n)
	}
	hour, minute, half := number(1), number(2), m[4]+m[5]
	seconds, _ := parseNumber(m[3])
	if hour > 23 || minute > 59 || seconds >= 61 || half != "" && hour > 12 {
		return "", 0, errNotDate
	}
	if half != "" {
		if hour %= 12; half == "p" {
			hour += 12
		}
	}
	offset := number(7)*time.Hour + number(8)*time.Minute
	if m[6] == "-" {
		offset = -offset
	}
	if m[9] != "" {
		hours, known := zoneHours[m[9]]
		if !known {
			return "", 0, fmt.Errorf("has a time zone, %s, that is unknown or has several meanings: write its offset, like +05:30", strings.ToUpper(m[9]))
		}
		offset = time.Duration(hours) * time.Hour
	}
	sinceMidnight = hour*time.Hour + minute*time.Minute + time.Duration(math.Round(seconds*1e6))*time.Microsecond - offset
	return strings.Replace(s, m[0], " ", 1), sinceMidnight, nil
}

// zoneHours leaves out IST and the like, which name several zones. CST and BST have their commonest meaning.
var zoneHours = map[string]int{
	"z": 0, "ut": 0, "utc": 0, "gmt": 0, "wet": 0, "west": 1, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3,
	"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
	"sgt": 8, "hkt": 8, "jst": 9, "kst": 9, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13,
}

// parseDay reads three numbers, or two and the name of a month. A year of two digits is taken to come last.
func parseDay(s string, order dateOrder) (time.Time, error) {
	numbers, month, ok := dayParts(s)
	if !ok {
		return time.Time{}, errNotDate
	}
	const smallestFullYear = 1000
	var year, day int
	fail := errNotDate
	switch yearFirst := numbers[0] >= smallestFullYear; {
	case month != 0 && yearFirst:
		year, day = numbers[0], numbers[1]
	case month != 0:
		day, year = numbers[0], numbers[1]
	case yearFirst:
		year, month, day = numbers[0], numbers[1], numbers[2]
	case order == dayFirst:
		day, month, year, fail = numbers[0], numbers[1], numbers[2], errors.New("is not a date with the day first")
	case order == monthFirst:
		month, day, year, fail = numbers[0], numbers[1], numbers[2], errors.New("is not a date with the month first")
	default:
		return time.Time{}, errNeedsOrder
	}
	if year < 100 {
		year = 1970 + (year+30)%100
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || int(date.Month()) != month {
		return time.Time{}, fail
	}
	return date, nil
}

func dayParts(s string) (numbers []int, month int, ok bool) {
	for part := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune(" /.,-'年月日", r) }) {
		if word := strings.TrimLeftFunc(part, unicode.IsDigit); word != part {
			n, err := strconv.Atoi(strings.TrimSuffix(part, word))
			if err != nil || n > 9999 || !among(word, "", "st", "nd", "rd", "th") {
				return nil, 0, false
			}
			numbers = append(numbers, n)
		} else if named := monthNamed(part); named != 0 && month == 0 {
			month = named
		} else if !isWeekday(part) && !among(part, "at", "of") {
			return nil, 0, false
		}
	}
	return numbers, month, len(numbers) == 3 && month == 0 || len(numbers) == 2 && month != 0
}

func abbreviates(word, name string) bool {
	return len(word) >= 3 && strings.HasPrefix(strings.ToLower(name), word)
}

func monthNamed(word string) int {
	for month := time.January; month <= time.December; month++ {
		if abbreviates(word, month.String()) {
			return int(month)
		}
	}
	return 0
}

func isWeekday(word string) bool {
	for weekday := time.Sunday; weekday <= time.Saturday; weekday++ {
		if abbreviates(word, weekday.String()) {
			return true
		}
	}
	return false
}
