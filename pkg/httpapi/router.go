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

// Route adds a handler, whose errors are answered as Refusal words them.
func (rt Router) Route(pattern string, handle Handler) {
	rt.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if err := handle(w, r); err != nil {
			refusal := Refusal(r, rt.Log, err)
			if refusal.Status == http.StatusServiceUnavailable && w.Header().Get("Retry-After") == "" {
				w.Header().Set("Retry-After", "5")
			}
			JSON(w, refusal.Status, refusal)
		}
	})
}

// Refusal is what to tell the caller of an error. Any error but an *Error is taken for an outage,
// and the caller is told to try again. That and a failure of another server are logged.
func Refusal(r *http.Request, log *zap.Logger, err error) *Error {
	refusal, ok := errors.AsType[*Error](err)
	if (!ok || refusal.Status == http.StatusBadGateway) && r.Context().Err() == nil {
		log.Warn("request failed", zap.String("route", r.Pattern), zap.Error(err))
	}
	if !ok {
		return &Error{http.StatusServiceUnavailable, "the bus or the store did not answer; try again"}
	}
	return refusal
}

// JSON answers with a value.
func JSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // It fails only when the caller has gone.
}
