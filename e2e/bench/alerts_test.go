//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
	"github.com/handraise/handraise/pkg/channel/channeltest"
)

// BenchmarkAlertDelay times single pleas, with no group wait, from before their POST to their arrival at a webhook.
func BenchmarkAlertDelay(b *testing.B) {
	for _, backEnd := range []struct {
		name string
		open func(testing.TB) *h.Deployment
	}{{"embedded", h.Embedded}, {"Kafka and Redis", h.Cluster}} {
		hook, arrived := channeltest.New(b, "webhook"), make(chan time.Time, 100)
		hook.Before(func(_ *http.Request, m channeltest.Message) *channeltest.Reply {
			arrived <- m.At
			return nil
		})
		d := backEnd.open(b).Configured(fmt.Sprintf(`
channels: {hook: {type: webhook, url: %q, secret: %q}}
alerts: {group_wait: 0, max_per_hour: off, burst: off, digest: off}`, hook.Settings.URL, hook.Settings.Secret))
		server, token := d.Serve(), d.Token()
		const warmUp, posts = 3, 200
		var delays []time.Duration
		for i := range warmUp + posts {
			// An uneven pause keeps the posts out of step with the polls.
			time.Sleep(time.Duration(i*37%100) * time.Millisecond)
			start := time.Now()
			server.Post(token, h.Row{"course": "stats101", "id": fmt.Sprint(i), "body": forum.Plea})
			select {
			case at := <-arrived:
				delays = append(delays, at.Sub(start).Round(time.Millisecond))
			case <-time.After(h.Patience):
				b.Fatal("a plea raised no alert")
			}
		}
		server.Stop()
		delays = delays[warmUp:]
		show("post to alert, %s: median %v, p99 %v, worst %v", backEnd.name, median(delays), quantile(delays, 0.99), quantile(delays, 1))
	}
}
