package course

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// TopicTotal counts the learners' posts on one topic. Topic is "" for those that fit none.
type TopicTotal struct {
	Course string  `json:"course"`
	Topic  string  `json:"topic"`
	Posts  int     `json:"posts"`
	Share  float64 `json:"share"`
	Vector
	// LastWeek counts those from the seven days up to the course's newest post.
	LastWeek int `json:"last_week"`
}

// TopicTotals lists the topics, the one with most posts first.
func (c Course) TopicTotals(ctx context.Context) ([]TopicTotal, error) {
	summary, err := c.Summary(ctx)
	if err != nil {
		return nil, err
	}
	counts, err := c.TopicCounts(ctx)
	if err != nil {
		return nil, err
	}
	weekAgo := max(summary.today-7, undated).date()
	var totals []TopicTotal
	for topic, days := range Group(counts, func(count TopicCount) string { return count.Topic }) {
		t := TopicTotal{Course: c.Name, Topic: topic}
		for _, d := range days {
			if t.add(d.Vector); d.Date > weekAgo {
				t.LastWeek += d.Total()
			}
		}
		t.Posts = t.Total()
		t.Share = math.Round(1000*float64(t.Posts)/float64(max(summary.Total(), t.Posts))) / 1000
		totals = append(totals, t)
	}
	slices.SortFunc(totals, func(a, b TopicTotal) int { return cmp.Or(b.Posts-a.Posts, cmp.Compare(a.Topic, b.Topic)) })
	return totals, nil
}
