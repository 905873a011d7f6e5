package ingest

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/semaphore"
)

// connection is a response whose connection may be gone.
type connection struct {
	http.ResponseWriter
	fault error
}

func (c connection) SetReadDeadline(time.Time) error { return c.fault }

func TestARequestGivesBackItsMemoryHoweverItEnds(t *testing.T) {
	const limit = 8
	handled := errors.New("handled")
	in := intake{maxBytes: limit, timeout: time.Minute, inHand: semaphore.NewWeighted(limit), tooLarge: errors.New("too large")}
	for name, c := range map[string]struct {
		body        io.Reader
		fault, want error
	}{
		"at the limit":             {strings.NewReader("12345678"), nil, handled},
		"over the limit":           {strings.NewReader("123456789"), nil, in.tooLarge},
		"over it, with no length":  {io.MultiReader(strings.NewReader("123456789")), nil, in.tooLarge},
		"with its connection gone": {strings.NewReader("1"), io.ErrClosedPipe, io.ErrClosedPipe},
	} {
		request := httptest.NewRequest(http.MethodPost, "/", c.body)
		err := in.read(connection{httptest.NewRecorder(), c.fault}, request, func(context.Context, []byte) error { return handled })
		require.ErrorIs(t, err, c.want, name)
		require.True(t, in.inHand.TryAcquire(limit), name)
		in.inHand.Release(limit)
	}
}
