// Package discord sends alerts to a Discord webhook.
package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"unicode/utf16"

	"github.com/handraise/handraise/pkg/channel"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Discord's limits, in characters.
const longestContent, longestDescription = 2000, 4096

// Channel implements channel.Channel.
type Channel struct{ hook channel.Hook }

// New checks the settings.
func New(s channel.Settings) (channel.Channel, error) {
	hook, err := channel.NewHook(s)
	if err != nil {
		return nil, err
	}
	// Without this, Discord reports success for a message that it did not save.
	query := hook.URL.Query()
	query.Set("wait", "true")
	hook.URL.RawQuery = query.Encode()
	return Channel{hook}, nil
}

// Audience implements channel.Channel.
func (Channel) Audience() channel.Audience { return channel.Room }

// Send implements channel.Channel.
func (c Channel) Send(ctx context.Context, a *v1.Alert) error {
	body, err := channel.Fit(a, encode)
	if err != nil {
		return err
	}
	status, err := c.hook.Post(ctx, body, nil)
	if failure, ok := errors.AsType[*channel.Failure](err); ok && status == http.StatusNotFound {
		// Discord bans those who keep calling a deleted webhook.
		failure.Problem, failure.Gone = "the webhook was deleted; set a new url and restart Handraise (HTTP 404)", true
	}
	return err
}

// escape makes Markdown, mentions and links plain text.
func escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\*_~`|<>[]()#@", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

func length(text string) int { return len(utf16.Encode([]rune(text))) }

func encode(a *v1.Alert) ([]byte, bool, error) {
	var paragraphs []string
	for _, b := range channel.Layout(a) {
		text := escape(b.Text)
		if b.Quote != "" {
			text += "\n> " + escape(b.Quote)
		}
		for _, link := range b.Links {
			text += "\n[" + link.Label + "](" + link.URL + ")"
		}
		paragraphs = append(paragraphs, text)
	}
	content, description := "**"+escape(a.Title)+"**", strings.Join(paragraphs, "\n\n")
	body, err := json.Marshal(map[string]any{
		"content": content, "embeds": []map[string]any{{"description": description}},
		"allowed_mentions": map[string]any{"parse": []string{}},
	})
	return body, length(content) <= longestContent && length(description) <= longestDescription, err
}
