package report

import (
	"fmt"
	"strconv"
	"time"

	"github.com/handraise/handraise/pkg/course"
)

// Fit shows what an attempt to adapt the model did, by cross-validation.
func (p *Page) Fit(name string, fit course.Fit) {
	outcome := "no better, so nothing changed"
	if fit.Undone {
		outcome = "kept, and then undone"
	} else if fit.Stands() {
		outcome = "kept as " + fit.Model + course.Tuning{Adaptation: fit.Adaptation}.Suffix()
	}
	p.Heading("%s, fitted to %s at %s: %s", name, fit.Source, fit.At.Format(time.DateTime), outcome)
	if len(fit.Effects) == 0 {
		p.Say("There were no %s to learn from.", fit.Source)
		return
	}
	var rows [][]string
	for _, e := range fit.Effects {
		row := []string{e.Task, strconv.Itoa(e.Labels), "", "", "kept"}
		if e.Measure != "" {
			row[2], row[3] = fmt.Sprintf("%s %.3f → %.3f", e.Measure, e.Before, e.After), fmt.Sprintf("%.3f → %.3f", e.LossBefore, e.LossAfter)
		}
		if !e.Kept {
			row[4] = "not kept: " + e.Why
		}
		rows = append(rows, row)
	}
	p.Table([]string{"Task", ">Labels", ">Cross-validated", ">Log loss", "Outcome"}, rows)
}
