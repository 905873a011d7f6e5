package forumtest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum/poll"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// threads fills several pages.
const threads = 4 * PageSize

// Contract runs the suite against a platform.
func Contract(t *testing.T, p Platform) {
	for name, test := range map[string]func(*World){
		"the first run publishes every post once, quietly":         backfills,
		"a post made during the backfill does not wait for it":     overtakesBackfill,
		"a kill in the middle of the backfill loses nothing":       survivesKill,
		"nothing counts as seen until it is durable":               waitsForBus,
		"a quiet poll costs two requests and rewrites no thread":   staysQuiet,
		"new posts behind pinned threads are found in one poll":    findsNews,
		"edits, answers, deletions and restorations are found":     findsChanges,
		"a failed or partial listing deletes nothing":              distrustsListings,
		"only the platform's own word deletes a thread":            distrustsNotFound,
		"one failing thread holds up no other":                     isolatesThreads,
		"throttling is waited out":                                 obeysThrottling,
		"an expired token is renewed or reported":                  outlivesToken,
		"a redirect to another host is refused":                    refusesRedirect,
		"two workers poll as one, and either can take over":        sharesLease,
		"any run of changes, outages and kills ends in a mirror":   converges,
		"a probe says what is wrong with a credential or a course": probes,
	} {
		t.Run(name, func(t *testing.T) {
			p.Run(t, func(w *World) {
				w.Fill(threads)
				test(w)
			})
		})
	}
}

// Settle starts a worker, and waits until it has published the history.
func (w *World) Settle() Worker {
	worker := w.Start()
	w.Pass(Interval + time.Second)
	w.RequireMirrored()
	w.Published()
	w.Sent()
	return worker
}

func (w *World) ask() (p *Post) {
	w.Do(func() { p = w.Ask(time.Now()) })
	return p
}

func (w *World) intercept(answer func(http.ResponseWriter, *http.Request) bool) {
	w.Do(func() { w.Intercept = answer })
}

func backfills(w *World) {
	w.Do(func() {
		w.Ask(time.Now().Add(-time.Minute)).Anonymous = true
		long := w.Ask(time.Now().Add(-time.Minute))
		for range 45 {
			w.Answer(long, long.Created)
		}
		for range PageSize + 1 {
			w.Answer(long.Thread.Posts[1], long.Created)
		}
		w.Answer(long, long.Created).Private = true
		w.Answer(long, long.Created).Accepted = true
	})
	w.Start()
	w.Pass(2 * Review)
	w.RequireMirrored()
	published, health := w.Published(), w.Health()
	require.Len(w.T, published, 3*threads+54)
	for _, p := range published {
		require.True(w.T, p.Backfill, p.Id)
	}
	require.EqualValues(w.T, len(published), health.Posts)
	require.False(w.T, health.Backfilling)
	require.Empty(w.T, health.Error)
	require.Empty(w.T, health.Notes)
}

func overtakesBackfill(w *World) {
	w.Settings.RequestsPerMinute, w.Settings.Interval = 10, 20*time.Second
	w.Fill(2 * threads)
	w.Start()
	w.Pass(40 * time.Second)
	asked := w.ask()
	for w.Latest(asked) == nil {
		w.Pass(time.Second)
	}
	require.False(w.T, w.Latest(asked).Backfill)
	require.True(w.T, w.Health().Backfilling)
	require.Less(w.T, len(w.Published()), 3*3*threads)
}

func survivesKill(w *World) {
	w.Settings.RequestsPerMinute = 5
	first, batches := w.Start(), 0
	w.Settings.RequestsPerMinute = 6000
	killed := make(chan struct{})
	// The kill falls after posts are durable and before the cursor says so.
	w.OnPublish(func([]*v1.Post) error {
		if batches++; batches == threads*2/3 {
			first.Kill()
			close(killed)
		}
		return nil
	})
	<-killed
	first.Stop()
	require.Less(w.T, len(w.Published()), 3*threads)
	w.Do(func() { w.Answer(w.Threads[threads-1].Opener(), time.Now()) })
	w.Start()
	w.Pass(2 * Review)
	w.RequireMirrored()
	require.Less(w.T, len(w.Published()), 2*threads, "the backfill goes on from where it was")
	require.EqualValues(w.T, 3*threads+1, w.Health().Posts)
}

func waitsForBus(w *World) {
	w.Settle()
	w.OnPublish(func([]*v1.Post) error { return errors.New("the bus is down") })
	asked := w.ask()
	w.Pass(2 * Interval)
	require.Nil(w.T, w.Latest(asked))
	require.Contains(w.T, w.Health().Error, "bus")
	w.OnPublish(nil)
	w.Pass(4 * Interval)
	w.RequireMirrored()
	require.Empty(w.T, w.Health().Error)
}

func staysQuiet(w *World) {
	w.Do(func() {
		for _, thread := range w.Threads[:3] {
			thread.Pinned = false
		}
	})
	w.Settle()
	w.Pass(Interval)
	w.Sent()
	clear(w.written)
	const polls = 5
	w.Pass(polls * Interval)
	require.InDelta(w.T, 1.5*polls, w.Sent(), 0.5*polls)
	require.Empty(w.T, w.Published())
	require.Len(w.T, w.written, 3, "only the lease, the cursor and the health")
}

