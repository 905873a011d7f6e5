// Package ingest is the role that brings posts in, from HTTP and from files, and publishes them to posts.raw.
package ingest

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/postfile"
	"github.com/handraise/handraise/pkg/worker"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Name is the role's name.
const Name = "ingest"

const (
	// MaxRequestBytes is the limit on the body of a request.
	MaxRequestBytes = 32 << 20
	// maxBytesInHand bounds memory: a request waits while others hold this much.
	maxBytesInHand = 4 * MaxRequestBytes
	// maxRefusals is the most refused rows that an answer lists.
	maxRefusals = 1000
	// requestTime is how long a request may take, from its first byte to being durable.
	requestTime = 2 * time.Minute
)

// Endpoint is POST /v1/posts.
type Endpoint struct {
	env        worker.Env
	maxBacklog int64
	backlog    atomic.Int64
	intake     intake
}

// NewEndpoint adds the route. It refuses posts while more than maxBacklog live ones wait for the workers.
func NewEndpoint(env worker.Env, routes httpapi.Router, tokens access.Tokens, maxBacklog int64) *Endpoint {
	e := &Endpoint{env: env, maxBacklog: maxBacklog, intake: intake{
		maxBytes: MaxRequestBytes, timeout: requestTime, inHand: semaphore.NewWeighted(maxBytesInHand),
		tooLarge: httpapi.Errorf(http.StatusRequestEntityTooLarge, "a request may hold at most %d MiB: send the posts in several", MaxRequestBytes>>20),
	}}
	routes.Route("POST /v1/posts", tokens.Guard([]access.Role{access.Staff, access.Crawler}, e.post))
	return e
}

// Run watches the backlog until ctx ends.
func (e *Endpoint) Run(ctx context.Context) {
	e.env.Every(ctx, 2*time.Second, "measuring the backlog", func() error {
		raw, err := e.env.Out.Bus.Lag(ctx, bus.Raw)
		if err != nil {
			return err
		}
		clean, err := e.env.Out.Bus.Lag(ctx, bus.Clean)
		e.backlog.Store(raw + clean)
		return err
	})
}

// Receipt is the answer to a request.
type Receipt struct {
	// Accepted counts the posts that are durable.
	Accepted int `json:"accepted"`
	// Refused counts the others, and Errors says why, for the first thousand.
	Refused int        `json:"refused"`
	Errors  []RowError `json:"errors,omitempty"`
}

// RowError is why one row was refused.
type RowError struct {
	Line  int    `json:"line"`
	Error string `json:"error"`
}

func (e *Endpoint) post(w http.ResponseWriter, r *http.Request, grant access.Grant) error {
	if e.backlog.Load() > e.maxBacklog {
		w.Header().Set("Retry-After", "30")
		return httpapi.Errorf(http.StatusTooManyRequests, "over %d live posts wait for the workers; try again later", e.maxBacklog)
	}
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return httpapi.Errorf(http.StatusUnsupportedMediaType, "send the posts without a Content-Encoding")
	}
	return e.intake.read(w, r, func(ctx context.Context, body []byte) error { return e.publish(ctx, w, body, grant) })
}

func (e *Endpoint) publish(ctx context.Context, w http.ResponseWriter, body []byte, grant access.Grant) error {
	posts, receipt, err := parse(body, grant)
	if err != nil {
		return err
	}
	if err := e.env.Out.Raw(ctx, posts); err != nil {
		return err
	}
	e.env.Metrics.Ingested.WithLabelValues("accepted").Add(float64(receipt.Accepted))
	e.env.Metrics.Ingested.WithLabelValues("refused").Add(float64(receipt.Refused))
	// A caller that looks only at the status must not take a refusal for success.
	switch {
	case receipt.Refused == 0:
		httpapi.JSON(w, http.StatusAccepted, receipt)
	case receipt.Accepted == 0:
		httpapi.JSON(w, http.StatusBadRequest, receipt)
	default:
		httpapi.JSON(w, http.StatusUnprocessableEntity, receipt)
	}
	return nil
}

func parse(body []byte, grant access.Grant) (posts []*v1.Post, receipt Receipt, err error) {
	err = postfile.ReadJSON(bytes.NewReader(body), func(row postfile.Row) error {
		switch {
		case row.Err != nil:
			if receipt.Refused++; receipt.Refused <= maxRefusals {
				receipt.Errors = append(receipt.Errors, RowError{row.Line, row.Err.Error()})
			}
		case !grant.Covers(row.Post.Course):
			return httpapi.Errorf(http.StatusForbidden, "line %d: the token is not for the course %q; no post was accepted", row.Line, row.Post.Course)
		default:
			posts = append(posts, row.Post)
		}
		return nil
	})
	receipt.Accepted = len(posts)
	if _, refusal := errors.AsType[*httpapi.Error](err); err != nil && !refusal {
		err = httpapi.Errorf(http.StatusBadRequest, "%v; no post was accepted", err)
	} else if err == nil && receipt.Accepted+receipt.Refused == 0 {
		err = httpapi.Errorf(http.StatusBadRequest, "the request holds no post")
	}
	return posts, receipt, err
}
