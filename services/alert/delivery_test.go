package alert_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/alert"
)

var (
	errDown   = &channel.Failure{Problem: "the service failed"}
	errGone   = &channel.Failure{Problem: "the webhook was removed", Gone: true}
	errKilled = errors.New("killed")
)

func TestADeadChannelBacksOffDelaysNoOtherAndReturnsWithoutAFlood(t *testing.T) {
	f := start(t, "{group_wait: 0, burst: off}")
	ids := map[string]bool{}
	f.chat.answer = func(a *v1.Alert) error {
		ids[a.Id] = true
		return errDown
	}
	f.Send(f.draft("first", "blocked"), f.draft("answered", "blocked"))
	for i := range 3 {
		f.wait(10 * time.Minute)
		f.post(fmt.Sprint(i), "blocked")
	}
	f.wait(0)
	require.Len(t, f.mail.got, 4)
	require.InDelta(t, 1, f.chat.tried[1].Sub(f.chat.tried[0]).Seconds(), 0.21)
	require.InDelta(t, 8, f.chat.tried[4].Sub(f.chat.tried[3]).Seconds(), 1.7)
	require.InDelta(t, 50, f.chat.tried[20].Sub(f.chat.tried[19]).Seconds(), 10.1)
	h := f.health("chat")
	require.Equal(t, []any{"the service failed", 1, true}, []any{h.Error, h.Pending, h.LastSuccess.IsZero()})

	f.answer("answered")
	f.chat.answer = nil
	f.restart(f.store)
	f.wait(0)
	require.Equal(t, []string{"page [first]", "page [0 1 2]"}, f.chat.lines())
	require.Equal(t, map[string]bool{f.chat.got[0].Id: true}, ids)
	h = f.health("chat")
	require.Equal(t, []any{"", 0, true}, []any{h.Error, h.Pending, h.LastSuccess.Equal(f.Now)})
}

func TestRetryAfterBindsEveryCourseAndOutlastsARestart(t *testing.T) {
	f := start(t, "group_wait: 0")
	f.chat.answer = func(*v1.Alert) error { return &channel.Failure{Problem: "slow down", RetryAfter: 10 * time.Minute} }
	f.post("p", "blocked")
	f.wait(time.Second)
	f.chat.answer = nil
	f.Course = f.Courses.Course("other")
	f.post("q", "blocked")
	f.restart(f.store)
	f.wait(10*time.Minute - time.Second)
	require.Len(t, f.chat.tried, 1)
	require.Equal(t, []string{"a/b+{c}", "other"}, f.health("chat").Waiting)
	f.wait(time.Second)
	require.ElementsMatch(t, []string{"page [p]", "page [q]"}, f.chat.lines())
}

func TestARemovedWebhookIsLeftAloneUntilARestartAndLosesNothing(t *testing.T) {
	f := start(t, "escalate_after: off")
	f.chat.answer = func(*v1.Alert) error { return errGone }
	for _, id := range []string{"p", "q"} {
		f.post(id, "blocked")
		f.wait(day)
		require.NoError(t, f.role.Sweep(t.Context()))
	}
	f.wait(day)
	require.Len(t, f.chat.tried, 1)
	f.chat.answer = nil
	f.restart(f.store)
	f.wait(0)
	require.Equal(t, []string{"page [p]", "page [q]"}, f.chat.lines())
}

func TestARefusedMessageGoesAgainWithoutItsDetails(t *testing.T) {
	f := start(t, "")
	f.chat.answer = func(a *v1.Alert) error {
		if len(a.Posts) > 0 {
			return &channel.Failure{Problem: "refused", Refused: true}
		}
		return nil
	}
	f.post("p", "blocked")
	f.wait(time.Minute)
	require.Equal(t, []string{"page [p]"}, f.chat.lines())
	require.Contains(t, f.chat.last().Notes[0], "details are in the queue")
}

func TestOneCoursesUndeliverableMessageHoldsUpNoOtherCourse(t *testing.T) {
	f := start(t, "")
	f.chat.answer = func(a *v1.Alert) error { return map[string]error{"a/b+{c}": errDown}[a.Course] }
	f.post("p", "blocked")
	f.wait(time.Hour)
	f.Course = f.Courses.Course("other")
	f.post("q", "blocked")
	f.wait(2 * time.Minute)
	require.Equal(t, []string{"page [q]"}, f.chat.lines())
}

// mortal is a copy of the role that dies at one of its commits, and commits nothing after.
func (f *fixture) mortal(commits int) *alert.Role {
	var mu sync.Mutex
	commits++ // Opening the courses may take one.
	s := watched{f.store, func(string, *store.Change) error {
		mu.Lock()
		defer mu.Unlock()
		if commits--; commits < 0 {
			return errKilled
		}
		return nil
	}}
	courses, err := course.Open(f.t.Context(), s, stream.Writer{}, func() time.Time { return f.Now })
	require.NoError(f.t, err)
	return alert.New(f.options(s, courses))
}

