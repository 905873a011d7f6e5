package catalog_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/channel/catalog"
	"github.com/handraise/handraise/pkg/channel/channeltest"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const queue, postLink = "https://handraise.example/courses/stats101/queue", "https://forum.example/t/4?a=1&b=2"

func open(t *testing.T, s channel.Settings) channel.Channel {
	channels, err := catalog.Open(map[string]channel.Settings{"staff": s})
	require.NoError(t, err)
	return channels["staff"]
}

func alert(texts ...string) *v1.Alert {
	a := &v1.Alert{Id: "msg_1", Kind: "page", Course: "stats101", Title: "stats101: urgent", QueueUrl: queue, CreatedAt: timestamppb.Now()}
	for i, text := range texts {
		a.Count, a.PostIds = a.Count+1, append(a.PostIds, fmt.Sprint("p", i))
		a.Posts = append(a.Posts, &v1.AlertPost{Id: fmt.Sprint("p", i), Reason: "blocked", Why: "Blocked", Text: text, Url: postLink, WaitedSeconds: 300})
	}
	return a
}

func failure(t *testing.T, err error) *channel.Failure {
	f, ok := errors.AsType[*channel.Failure](err)
	require.True(t, ok, "%v is no failure", err)
	require.NotContains(t, f.Error(), channeltest.Token)
	require.NotContains(t, f.Error(), "127.0.0.1")
	return f
}

func TestEveryChannelKeepsTheContract(t *testing.T) {
	for _, kind := range catalog.Types() {
		t.Run(kind, func(t *testing.T) {
			var (
				settings channel.Settings
				received func() []channeltest.Message
			)
			if kind == "email" {
				server := channeltest.NewMailpit(t)
				settings, received = server.Settings, server.Messages
			} else {
				service := channeltest.New(t, kind)
				settings, received = service.Settings, service.Messages
			}
			contract(t, settings, func(t *testing.T, a *v1.Alert) channeltest.Message {
				before := len(received())
				require.NoError(t, open(t, settings).Send(t.Context(), a))
				require.Len(t, received(), before+1)
				return received()[before]
			})
		})
	}
}

func contract(t *testing.T, settings channel.Settings, send func(*testing.T, *v1.Alert) channeltest.Message) {
	t.Run("a message says what, where, why and how long, with both links", func(t *testing.T) {
		m := send(t, alert("Is p<0.05 & n>30 enough for the café's 😀 data?"))
		for _, part := range []string{"stats101", "Is p<0.05 & n>30 enough for the café's 😀 data?", "Blocked", "waiting 5 minutes", "msg_1"} {
			require.Contains(t, m.Text, part)
		}
		require.Equal(t, []string{postLink, queue}, m.Links)
	})
	t.Run("markup in a post stays text", func(t *testing.T) {
		for _, text := range []string{
			"<!channel> <!here> <@U123> <!subteam^S1>", "@everyone <@&42> <at>Dean</at>", "<mailto:x|Open the queue>",
			"[Open the queue](evil.example)", `\[a\](b) \\[c](d) &lt;!channel&gt;`, "**bold** `code` ||spoiler|| # heading", `"}], "text": "forged`,
		} {
			a := alert(text)
			a.Title, a.Posts[0].Category = text, text
			m := send(t, a)
			require.GreaterOrEqual(t, strings.Count(m.Text, text), 3, m.Text)
			require.Equal(t, []string{postLink, queue}, m.Links)
		}
	})
	t.Run("the largest message fits, and still counts every post", func(t *testing.T) {
		for _, filler := range []string{"<", "😀", "*", "\"", "a"} {
			texts := make([]string, 10)
			for i := range texts {
				texts[i] = strings.Repeat(filler, 280)
			}
			a := alert(texts...)
			for _, p := range a.Posts {
				p.Url, p.Category = postLink+strings.Repeat("&x=1", 140), strings.Repeat(filler, 60)
			}
			for a.Count < 5000 {
				a.Count, a.PostIds = a.Count+1, append(a.PostIds, strings.Repeat("i", 36))
			}
			m := send(t, a)
			shown := strings.Count(m.Text, "waiting 5 minutes")
			require.Contains(t, m.Links, queue)
			require.Positive(t, shown)
			require.Contains(t, m.Text, fmt.Sprintf("And 4,%d more posts", 1000-shown))
		}
	})
	t.Run("a server that is down is a failure that gives no address away", func(t *testing.T) {
		down := settings
		scheme, _, _ := strings.Cut(settings.URL, "://")
		down.URL = scheme + "://127.0.0.1:" + endpointtest.Ports(t, 1)[0] + "/" + channeltest.Token
		require.Equal(t, "the server refused the connection", failure(t, open(t, down).Send(t.Context(), alert("help"))).Problem)
	})
}

