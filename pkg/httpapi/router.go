// Package httpapi is what the HTTP endpoints of every role share: JSON answers,
// errors, and the server with its health checks.
package httpapi

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"go.uber.org/zap"
)

// Handler answers a request, or returns an error before writing anything.
type Handler func(http.ResponseWriter, *http.Request) error

// Error is a refusal that the caller should read.
type Error struct {
	Status  int    `json:"-"`
	Message string `json:"error"`
}

func (e *Error) Error() string { return e.Message }

// Errorf makes an *Error.
func Errorf(status int, format string, args ...any) error {
	return &Error{status, fmt.Sprintf(format, args...)}
}

// Router is the routes of a process.
type Router struct {
	*http.ServeMux
	Log *zap.Logger
}

// Route adds a handler. Any error but an *Error is taken for an outage: it is logged, and the caller is told to try again.
func (rt Router) Route(pattern string, handle Handler) {
	rt.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		err := handle(w, r)
		if err == nil {
			return
		}
		refusal, ok := errors.AsType[*Error](err)
		if !ok {
			if r.Context().Err() == nil {
				rt.Log.Warn("request failed", zap.String("route", pattern), zap.Error(err))
			}
			w.Header().Set("Retry-After", "5")
			refusal = &Error{http.StatusServiceUnavailable, "the bus or the store did not answer; try again"}
		}
		JSON(w, refusal.Status, refusal)
	})
}

// JSON answers with a value.
func JSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // It fails only when the caller has gone.
}
