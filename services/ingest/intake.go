package ingest

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/handraise/handraise/pkg/httpapi"
)

// intake reads whole requests within bounds on their size, their time and the memory of all together.
type intake struct {
	maxBytes int64
	// timeout runs from a request's first byte until it has been handled.
	timeout time.Duration
	// inHand makes a request wait while others hold too many bytes.
	inHand   *semaphore.Weighted
	tooLarge error
}

// read passes a request's body to handle, and counts it as in hand until that returns.
func (in intake) read(w http.ResponseWriter, r *http.Request, handle func(context.Context, []byte) error) error {
	size := r.ContentLength
	if size > in.maxBytes {
		return in.tooLarge
	} else if size < 0 {
		size = in.maxBytes
	}
	ctx, cancel := context.WithTimeout(r.Context(), in.timeout)
	defer cancel()
	if err := http.NewResponseController(w).SetReadDeadline(time.Now().Add(in.timeout)); err != nil {
		return err
	}
	if err := in.inHand.Acquire(ctx, size); err != nil {
		return err
	}
	defer in.inHand.Release(size)
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, in.maxBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return in.tooLarge
	} else if err != nil {
		return httpapi.Errorf(http.StatusBadRequest, "the request was cut short")
	}
	return handle(ctx, body)
}
