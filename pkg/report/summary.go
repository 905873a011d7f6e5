package report

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/course"
)

// Summary says what came in for a course, and what to do if it seems to have no staff.
func (p *Page) Summary(ctx context.Context, c course.Course) error {
	s, err := c.Summary(ctx)
	if err != nil {
		return err
	}
	p.Heading("%s", s.Course)
	p.raw(dim, strings.Repeat("─", p.Width))
	sentence := Count(s.Posts, "post")
	if s.Learners > 0 {
		sentence += ", from " + Count(s.Learners, "learner")
	}
	if s.First != s.Last {
		sentence += ", " + s.First + " to " + s.Last
	} else if s.First != "" {
		sentence += ", on " + s.First
	}
	if s.Staff > 0 {
		sentence += words("; %d by staff", s.Staff)
	}
	p.Say("%s.", sentence)
	if n := s.Total(); n > 0 {
		share := func(part int) string { return words("%d (%s)", part, percent(float64(part)/float64(n))) }
		p.Say("Learners' posts: %s urgent; %s confused, %s neutral, %s unconfused.",
			share(s.Urgent), share(s.Confused), share(s.Neutral), share(s.Unconfused))
	}
	erased, err := c.Erased(ctx)
	if err != nil {
		return err
	}
	if !erased.IsZero() {
		p.Say("This course was erased on %s. Posts from before then, and undated ones from files, are left out: give them another course name.", erased.Format(time.DateOnly))
	}
	if s.Unscored > 0 {
		p.Say("The model could not read %s; the queue holds any that are unanswered.", Count(s.Unscored, "post"))
	}
	return p.staffAdvice(ctx, c, s)
}

func (p *Page) staffAdvice(ctx context.Context, c course.Course, s course.Summary) error {
	staff, err := c.Staff(ctx)
	if err != nil {
		return err
	}
	for _, author := range staff {
		if found, err := c.HasPosts(ctx, author); err != nil {
			return err
		} else if !found {
			p.Say("The staff list names %q, but no post has that author id.", author)
		}
	}
	if s.Staff > 0 || s.Posts == 0 {
		return nil
	}
	p.gap()
	if s.Learners == 0 {
		p.Say("No staff were found, so no post counts as answered by staff. The posts name no authors: " +
			"add a role column, or an author column and then scan --staff ID,ID.")
		return nil
	}
	p.Say("No staff were found, so no post counts as answered by staff. Name them by author id, " +
		"with scan --staff ID,ID or with the course's staff list in the config.")
	learners, err := c.Learners(ctx)
	slices.SortStableFunc(learners, func(a, b course.Standing) int { return cmp.Compare(b.Answers, a.Answers) })
	var likely []string
	for _, l := range learners[:min(len(learners), 3)] {
		if l.Answers < 2 {
			break
		}
		who := Excerpt(l.Author, 60)
		if l.Name != l.Author {
			who += " (" + Excerpt(l.Name, 40) + ")"
		}
		likely = append(likely, who+" with "+Count(l.Answers, "answer"))
	}
	if len(likely) > 0 {
		p.Say("Those who answer most: %s.", strings.Join(likely, ", "))
	}
	return err
}
