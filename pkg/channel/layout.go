package channel

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/report"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Block is one paragraph of a message for people. Its strings are plain text on
// one line, which each service must escape.
type Block struct {
	Text string
	// Quote is a learner's words.
	Quote string
	Links []Link
}

// Link has a label of Handraise's own, and an address that is safe between brackets of any kind.
type Link struct{ Label, URL string }

// Layout words an alert, but for its title.
func Layout(a *v1.Alert) (blocks []Block) {
	for _, note := range a.Notes {
		blocks = append(blocks, Block{Text: note})
	}
	if len(a.Concepts) > 0 {
		blocks = append(blocks, Block{Text: concepts(a.Concepts), Links: []Link{{"See the concepts", a.ConceptsUrl}}})
	}
	rest := int(a.Count)
	for _, p := range a.Posts {
		rest -= 1 + int(p.Repeats)
		blocks = append(blocks, Block{Text: facts(p), Quote: p.Text, Links: []Link{{"Open the post", p.Url}}})
	}
	if rest > 0 && len(a.Posts) > 0 {
		blocks = append(blocks, Block{Text: "And " + report.Count(rest, "more post") + "."})
	}
	if a.Slipping > 0 {
		blocks = append(blocks, Block{Text: slipping(a), Links: []Link{{"See the learners", a.LearnersUrl}}})
	}
	return append(blocks, Block{Text: "Alert " + a.Id, Links: []Link{{"Open the queue", a.QueueUrl}}})
}

func facts(p *v1.AlertPost) string {
	age := span(time.Duration(p.WaitedSeconds) * time.Second)
	parts := []string{p.Why, p.Author, p.Category, "waiting " + age}
	if p.Reason == "" {
		parts[3] = "posted " + age + " ago"
	}
	if p.Private {
		parts = append(parts, "private")
	}
	if p.Repeats > 0 {
		parts = append(parts, report.Count(int(p.Repeats), "more post")+" on the same")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func span(d time.Duration) string {
	switch {
	case d < 2*time.Minute:
		return report.Count(int(d.Seconds()), "second")
	case d < 2*time.Hour:
		return report.Count(int(d.Minutes()), "minute")
	case d < 48*time.Hour:
		return report.Count(int(d.Hours()), "hour")
	}
	return report.Count(int(d.Hours()/24), "day")
}

func concepts(all []*v1.AlertConcept) string {
	parts := make([]string, len(all))
	for i, c := range all {
		usual := ""
		if c.Usual > 0 {
			usual = fmt.Sprintf(", against %.1f on a usual day", c.Usual)
		}
		parts[i] = fmt.Sprintf("%s (%s%s)", c.Concept, report.Count(int(c.Confused), "confused post"), usual)
	}
	return "Confusing: " + strings.Join(parts, "; ") + "."
}

func slipping(a *v1.Alert) string {
	text := report.Count(int(a.Slipping), "learner") + " may be slipping."
	for _, l := range a.Learners {
		text += fmt.Sprintf(" %s: %s.", l.Name, strings.Join(l.Reasons, "; "))
	}
	return text
}

// Encoder writes an alert as one service takes it, and says whether that is within the service's limits.
type Encoder func(*v1.Alert) (body []byte, fits bool, err error)

// Fit encodes as much of an alert as a service's limits allow. What it leaves out stays in the count.
func Fit(a *v1.Alert, encode Encoder) ([]byte, error) {
	a = proto.CloneOf(a)
	for {
		body, fits, err := encode(a)
		switch {
		case err != nil:
			return nil, &Failure{Problem: "the message cannot be encoded", Refused: true}
		case fits:
			return body, nil
		case len(a.Posts) > 1:
			a.Posts = a.Posts[:len(a.Posts)-1]
		case len(a.PostIds) > 0:
			a.PostIds = a.PostIds[:len(a.PostIds)*3/4]
		case len(a.Posts) == 1:
			a.Posts = nil
		default:
			return nil, &Failure{Problem: "the message is too long for the service", Refused: true}
		}
	}
}