func TestAKillAtAnyCommitLosesNothingAndRepeatsOnlyAnUnrecordedMessage(t *testing.T) {
	repeated := 0
	for commits := 0; ; commits++ {
		f := start(t, "{escalate_after: 1m, escalate_to: [lead]}")
		f.post("p", "blocked")
		end := f.Now.Add(2*time.Minute + agenda.Takeover)
		err := f.mortal(commits).Advance(t.Context(), end, func(t time.Time) { f.Now = t })
		unrecorded := map[*inbox]bool{}
		for _, i := range []*inbox{f.chat, f.mail, f.lead, f.topic} {
			unrecorded[i] = len(i.tried) > 0 && i.tried[len(i.tried)-1].Equal(f.Now)
		}
		f.wait(end.Sub(f.Now)) // The other copy takes over, with no sweep and no restart.
		for i, want := range map[*inbox][]string{f.chat: {"page [p]"}, f.mail: {"page [p]"}, f.lead: {"escalation [p]"}, f.topic: {"page [p]", "escalation [p]"}} {
			sent := len(i.got)
			i.got = slices.CompactFunc(i.got, func(a, b *v1.Alert) bool { return a.Id == b.Id })
			require.Equal(t, want, i.lines(), "killed after %d commits", commits)
			if sent > len(want) {
				require.True(t, unrecorded[i] && sent == len(want)+1)
				repeated++
			}
		}
		if err == nil {
			break
		}
		require.ErrorIs(t, err, errKilled)
	}
	require.Equal(t, 5, repeated, "each of the five messages has one commit at which a kill repeats it")
}

func copiesSendEachPostOnce(t *testing.T, s store.Store) {
	f := startOn(t, s, "stats", "{group_wait: 0, max_per_hour: off, burst: off}")
	ctx, stop := context.WithCancel(t.Context())
	var copies sync.WaitGroup
	defer copies.Wait()
	defer stop()
	f.Now = time.Now()
	for range 3 {
		o := f.options(s, f.Courses)
		o.Now, o.Env.FailFast = time.Now, false
		copies.Go(func() { alert.New(o).Run(ctx) })
	}
	const posts = 300
	for i := 0; i < posts; i += 3 {
		f.Course = f.Courses.Course(fmt.Sprint("course", i%5))
		f.Send(f.draft(fmt.Sprint(i), "blocked"), f.draft(fmt.Sprint(i+1), "blocked"), f.draft(fmt.Sprint(i+2), "distress"))
		if i%15 == 0 {
			<-time.After(100 * time.Millisecond) // The next posts arrive as the copies look for work.
		}
	}
	paged := func() (ids []string) {
		f.chat.mu.Lock()
		defer f.chat.mu.Unlock()
		for _, a := range f.chat.got {
			ids = append(ids, a.PostIds...)
		}
		return slices.Sorted(slices.Values(ids))
	}
	require.Eventually(t, func() bool { return len(slices.Compact(paged())) == posts }, time.Minute, 20*time.Millisecond)
	stop()
	copies.Wait()
	require.Len(t, paged(), posts)
}

// The clock moves only while every copy waits, so no lease runs out because the machine is busy.
func TestSeveralCopiesSendEachPostOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { copiesSendEachPostOnce(t, embedded(t)) })
}

func TestWhateverHappensEveryOpenGravePostIsPagedOnceWithinTheCap(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		limit := rapid.IntRange(1, 12).Draw(r, "cap")
		f := startOn(r, embedded(t), "stats", fmt.Sprintf("{burst: off, max_per_hour: %d, group_wait: %ds, time_zone: Asia/Kolkata, quiet_hours: %s}",
			limit, rapid.IntRange(0, 60).Draw(r, "wait"), rapid.SampledFrom([]string{"off", "15:00-16:00"}).Draw(r, "quiet")))
		open := map[string]bool{}
		for i, event := range rapid.SliceOfN(rapid.IntRange(0, 7), 1, 30).Draw(r, "events") {
			switch id := fmt.Sprint(i); event {
			case 0:
				f.chat.answer = func(*v1.Alert) error { return &channel.Failure{RetryAfter: 5 * time.Minute} }
			case 1:
				f.chat.answer = nil
			case 2:
				f.answer(fmt.Sprint(i - 1))
				delete(open, fmt.Sprint(i-1))
			case 3:
				f.restart(f.store)
			default:
				f.post(id, map[bool]string{true: "distress", false: "blocked"}[event == 4])
				open[id] = true
			}
			f.wait(time.Duration(rapid.IntRange(0, 400).Draw(r, "seconds")) * time.Second)
		}
		f.chat.answer = nil
		f.wait(12 * time.Hour)
		var sent []time.Time
		paged := map[string]bool{}
		for _, a := range f.chat.got {
			sent = append(sent, a.CreatedAt.AsTime())
			for _, id := range a.PostIds {
				require.False(r, paged[id])
				paged[id] = true
			}
		}
		require.Subset(r, slices.Collect(maps.Keys(paged)), slices.Collect(maps.Keys(open)))
		for i := limit; i < len(sent); i++ {
			require.GreaterOrEqual(r, sent[i].Sub(sent[i-limit]), time.Hour)
		}
	})
}
