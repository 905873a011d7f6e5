package web

import (
	"cmp"
	"fmt"
	"html/template"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
)

// functions are what templates call.
func functions() template.FuncMap {
	return template.FuncMap{
		"course": coursePath, "posts": postsPath, "webLink": webLink,
		"count": report.Count, "number": number, "percent": percent, "sentence": sentence, "capital": capital,
		"date": shortDate, "span": span, "heat": heatOf, "total": total, "excerpt": report.Excerpt,
		"card": newCard, "written": written, "has": slices.Contains[[]string], "join": strings.Join,
		"list": func(items ...string) []string { return items },
		"pair": func(a, b any) [2]any { return [2]any{a, b} },
	}
}

// webLink returns a link from a post if it leads to a web page, and otherwise "".
func webLink(address string) string {
	if u, err := url.Parse(address); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return ""
	}
	return address
}

func number(n int) string { return humanize.Comma(int64(n)) }

func percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func total(counts map[course.Reason]int) (sum int) {
	for _, n := range counts {
		sum += n
	}
	return sum
}

func capital(value any) string {
	text := fmt.Sprint(value)
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// sentence makes an error's message fit to stand alone.
func sentence(text string) string { return capital(strings.TrimSuffix(text, ".")) + "." }

// shortDate makes 2027-01-05 into 5 Jan. Anything else stays as it is.
func shortDate(date string) string {
	if t, err := time.Parse(time.DateOnly, date); err == nil {
		return t.Format("2 Jan")
	}
	return date
}

// span is a length of time, roughly.
func span(seconds int) string {
	switch d := time.Duration(seconds) * time.Second; {
	case d < 59*time.Minute:
		return fmt.Sprintf("%.0f min", max(d.Minutes(), 1))
	case d < 48*time.Hour:
		return fmt.Sprintf("%.0f h", d.Hours())
	default:
		return fmt.Sprintf("%.0f days", d.Hours()/24)
	}
}

// When says when something was or will be, in words that need no time zone.
func (v *view) When(t time.Time) string {
	switch since := v.Now.Sub(t); {
	case since.Abs() > 14*24*time.Hour:
		return t.UTC().Format("2 Jan 2006")
	case since < -time.Minute:
		return "in " + span(int(-since.Seconds()))
	case since < time.Minute:
		return "just now"
	default:
		return span(int(since.Seconds())) + " ago"
	}
}

// heatOf is the step of the colour scale for a share, from 0 to 5. A share of very few posts stays pale.
func heatOf(c course.Confusion) int {
	step := min(int(math.Ceil(5*c.Share-1e-9)), 5)
	return min(step, c.Confused+1)
}

// noTopic stands in a query for the posts that fit none of the course's topics.
const noTopic = "(none)"

func topicName(topic string) string { return cmp.Or(topic, noTopic) }
