package forum

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/tidwall/gjson"
	"golang.org/x/time/rate"

	"github.com/handraise/handraise/pkg/store"
)

const (
	maxReplyBytes = 64 << 20
	requestTime   = time.Minute
	maxTries      = 4
	// A longer wait than this ends the poll, so that the source's health shows it.
	longestPause = 90 * time.Second
)

// Client calls one site. It paces and retries requests, and sends none anywhere else.
type Client struct {
	// Authorize adds the credential to a request.
	Authorize func(*http.Request)
	// Judge recognises the platform's own failures. Where it returns nil, the status decides.
	Judge func(*Reply) *Error
	// NativeError recognises the body of the platform's own errors. A "not found" with any other deletes nothing.
	NativeError func(body gjson.Result) bool
	// BadCredential says what to do when the site refuses the credential.
	BadCredential string
	// Store, if set, shares OAuth tokens between workers, and between sources with one credential.
	Store store.Store
	// Sent, if set, is told of each request.
	Sent func()

	site      *url.URL
	http      *http.Client
	pace      *rate.Limiter
	oauth     *oauth
	holdUntil atomic.Int64
}

// NewClient completes the settings, and makes a client for their site.
func NewClient(s *Settings) (*Client, error) {
	if err := s.complete(); err != nil {
		return nil, err
	}
	site, err := ParseSite(s.URL)
	if err != nil {
		return nil, err
	}
	site.Path = cmp.Or(site.Path, "/")
	const burstsPerMinute = 5
	c := &Client{site: site, pace: rate.NewLimiter(rate.Limit(s.RequestsPerMinute)/60, max(1, s.RequestsPerMinute/burstsPerMinute))}
	c.http = &http.Client{Timeout: requestTime, CheckRedirect: c.checkRedirect}
	return c, nil
}

func (c *Client) checkRedirect(next *http.Request, via []*http.Request) error {
	const maxRedirects = 5
	if next.URL.Scheme != c.site.Scheme || !strings.EqualFold(next.URL.Host, c.site.Host) {
		return Errorf(Broken, "the site redirects to %s://%.100s, where the credential is not sent: if the forum has moved, change url; if that is a sign-in page, ask the site's administrator to let API calls through",
			next.URL.Scheme, next.URL.Host)
	}
	if len(via) > maxRedirects {
		return Errorf(Broken, "the site redirects in a circle: check url")
	}
	return nil
}

// Get requests a path under the site.
func (c *Client) Get(ctx context.Context, path string, query url.Values) (*Reply, error) {
	target := c.site.JoinPath(path)
	target.RawQuery = query.Encode()
	return c.call(ctx, http.MethodGet, target, "")
}

// Follow requests a link that the site gave. Only its path and query are used: a
// site behind a proxy often names the wrong host, and no other may have the credential.
func (c *Client) Follow(ctx context.Context, link string) (*Reply, error) {
	target, err := c.site.Parse(link)
	if err != nil || target.Opaque != "" {
		return nil, Errorf(Broken, "the site gave a link to its next page that cannot be read")
	}
	target.Scheme, target.Host, target.User = c.site.Scheme, c.site.Host, nil
	return c.call(ctx, http.MethodGet, target, "")
}

// PostForm sends a form that only reads, and so can be sent again.
func (c *Client) PostForm(ctx context.Context, path string, form url.Values) (*Reply, error) {
	return c.call(ctx, http.MethodPost, c.site.JoinPath(path), form.Encode())
}

func (c *Client) call(ctx context.Context, method string, target *url.URL, form string) (*Reply, error) {
	patience := longestPause
	if deadline, ok := ctx.Deadline(); ok {
		// A person who is waiting should get the cause, not a timeout.
		patience = min(patience, time.Until(deadline)/10)
	}
	var last error
	reply, err := backoff.Retry(ctx, func() (reply *Reply, _ error) {
		reply, last = c.authorized(ctx, method, target, form)
		failure, ok := errors.AsType[*Error](last)
		switch {
		case !ok || !failure.Passing:
			return reply, backoff.Permanent(last)
		case failure.Wait > 0:
			c.holdUntil.Store(time.Now().Add(failure.Wait).UnixNano())
			return nil, &backoff.RetryAfterError{Duration: failure.Wait}
		}
		return nil, last
	}, backoff.WithMaxTries(maxTries), backoff.WithMaxElapsedTime(patience))
	if err != nil {
		return nil, last
	}
	return reply, nil
}

// Held returns how much longer the site has asked to be left alone.
func (c *Client) Held() time.Duration { return max(0, time.Until(time.Unix(0, c.holdUntil.Load()))) }

// authorized makes a request, and makes it again with a new token if the site refuses the old one.
func (c *Client) authorized(ctx context.Context, method string, target *url.URL, form string) (*Reply, error) {
	if wait := c.Held(); wait > 0 {
		return nil, throttled(wait)
	}
	if c.oauth == nil {
		return c.send(ctx, method, target, form, "")
	}
	for refused := ""; ; {
		token, err := c.oauth.token(ctx, refused)
		if err != nil {
			return nil, err
		}
		reply, err := c.send(ctx, method, target, form, c.oauth.scheme+" "+token)
		if refused != "" || !Is(err, Unauthorized) {
			return reply, err
		}
		refused = token
	}
}

func (c *Client) send(ctx context.Context, method string, target *url.URL, form, authorization string) (*Reply, error) {
	if err := c.pace.Wait(ctx); err != nil {
		return nil, cmp.Or(ctx.Err(), error(Errorf(Throttled, "requests_per_minute leaves no time for this request")))
	}
	request, err := http.NewRequestWithContext(ctx, method, target.String(), strings.NewReader(form))
	if err != nil {
		return nil, Errorf(Broken, "the site gave an id that cannot be part of an address")
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("User-Agent", "Handraise")
	if form != "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	if authorization != "" {
		request.Header.Set("Authorization", authorization)
	}
	if c.Authorize != nil {
		c.Authorize(request)
	}
	if c.Sent != nil {
		c.Sent()
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, c.lost(err)
	}
	defer response.Body.Close()
	var body strings.Builder
	if _, err := io.Copy(&body, io.LimitReader(response.Body, maxReplyBytes+1)); err != nil {
		return nil, c.lost(err)
	}
	if body.Len() > maxReplyBytes {
		return nil, Errorf(Broken, "the site's answer is over the limit of %d MiB", maxReplyBytes>>20)
	}
	reply := newReply(response, body.String())
	if failure := c.judge(reply); failure != nil {
		return nil, failure
	}
	return reply, nil
}

// lost describes a request that got no answer. The cause is not quoted, since it may repeat what the site sent.
func (c *Client) lost(err error) *Error {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return &Error{Kind: Unreachable, Message: "the certificate of " + c.site.Host + " is not trusted: check url, or name your institution's authority in SSL_CERT_FILE"}
	}
	if errors.Is(err, http.ErrSchemeMismatch) {
		return &Error{Kind: Unreachable, Message: c.site.Host + " does not speak HTTPS: check url"}
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return Errorf(Unreachable, "the name %s was not found: check the spelling of url", c.site.Hostname())
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op != "read" && op.Op != "write" {
		return Errorf(Unreachable, "%s cannot be reached: check url, and that the site is up and open to this machine", c.site.Host)
	}
	return &Error{Kind: Broken, Message: c.site.Host + " did not finish its answer: the site may be overloaded", Passing: !errors.Is(err, context.DeadlineExceeded)}
}
