package channel

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"

	"github.com/handraise/handraise/pkg/endpoint"
)

// Hook is an address that takes JSON by POST. The address is a secret.
type Hook struct {
	// URL may be changed before the first Post.
	URL    *url.URL
	client *http.Client
}

// NewHook checks settings that must hold a type and a URL, and nothing else.
func NewHook(s Settings) (Hook, error) {
	address, err := url.Parse(s.URL)
	switch {
	case s.Secret+s.From+s.Username+s.Password != "" || len(s.To) > 0:
		return Hook{}, fmt.Errorf("it has a key that a %s channel does not use", s.Type)
	case err != nil || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http":
		return Hook{}, errors.New("its url must be an address that starts with https://")
	case address.Scheme == "http" && !endpoint.Loopback(address.Hostname()):
		return Hook{}, errors.New("its url must start with https://; http:// is for this machine only")
	}
	// A redirect would carry learners' words to an address that nobody chose.
	return Hook{address, &http.Client{Timeout: Timeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}, nil
}

// Post sends a body, and returns the reply's status, or 0. Any but 2xx comes with a *Failure.
func (h Hook) Post(ctx context.Context, body []byte, header http.Header) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, h.URL.String(), bytes.NewReader(body))
	if err != nil {
		return 0, &Failure{Problem: "its url cannot be used"}
	}
	maps.Copy(request.Header, header)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Handraise")
	response, err := h.client.Do(request)
	if err != nil {
		return 0, Unreachable(err)
	}
	defer response.Body.Close()
	reply, _ := io.ReadAll(io.LimitReader(response.Body, 16<<10)) // The status decides.
	if response.StatusCode/100 == 2 {
		return response.StatusCode, nil
	}
	return response.StatusCode, failureOf(response, reply)
}
