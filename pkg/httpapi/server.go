package httpapi

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
)

// Server answers /healthz, /readyz and /metrics from the start, and the roles' routes once they are up.
type Server struct {
	Metrics http.Handler
	Log     *zap.Logger
	started atomic.Pointer[started]
}

type started struct {
	routes http.Handler
	checks map[string]func(context.Context) error
}

// Start begins to serve routes. The process is ready for as long as every check passes.
func (s *Server) Start(routes http.Handler, checks map[string]func(context.Context) error) {
	s.started.Store(&started{routes, checks})
}

// Serve answers until ctx ends, and then lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", s.Metrics)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		JSON(w, http.StatusOK, map[string]string{"status": "ok"})
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		switch up := s.started.Load(); {
		case up == nil:
			w.Header().Set("Retry-After", "1")
			JSON(w, http.StatusServiceUnavailable, Error{Message: "starting"})
		case r.URL.Path == "/readyz":
			up.ready(w, r)
		default:
			up.routes.ServeHTTP(w, r)
		}
	})
	server := &http.Server{
		Handler: mux, ErrorLog: zap.NewStdLog(s.Log),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	stopped := make(chan struct{})
	context.AfterFunc(ctx, func() {
		defer close(stopped)
		patience, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		if server.Shutdown(patience) != nil {
			server.Close()
		}
	})
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	<-stopped
	return nil
}

// ready names the dependency that fails but not the cause, since anyone may ask.
func (up *started) ready(w http.ResponseWriter, r *http.Request) {
	status, states := http.StatusOK, map[string]string{}
	for name, check := range up.checks {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		if states[name] = "ok"; check(ctx) != nil {
			status, states[name] = http.StatusServiceUnavailable, "unreachable"
		}
		cancel()
	}
	JSON(w, status, states)
}