func findsNews(w *World) {
	w.Settle()
	var news []*Post
	w.Do(func() {
		for range 2*PageSize + 1 {
			news = append(news, w.Ask(time.Now()))
		}
		if !w.Platform.OrdersByCreation {
			news = append(news, w.Answer(w.Threads[PageSize+2].Opener(), time.Now()))
		}
		news = append(news, w.Answer(w.Threads[0].Posts[1], time.Now()))
	})
	w.Pass(Interval)
	w.RequireMirrored()
	require.Len(w.T, w.Published(), len(news))
	for _, p := range news {
		require.False(w.T, w.Latest(p).Backfill)
	}
}

func findsChanges(w *World) {
	w.Settle()
	old := w.Threads[PageSize+1:]
	edited, undated, removed := old[0].Posts[2], old[1].Opener(), old[2].Posts[2]
	w.Do(func() {
		edited.Body, edited.Updated = "The residual plot is still blank.", time.Now().UTC().Truncate(time.Second)
		undated.Body = "No residual plot loads at all."
		removed.Deleted, old[3].Deleted, old[4].Posts[1].Accepted = true, true, true
		w.Answer(old[5].Opener(), time.Now())
	})
	w.Pass(3 * Review)
	w.RequireMirrored()
	require.True(w.T, w.Latest(removed).Deleted)
	require.True(w.T, w.Latest(old[3].Opener()).Deleted)
	require.False(w.T, w.Latest(edited).Backfill)
	require.Equal(w.T, w.Platform.Accepts, w.Latest(old[4].Opener()).Resolved)

	w.Do(func() { removed.Deleted, old[3].Deleted, old[4].Posts[1].Accepted = false, false, false })
	w.Pass(3 * Review)
	w.RequireMirrored()
	require.False(w.T, w.Latest(old[4].Opener()).Resolved)
}

func distrustsListings(w *World) {
	w.Settle()
	answer := func(status int, body string) func(http.ResponseWriter, *http.Request) bool {
		return func(rw http.ResponseWriter, _ *http.Request) bool {
			rw.WriteHeader(status)
			_, _ = io.WriteString(rw, body) // The test fails if this does.
			return true
		}
	}
	for _, fault := range []func(http.ResponseWriter, *http.Request) bool{
		answer(http.StatusNotFound, `{}`), answer(http.StatusBadGateway, ``), answer(http.StatusOK, `<html>Sign in</html>`),
		answer(http.StatusOK, `{"errors": ["a-secret"]}`), answer(http.StatusOK, `{"results": [{"id": 1`),
	} {
		w.intercept(fault)
		w.Pass(Review + Interval)
		require.NotEmpty(w.T, w.Health().Error)
		w.intercept(nil)
		for w.Health().Error != "" {
			w.Pass(Interval)
		}
	}
	w.Do(func() {
		for _, thread := range w.Threads[1 : threads-2] {
			thread.Omitted = true
		}
	})
	w.Pass(2 * Review)
	require.Empty(w.T, w.Published())
	require.Empty(w.T, w.Health().Error)
}

func distrustsNotFound(w *World) {
	w.Settle()
	thread := w.Threads[threads-1]
	for _, page := range []string{`<html>Not found</html>`, `{"code": 404, "message": "no route"}`, ``} {
		w.intercept(func(rw http.ResponseWriter, r *http.Request) bool {
			asked := w.AsksFor(r, thread)
			if asked {
				http.Error(rw, page, http.StatusNotFound)
			}
			return asked
		})
		w.Do(func() { thread.Omitted = true })
		w.Pass(7 * Review)
		require.Empty(w.T, w.Published(), page)
		require.Empty(w.T, w.Health().Error)
		require.Contains(w.T, fmt.Sprint(w.Health().Notes), "not taken for a deletion")
	}
	w.intercept(nil)
	w.Do(func() { thread.Deleted = true })
	w.Pass(8 * Review)
	w.RequireMirrored()
	require.Empty(w.T, w.Health().Notes)
}

func isolatesThreads(w *World) {
	w.Settle()
	failing := w.Threads[threads-1]
	w.Do(func() {
		w.Answer(failing.Opener(), time.Now())
		w.Answer(failing.Opener(), time.Now())
		failing.Failing, failing.Posts[2].Deleted = true, true
	})
	asked := w.ask()
	w.Pass(3 * Interval)
	require.NotNil(w.T, w.Latest(asked))
	require.Contains(w.T, w.Health().Error, "1 thread could not be read")
	require.False(w.T, w.Latest(failing.Posts[1]).Deleted)
	w.Do(func() { failing.Failing = false })
	w.Pass(Review)
	w.RequireMirrored()
	require.Empty(w.T, w.Health().Error)
}

