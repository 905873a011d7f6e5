package alert_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/course"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func TestOnlyTheGravestPostsPageAtOnceAndOtherUrgentOnesWhenLeftTooLong(t *testing.T) {
	f := start(t, "escalate_after: off")
	f.post("blocked", "blocked")
	f.post("distress", "distress")
	f.rated("top", 6.8)
	f.rated("mild", 4.2)
	f.rated("answered", 4.2)
	f.post("foreign", "unreadable")
	f.post("plain", "question")
	f.post("staff", "blocked", func(p *v1.Post) { p.Author.Role = course.Staff })
	f.wait(29 * time.Second)
	require.Empty(t, f.chat.got)
	f.wait(time.Second)
	require.Equal(t, []string{"distress [distress]", "page [blocked top]"}, f.chat.lines())

	f.answer("answered")
	f.wait(8*time.Hour - time.Second)
	require.Len(t, f.chat.got, 2)
	f.wait(30 * day)
	require.Equal(t, []string{"reminder [foreign mild]"}, f.chat.lines()[2:])
	require.Equal(t, "Not scored, so it may be urgent: it is unreadable", f.chat.last().Posts[1].Why)
	require.Equal(t, f.chat.lines(), f.topic.lines())
	require.Empty(t, f.lead.got)
}

func TestAMessageSaysWhatWhereWhyAndHowLong(t *testing.T) {
	f := start(t, "")
	f.post("p", "blocked on the quiz page", func(p *v1.Post) { p.Category, p.CreatedAt = "Week 2", timestamppb.New(f.Now.Add(-time.Minute)) })
	f.wait(time.Minute)
	a := f.mail.last()
	require.Equal(t, []string{"a/b+{c}: 1 urgent post from a blocked learner", dashboard + "queue"}, []string{a.Title, a.QueueUrl})
	p := a.Posts[0]
	require.Equal(t, []any{"blocked on the quiz page", "Blocked, urgency 1.5 of 7", "Week 2", "Ngozi", int32(90), "https://forum.example/p/p"},
		[]any{p.Text, p.Why, p.Category, p.Author, p.WaitedSeconds, p.Url})
}

func TestTheWaitGroupsRepeatsAndDropsWhatWasSettledMeanwhile(t *testing.T) {
	f := start(t, "burst: off")
	for _, id := range []string{"answered", "resolved", "deleted", "forgotten", "triaged", "snoozed", "other"} {
		f.post(id, "blocked about "+id)
	}
	f.wait(10 * time.Second)
	for _, id := range []string{"q1", "q2", "q3"} {
		f.post(id, "blocked urgent about login")
	}
	f.answer("answered")
	f.post("resolved", "blocked about resolved", f.edit(10*time.Second), func(p *v1.Post) { p.Resolved = true })
	f.Send(&v1.Post{Id: "deleted", Deleted: true})
	_, err := f.Forget(t.Context(), "u-forgotten")
	require.NoError(t, err)
	f.triage("triaged", course.Action{State: course.Resolved})
	f.triage("snoozed", course.Action{State: course.Snoozed, Until: f.Now.Add(day)})
	f.wait(20 * time.Second)
	require.Equal(t, []string{"page [other q1 q2 q3]"}, f.chat.lines())
	require.Len(t, f.chat.last().Posts, 2)
	require.EqualValues(t, 2, f.chat.last().Posts[0].Repeats)

	f.post("quick", "blocked")
	f.wait(time.Second)
	f.answer("quick")
	f.wait(time.Hour)
	require.Len(t, f.chat.got, 1, "a message with nothing left is not sent")
}

func (f *fixture) snooze(id string, d time.Duration) {
	f.triage(id, course.Action{State: course.Snoozed, Until: f.Now.Add(d)})
}

func TestAPostSnoozedBeforeItsAlertGetsItOnReturningAndThenItsFullTimeToBeAnswered(t *testing.T) {
	f := start(t, "{escalate_after: 2h, escalate_to: [lead]}")
	began := f.Now
	f.post("sad", "distress")
	f.post("answered", "blocked")
	f.wait(10 * time.Second)
	f.snooze("sad", 5*time.Hour)
	f.snooze("answered", 5*time.Hour)
	f.wait(time.Hour)
	f.answer("answered")
	f.post("meanwhile", "distress")
	f.wait(time.Minute)
	f.answer("meanwhile")
	f.restart(f.store)
	f.wait(30 * day)
	require.Equal(t, []string{"distress [meanwhile]", "distress [sad]"}, f.chat.lines())
	require.Equal(t, f.chat.lines(), f.mail.lines())
	require.Equal(t, []string{"escalation [sad]"}, f.lead.lines())
	require.Equal(t, 5*time.Hour+40*time.Second, f.chat.tried[1].Sub(began))
	require.Equal(t, 2*time.Hour, f.lead.tried[0].Sub(f.chat.tried[1]))
}

