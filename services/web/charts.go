package web

import (
	"fmt"
	"math"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
)

// The plot of a chart, inside a picture of 340 by 170.
const plotLeft, plotRight, plotTop, plotBottom = 44.0, 336.0, 10.0, 146.0

// chart is a bar for each week, in one or more stacked series. A table of the same numbers goes with it.
type chart struct {
	Title, Note string
	Series      []series
	Bars        []bar
	// Grid marks the values, and Weeks some of the bars.
	Grid, Weeks []tick
}

type series struct{ Name, Class string }

type bar struct {
	Link, Label string
	X, Width    float64
	Parts       []barPart
}

type barPart struct {
	Class     string
	Y, Height float64
}

type tick struct {
	At   float64
	Text string
}

// column is one week of a chart, with a value for each series.
type column struct {
	monday, link, label string
	values              []float64
}

func (c chart) draw(columns []column, format func(float64) string) chart {
	highest := 0.0
	for _, col := range columns {
		sum := 0.0
		for _, value := range col.values {
			sum += value
		}
		highest = max(highest, sum)
	}
	round := func(x float64) float64 { return math.Round(10*x) / 10 }
	step := niceStep(highest / 4)
	top := step * max(math.Ceil(highest/step), 1)
	scale := (plotBottom - plotTop) / top
	for value := 0.0; value <= top; value += step {
		c.Grid = append(c.Grid, tick{round(plotBottom - value*scale), format(value)})
	}
	slot := (plotRight - plotLeft) / float64(max(len(columns), 6))
	for i, col := range columns {
		b := bar{Link: col.link, Label: "Week of " + shortDate(col.monday) + ": " + col.label, X: round(plotLeft + slot*(float64(i)+0.14)), Width: round(slot * 0.72)}
		y := plotBottom
		for j, value := range col.values {
			if y -= value * scale; value > 0 {
				b.Parts = append(b.Parts, barPart{c.Series[j].Class, round(y), round(max(value*scale, 1))})
			}
		}
		if c.Bars = append(c.Bars, b); i%((len(columns)+4)/5) == 0 {
			c.Weeks = append(c.Weeks, tick{round(b.X + b.Width/2), shortDate(col.monday)})
		}
	}
	return c
}

// niceStep is the least of 1, 2, 5, 10, 20 and so on that is not below x.
func niceStep(x float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if step >= x {
				return step
			}
		}
	}
}

func countTick(n float64) string { return compact(int(n)) }

// trends is the class week by week.
type trends struct {
	window
	Charts []chart
	Topics heatMap
	Rows   []trendRow
}

// trendRow is a week of the table that goes with the charts.
type trendRow struct {
	course.Week
	NegativeShare                                  float64
	PostsLink, StaffLink, NegativeLink, NeededLink string
}

func trendsOf(name string, all []course.Week, earlier int) (t trends) {
	var weeks []course.Week
	if weeks, t.window = windowOf(all, earlier); len(weeks) == 0 {
		return t
	}
	var volume, sentiment, answers []column
	for _, w := range weeks {
		link := func(kind course.Kind) string { return weekPath(name, w.Start, "kind", string(kind)) }
		row := trendRow{w, share(w.Negative, w.Total()), link(course.ByLearners), link(course.ByStaff), link(course.Negative), link(course.Needed)}
		t.Rows = append(t.Rows, row)
		volume = append(volume, column{w.Start, link(""), fmt.Sprintf("%s by learners, %s by staff", report.Count(w.Posts, "post"), number(w.Staff)), []float64{float64(w.Posts), float64(w.Staff)}})
		sentiment = append(sentiment, column{w.Start, row.NegativeLink, fmt.Sprintf("%s of %s negative", number(w.Negative), report.Count(w.Total(), "post")), []float64{100 * row.NegativeShare}})
		label := fmt.Sprintf("staff answered %s of %s", number(w.Answered), number(w.Needed))
		if w.Answered > 0 {
			label += ", half within " + span(w.AnswerSeconds)
		}
		answers = append(answers, column{w.Start, row.NeededLink, label, []float64{float64(w.AnswerSeconds) / 3600}})
	}
	t.Topics = topicHeat(name, weeks)
	t.Charts = []chart{
		chart{Title: "Volume", Note: "Posts a week", Series: []series{{"Learners", "solid"}, {"Staff", "hollow"}}}.draw(volume, countTick),
		chart{Title: "Sentiment", Note: "Share of learners’ posts that are negative", Series: []series{{"Negative", "warm"}}}.draw(sentiment, func(x float64) string { return percent(x / 100) }),
		chart{Title: "Time to first staff answer", Note: "Median, of the posts that staff answered", Series: []series{{"Hours", "solid"}}}.draw(answers, func(x float64) string { return countTick(x) + " h" }),
	}
	return t
}

// vectorChart is one learner's posts by week and level of confusion.
func vectorChart(weeks []course.LearnerWeek) chart {
	var columns []column
	for _, w := range weeks[max(len(weeks)-2*shownPeriods, 0):] {
		label := fmt.Sprintf("%d confused, %d neutral, %d unconfused", w.Confused, w.Neutral, w.Unconfused)
		columns = append(columns, column{w.Start, "", label, []float64{float64(w.Confused), float64(w.Neutral), float64(w.Unconfused)}})
	}
	return chart{Title: "Over time", Note: "Posts a week, by level of confusion", Series: []series{{"Confused", "warm"}, {"Neutral", "pale"}, {"Unconfused", "hollow"}}}.draw(columns, countTick)
}
