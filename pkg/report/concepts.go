package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/handraise/handraise/pkg/course"
)

// shownPeriods is how many of the latest weeks or sessions the table of concepts has a column for.
const shownPeriods = 4

// concepts lists how confusing each concept is. A limit of 0 lists all.
func (p *Page) concepts(concepts []course.Concept, limit int) {
	if len(concepts) == 0 {
		p.Heading("Concepts: no learner's post names one")
		return
	}
	p.Heading("Concepts, the most surely confusing first (latest periods as confused/posts)")
	periods := latestPeriods(concepts)
	header := []string{"Concept", ">Posts", ">Confused", ">95% range", "Trend"}
	for _, period := range periods {
		name := Excerpt(period.Name, 16)
		if period.Name == period.Start {
			name = period.Start[len("2027-"):]
		}
		header = append(header, ">"+name)
	}
	rows := limited(concepts, limit, func(c course.Concept) []string {
		row := []string{Excerpt(c.Concept, 40), strconv.Itoa(c.Posts), percent(c.Share), fmt.Sprintf("%.0f-%s", 100*c.Low, percent(c.High)), c.Trend}
		for _, period := range periods {
			cell := "·"
			if i := slices.IndexFunc(c.Periods, func(own course.Period) bool { return own.Start == period.Start }); i >= 0 {
				cell = fmt.Sprintf("%d/%d", c.Periods[i].Confused, c.Periods[i].Posts)
			}
			row = append(row, cell)
		}
		return row
	})
	p.Table(header, rows)
	p.more(len(concepts) - len(rows))
}

func latestPeriods(concepts []course.Concept) (periods []course.Period) {
	seen := map[string]bool{"": true}
	for _, c := range concepts {
		for _, period := range c.Periods {
			if !seen[period.Start] {
				seen[period.Start], periods = true, append(periods, period)
			}
		}
	}
	slices.SortFunc(periods, func(a, b course.Period) int { return cmp.Compare(a.Start, b.Start) })
	return periods[max(len(periods)-shownPeriods, 0):]
}

// Diagnosis shows the concepts and, when one was chosen, where the confusion most likely starts.
func (p *Page) Diagnosis(d course.Diagnosis, limit int) {
	p.concepts(d.Concepts, limit)
	if d.Concept == "" {
		return
	}
	switch d.Origin {
	case "":
		p.Heading("Neither %s nor a prerequisite stands out as confusing", d.Concept)
	case d.Concept:
		p.Heading("The confusion most likely starts at %s itself, not at a prerequisite", d.Concept)
	default:
		p.Heading("The confusion about %s most likely starts at %s", d.Concept, d.Origin)
	}
	for i, item := range d.Posts {
		p.item(i+1, item)
	}
}
