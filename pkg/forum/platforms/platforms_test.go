package platforms_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/platforms"
	"github.com/handraise/handraise/pkg/forum/poll"
)

func moodle() forum.Settings {
	return forum.Settings{Type: "moodle", URL: "https://moodle.example.edu/", Course: "310", Token: "a-secret\n"}
}

func TestAURLACredentialAndACourseAreEnough(t *testing.T) {
	s := moodle()
	_, _, err := platforms.Open(&s)
	require.NoError(t, err)
	require.Equal(t, forum.Settings{
		Type: "moodle", URL: "https://moodle.example.edu", Course: "310", Token: "a-secret",
		Interval: 30 * time.Second, Review: 10 * time.Minute, RequestsPerMinute: 300,
	}, s)
}

func TestAMistakeInTheSettingsIsNamedWithoutTheCredential(t *testing.T) {
	for want, change := range map[string]func(*forum.Settings){
		"type must be one of": func(s *forum.Settings) { s.Type = "piazza" },
		"loopback only":       func(s *forum.Settings) { s.URL = "http://moodle.example.edu" },
		"no user, password":   func(s *forum.Settings) { s.URL = "https://me:a-secret@moodle.example.edu" },
		"the site's address":  func(s *forum.Settings) { s.URL = "moodle.example.edu" },
		"link_url":            func(s *forum.Settings) { s.LinkURL = "javascript:alert(1)" },
		"course is missing":   func(s *forum.Settings) { s.Course = "" },
		"forum_course must":   func(s *forum.Settings) { s.Course = "stats101" },
		"token is needed":     func(s *forum.Settings) { s.Token = "" },
		"control character":   func(s *forum.Settings) { s.Token = "a-secret\nmore" },
		"interval must":       func(s *forum.Settings) { s.Interval = -time.Second },
		"sends no webhooks":   func(s *forum.Settings) { s.WebhookSecret = "a-secret" },
		"refresh_token":       func(s *forum.Settings) { s.Type, s.Token, s.ClientID = "canvas", "", "170001" },
		"client credentials":  func(s *forum.Settings) { s.Type = "openedx" },
	} {
		s := moodle()
		change(&s)
		_, _, err := platforms.Open(&s)
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "a-secret")
	}
}

func probe(t *testing.T, s forum.Settings) error {
	f, _, err := platforms.Open(&s)
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, _, err = poll.Probe(ctx, f)
	return err
}

func TestAProbeSaysWhyASiteCannotBeUsed(t *testing.T) {
	untrusted := httptest.NewTLSServer(http.NotFoundHandler())
	defer untrusted.Close()
	s := moodle()
	s.URL = untrusted.URL
	require.ErrorContains(t, probe(t, s), "is not trusted")
	s.URL = "https://127.0.0.1:" + endpointtest.Ports(t, 1)[0]
	require.ErrorContains(t, probe(t, s), "cannot be reached")
}

// FuzzAnyAnswerGivesPostsOrAFailure gives every request of every platform the same body.
func FuzzAnyAnswerGivesPostsOrAFailure(f *testing.F) {
	f.Add(`[{"id": 1, "discussion": 2, "group_topic_children": [{}], "roles": [1]}]`)
	f.Add(`{"access_token": "t", "results": [{"id": "../x", "child_count": 1}], "threads": [{"id": 1}], "thread": {"id": 1, "answers": [{"comments": [3]}]},
		"latest_posts": [{"id": 3, "topic_id": 1, "post_type": 1, "post_number": 2}], "post_stream": {"posts": [], "stream": [4]}}`)
	bodies := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		body := <-bodies
		bodies <- body
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(body))
	}))
	defer server.Close()
	f.Fuzz(func(t *testing.T, body string) {
		bodies <- body
		defer func() { <-bodies }()
		for _, kind := range []string{"canvas", "discourse", "ed", "moodle", "openedx"} {
			s := forum.Settings{Type: kind, URL: server.URL, Course: "310", Token: "t", RequestsPerMinute: 1e9}
			if kind == "openedx" {
				s.Course, s.ClientID, s.ClientSecret = "a+b", "id", "s"
			}
			if err := probe(t, s); err != nil && !forum.Is(err, forum.Unreachable, forum.Throttled, forum.Unauthorized, forum.Broken, forum.Forbidden, forum.Missing) {
				require.ErrorIs(t, err, forum.ErrGone)
			}
		}
	})
}
