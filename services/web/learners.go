package web

import (
	"bytes"
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
)

const learnersSize = 50

type learnersAnswer struct {
	Learners []course.Standing `json:"learners"`
	Paging
	// Total and Slipping count the course's learners, whatever the filters.
	Total    int `json:"total"`
	Slipping int `json:"slipping"`
	// View is the tab that is shown.
	View string `json:"-"`
}

func learners(r *request) (any, error) {
	all, err := r.course.Learners(r.Context())
	if err != nil {
		return nil, err
	}
	a := learnersAnswer{Total: len(all), View: r.query.Get("view")}
	for i := range all {
		if all[i].Slipping {
			a.Slipping++
		}
	}
	terms := r.terms()
	if a.View == "" && !r.api && len(terms) == 0 {
		a.View = "slipping"
	} else if a.View = cmp.Or(a.View, "all"); a.View != "all" && a.View != "slipping" {
		return nil, badRequest("view must be slipping or all")
	}
	all = slices.DeleteFunc(all, func(s course.Standing) bool {
		return a.View == "slipping" && !s.Slipping || len(terms) > 0 && !holdsAll(terms, s.Name, s.Author, s.Learner)
	})
	a.Learners, a.Paging, err = pageOf(r, all, learnersSize)
	return a, err
}

type learnerAnswer struct {
	course.Profile
	Paging
	Chart chart           `json:"-"`
	Desks map[string]desk `json:"-"`
}

func oneLearner(r *request) (any, error) {
	profile, err := r.course.Profile(r.Context(), r.PathValue("learner"))
	if err != nil {
		return nil, err
	}
	a := learnerAnswer{Profile: profile, Chart: vectorChart(profile.Weeks)}
	if a.Posts, a.Paging, err = pageOf(r, profile.Posts, listSize); err != nil {
		return nil, err
	}
	if a.Desks, err = r.desks(r.course.Name); err != nil {
		return nil, err
	}
	return a, r.record(access.ViewedLearner, profile.Learner)
}

func contact(r *request) (any, error) {
	var in struct {
		Contacted *bool `json:"contacted"`
	}
	if err := r.input(&in); err != nil {
		return nil, err
	} else if in.Contacted == nil {
		return nil, badRequest("contacted must be true or false")
	}
	learner := r.PathValue("learner")
	if !*in.Contacted {
		return outcome{Message: "Removed the mark."}, r.course.Contact(r.Context(), learner, "")
	}
	return outcome{Message: "Marked that you reached out."}, r.course.Contact(r.Context(), learner, r.caller.Name)
}

// markStaff takes a learner's pseudonym, which an anonymous post does not have, or an author's id.
func markStaff(r *request) (_ any, err error) {
	var in struct {
		Learner string `json:"learner"`
		Author  string `json:"author"`
		Staff   *bool  `json:"staff"`
	}
	if err := r.input(&in); err != nil {
		return nil, err
	} else if (in.Learner == "") == (in.Author == "") || in.Staff == nil || len(in.Author) > 1024 {
		return nil, badRequest("give a learner or an author, and staff as true or false")
	}
	if in.Learner != "" {
		if in.Author, err = r.course.Author(r.Context(), in.Learner); err != nil {
			return nil, err
		}
	}
	if err := r.course.MarkStaff(r.Context(), in.Author, *in.Staff); err != nil {
		return nil, err
	}
	o, detail := outcome{Message: "The author " + in.Author + " counts as a learner again."}, "unmarked an author as staff"
	if *in.Staff {
		o.Message, detail = "The author "+in.Author+" now counts as staff, in past posts too.", "marked an author as staff"
	}
	o.Undo = &form{coursePath(r.course.Name, "staff"), url.Values{"author": {in.Author}, "staff": {strconv.FormatBool(!*in.Staff)}}}
	return o, r.record(access.ChangedCourse, detail)
}

func exportPseudonyms(r *request) (any, error) {
	type row struct {
		Learner string `json:"learner"`
		Author  string `json:"author"`
		Name    string `json:"name"`
	}
	all, err := r.course.Learners(r.Context())
	if err != nil {
		return nil, err
	}
	slices.SortFunc(all, func(a, b course.Standing) int { return cmp.Compare(a.Author, b.Author) })
	return csvOf(r, "pseudonyms", "learner", all, func(s course.Standing) row { return row{s.Learner, s.Author, s.Name} })
}

// csvOf makes a download with a row for each item, and notes it in the audit log.
func csvOf[T, Row any](r *request, what, noun string, items []T, rowOf func(T) Row) (any, error) {
	d := download{r.course.Name + "-" + what + ".csv", &bytes.Buffer{}}
	err := export.Rows(d.content, "json", func(visit func(Row) error) (err error) {
		for i := 0; i < len(items) && err == nil; i++ {
			err = visit(rowOf(items[i]))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return d, r.record(access.Exported, "the "+what+" of "+report.Count(len(items), noun))
}