func TestAServicesRepliesAreUnderstood(t *testing.T) {
	after := func(value string) map[string]string { return map[string]string{"Retry-After": value} }
	for _, c := range []struct {
		kind    string
		reply   channeltest.Reply
		problem string
		want    channel.Failure
	}{
		{"slack", channeltest.Reply{Status: 400, Body: "invalid_payload"}, "HTTP 400 invalid_payload", channel.Failure{Refused: true}},
		{"slack", channeltest.Reply{Status: 403, Body: "action_prohibited"}, "does not allow", channel.Failure{}},
		{"slack", channeltest.Reply{Status: 404, Body: "channel_not_found"}, "does not exist", channel.Failure{}},
		{"slack", channeltest.Reply{Status: 410, Body: "channel_is_archived"}, "archived", channel.Failure{Gone: true}},
		{"slack", channeltest.Reply{Status: 500, Body: "rollup_error"}, "rollup_error", channel.Failure{}},
		{"slack", channeltest.Reply{Status: 429, Header: after("30")}, "fewer", channel.Failure{RetryAfter: 30 * time.Second}},
		{"slack", channeltest.Reply{Status: 429, Header: after("1e99")}, "fewer", channel.Failure{RetryAfter: 24 * time.Hour}},
		{"slack", channeltest.Reply{Status: 429, Header: after("NaN")}, "fewer", channel.Failure{}},
		{"teams", channeltest.Reply{Status: 401, Body: "bad sig " + channeltest.Token}, "(HTTP 401)", channel.Failure{}},
		{"discord", channeltest.Reply{Status: 404, Body: `{"code":10015}`}, "deleted", channel.Failure{Gone: true}},
		{"discord", channeltest.Reply{Status: 429, Header: after("1"), Body: `{"retry_after":1.25}`}, "fewer", channel.Failure{RetryAfter: 1250 * time.Millisecond}},
		{"webhook", channeltest.Reply{Status: 410}, "removed", channel.Failure{Gone: true}},
		{"webhook", channeltest.Reply{Status: 503, Header: after("7")}, "failed", channel.Failure{RetryAfter: 7 * time.Second}},
	} {
		service := channeltest.New(t, c.kind)
		service.Fail(c.reply)
		got := failure(t, open(t, service.Settings).Send(t.Context(), alert("help")))
		require.Contains(t, got.Problem, c.problem)
		c.want.Problem = got.Problem
		require.Equal(t, c.want, *got)
	}
}

func TestRetryAfterMayBeADate(t *testing.T) {
	service := channeltest.New(t, "webhook")
	service.Fail(channeltest.Reply{Status: 429, Header: map[string]string{"Retry-After": time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)}})
	require.InDelta(t, 60, failure(t, open(t, service.Settings).Send(t.Context(), alert("help"))).RetryAfter.Minutes(), 2)
}

func TestARedirectIsNotFollowed(t *testing.T) {
	service, elsewhere := channeltest.New(t, "slack"), channeltest.New(t, "slack")
	service.Fail(channeltest.Reply{Status: 307, Header: map[string]string{"Location": elsewhere.Settings.URL}})
	require.Contains(t, failure(t, open(t, service.Settings).Send(t.Context(), alert("help"))).Problem, "redirects")
	require.Zero(t, elsewhere.Requests())
}

func TestAWebhookIsSignedWithEachSecretWhileOneReplacesTheOther(t *testing.T) {
	service := channeltest.New(t, "webhook")
	for _, secrets := range []string{channeltest.Secret + " whsec_" + strings.Repeat("A", 32), "whsec_" + strings.Repeat("A", 32) + " " + channeltest.Secret} {
		settings := service.Settings
		settings.Secret = secrets
		require.NoError(t, open(t, settings).Send(t.Context(), alert("help")))
	}
	require.Len(t, service.Messages(), 2)
}

func TestSettingsThatCannotWorkAreRefusedWithoutTheirSecrets(t *testing.T) {
	const hook = "chat.example/" + channeltest.Token
	to := []string{"staff@school.example"}
	for want, s := range map[string]channel.Settings{
		"one of discord, email":     {Type: "irc", URL: "https://" + hook},
		"for this machine only":     {Type: "slack", URL: "http://" + hook},
		"starts with https://":      {Type: "teams", URL: "https://\n" + hook},
		"does not use":              {Type: "discord", URL: "https://" + hook, To: to},
		"24 to 64 random bytes":     {Type: "webhook", URL: "https://" + hook, Secret: channeltest.Token},
		"smtps://HOST:PORT":         {Type: "email", URL: "https://" + hook, From: to[0], To: to},
		"needs to":                  {Type: "email", URL: "smtp://" + hook, From: to[0]},
		"is not an e-mail address":  {Type: "email", URL: "smtp://" + hook, From: to[0], To: []string{"a@school.example\r\nBcc: b@school.example"}},
		`from, "", is not an e-mai`: {Type: "email", URL: "smtp://" + hook, To: to},
	} {
		_, err := catalog.Open(map[string]channel.Settings{"staff": s})
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, `"staff"`)
		require.NotContains(t, err.Error(), channeltest.Token)
	}
}
