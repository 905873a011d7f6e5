package web

import (
	"fmt"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/adapt"
	"github.com/handraise/handraise/pkg/course"
)

type correctionsAnswer struct {
	Corrections []course.Correction `json:"corrections"`
	Paging
	Total int `json:"total"`
	// Fits has the newest first. Fitting is set while a request for one waits for a classifier.
	Fits    []course.Fit `json:"fits"`
	Fitting bool         `json:"fitting"`
}

// InForce is the position of the fit that is in force, or -1.
func (a correctionsAnswer) InForce() int { return slices.IndexFunc(a.Fits, course.Fit.Stands) }

// MinLabels is the fewest corrections of one label that can be learnt from.
func (correctionsAnswer) MinLabels() int { return adapt.MinLabels }

// Words says what a correction is.
func (correctionsAnswer) Words(c course.Correction) []string { return labelWords(c.Labels) }

func corrections(r *request) (any, error) {
	ctx := r.Context()
	limit, err := r.limit(listSize, apiListSize)
	if err != nil {
		return nil, err
	}
	summary, err := r.course.Summary(ctx)
	if err != nil {
		return nil, err
	}
	requests, err := r.site.Courses.FitRequests(ctx)
	if err != nil {
		return nil, err
	}
	fits, err := r.course.Fits(ctx)
	if err != nil {
		return nil, err
	}
	a := correctionsAnswer{Total: summary.Corrected, Fitting: slices.Contains(requests, r.course.Name), Fits: append([]course.Fit{}, fits...)}
	if r.stamp(summary.Stamp(), fmt.Sprint(a.Fitting, a.Fits)) {
		return unchanged{}, nil
	}
	page, next, err := r.course.CorrectionsPage(ctx, r.query.Get("after"), limit)
	a.Corrections, a.Paging = page, pagingTo(next)
	return a, err
}

// correctionRow has the columns that `handraise eval` and `handraise adapt` read. A label that was not corrected is empty.
type correctionRow struct {
	Course      string    `json:"course"`
	ID          string    `json:"id"`
	Text        string    `json:"text"`
	Private     bool      `json:"private"`
	Urgency     *float64  `json:"urgency"`
	Confusion   *float64  `json:"confusion"`
	Sentiment   *float64  `json:"sentiment"`
	Question    *float64  `json:"question"`
	Blocked     *float64  `json:"blocked"`
	Distress    *float64  `json:"distress"`
	Topic       string    `json:"topic"`
	CorrectedBy string    `json:"corrected_by"`
	CorrectedAt time.Time `json:"corrected_at"`
}

func exportCorrections(r *request) (any, error) {
	all, err := r.course.Corrections(r.Context())
	if err != nil {
		return nil, err
	}
	return csvOf(r, "corrections", "post", all, func(c course.Correction) correctionRow {
		p := c.Scores()
		row := correctionRow{
			Course: r.course.Name, ID: c.ID, Text: c.Text, Private: c.Private, CorrectedBy: c.By, CorrectedAt: c.At,
			Question: p.Question, Blocked: p.Blocked, Distress: p.Distress, Topic: p.GetTopic().GetName(),
		}
		if p.Urgency != nil {
			row.Urgency = &p.Urgency.Rating
		}
		if p.Confusion != nil {
			row.Confusion = &p.Confusion.Rating
		}
		if p.Sentiment != nil {
			row.Sentiment = &p.Sentiment.Rating
		}
		return row
	})
}

func adaptation(r *request) (any, error) {
	var in struct {
		Action string `json:"action"`
	}
	err := r.input(&in)
	var o outcome
	switch {
	case err != nil:
	case in.Action == "fit":
		o.Message, err = "Asked for a fit to the corrections. Its effect will be listed when it is done.", r.course.RequestFit(r.Context())
	case in.Action == "undo":
		o.Message, err = "Went back one fit. Past posts are being labelled again.", r.course.UndoFit(r.Context())
	default:
		err = badRequest("action must be fit or undo")
	}
	if err != nil {
		return nil, err
	}
	return o, r.record(access.ChangedCourse, "adaptation: "+in.Action)
}
