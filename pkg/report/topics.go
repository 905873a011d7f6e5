package report

import (
	"cmp"
	"strconv"

	"github.com/handraise/handraise/pkg/course"
)

// Topics lists what learners post about. A limit of 0 lists all.
func (p *Page) Topics(topics []course.TopicTotal, limit int) {
	if len(topics) == 0 {
		p.Heading("Topics: no learner's post has one")
		return
	}
	p.Heading("Topics of learners' posts")
	rows := limited(topics, limit, func(t course.TopicTotal) []string {
		return []string{cmp.Or(Excerpt(t.Topic, 40), "(none)"), strconv.Itoa(t.Posts), percent(t.Share), strconv.Itoa(t.Confused), strconv.Itoa(t.LastWeek)}
	})
	p.Table([]string{"Topic", ">Posts", ">Share", ">Confused", ">Last 7 days"}, rows)
	p.more(len(topics) - len(rows))
}
