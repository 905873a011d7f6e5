package harness

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// Server is a run of `handraise serve`. It is killed when the test ends.
type Server struct {
	// URL is where it listens, once Ready has returned.
	URL string
	Cmd *exec.Cmd

	t      testing.TB
	log    string
	exited chan struct{}
}

// Serve starts a server and waits until it is ready.
func (d *Deployment) Serve(flags ...string) *Server {
	d.T.Helper()
	return d.Start(flags...).Ready()
}

// Start starts a server, on a free port unless flags name one.
func (d *Deployment) Start(flags ...string) *Server {
	return d.Launch(Command(d.T, slices.Concat([]string{"serve", "--listen", "127.0.0.1:0"}, d.Flags, flags)...))
}

// Launch starts a serve command of the caller's own making.
func (d *Deployment) Launch(cmd *exec.Cmd) *Server {
	s := &Server{Cmd: cmd, t: d.T, log: filepath.Join(d.T.TempDir(), "log"), exited: make(chan struct{})}
	log, err := os.Create(s.log)
	require.NoError(d.T, err)
	defer log.Close()
	s.Cmd.Stdout, s.Cmd.Stderr = log, log
	require.NoError(d.T, s.Cmd.Start())
	go func() {
		_ = s.Cmd.Wait() // Stop reads the exit status.
		close(s.exited)
	}()
	d.T.Cleanup(func() {
		if s.Kill(); d.T.Failed() {
			text := s.Log()
			d.T.Logf("log of %s:\n%s", strings.Join(cmd.Args[1:], " "), text[max(len(text)-4000, 0):])
		}
	})
	return s
}

// Ready waits until the server has started its roles.
func (s *Server) Ready() *Server {
	s.t.Helper()
	serving := regexp.MustCompile(`"serving".*"address":"([^"]+)"`)
	Await(s.t, "the server is up", func() bool {
		require.False(s.t, s.Exited(), "serve exited")
		if match := serving.FindStringSubmatch(s.Log()); match != nil {
			s.URL = match[1]
		}
		return s.URL != ""
	})
	return s
}

// Exited tells whether the server has ended.
func (s *Server) Exited() bool {
	select {
	case <-s.exited:
		return true
	default:
		return false
	}
}

// Log returns what the server has written so far.
func (s *Server) Log() string {
	text, err := os.ReadFile(s.log)
	require.NoError(s.t, err)
	return string(text)
}

// Kill ends the server as kill -9 does.
func (s *Server) Kill() {
	_ = s.Cmd.Process.Kill() // It may have ended already.
	<-s.exited
}

// Stop asks the server to end, and returns its exit status.
func (s *Server) Stop() int {
	s.t.Helper()
	require.NoError(s.t, s.Cmd.Process.Signal(syscall.SIGTERM))
	Await(s.t, "the server has stopped", s.Exited)
	return s.Cmd.ProcessState.ExitCode()
}

// Do makes a request, with a bearer token unless it is empty, and returns the status and the body.
func (s *Server) Do(method, path, token, body string) (int, string) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	require.NoError(s.t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return response.StatusCode, string(answer)
}

// Post publishes posts, which must be accepted.
func (s *Server) Post(token string, posts ...Row) {
	s.t.Helper()
	status, answer := s.Do(http.MethodPost, "/v1/posts", token, Lines(s.t, posts...))
	require.Equal(s.t, http.StatusAccepted, status, answer)
}

// Metric returns the values of the series that start with a prefix.
func (s *Server) Metric(prefix string) (values []float64) {
	s.t.Helper()
	_, text := s.Do(http.MethodGet, "/metrics", "", "")
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, prefix) {
			value, err := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]), 64)
			require.NoError(s.t, err)
			values = append(values, value)
		}
	}
	return values
}

// Drain waits until the roles, in this process or in others, have finished with every message.
func (s *Server) Drain() {
	s.t.Helper()
	Await(s.t, "no message waits", func() bool { return slices.Equal(s.Metric("handraise_lag_messages"), make([]float64, 5)) })
}
