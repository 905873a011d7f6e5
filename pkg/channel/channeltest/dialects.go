package channeltest

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"math"
	"net/http"
	"regexp"
	"strings"
	"time"
	"unicode/utf16"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/handraise/handraise/pkg/channel"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func length(text string) int { return len(utf16.Encode([]rune(text))) }

func need(holds bool, rule string) error {
	if holds {
		return nil
	}
	return errors.New("it breaks the rule: " + rule)
}

// bareLinks finds what every service turns into a link unasked.
func bareLinks(text string) []string {
	return regexp.MustCompile(`(?i)(\w+://|\bwww\.)[^\s]+`).FindAllString(text, -1)
}

func tooMany(wait time.Duration) Reply {
	return Reply{http.StatusTooManyRequests, map[string]string{"Retry-After": fmt.Sprint(math.Ceil(wait.Seconds()))}, ""}
}

func slack() dialect {
	return dialect{
		read: readSlack, success: Reply{Status: http.StatusOK, Body: "ok"}, refusal: Reply{Status: http.StatusBadRequest, Body: "invalid_payload"},
		burst: 2, window: 2 * time.Second, throttle: tooMany,
	}
}

func readSlack(_ *http.Request, body []byte) (m Message, err error) {
	var payload struct {
		Text   string
		Blocks []struct {
			Text struct {
				Text     string
				Verbatim bool
			}
		}
	}
	err = errors.Join(json.Unmarshal(body, &payload), need(payload.Text != "", "text is required"),
		need(!strings.ContainsAny(payload.Text, "<>"), "text has no mention or link"), need(len(payload.Blocks) <= 50, "50 blocks"))
	special := regexp.MustCompile(`<([^|>]*)\|?([^>]*)>`)
	for _, block := range payload.Blocks {
		text := block.Text.Text
		err = errors.Join(err, need(text != "" && len([]rune(text)) <= 3000, "3,000 characters a section"), need(block.Text.Verbatim, "no automatic mentions"))
		for _, match := range special.FindAllStringSubmatch(text, -1) {
			err = errors.Join(err, need(strings.HasPrefix(match[1], "http"), "no mention, such as "+match[0]))
			m.Links = append(m.Links, html.UnescapeString(match[1]))
		}
		m.Text += html.UnescapeString(special.ReplaceAllString(text, "$2")) + "\n"
	}
	m.Links = append(m.Links, bareLinks(m.Text)...)
	return m, errors.Join(err, need(length(m.Text) <= 40_000, "40,000 characters"))
}

// teamsQuery must arrive unchanged, escapes and order included.
const teamsQuery = "api-version=2016-06-01&sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig=" + Token

func teams() dialect {
	return dialect{
		read: readTeams, success: Reply{Status: http.StatusAccepted}, refusal: Reply{Status: http.StatusBadRequest},
		burst: 4, window: time.Second, throttle: tooMany,
	}
}

func readTeams(r *http.Request, body []byte) (m Message, err error) {
	var payload struct {
		Type        string
		Attachments [1]struct {
			ContentType string
			Content     struct {
				Type, Version string
				Body          []struct {
					Type    string
					Inlines []struct {
						Type, Text   string
						SelectAction struct{ URL string }
					}
				}
			}
		}
	}
	err = json.Unmarshal(body, &payload)
	card := payload.Attachments[0]
	err = errors.Join(err, need(r.URL.RawQuery == teamsQuery, "the query is signed"), need(len(body) <= 20_000, "20 KB"),
		need(payload.Type == "message" && card.ContentType == "application/vnd.microsoft.card.adaptive", "a message with a card"),
		need(card.Content.Type == "AdaptiveCard" && card.Content.Version <= "1.4", "a card of version 1.4 at most"))
	for _, element := range card.Content.Body {
		err = errors.Join(err, need(element.Type == "RichTextBlock", "no element that reads Markdown"))
		for _, run := range element.Inlines {
			if m.Text += run.Text + "\n"; run.SelectAction.URL != "" {
				m.Links = append(m.Links, run.SelectAction.URL)
			}
		}
	}
	m.Links = append(m.Links, bareLinks(m.Text)...)
	return m, err
}

