package alert_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/alert"
)

func TestAPreviewSendsWhatTheRoleSentWhenThePostsWereLive(t *testing.T) {
	f := start(t, `{digest: "08:00", escalate_to: [lead], escalate_after: 3h, burst: 3, jump: 3}`)
	f.teach("kurtosis")
	for i := range 60 {
		f.post(fmt.Sprint(i), []string{"blocked about login", "confused kurtosis", "distress", "unreadable", "question", "thanks"}[i%6])
		f.wait(time.Duration(1+i/20*90) * time.Minute)
		switch earlier := fmt.Sprint(i - 3); {
		case i > 3 && i%5 == 0:
			f.answer(earlier)
		case i > 3 && i%7 == 0:
			f.triage(earlier, course.Action{State: course.Resolved})
		}
		f.wait(time.Second)
	}
	f.post("last", "thanks")
	f.wait(day)
	f.post("undated", "blocked", backfill, func(p *v1.Post) { p.CreatedAt = nil })

	preview, err := alert.Replay(t.Context(), f.Course, f.book.For(f.Name), embedded(t))
	require.NoError(t, err)
	require.Equal(t, 1, preview.Undated)
	for _, kind := range []string{"page", "distress", "burst", "jump", "reminder", "digest"} {
		require.NotEmpty(t, only(kind, f.chat), kind)
	}
	require.Equal(t, f.chat.lines(), (&inbox{got: preview.Sent["chat"]}).lines())
	require.Equal(t, f.lead.lines(), (&inbox{got: preview.Sent["lead"]}).lines())
}

// BenchmarkRole gives the role nothing but posts that page, to three channels, a tenth of a second's worth at a time.
func BenchmarkRole(b *testing.B) {
	f := startOn(b, embedded(b), "stats", "{group_wait: 1s, max_per_hour: off}")
	const batch, courses = 500, 5
	sent := 0
	for b.Loop() {
		b.StopTimer()
		for c := range courses {
			posts := make([]*v1.Post, batch/courses)
			for i := range posts {
				sent++
				posts[i] = f.draft(fmt.Sprint(sent), fmt.Sprint("I am blocked and confused, and quiz 2 is due tonight. It is about page", sent%50))
			}
			f.Course = f.Courses.Course(fmt.Sprint("course", c))
			f.Send(posts...)
		}
		b.StartTimer()
		f.wait(100 * time.Millisecond)
	}
	b.ReportMetric(float64(sent)/b.Elapsed().Seconds(), "posts/s")
}
