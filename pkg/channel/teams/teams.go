// Package teams sends alerts to a Microsoft Teams workflow, as Adaptive Cards.
package teams

import (
	"context"
	"encoding/json"

	"github.com/handraise/handraise/pkg/channel"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// longestBody, in bytes, leaves room for what Teams adds. A flow that fails on a longer one has already answered 202.
const longestBody = 18_000

// Channel implements channel.Channel.
type Channel struct{ hook channel.Hook }

// New checks the settings.
func New(s channel.Settings) (channel.Channel, error) {
	hook, err := channel.NewHook(s)
	return Channel{hook}, err
}

// Audience implements channel.Channel.
func (Channel) Audience() channel.Audience { return channel.Room }

// Send implements channel.Channel.
func (c Channel) Send(ctx context.Context, a *v1.Alert) error {
	body, err := channel.Fit(a, encode)
	if err == nil {
		_, err = c.hook.Post(ctx, body, nil)
	}
	return err
}

type object = map[string]any

// paragraph is a TextRun, because a TextBlock would read Markdown links in its text.
func paragraph(run object, spacing string) object {
	run["type"] = "TextRun"
	return object{"type": "RichTextBlock", "spacing": spacing, "inlines": []object{run}}
}

func encode(a *v1.Alert) ([]byte, bool, error) {
	elements := []object{paragraph(object{"text": a.Title, "weight": "Bolder", "size": "Medium"}, "None")}
	for _, b := range channel.Layout(a) {
		elements = append(elements, paragraph(object{"text": b.Text}, "Medium"))
		if b.Quote != "" {
			elements = append(elements, paragraph(object{"text": b.Quote, "italic": true}, "Small"))
		}
		for _, link := range b.Links {
			elements = append(elements, paragraph(object{
				"text": link.Label, "color": "Accent", "selectAction": object{"type": "Action.OpenUrl", "url": link.URL},
			}, "Small"))
		}
	}
	card := object{"type": "AdaptiveCard", "version": "1.4", "body": elements, "msteams": object{"width": "Full"}}
	body, err := json.Marshal(object{
		"type": "message", "attachments": []object{{"contentType": "application/vnd.microsoft.card.adaptive", "content": card}},
	})
	return body, len(body) <= longestBody, err
}
