package course

import (
	"context"
	"fmt"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Summary is what has come in for a course. Deleted posts are in no count, and
// staff posts only in Posts and Staff.
type Summary struct {
	Course   string `json:"course"`
	Posts    int    `json:"posts"`
	Staff    int    `json:"staff"`
	Learners int    `json:"learners"`
	Urgent   int    `json:"urgent"`
	Unscored int    `json:"unscored"`
	Vector
	// First and Last are the dates of the oldest and newest post, if any has one.
	First string `json:"first,omitempty"`
	Last  string `json:"last,omitempty"`
	// Open and Backlog count the posts that wait for staff.
	Open    map[Reason]int `json:"open"`
	Backlog map[Reason]int `json:"backlog"`
	// Resolved, Snoozed and Corrected count the posts that staff have marked so.
	Resolved  int `json:"resolved"`
	Snoozed   int `json:"snoozed"`
	Corrected int `json:"corrected"`

	// today is the day of the newest post: in a report, time is the posts' time.
	today day
	// answered counts the members of answeredIndex.
	answered int
	// waiting counts the posts in the queue, by day and reason.
	waiting map[string]int64
	// checksum sums the hashes of the queue's members and of staff's marks.
	checksum int64
}

func (l *ledger) countTotals(p *v1.LabeledPost, n int64) {
	l.tx.Add(daysKey, dayOf(p).field("posts"), n)
	switch {
	case p.Role == Staff:
		l.tx.Add(totalsKey, Staff, n)
	case levelOf(p) == "":
		l.tx.Add(totalsKey, string(Unscored), n)
	default:
		l.tx.Add(totalsKey, levelOf(p), n)
		if p.GetUrgency().GetUrgent() {
			l.tx.Add(totalsKey, string(Urgent), n)
		}
	}
}

// Summary counts what has come in.
func (c Course) Summary(ctx context.Context) (Summary, error) {
	counts, err := c.all.store.Counters(ctx, c.Name, []string{totalsKey, daysKey, openKey})
	if err != nil {
		return Summary{}, err
	}
	total := func(name string) int { return int(counts[0][name]) }
	s := Summary{
		Course: c.Name, Staff: total(Staff), Learners: total(learnersIndex),
		Urgent: total(string(Urgent)), Unscored: total(string(Unscored)),
		Vector: Vector{total(Confused), total(Neutral), total(Unconfused)},
		Open:   map[Reason]int{}, Backlog: map[Reason]int{}, answered: total(answeredIndex),
		Resolved: total(resolvedIndex), Snoozed: total(snoozedIndex), Corrected: total(correctedIndex),
		waiting: counts[2], checksum: counts[0][checksumField],
	}
	// One post with a wrong, future date must not age all the others.
	tomorrow := dayAt(c.all.now().Unix()) + 1
	var first, last day
	for field, n := range counts[1] {
		s.Posts += int(n)
		d, _ := parseField(field)
		if d != undated && (first == undated || d < first) {
			first = d
		}
		if last = max(last, d); d <= tomorrow {
			s.today = max(s.today, d)
		}
	}
	if first > tomorrow {
		s.today = last
	}
	s.First, s.Last = first.date(), last.date()
	for field, n := range counts[2] {
		if d, reason := parseField(field); s.aged(d) {
			s.Backlog[Reason(reason)] += int(n)
		} else {
			s.Open[Reason(reason)] += int(n)
		}
	}
	return s, nil
}

func (s Summary) aged(d day) bool { return !d.since(s.today - BacklogDays) }

// checksumField, among the totals, changes whenever the queue does.
const checksumField = "checksum"

// checksum adds something to the checksum, or takes it away. 32 bits each cannot overflow a counter.
func (l *ledger) checksum(text string, n int32) {
	l.tx.Add(totalsKey, checksumField, int64(n)*int64(uint32(hash(text))))
}

// Stamp changes when the queue or the number of posts does, so a page can ask cheaply whether it is out of date.
func (s Summary) Stamp() string { return fmt.Sprintf("%x.%x", s.Posts, s.checksum) }