func obeysThrottling(w *World) {
	w.Settle()
	throttled := 0
	w.intercept(func(rw http.ResponseWriter, _ *http.Request) bool {
		throttled++
		w.Platform.Throttle(rw)
		return true
	})
	w.ask()
	const span = 2 * time.Minute
	w.Pass(span)
	w.intercept(nil)
	require.LessOrEqual(w.T, throttled, int(span/(10*time.Second)))
	require.Contains(w.T, w.Health().Error, "pause")
	w.Pass(Review)
	w.RequireMirrored()
}

func outlivesToken(w *World) {
	w.Settle()
	w.Do(func() { w.Token = "another-secret" })
	asked := w.ask()
	w.Pass(Interval)
	if w.Settings.ClientID != "" {
		require.Equal(w.T, 2, w.Grants)
	} else {
		require.Nil(w.T, w.Latest(asked))
		require.Contains(w.T, w.Health().Error, "token")
		w.Do(func() { w.Token = Token })
		w.Pass(2 * Interval)
	}
	w.RequireMirrored()
	require.Empty(w.T, w.Health().Error)
}

func refusesRedirect(w *World) {
	w.intercept(func(rw http.ResponseWriter, r *http.Request) bool {
		http.Redirect(rw, r, w.Elsewhere+"/moved?key=a-secret", http.StatusTemporaryRedirect)
		return true
	})
	w.Start()
	w.Pass(Interval)
	require.Contains(w.T, w.Health().Error, "redirects to "+w.Elsewhere)
}

func sharesLease(w *World) {
	first := w.Settle()
	w.Pass(3 * Interval)
	alone := w.Sent()
	w.Start()
	w.Pass(3 * Interval)
	require.LessOrEqual(w.T, w.Sent(), alone)
	first.Kill()
	w.ask()
	w.Pass(2 * Interval)
	w.RequireMirrored()
	require.Len(w.T, w.Published(), 1)
	require.LessOrEqual(w.T, w.Grants, 1, "workers share a token")
}

func converges(w *World) {
	random := rand.New(rand.NewPCG(2027, 1))
	worker := w.Start()
	for step := range 60 {
		w.Do(func() {
			thread := w.Threads[random.IntN(len(w.Threads))]
			standing := thread.Standing(nil)
			p := standing[random.IntN(len(standing))]
			switch random.IntN(7) {
			case 0:
				w.Ask(time.Now())
			case 1, 2:
				w.Answer(cmp.Or(p.Parent, p), time.Now())
			case 3:
				p.Body, p.Updated = fmt.Sprint("The residual plot, take ", step), time.Now().UTC().Truncate(time.Second)
			case 4:
				p.Deleted = p.Parent != nil && len(p.Replies()) == 0
			case 5:
				thread.Deleted = !thread.Deleted
			case 6:
				thread.Pinned = !thread.Pinned
			}
		})
		if step%13 == 0 {
			worker.Kill()
			worker = w.Start()
		}
		w.intercept(func(rw http.ResponseWriter, _ *http.Request) bool {
			down := step%9 == 0 && w.Requests%7 > 1
			if down {
				rw.WriteHeader(http.StatusBadGateway)
			}
			return down
		})
		w.Pass(time.Duration(random.IntN(9)) * time.Second)
	}
	w.Pass(4 * Review)
	w.RequireMirrored()
}

func probes(w *World) {
	found, notes, err := poll.Probe(w.T.Context(), w.Source().Forum)
	require.NoError(w.T, err)
	require.Contains(w.T, found, "read one")
	require.Empty(w.T, notes)

	right := w.Settings
	w.Settings.ForumCourse += "9"
	_, _, err = poll.Probe(w.T.Context(), w.Source().Forum)
	require.ErrorContains(w.T, err, "check forum_course")

	w.Settings = right
	if w.Settings.ClientID != "" {
		w.Settings.ClientSecret = "wrong-secret"
	} else {
		w.Settings.Token = "wrong-secret"
	}
	_, _, err = poll.Probe(w.T.Context(), w.Source().Forum)
	require.EqualError(w.T, err, w.Source().Client.BadCredential)
	require.Empty(w.T, w.Published())
}

// KeepsWhatItLosesSightOf checks that the platform's own "not found" deletes nothing once
// lost, which may answer any request, shows that the account no longer sees the whole course.
func (p Platform) KeepsWhatItLosesSightOf(t *testing.T, note string, lost func(http.ResponseWriter, *http.Request) bool) {
	p.Run(t, func(w *World) {
		w.Fill(threads)
		w.Settle()
		thread, asked := w.Threads[threads-2], false
		w.Do(func() { thread.Deleted = true })
		// Access is lost between the listing and the question about what it left out.
		w.intercept(func(rw http.ResponseWriter, r *http.Request) bool {
			asked = asked || w.AsksFor(r, thread)
			return asked && lost(rw, r)
		})
		w.Pass(2 * Review)
		require.Empty(w.T, w.Published())
		require.Contains(w.T, fmt.Sprint(w.Health().Notes), note)

		w.intercept(nil)
		w.Pass(10 * Review)
		w.RequireMirrored()
	})
}
