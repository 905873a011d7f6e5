// Package slack sends alerts to a Slack incoming webhook.
package slack

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/handraise/handraise/pkg/channel"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Slack's limits, the last two in characters.
const mostBlocks, longestSection, longestMessage = 50, 3000, 40_000

// New checks the settings.
func New(s channel.Settings) (channel.Channel, error) { return channel.NewRoom(s, encode) }

type object = map[string]any

// escape leaves no way to write a mention or a link, both of which need angle brackets.
func escape(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
}

func encode(a *v1.Alert) ([]byte, bool, error) {
	blocks, fits := []object{}, true
	section := func(text string) {
		fits = fits && utf8.RuneCountInString(text) <= longestSection
		// Verbatim stops Slack from making mentions and links out of bare words.
		blocks = append(blocks, object{"type": "section", "text": object{"type": "mrkdwn", "text": text, "verbatim": true}})
	}
	section("*" + escape(a.Title) + "*")
	for _, b := range channel.Layout(a) {
		text := escape(b.Text)
		if b.Quote != "" {
			text += "\n>" + escape(b.Quote)
		}
		for _, link := range b.Links {
			text += "\n<" + escape(link.URL) + "|" + link.Label + ">"
		}
		section(text)
	}
	// The text is what a notification shows.
	body, err := json.Marshal(object{"text": escape(a.Title), "mrkdwn": false, "blocks": blocks, "unfurl_links": false, "unfurl_media": false})
	return body, fits && len(blocks) <= mostBlocks && len(body) <= longestMessage, err
}
