package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/handraise/handraise/pkg/course"
)

// Slipping lists the learners who may be slipping. A limit of 0 lists all of them.
func (p *Page) Slipping(learners []course.Standing, limit int) {
	slipping := slices.DeleteFunc(slices.Clone(learners), func(l course.Standing) bool { return !l.Slipping })
	if len(slipping) == 0 {
		p.Heading("Learners who may be slipping: none")
		return
	}
	p.Heading("Learners who may be slipping: %d of %d, worth a message", len(slipping), len(learners))
	p.learners(slipping, limit)
}

// Learners lists every learner's counts, those who may be slipping first.
func (p *Page) Learners(learners []course.Standing, limit int) {
	p.Heading("%s", Count(len(learners), "learner"))
	if len(learners) > 0 {
		p.learners(learners, limit)
	}
}

func (p *Page) learners(learners []course.Standing, limit int) {
	rows := limited(learners, limit, func(l course.Standing) []string {
		return []string{
			Excerpt(l.Name, 40), strconv.Itoa(l.Confused), strconv.Itoa(l.Neutral), strconv.Itoa(l.Unconfused),
			strings.Join(l.Reasons, "; "),
		}
	})
	p.Table([]string{"Learner", ">Confused", ">Neutral", ">Unconfused", "Why reach out"}, rows)
	p.more(len(learners) - len(rows))
}
