package channel

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"syscall"
	"time"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/endpoint"
)

// Failure is why an attempt failed. It never holds a URL, a credential or a post's text.
type Failure struct {
	// Problem says what happened, and what to do about it if anything.
	Problem string
	// RetryAfter is how long the service asked to be left alone, if it did.
	RetryAfter time.Duration
	// Refused means that the service is up and objects to this message's content.
	Refused bool
	// Gone means that the service forbids further use of the address.
	Gone bool
	// Delivered means that the message did arrive, though not for everybody.
	Delivered bool
}

func (f *Failure) Error() string { return f.Problem }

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
	// Discord names the wait more exactly in its body.
	f := &Failure{RetryAfter: endpoint.RetryAfter(response.Header, gjson.GetBytes(reply, "retry_after").Float(), 24*time.Hour)}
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
