package ingest

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/httpapi"
)

const (
	// A delivery holds one post, as written and as rendered.
	maxDeliveryBytes = 4 << 20
	// Anyone can send a delivery, and it must be read whole before its signature shows who did.
	maxDeliveryBytesInHand = 16 * maxDeliveryBytes
	deliveryTime           = 15 * time.Second
)

// webhooks is POST /v1/sources/{name}/webhook.
type webhooks struct {
	sources Sources
	intake  intake
}

func newWebhooks(sources Sources) webhooks {
	return webhooks{sources, intake{
		maxBytes: maxDeliveryBytes, timeout: deliveryTime, inHand: semaphore.NewWeighted(maxDeliveryBytesInHand),
		tooLarge: httpapi.Errorf(http.StatusRequestEntityTooLarge, "a delivery may hold at most %d MiB", maxDeliveryBytes>>20),
	}}
}

func (h webhooks) receive(w http.ResponseWriter, r *http.Request) error {
	source := h.sources[r.PathValue("name")]
	if source == nil || source.Settings.WebhookSecret == "" {
		return httpapi.Errorf(http.StatusNotFound, "no source of that name has a webhook_secret")
	}
	return h.intake.read(w, r, func(ctx context.Context, body []byte) error {
		event, err := source.Forum.(forum.Receiver).Receive(ctx, r.Header, body)
		if forum.Is(err, forum.Unauthorized) {
			return httpapi.Errorf(http.StatusUnauthorized, "%v", err)
		} else if err != nil {
			return httpapi.Errorf(http.StatusBadRequest, "%v", err)
		}
		if err := source.Push(ctx, event); err != nil {
			return err
		}
		httpapi.JSON(w, http.StatusOK, map[string]string{"status": "ok"})
		return nil
	})
}