func TestASnoozeThatIsUndoneHoldsUpAnAlertForMinutesAndRepeatsNone(t *testing.T) {
	f := start(t, "{quiet_hours: 09:00-10:00, time_zone: UTC, escalate_after: off}")
	f.post("p", "blocked")
	f.wait(time.Minute)
	f.snooze("p", 7*day)
	f.wait(2 * time.Hour)
	require.Empty(t, f.chat.got)
	f.triage("p", course.Action{Undo: true})
	f.wait(11 * time.Minute)
	require.Equal(t, []string{"page [p]"}, f.chat.lines())
	f.wait(30 * day)
	require.Equal(t, []string{"page [p]"}, f.topic.lines(), "the topic had it before the snooze")
	require.Len(t, f.chat.got, 1)
}

func TestAPostSnoozedBeforeTheRoleSawItIsNotForgotten(t *testing.T) {
	f := start(t, "")
	f.post("grave", "blocked")
	f.post("plain", "question")
	f.snooze("grave", time.Hour)
	f.snooze("plain", time.Hour)
	f.wait(time.Hour)
	require.Empty(t, f.chat.got)
	f.wait(time.Minute)
	require.Equal(t, []string{"reminder [grave]"}, f.chat.lines())
}

func TestAnEditPagesAgainOnlyWhenItIsGraver(t *testing.T) {
	f := start(t, "escalate_after: off")
	for i, body := range []string{"question", "blocked", "blocked, with a typo mended", "urgent", "blocked again", "distress", "distress still"} {
		f.post("p", body, f.edit(time.Duration(i)*time.Hour))
		f.wait(time.Hour)
	}
	f.wait(30 * day)
	f.post("p", "distress, long after", f.edit(30*day+7*time.Hour))
	f.wait(30 * day)
	require.Equal(t, []string{"page [p]", "distress [p]"}, f.chat.lines())
}

func TestARedeliveredPostPagesOnce(t *testing.T) {
	f := start(t, "")
	labeled := f.Preprocess(f.draft("p", "blocked"))
	for range 3 {
		f.Deliver(labeled...)
		f.wait(time.Minute)
	}
	require.Equal(t, []string{"page [p]"}, f.chat.lines())
}

func TestHistoryPagesNobodyInAnyWay(t *testing.T) {
	f := start(t, `{digest: "08:00", escalate_to: [lead]}`)
	f.teach("kurtosis")
	for i := range 20 {
		for j, body := range []string{"blocked confused about kurtosis", "distress", "urgent", "unreadable"} {
			f.post(fmt.Sprint("imported", i, j), body, backfill)
			f.post(fmt.Sprint("old", i, j), body, func(p *v1.Post) { p.CreatedAt = timestamppb.New(f.Now.Add(-90 * day)) })
		}
	}
	for _, body := range []string{"blocked, edited", "blocked, edited twice"} {
		f.wait(time.Hour)
		f.post("old0 0", body, f.edit(90*day))
	}
	f.wait(10 * day)
	f.restart(f.store)
	f.wait(10 * day)
	require.Empty(t, f.topic.got)

	f.post("old0 0", "distress", f.edit(110*day))
	f.wait(time.Minute)
	require.Equal(t, []string{"distress [old0 0]"}, f.chat.lines(), "what a learner adds today is not history")
}

func TestRemindersShareOneMessageAPeriodAndSkipWhatAPeerAnswered(t *testing.T) {
	f := start(t, "overdue: 4h")
	for i := range 5 {
		f.rated(fmt.Sprint(i), 4.5)
		f.wait(time.Hour - time.Minute)
	}
	f.post("peer", "explains", func(p *v1.Post) { p.Parent = "2" })
	f.wait(30 * day)
	require.Equal(t, []string{"reminder [0]", "reminder [1 3 4]"}, f.chat.lines())
	require.Equal(t, 4*time.Hour, f.chat.tried[1].Sub(f.chat.tried[0]))
}

func TestAPostThatStaysUnansweredIsEscalatedOnce(t *testing.T) {
	f := start(t, "{escalate_after: 2h, escalate_to: [lead], overdue: 4h}")
	began := f.Now
	f.post("ignored", "blocked")
	f.post("answered", "blocked")
	f.post("snoozed", "blocked")
	f.rated("mild", 4.5)
	f.wait(time.Hour)
	f.answer("answered")
	f.triage("snoozed", course.Action{State: course.Snoozed, Until: began.Add(5 * time.Hour)})
	f.wait(30 * day)
	require.Equal(t, []string{"escalation [ignored]", "escalation [snoozed]", "escalation [mild]"}, f.lead.lines())
	for i, hours := range []time.Duration{2, 5, 10} {
		require.Equal(t, hours*time.Hour+30*time.Second, f.lead.tried[i].Sub(began))
	}
	require.Equal(t, []string{"page [answered ignored snoozed]", "reminder [mild]"}, f.chat.lines())
}

