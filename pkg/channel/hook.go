package channel

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"syscall"
	"time"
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
	case address.Scheme == "http" && !Loopback(address.Hostname()):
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

// Unreachable words a failure to talk to a server. It leaves out the error's own text, which holds the address.
func Unreachable(err error) *Failure {
	var (
		name      *net.DNSError
		untrusted *tls.CertificateVerificationError
		timeout   net.Error
	)
	switch {
	case errors.As(err, &name):
		return &Failure{Problem: "the server's name cannot be found"}
	case errors.As(err, &untrusted):
		return &Failure{Problem: "the server's certificate is not trusted"}
	case errors.Is(err, syscall.ECONNREFUSED):
		return &Failure{Problem: "the server refused the connection"}
	case errors.As(err, &timeout) && timeout.Timeout():
		return &Failure{Problem: "the server did not answer in time"}
	}
	return &Failure{Problem: "the connection to the server failed"}
}

func failureOf(response *http.Response, reply []byte) *Failure {
	f := &Failure{RetryAfter: retryAfter(response.Header, reply)}
	switch status := response.StatusCode; {
	case status == http.StatusTooManyRequests:
		f.Problem = "the service asked for fewer messages"
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		f.Problem = "the service does not allow this webhook to post; check its url and secret"
	case status == http.StatusNotFound:
		f.Problem = "the webhook or its channel does not exist; check its url"
	case status == http.StatusGone:
		f.Problem, f.Gone = "the webhook was removed or its channel archived; put it right and restart Handraise", true
	case status == http.StatusBadRequest, status == http.StatusRequestEntityTooLarge, status == http.StatusUnprocessableEntity:
		f.Problem, f.Refused = "the service refused the message", true
	case status/100 == 3:
		f.Problem = "the address redirects, which Handraise does not follow; set url to the final address"
	default:
		f.Problem = "the service failed"
	}
	f.Problem += " (HTTP " + strconv.Itoa(response.StatusCode)
	// Slack names its errors. Any other body may repeat the address or the post.
	if named, _ := regexp.Match(`^[a-z]{2,12}(_[a-z]{2,12}){1,4}$`, reply); named { // The pattern is valid.
		f.Problem += " " + string(reply)
	}
	f.Problem += ")"
	return f
}

// retryAfter takes the longer of the header, in seconds or as a date, and Discord's field.
func retryAfter(header http.Header, reply []byte) time.Duration {
	var discord struct {
		Seconds float64 `json:"retry_after"`
	}
	_ = json.Unmarshal(reply, &discord) // Most replies are something else.
	seconds := discord.Seconds
	if n, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil && n > seconds {
		seconds = n
	} else if at, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		seconds = max(seconds, time.Until(at).Seconds())
	}
	const longest = 24 * time.Hour
	return time.Duration(min(max(seconds, 0), longest.Seconds()) * float64(time.Second))
}
