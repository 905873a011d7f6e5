package ingest

import (
	"context"
	"errors"
	"io"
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
	inHand  *semaphore.Weighted
}

func newWebhooks(sources Sources) webhooks {
	return webhooks{sources, semaphore.NewWeighted(maxDeliveryBytesInHand)}
}

func (h webhooks) receive(w http.ResponseWriter, r *http.Request) error {
	source := h.sources[r.PathValue("name")]
	if source == nil || source.Settings.WebhookSecret == "" {
		return httpapi.Errorf(http.StatusNotFound, "no source of that name has a webhook_secret")
	}
	size := min(r.ContentLength, maxDeliveryBytes)
	if size < 0 {
		size = maxDeliveryBytes
	}
	ctx, cancel := context.WithTimeout(r.Context(), deliveryTime)
	defer cancel()
	if err := h.inHand.Acquire(ctx, size); err != nil {
		return err
	}
	defer h.inHand.Release(size)
	if err := http.NewResponseController(w).SetReadDeadline(time.Now().Add(deliveryTime)); err != nil {
		return err
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxDeliveryBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return httpapi.Errorf(http.StatusRequestEntityTooLarge, "a delivery may hold at most %d MiB", maxDeliveryBytes>>20)
	} else if err != nil {
		return httpapi.Errorf(http.StatusBadRequest, "the delivery was cut short")
	}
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
}
