package web

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
)

// shownPeriods is how many weeks or sessions a map or a chart shows at once.
const shownPeriods = 16

// window is the periods on show. Earlier and Later are the values of ?earlier that move it, or "".
type window struct{ Earlier, Later string }

// windowOf returns the latest periods, after leaving out the last few.
func windowOf[T any](periods []T, earlier int) ([]T, window) {
	var w window
	earlier = min(earlier, max(len(periods)-shownPeriods, 0))
	end := len(periods) - earlier
	if end > shownPeriods {
		w.Earlier = strconv.Itoa(earlier + shownPeriods)
	}
	if earlier > 0 {
		w.Later = strconv.Itoa(max(earlier-shownPeriods, 0))
	}
	return periods[max(end-shownPeriods, 0):end], w
}

// heatMap is a table whose cells are shaded. Each also holds its number, and leads to its posts.
type heatMap struct {
	window
	// Subject heads the rows' names, and Scale is the class of the colours.
	Subject, Scale string
	Columns        []string
	Rows           []heatRow
}

type heatRow struct {
	Name, Link, Trend string
	Cells             []heatCell
	All               heatCell
}

// heatCell has no Link when it has no posts.
type heatCell struct {
	Text, Small, Label, Link string
	Heat                     int
}

func conceptHeat(name string, concepts []course.Concept, earlier int) heatMap {
	byStart := map[string]course.Period{}
	for _, concept := range concepts {
		for _, p := range concept.Periods {
			byStart[p.Start] = p
		}
	}
	h := heatMap{Subject: "Concept", Scale: "warm"}
	var starts []string
	starts, h.window = windowOf(slices.Sorted(maps.Keys(byStart)), earlier)
	for _, start := range starts {
		h.Columns = append(h.Columns, shortDate(byStart[start].Name))
	}
	for _, concept := range concepts {
		cell := func(c course.Confusion, when string, pairs ...string) heatCell {
			return heatCell{
				percent(c.Share), fmt.Sprintf("%s/%s", compact(c.Confused), compact(c.Posts)),
				fmt.Sprintf("%s, %s: %s of %s confused", concept.Concept, when, number(c.Confused), report.Count(c.Posts, "post")),
				postsPath(name, append(pairs, "concept", concept.Concept)...), heatOf(c),
			}
		}
		row := heatRow{concept.Concept, conceptPath(name, concept.Concept), concept.Trend, make([]heatCell, len(starts)), cell(concept.Confusion, "in all")}
		for _, p := range concept.Periods {
			if i, shown := slices.BinarySearch(starts, p.Start); shown && p.Start == "" {
				row.Cells[i] = cell(p.Confusion, h.Columns[i], "undated", "true")
			} else if shown {
				row.Cells[i] = cell(p.Confusion, h.Columns[i], "from", p.Start, "to", p.End)
			}
		}
		h.Rows = append(h.Rows, row)
	}
	return h
}

// compact keeps a count short enough for a cell.
func compact(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return strconv.FormatFloat(math.Round(float64(n)/100)/10, 'f', -1, 64) + "k"
}

// topicHeat counts posts by topic and week, shaded by their share of the week's.
func topicHeat(name string, weeks []course.Week) heatMap {
	h := heatMap{Subject: "Topic", Scale: "cool"}
	totals, all := map[string]int{}, 0
	for _, w := range weeks {
		h.Columns = append(h.Columns, shortDate(w.Start))
		for topic, n := range w.Topics {
			totals[topic], all = totals[topic]+n, all+n
		}
	}
	if totals[""] == all {
		return h
	}
	topics := slices.SortedFunc(maps.Keys(totals), func(a, b string) int { return cmp.Or(totals[b]-totals[a], cmp.Compare(a, b)) })
	for _, topic := range topics {
		shown := topicName(topic)
		cell := func(n, of int, when, link string) heatCell {
			if n == 0 {
				return heatCell{}
			}
			label := fmt.Sprintf("%s, %s: %s of %s", shown, when, number(n), report.Count(of, "post"))
			return heatCell{Text: compact(n), Label: label, Link: link, Heat: min(1+int(share(n, of)*8), 5)}
		}
		row := heatRow{Name: shown, Link: postsPath(name, "topic", shown)}
		shownWeeks := postsPath(name, "topic", shown, "from", weeks[0].Start, "to", weekAfter(weeks[len(weeks)-1].Start))
		row.All = cell(totals[topic], all, "in these weeks", shownWeeks)
		for i, w := range weeks {
			row.Cells = append(row.Cells, cell(w.Topics[topic], w.Total(), h.Columns[i], weekPath(name, w.Start, "topic", shown)))
		}
		h.Rows = append(h.Rows, row)
	}
	return h
}
