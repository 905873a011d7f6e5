// Package channeltest runs, on this machine, a stand-in for each chat service
// that enforces the service's documented limits and errors, and a real SMTP server.
package channeltest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/handraise/handraise/pkg/channel"
)

// Token is the secret part of every stand-in's address.
const Token = "T0ps3cretHookT0ken"

// Message is what a reader would see.
type Message struct {
	// Text has the service's escapes undone.
	Text string
	// Links holds the target of everything that the service would make a link.
	Links []string
	Body  []byte
	At    time.Time
}

// Reply is an answer that a service can be made to give.
type Reply struct {
	Status int
	Header map[string]string
	Body   string
}

// dialect is what is particular to one service.
type dialect struct {
	// read fails for a request that the service would refuse, or that would ping somebody.
	read             func(*http.Request, []byte) (Message, error)
	success, refusal Reply
	// burst requests are allowed in any window; then throttle is the reply.
	burst    int
	window   time.Duration
	throttle func(wait time.Duration) Reply
}

// Service is a stand-in. A request that breaks its rules fails the test.
type Service struct {
	Settings channel.Settings

	t        testing.TB
	dialect  dialect
	mu       sync.Mutex
	messages []Message
	requests []time.Time
	limited  bool
	before   func(*http.Request, Message) *Reply
}

// New starts a stand-in for slack, teams, discord or webhook.
func New(t testing.TB, kind string) *Service {
	s := &Service{t: t, dialect: map[string]dialect{"slack": slack(), "teams": teams(), "discord": discord(), "webhook": webhook()}[kind]}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.Settings = channel.Settings{Type: kind, URL: server.URL + "/hooks/" + Token}
	switch kind {
	case "teams":
		s.Settings.URL += "?" + teamsQuery
	case "webhook":
		s.Settings.Secret = Secret
	}
	return s
}

// Limit turns on the service's rate limit.
func (s *Service) Limit() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.limited = true
}

// Before calls hook with each well-formed request. A reply from it is given in place of taking the message.
func (s *Service) Before(hook func(*http.Request, Message) *Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.before = hook
}

// Fail gives one reply to every request, until the next call of Before.
func (s *Service) Fail(reply Reply) { s.Before(func(*http.Request, Message) *Reply { return &reply }) }

// Messages returns what the service has taken, in order.
func (s *Service) Messages() []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.messages)
}

// Requests counts the requests, whatever became of them.
func (s *Service) Requests() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.requests)
}

func (s *Service) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // The sender was killed.
	}
	reply := s.answer(r, body)
	for name, value := range reply.Header {
		w.Header().Set(name, value)
	}
	w.WriteHeader(reply.Status)
	_, _ = io.WriteString(w, reply.Body) // Likewise.
}

func (s *Service) answer(r *http.Request, body []byte) Reply {
	s.mu.Lock()
	now, before := time.Now(), s.before
	s.requests = append(s.requests, now)
	var wait time.Duration
	if n := len(s.messages); s.limited && n >= s.dialect.burst {
		wait = s.messages[n-s.dialect.burst].At.Add(s.dialect.window).Sub(now)
	}
	s.mu.Unlock()
	if wait > 0 {
		return s.dialect.throttle(wait)
	}
	message, err := s.dialect.read(r, body)
	if err != nil || r.Method != http.MethodPost || r.Header.Get("Content-Type") != "application/json" {
		s.t.Errorf("%s was sent a bad %s request: %v", s.Settings.Type, r.Method, err)
		return s.dialect.refusal
	}
	message.Body, message.At = body, now
	if before != nil {
		if reply := before(r, message); reply != nil {
			return *reply
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = append(s.messages, message)
	return s.dialect.success
}
