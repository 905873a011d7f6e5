package alert

import (
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/report"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// inert makes one short line of what others wrote, with no address that a reader's program would make a link of.
func inert(text string, length int) string {
	return strings.NewReplacer("://", "[:]//", "www.", "www[.]", "WWW.", "WWW[.]").Replace(report.Excerpt(text, length))
}

// title holds no learner's words, so it is fit for the log and for a locked screen.
func title(a *v1.Alert, items []course.Item) string {
	posts := report.Count(int(a.Count), "post")
	var what string
	switch policy.Kind(a.Kind) {
	case policy.Distress:
		if what = "a learner may be in distress"; a.Count > 1 {
			what = posts + " from learners who may be in distress"
		}
	case policy.Page:
		what = report.Count(int(a.Count), "urgent post") + blocked(items)
	case policy.Burst:
		what = "something may be down: " + report.Count(int(a.Count), "similar complaint") + " in half an hour"
	case policy.Escalation:
		what = "escalated: " + posts + " that staff were told of and have not answered"
	case policy.Reminder:
		what = posts + " left too long in the queue"
	case policy.Jump:
		names := make([]string, len(a.Concepts))
		for i, c := range a.Concepts {
			names[i] = c.Concept
		}
		what = "a jump in confusion about " + strings.Join(names, ", ")
	default:
		what = "daily digest, " + report.Count(int(a.Count), "open question")
	}
	return inert(a.Course, 80) + ": " + what
}

func blocked(items []course.Item) string {
	n := 0
	for _, item := range items {
		if item.Reason == course.Blocked {
			n++
		}
	}
	switch {
	case n == 0:
		return ""
	case len(items) == 1:
		return " from a blocked learner"
	}
	return ", " + report.Count(n, "blocked learner")
}

// why says why a post was flagged, without what it says.
func why(item course.Item) string {
	words := map[course.Reason]string{
		course.Distress: "May be in distress", course.Blocked: "Blocked", course.Urgent: "Urgent", course.Question: "Question", "": "Confused",
	}[item.Reason]
	if item.Urgency == nil {
		return "Not scored, so it may be urgent: " + inert(item.Unscored, 100)
	}
	return fmt.Sprintf("%s, urgency %.1f of 7", words, item.Urgency.Rating)
}

// notes explain a message that comes late, and a silence that will follow it.
func (d *desk) notes() (notes []string) {
	switch policy.Reason(d.state.Sealed.Held) {
	case policy.Capped, policy.Paced:
		notes = append(notes, fmt.Sprintf("A summary of what waited to keep within %s an hour.", report.Count(d.policy.MaxPerHour, "message")))
	case policy.Quiet:
		notes = append(notes, "Held during quiet hours.")
	}
	now := d.now()
	if until := d.policy.CappedUntil(d.policy.Sent(d.state, policy.Kind(d.state.Sealed.Kind), now), now); until.After(now) {
		notes = append(notes, "This message reaches the hourly cap. Later posts will be summarised at "+until.In(d.policy.Zone).Format("15:04 MST")+".")
	}
	return notes
}

// Test is the message with which a person tries a channel.
func Test(links Links, now time.Time) *v1.Alert {
	return &v1.Alert{
		Id: "msg_" + rand.Text(), Kind: string(policy.Test), Title: "Handraise: test message", CreatedAt: timestamppb.New(now),
		Notes: []string{"This channel works. No post needs you."}, QueueUrl: links.home() + "/",
	}
}
