package discourse

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"time"

	"github.com/handraise/handraise/pkg/forum"
)

// lookupTime bounds the wait for what the key may see, since Discourse soon gives up on a delivery.
const lookupTime = 2 * time.Second

// Receive takes the events of posts, topics and the Solved plugin.
func (f *source) Receive(ctx context.Context, header http.Header, body []byte) (event forum.Event, err error) {
	mac := hmac.New(sha256.New, []byte(f.settings.WebhookSecret))
	mac.Write(body)
	signature := "sha256=" + hex.EncodeToString(mac.Sum(nil))
	if f.settings.WebhookSecret == "" || !hmac.Equal([]byte(header.Get("X-Discourse-Event-Signature")), []byte(signature)) {
		return event, forum.Errorf(forum.Unauthorized, "the signature is wrong or missing: the webhook's secret in Discourse must be the source's webhook_secret")
	}
	payload := forum.ParseJSON(string(body))
	if !payload.IsObject() {
		return event, forum.Errorf(forum.Broken, "the body is not a JSON object: set the webhook's content type to application/json")
	}
	item := payload.Get("post")
	if !item.Exists() {
		if event.Thread = forum.ID(payload.Get("topic.id")); event.Thread == "" {
			event.Thread = forum.ID(payload.Get("solved.topic_id"))
		}
		return event, nil
	}
	t := topicOf(item)
	if t.archetype != "regular" {
		return event, nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTime)
	defer cancel()
	known, _ := f.categoriesFor(ctx, item) // The poller makes up for a failure.
	p := f.post(item, t, known)
	if p == nil {
		return event, nil
	}
	if event.Thread = t.id; !f.mayRead(ctx, t, known) {
		return event, nil
	}
	// The event's name is not signed, so it can only make the poller look.
	if p.Deleted || header.Get("X-Discourse-Event") != "post_destroyed" {
		event.Post = p
	}
	return event, nil
}

// mayRead reports whether the key is allowed a topic, since webhooks ignore its permissions.
// With no list of categories, the topic itself is asked for.
func (f *source) mayRead(ctx context.Context, t topic, known categories) bool {
	if _, listed := known[t.category]; known != nil {
		return listed
	}
	reply, err := f.client.Get(ctx, "t/"+url.PathEscape(t.id)+".json", nil)
	return err == nil && reply.JSON.Get("archetype").Str == t.archetype && forum.ID(reply.JSON.Get("category_id")) == t.category
}
