package web

import (
	"fmt"
	"net/http"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	"github.com/handraise/handraise/pkg/store"
)

// BenchmarkPages times every page, and the reports, on a course of 200,000 posts by 20,000 learners.
func BenchmarkPages(b *testing.B) {
	b.Run("embedded", func(b *testing.B) { benchmarkPages(b, embedded(b)) })
	for name, open := range otherStores() {
		b.Run(name, func(b *testing.B) { benchmarkPages(b, open(b)) })
	}
}

func benchmarkPages(b *testing.B, s store.Store) {
	w := newWorld(b, s)
	w.unchecked = true
	w.Fill(200_000, 20_000)
	timePages(b, w)
}

func timePages(b *testing.B, w *world) {
	v := w.owner()
	for i, e := range get[queueAnswer](v, here+"/queue?limit=150").Queue {
		action := []row{{"state": "resolved"}, {"assignee": "owner"}, {"labels": row{"negative": true}}}[i%3]
		action["posts"] = w.seen(e.ID)
		v.act(here+"/triage", action)
	}
	busiest := get[learnersAnswer](v, here+"/learners?q=%22learner+0%22").Learners[0].Learner
	common, rare, week := coursetest.LargeConcept(0), coursetest.LargeConcept(coursetest.LargeConcepts-1), "&from=2027-02-01&to=2027-02-08"
	for _, page := range [][2]string{
		{"queue", here + "/queue"},
		{"queue-all-courses", "/queue"},
		{"queue-second-page", here + "/queue?after=" + get[queueAnswer](v, here+"/queue?limit=25").Next},
		{"queue-backlog", here + "/queue?view=backlog"},
		{"queue-backlog-questions", here + "/queue?view=backlog&reason=question"},
		{"queue-mine", here + "/queue?assignee=(me)"},
		{"queue-search-no-match", here + "/queue?q=zebra"},
		{"queue-resolved", here + "/queue?view=resolved"},
		{"post", here + "/posts/p100001"},
		{"posts", here + "/posts"},
		{"posts-of-a-cell", here + "/posts?concept=" + common + week},
		{"posts-of-a-rare-cell", here + "/posts?kind=confused&concept=" + rare + week},
		{"posts-search-no-match", here + "/posts?q=zebra"},
		{"class", here + "/class"},
		{"concepts", here + "/concepts"},
		{"concept", here + "/concepts?concept=" + rare},
		{"learners", here + "/learners"},
		{"learners-search", here + "/learners?q=1234"},
		{"learner-busiest", here + "/learners/" + busiest},
		{"corrections", here + "/corrections"},
		{"setup", here + "/setup"},
		{"courses", "/courses"},
		{"people", "/people"},
		{"tokens", "/tokens"},
		{"audit", "/audit"},
	} {
		measure(b, w, page[0], func() error { return expect(http.StatusOK, v, page[1]) })
	}
	failure := func(_ any, err error) error { return err }
	measure(b, w, "course.Queue", func() error {
		return w.Queue(b.Context(), course.QueueQuery{Limit: apiListSize}, func(course.Entry) error { return nil })
	})
	measure(b, w, "course.Concepts", func() error { return failure(w.Concepts(b.Context())) })
	measure(b, w, "course.Diagnose", func() error { return failure(w.Diagnose(b.Context(), rare)) })
	measure(b, w, "course.Learners", func() error { return failure(w.Learners(b.Context())) })
	polling, now := v.with("If-None-Match", v.do(http.MethodGet, here+"/queue", "", "").Header().Get("ETag")), w.Now
	measure(b, w, "queue-unchanged", func() error {
		w.Now = now
		return expect(http.StatusNotModified, polling, here+"/queue")
	})
}

func expect(status int, v visitor, path string) error {
	if got := v.do(http.MethodGet, path, "", "").Code; got != status {
		return fmt.Errorf("%s answered %d", path, got)
	}
	return nil
}

// measure also reports this process's CPU time, which other work on the machine disturbs less.
func measure(b *testing.B, w *world, name string, read func() error) {
	used := func() time.Duration {
		var usage syscall.Rusage
		require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	b.Run(name, func(b *testing.B) {
		start := used()
		for b.Loop() {
			w.Now = w.Now.Add(time.Minute) // Nothing that was cached is still good.
			require.NoError(b, read())
		}
		b.ReportMetric((used()-start).Seconds()*1000/float64(b.N), "cpu-ms/op")
	})
}
