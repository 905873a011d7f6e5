// Package teams sends alerts to a Microsoft Teams workflow, as Adaptive Cards.
package teams

import (
	"encoding/json"

	"github.com/handraise/handraise/pkg/channel"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// longestBody, in bytes, leaves room for what Teams adds. A flow that fails on a longer one has already answered 202.
const longestBody = 18_000

// New checks the settings.
func New(s channel.Settings) (channel.Channel, error) { return channel.NewRoom(s, encode) }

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