func discord() dialect {
	return dialect{
		read: readDiscord, success: Reply{Status: http.StatusOK, Body: `{"id":"1"}`},
		refusal: Reply{Status: http.StatusBadRequest, Body: `{"code":50035,"message":"Invalid Form Body"}`},
		burst:   5, window: 2 * time.Second,
		throttle: func(wait time.Duration) Reply {
			reply := tooMany(wait)
			reply.Body = fmt.Sprintf(`{"message":"You are being rate limited.","retry_after":%.3f}`, wait.Seconds())
			return reply
		},
	}
}

func readDiscord(r *http.Request, body []byte) (m Message, err error) {
	var payload struct {
		Content  string
		Embeds   []struct{ Description string }
		Mentions struct{ Parse []string } `json:"allowed_mentions"`
	}
	err = errors.Join(json.Unmarshal(body, &payload), need(r.URL.Query().Get("wait") == "true", "wait=true"),
		need(payload.Mentions.Parse != nil && len(payload.Mentions.Parse) == 0, "no mention is allowed"),
		need(length(payload.Content) <= 2000, "2,000 characters of content"), need(len(payload.Embeds) <= 10, "10 embeds"))
	text, total := payload.Content, 0
	for _, embed := range payload.Embeds {
		err = errors.Join(err, need(length(embed.Description) <= 4096, "4,096 characters a description"))
		text, total = text+"\n"+embed.Description, total+length(embed.Description)
	}
	markup := regexp.MustCompile(`\\(.)|\[((?:[^\]\\]|\\.)*)\]\(([^)]*)\)`)
	for _, match := range markup.FindAllStringSubmatch(text, -1) {
		if match[1] == "" {
			m.Links = append(m.Links, match[3])
		}
	}
	m.Text = markup.ReplaceAllString(text, "$1$2")
	m.Links = append(m.Links, bareLinks(m.Text)...)
	return m, errors.Join(err, need(total <= 6000, "6,000 characters in all embeds"))
}

// Secret is what the webhook stand-in verifies with.
const Secret = "whsec_dGhpcnR5LXR3byBieXRlcyBmb3IgdGVzdHMgb25seSE="

func webhook() dialect {
	return dialect{
		read: readWebhook, success: Reply{Status: http.StatusNoContent}, refusal: Reply{Status: http.StatusUnauthorized},
		burst: 5, window: time.Second, throttle: tooMany,
	}
}

func readWebhook(r *http.Request, body []byte) (m Message, err error) {
	verifier, err := standardwebhooks.NewWebhook(Secret)
	if err != nil {
		return m, err
	}
	a, err := Message{Body: body}.Alert()
	if m.Text = a.Title; err != nil {
		return m, err
	}
	for _, b := range channel.Layout(a) {
		m.Text += "\n" + b.Text + "\n" + b.Quote
		for _, link := range b.Links {
			m.Links = append(m.Links, link.URL)
		}
	}
	id := r.Header.Get("webhook-id")
	return m, errors.Join(verifier.Verify(body, r.Header), need(id == a.Id && !strings.Contains(id, "."), "an id with no dot"), need(len(body) <= 20_000, "20 KB"))
}

// Alert decodes a webhook's message.
func (m Message) Alert() (*v1.Alert, error) {
	var payload struct {
		Type string
		Data json.RawMessage
	}
	a := &v1.Alert{}
	if err := json.Unmarshal(m.Body, &payload); err != nil {
		return a, err
	}
	err := protojson.Unmarshal(payload.Data, a)
	return a, errors.Join(err, need(payload.Type == "alert."+a.Kind, "the type names the kind"))
}
