package report

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/course"
)

// Pressing is the reasons for which a post needs staff now. A plain question can wait for the full queue.
func Pressing() []course.Reason {
	return []course.Reason{course.Distress, course.Blocked, course.Urgent, course.Unscored}
}

// Queue lists the posts that wait for staff.
func (p *Page) Queue(ctx context.Context, c course.Course, q course.QueueQuery) error {
	summary, err := c.Summary(ctx)
	if err != nil {
		return err
	}
	open, openKinds := tally(summary.Open, q.Reasons)
	aged, agedKinds := tally(summary.Backlog, q.Reasons)
	if open == 0 {
		p.Heading("Needs staff now: nothing")
	} else {
		p.Heading("Needs staff now: %s (%s)", Count(open, "unanswered post"), openKinds)
	}
	entries, listed, inBacklog := 0, 0, false
	backlogHeading := func() {
		if !inBacklog && aged > 0 {
			p.Heading("Backlog, over %d days older than the newest post: %d (%s)", course.BacklogDays, aged, agedKinds)
		}
		inBacklog = true
	}
	err = c.Queue(ctx, q, func(e course.Entry) error {
		if e.Backlog {
			backlogHeading()
		}
		entries++
		listed += 1 + len(e.Repeats)
		p.item(entries, e.Item)
		p.related(e)
		return nil
	})
	p.more(open - listed)
	if backlogHeading(); listed >= open {
		p.more(open + aged - listed)
	}
	if questions := summary.Open[course.Question]; questions > 0 && len(q.Reasons) > 0 && !slices.Contains(q.Reasons, course.Question) {
		p.gap()
		p.Say("Also open, and not urgent: %s.", Count(questions, "question"))
	}
	return err
}

// tally sums the counts for some reasons, or for all, and says them in words.
func tally(counts map[course.Reason]int, only []course.Reason) (total int, kinds string) {
	var parts []string
	for _, reason := range append(Pressing(), course.Question) {
		if n := counts[reason]; n > 0 && (len(only) == 0 || slices.Contains(only, reason)) {
			total += n
			switch reason {
			case course.Distress:
				parts = append(parts, words("%d in distress", n))
			case course.Question:
				parts = append(parts, Count(n, "other question"))
			default:
				parts = append(parts, words("%d %s", n, string(reason)))
			}
		}
	}
	return total, strings.Join(parts, ", ")
}

// indent sets a post's text under its number.
const indent = "     "

// shownRepeats is how many of an entry's repeats get a line each.
const shownRepeats = 3

func (p *Page) related(e course.Entry) {
	if len(e.Repeats) > 0 {
		p.wrap(plain, indent, Count(len(e.Repeats), "more post")+" on the same:")
	}
	for _, repeat := range e.Repeats[:min(len(e.Repeats), shownRepeats)] {
		p.wrap(dim, indent+"  ", link(repeat.URL, repeat.ID)+" "+Excerpt(repeat.Name, 40))
	}
	if len(e.Repeats) > shownRepeats {
		p.wrap(dim, indent+"  ", "and others, which `report queue --format csv` lists")
	}
	if e.Earlier != nil {
		p.wrap(plain, indent, "Answered before: "+link(e.Earlier.URL, e.Earlier.ID))
	}
}

func link(url, id string) string { return cmp.Or(url, "post "+id) }

func (p *Page) item(number int, item course.Item) {
	facts := []string{strings.ToUpper(string(item.Reason))}
	if item.Urgency != nil {
		facts = append(facts, fmt.Sprintf("urgency %.1f", item.Urgency.Rating))
	}
	who := Excerpt(item.Name, 40)
	if item.Anonymous {
		who = "anonymous"
	}
	facts = append(facts, item.Unscored, who)
	if !item.CreatedAt.IsZero() {
		facts = append(facts, item.CreatedAt.Format("2 Jan 2006 15:04"))
	}
	if item.Private {
		facts = append(facts, "private")
	}
	if item.PeerAnswered {
		facts = append(facts, "a peer answered")
	}
	p.gap()
	p.wrap(bold, strings.Repeat(" ", max(3-len(fmt.Sprint(number)), 0)),
		fmt.Sprintf("%d. %s", number, strings.Join(slices.DeleteFunc(facts, func(f string) bool { return f == "" }), " · ")))
	p.wrap(plain, indent, Excerpt(item.Text, 3*(p.Width-len(indent))-20))
	p.wrap(dim, indent, link(item.URL, item.ID))
}