func TestWithNobodyToEscalateToTheSameChannelIsReminded(t *testing.T) {
	f := start(t, "")
	f.post("p", "blocked")
	f.wait(30 * day)
	require.Equal(t, []string{"page [p]", "reminder [p]"}, f.chat.lines())
	require.Equal(t, day, f.chat.tried[1].Sub(f.chat.tried[0]))
}

func TestQuietHoursHoldAllButDistressInTheCoursesZone(t *testing.T) {
	f := start(t, "{quiet_hours: 22:00-07:00, time_zone: Pacific/Auckland, escalate_after: 1h, escalate_to: [lead]}")
	f.wait(2 * time.Hour) // 23:00 in Auckland.
	f.post("b", "blocked")
	f.post("d", "distress")
	f.wait(time.Minute)
	f.answer("d")
	require.Equal(t, []string{"distress [d]"}, f.chat.lines())
	require.Len(t, f.topic.got, 2, "programs do not sleep")
	f.wait(day)
	require.Equal(t, "page [b]", f.chat.lines()[1])
	require.Equal(t, "19:00", f.chat.tried[1].UTC().Format("15:04"))
	require.Equal(t, []string{"Held during quiet hours."}, f.chat.got[1].Notes)
	require.Equal(t, "20:00", f.lead.tried[0].UTC().Format("15:04"), "staff get their hour after they wake")
}

func TestTheCapSummarisesTheOverflowAndDropsNothing(t *testing.T) {
	f := start(t, "{group_wait: 0, max_per_hour: 2, burst: off}")
	for i := range 6 {
		f.post(fmt.Sprint(i), "blocked")
		f.wait(time.Minute)
	}
	require.Equal(t, []string{"page [0]", "page [1]"}, f.chat.lines())
	require.Equal(t, []string{"This message reaches the hourly cap. Later posts will be summarised at 10:00 UTC."}, f.chat.last().Notes)
	f.wait(54 * time.Minute)
	require.Equal(t, "page [2 3 4 5]", f.chat.lines()[2])
	require.Contains(t, f.chat.last().Notes, "A summary of what waited to keep within 2 messages an hour.")
}

func TestFiveHundredUrgentPostsInAMinuteMakeAHandfulOfMessages(t *testing.T) {
	for settings, most := range map[string]int{"": 3, "group_wait: 0": 10} {
		f := start(t, settings)
		for i := range 500 {
			f.post(fmt.Sprint(i), fmt.Sprint("blocked about page", i%7))
			f.wait(120 * time.Millisecond)
		}
		f.wait(15 * time.Minute)
		paged, pages := map[string]bool{}, 0
		for _, a := range f.chat.got {
			if a.Kind == "page" {
				pages++
				for _, id := range a.PostIds {
					require.False(t, paged[id])
					paged[id] = true
				}
			}
		}
		require.Len(t, paged, 500)
		require.LessOrEqual(t, pages, most)
		require.Len(t, f.chat.got, pages+1, "and one burst")
	}
}

func TestRoutesChooseChannelsAndHideNoDistress(t *testing.T) {
	f := start(t, "routes: [{topics: [Technical], notify: [lead]}, {categories: [exams], min_urgency: 6.5, notify: [lead, mail]}, {courses: [bio*], notify: [lead]}]")
	technical := func(p *v1.LabeledPost) { p.Topic.Name = "technical" }
	exams := func(p *v1.Post) { p.Category = "Exams" }
	f.labelled(f.draft("fault", "blocked"), technical)
	f.labelled(f.draft("despair", "distress"), technical)
	f.rated("exam", 6.9, exams)
	f.post("lesser", "blocked", exams)
	f.wait(time.Minute)
	require.Equal(t, []string{"distress [despair]", "page [exam fault]"}, f.lead.lines())
	require.Equal(t, []string{"distress [despair]", "page [exam lesser]"}, f.mail.lines())
	require.Equal(t, []string{"distress [despair]", "page [lesser]"}, f.chat.lines())
}

func TestAboutTenADayIsAboutTenWhateverTheVolume(t *testing.T) {
	for _, perDay := range []int{20, 80} {
		f := start(t, `{sensitivity: about ten a day, digest: "08:00"}`)
		const days = 8
		for i := range days * perDay {
			f.rated(fmt.Sprint(i), 4+3*float64(i*7919%1009)/1009)
			f.wait(day / time.Duration(perDay))
		}
		require.InDelta(t, 10, float64(len(f.chat.got))/days, 2.5)

		f.wait(3 * day)
		told := map[string]bool{}
		for _, a := range f.chat.got {
			for _, id := range a.PostIds {
				told[id] = true
			}
		}
		require.Len(t, told, days*perDay, "the others come in reminders")
	}
}
