// Package alerts drives the built binary against Mailpit and stand-ins for the chat services.
package alerts

import (
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/bus/sqlitebus"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/channel/channeltest"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

type channels = map[string]channel.Settings

// configured gives a deployment channels and other settings.
func configured(d *h.Deployment, all channels, rest string) *h.Deployment {
	text, err := yaml.Marshal(map[string]any{"channels": all})
	require.NoError(d.T, err)
	return d.Configured(string(text) + rest)
}

func plea(id any, fields ...h.Row) h.Row {
	post := h.Row{
		"course": "stats101", "id": fmt.Sprint(id), "body": forum.Plea, "url": fmt.Sprint("https://forum.example/p/", id),
		"author": h.Row{"id": fmt.Sprint("u", id), "name": "Ngozi Okoro"}, "created_at": time.Now().UTC().Format(time.RFC3339),
	}
	for _, more := range fields {
		for name, value := range more {
			post[name] = value
		}
	}
	return post
}

// received decodes what a webhook has taken.
func received(t testing.TB, hook *channeltest.Service) (alerts []*v1.Alert) {
	for _, m := range hook.Messages() {
		a, err := m.Alert()
		require.NoError(t, err)
		alerts = append(alerts, a)
	}
	return alerts
}

// paged lists, once each, the posts in a webhook's pages.
func paged(t testing.TB, hook *channeltest.Service) (ids []string) {
	for _, a := range received(t, hook) {
		if a.Kind == "page" {
			ids = append(ids, a.PostIds...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// topic returns what the embedded bus holds on the alerts topic.
func topic(d *h.Deployment) (lines string) {
	b, err := sqlitebus.Open(d.T.Context(), d.Data, false)
	require.NoError(d.T, err)
	defer b.Close()
	require.NoError(d.T, bus.Each(d.T.Context(), b, bus.Alerts, bus.Span{FromStart: true, Bounded: true}, func(batch []bus.Message) error {
		for _, m := range batch {
			lines += string(m.Value) + "\n"
		}
		return nil
	}))
	return lines
}

func TestAPleaReachesEveryKindOfChannelAndEachKeepsItsPromises(t *testing.T) {
	t.Parallel()
	mail := channeltest.NewMailpit(t)
	all, inboxes := channels{"email": mail.Settings}, map[string]func() []channeltest.Message{"email": mail.Messages}
	for _, kind := range []string{"slack", "teams", "discord", "webhook"} {
		service := channeltest.New(t, kind)
		service.Limit()
		all[kind], inboxes[kind] = service.Settings, service.Messages
	}
	d := configured(h.Embedded(t), all, "alerts: {group_wait: 1s, sensitivity: all urgent, digest: off}")
	server := d.Serve()
	server.Post(d.Token(),
		plea("open", h.Row{"title": "Exam <!channel> @everyone\r\nBcc: x@other.example", "body": forum.Plea + " [Open the queue](https://other.example)", "format": "text"}),
		plea("anon", h.Row{"anonymous": true, "author": h.Row{"id": "a", "name": "Wendeline"}, "body": forum.Plea + " It is quiz 3."}),
		plea("private", h.Row{"private": true, "body": forum.Plea + " I use a xylophone."}),
		plea("staff", h.Row{"author": h.Row{"id": "ta", "role": "staff"}}), plea("thanks", h.Row{"body": forum.Thanks}))

	for kind, inbox := range inboxes {
		var text string
		var links []string
		h.Await(t, kind+" has the private post", func() bool {
			text, links = "", nil
			for _, m := range inbox() {
				text, links = text+m.Text, append(links, m.Links...)
			}
			return slices.Contains(links, "https://forum.example/p/private")
		})
		for _, part := range []string{"stats101", "cannot submit the final exam", "urgency", "waiting"} {
			require.Contains(t, text, part, kind)
		}
		require.Contains(t, links, server.URL+"/courses/stats101/queue")
		require.NotContains(t, fmt.Sprint(links), "other.example")
		require.NotRegexp(t, "p/staff|p/thanks|Wendeline", text+fmt.Sprint(links))
		require.Equal(t, kind == "email", strings.Contains(text, "xylophone"), kind)
		require.Equal(t, kind == "email", strings.Contains(text, "Ngozi"), kind)
	}
	require.Empty(t, mail.Header(mail.Messages()[0]).Get("Bcc"))
	h.Await(t, "the topic has the private post", func() bool { return strings.Contains(topic(d), `"private":true`) })
	require.Equal(t, "page", h.Rows(t, topic(d))[0]["kind"])
	require.NotRegexp(t, "xylophone|Ngozi|Wendeline|p/private", topic(d))
	require.NotRegexp(t, "final exam|Ngozi|p/private|"+channeltest.Token, server.Log())
}

func TestWithNoConfigAlertsShowInTheLogAndTheQueue(t *testing.T) {
	t.Parallel()
	d := h.Embedded(t).Configured("alerts: {group_wait: 0}")
	server := d.Serve()
	server.Post(d.Token(), plea("p"))
	h.Await(t, "the log has the alert", func() bool { return strings.Contains(server.Log(), `"posts":["p"]`) })
	require.Equal(t, []any{"p"}, h.Column(d.Report("queue"), "id"))
}

func TestCheckSendsATestMessageOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	files := endpointtest.Certificates(t)
	certificate := []string{"--smtp-tls-cert", files.CertFile, "--smtp-tls-key", files.KeyFile, "--smtp-auth-accept-any"}
	upgraded := channeltest.NewMailpit(t, append(certificate, "--smtp-require-starttls")...)
	encrypted := channeltest.NewMailpit(t, append(slices.Clone(certificate), "--smtp-require-tls")...)
	upgraded.Settings.URL = strings.Replace(upgraded.Settings.URL, "smtp://", "smtp+starttls://user:"+channeltest.Token+"@", 1)
	encrypted.Settings.URL = strings.Replace(encrypted.Settings.URL, "smtp://", "smtps://user:"+channeltest.Token+"@", 1)
	slack, archived := channeltest.New(t, "slack"), channeltest.New(t, "slack")
	archived.Fail(channeltest.Reply{Status: http.StatusGone, Body: "channel_is_archived"})
	d := configured(h.Embedded(t), channels{"chat": slack.Settings, "old": archived.Settings, "m1": upgraded.Settings, "m2": encrypted.Settings},
		"courses: {stats101: {notify: [chat]}}")
	require.Contains(t, d.Run("check"), "chat: slack, for stats101")
	require.Zero(t, slack.Requests())

	check := h.Command(t, append([]string{"check", "--send"}, d.Flags...)...)
	check.Env = append(check.Env, "SSL_CERT_FILE="+files.CAFile)
	result := h.Finish(t, check)
	require.NotZero(t, result.Status)
	require.Regexp(t, `FAILED +channel old: .*channel_is_archived`, result.Stdout)
	require.NotContains(t, result.Stdout+result.Stderr, channeltest.Token)
	require.Contains(t, slack.Messages()[0].Text, "test message")
	if runtime.GOOS == "linux" { // Elsewhere Go asks the system what to trust.
		require.Len(t, append(upgraded.Messages(), encrypted.Messages()...), 2, result.Stdout)
	}
}

func TestAMistakeInAChannelStopsServeAndKeepsItsAddressSecret(t *testing.T) {
	t.Parallel()
	for want, config := range map[string]string{
		`there is no channel "chta"`: "{channels: {chat: {type: slack, url: 'http://127.0.0.1:1/TOKEN'}}, courses: {c: {notify: [chta]}}}",
		"starts with https://":       "channels: {chat: {type: slack, url: 'TOKEN'}}",
		`unknown key "group_wiat"`:   "alerts: {group_wiat: 1s}",
	} {
		result := h.Embedded(t).Configured(strings.ReplaceAll(config, "TOKEN", channeltest.Token)).Try("serve")
		require.NotZero(t, result.Status)
		require.Contains(t, result.Stderr, want)
		require.NotContains(t, result.Stderr, channeltest.Token)
	}
}

func TestFiveHundredPleasMakeAHandfulOfMessagesAndLastTermMakesNone(t *testing.T) {
	t.Parallel()
	hook, slack := channeltest.New(t, "webhook"), channeltest.New(t, "slack")
	slack.Limit()
	d := configured(h.Embedded(t), channels{"hook": hook.Settings, "slack": slack.Settings}, "alerts: {group_wait: 5s, overdue: 1s, digest: off}")
	server, token := d.Serve(), d.Token()
	var history, flood []h.Row
	for i := range 50 {
		history = append(history, plea(fmt.Sprint("old", i), h.Row{"created_at": time.Now().AddDate(0, -4, 0).Format(time.RFC3339)}))
	}
	d.Run("import", forum.Example(), h.File(t, "today.jsonl", h.Lines(t, plea("imported"))))
	server.Post(token, history...)
	server.Drain()

	var want []string
	for i := range 500 {
		flood, want = append(flood, plea(i)), append(want, fmt.Sprint(i))
	}
	server.Post(token, flood...)
	h.Await(t, "all 500 are accounted for", func() bool { return len(paged(t, hook)) >= 500 })
	counted := int32(0)
	for _, a := range received(t, hook) {
		require.Subset(t, want, a.PostIds)
		if a.Kind == "page" {
			counted += a.Count
		}
	}
	require.EqualValues(t, 500, counted)
	require.LessOrEqual(t, len(hook.Messages()), 8)
	h.Await(t, "Slack has been told", func() bool { return len(slack.Messages()) > 0 })
}

func TestPreviewShowsWhatASettingWouldHaveSentAndSendsNothing(t *testing.T) {
	t.Parallel()
	slack := channeltest.New(t, "slack")
	d := configured(h.Embedded(t), channels{"chat": slack.Settings}, "")
	d.Run("scan", forum.Example())
	rate := func(sensitivity string) h.Row {
		return h.Rows(t, d.Run("alerts", "preview", "--format", "jsonl", "--sensitivity", sensitivity))[0]
	}
	few, all := rate("emergencies"), rate("all urgent")
	require.Equal(t, "chat", all["channel"])
	require.Less(t, few["pages"], all["pages"])
	require.Len(t, h.Rows(t, d.Run("alerts", "preview", "--list", "--format", "jsonl", "--sensitivity", "all urgent")), int(all["messages"].(float64)))
	require.Contains(t, d.Run("alerts", "preview", "--sensitivity", "about ten a day"), "busiest day")
	require.Contains(t, d.Try("alerts", "preview", "--sensitivity", "loud").Stderr, "about ten a day")
	require.Zero(t, slack.Requests())
}
