package alerts

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	h "github.com/handraise/handraise/e2e/harness"
	"github.com/handraise/handraise/pkg/channel/channeltest"
)

const eager = "alerts: {group_wait: 0, max_per_hour: off, burst: off, digest: off}"

func TestADeadChannelDelaysNoOtherShowsItselfAndCatchesUpAfterARestart(t *testing.T) {
	t.Parallel()
	good, broken, hung := channeltest.New(t, "webhook"), channeltest.New(t, "webhook"), channeltest.New(t, "teams")
	broken.Fail(channeltest.Reply{Status: http.StatusInternalServerError, Body: "no route to " + broken.Settings.URL})
	hung.Before(func(r *http.Request, _ channeltest.Message) *channeltest.Reply {
		<-r.Context().Done()
		return &channeltest.Reply{Status: http.StatusGatewayTimeout}
	})
	d := configured(h.Embedded(t), channels{"good": good.Settings, "broken": broken.Settings, "hung": hung.Settings}, eager)
	server, token := d.Serve(), d.Token()
	for i := range 3 {
		server.Post(token, plea(i))
		h.Await(t, "the good channel has the post", func() bool { return len(paged(t, good)) > i })
		h.Await(t, "the others have sealed a message with the first post alone", func() bool { return broken.Requests() > 0 && hung.Requests() > 0 })
	}
	for series, want := range map[string]float64{`up{channel="broken"}`: 0, `pending_messages{channel="broken"}`: 1, `up{channel="good"}`: 1} {
		h.Await(t, fmt.Sprint(series, " is ", want), func() bool { return slices.Equal(server.Metric("handraise_channel_"+series), []float64{want}) })
	}
	failure := regexp.MustCompile(`broken +webhook +never +1 +the service failed \(HTTP 500\)`)
	h.Await(t, "the list of channels shows the failure", func() bool { return failure.MatchString(d.Run("alerts", "channels")) })
	require.NotContains(t, server.Log(), channeltest.Token)

	server.Kill()
	broken.Before(nil)
	hung.Before(nil)
	d.Serve("--roles", "alert")
	h.Await(t, "the others have caught up", func() bool { return len(paged(t, broken)) == 3 && len(hung.Messages()) == 2 })
	require.Len(t, broken.Messages(), 2, "the one that was sealed, and one for the rest")
}

func TestARateLimitIsWaitedOutAndLosesNothing(t *testing.T) {
	t.Parallel()
	slack, discord := channeltest.New(t, "slack"), channeltest.New(t, "discord")
	slack.Limit()
	discord.Limit()
	d := configured(h.Embedded(t), channels{"slack": slack.Settings, "discord": discord.Settings}, eager)
	var posts []h.Row
	for i := range 6 {
		posts = append(posts, plea(i, h.Row{"course": fmt.Sprint("course", i)}))
	}
	d.Serve().Post(d.Token(), posts...)
	h.Await(t, "every course is heard", func() bool { return len(slack.Messages()) == 6 && len(discord.Messages()) == 6 })
	require.LessOrEqual(t, slack.Requests(), 6+4, "an attempt after Retry-After is taken")
	require.LessOrEqual(t, discord.Requests(), 6+1)
}

func TestKilledWorkersLoseNoAlert(t *testing.T) {
	t.Parallel()
	killedWorkersLoseNoAlert(t, h.Embedded(t))
}

// killedWorkersLoseNoAlert kills one of two workers at random moments, and both once in the middle of a delivery.
func killedWorkersLoseNoAlert(t *testing.T, d *h.Deployment) {
	hook := channeltest.New(t, "webhook")
	d = configured(d, channels{"hook": hook.Settings}, eager)
	server, token := d.Serve("--roles", "ingest,preprocess,classify,track"), d.Token()
	var (
		mu      sync.Mutex
		workers = []*h.Server{d.Serve("--roles", "alert"), d.Serve("--roles", "alert")}
		kills   []time.Time
		caught  string
	)
	hook.Before(func(_ *http.Request, m channeltest.Message) *channeltest.Reply {
		mu.Lock()
		defer mu.Unlock()
		if a, _ := m.Alert(); caught == "" { // The stand-in has decoded it once.
			caught, kills = a.Id, append(kills, time.Now())
			workers[0].Kill()
			workers[1].Kill()
		}
		return nil
	})
	random, sent := rand.New(rand.NewPCG(1, 0)), 0
	for range 12 {
		for range 1 + random.IntN(4) {
			server.Post(token, plea(sent, h.Row{"course": fmt.Sprint("course", sent%3)}))
			sent++
		}
		if len(hook.Messages()) == 0 {
			h.Await(t, "a delivery is cut short", func() bool { return len(hook.Messages()) > 0 })
		} else if random.IntN(2) == 0 {
			server.Drain()
		}
		mu.Lock()
		workers[random.IntN(2)].Kill()
		kills = append(kills, time.Now())
		// The hook is done with the workers, and a slow start must not hold up the survivor's delivery until it times out.
		mu.Unlock()
		for i, worker := range workers {
			if worker.Exited() {
				workers[i] = d.Serve("--roles", "alert")
			}
		}
		// The first kill silences the channel until its lease runs out, and later ones should find it at work.
		h.Await(t, "the channel is taken over", func() bool { return len(hook.Messages()) > 1 })
	}
	h.Await(t, "every post has arrived", func() bool { return len(paged(t, hook)) == sent })

	alerts := received(t, hook)
	messages, carrier, earlier := hook.Messages(), map[string]string{}, map[string]time.Time{}
	var repeated []string
	for i, a := range alerts {
		for _, id := range a.PostIds {
			require.Contains(t, []string{"", a.Id}, carrier[id], "the post %s came under two ids", id)
			carrier[id] = a.Id
		}
		if first, again := earlier[a.Id]; again {
			repeated = append(repeated, a.Id)
			// A request may be read a moment after its sender has died.
			require.True(t, slices.ContainsFunc(kills, func(at time.Time) bool { return at.After(first.Add(-time.Second)) && at.Before(messages[i].At) }))
		}
		earlier[a.Id] = messages[i].At
	}
	require.Contains(t, repeated, caught)
	require.LessOrEqual(t, len(repeated), len(kills))
}
