package forum

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/post"
)

// maxDepth allows replies to nest over a hundred deep.
const maxDepth = 256

// longestHold keeps a mistaken Retry-After from silencing a course for days.
const longestHold = time.Hour

// Reply is a site's answer.
type Reply struct {
	Status int
	Header http.Header
	Body   string
	// JSON does not exist when the body is anything else.
	JSON gjson.Result
}

func newReply(response *http.Response, body string) *Reply {
	r := &Reply{Status: response.StatusCode, Header: response.Header, Body: strings.TrimPrefix(body, "\ufeff")}
	r.JSON = ParseJSON(r.Body)
	return r
}

// ParseJSON returns a value that does not exist unless text is valid JSON within the limit of nesting.
func ParseJSON(text string) gjson.Result {
	var nesting post.Nesting
	for i := range len(text) {
		if nesting.Step(text[i]); nesting.Depth > maxDepth {
			return gjson.Result{}
		}
	}
	if !gjson.Valid(text) {
		return gjson.Result{}
	}
	return gjson.Parse(text)
}

// Items returns an array of objects with ids. Anything else is a failure, so
// that an answer of an unknown shape is never taken for an empty forum.
func Items(array gjson.Result) ([]gjson.Result, error) {
	if !array.IsArray() {
		return nil, ErrShape()
	}
	items := array.Array()
	for _, item := range items {
		if ID(item.Get("id")) == "" {
			return nil, ErrShape()
		}
	}
	return items, nil
}

// ErrShape is the failure for JSON that lacks what the platform always sends.
func ErrShape() error {
	return Errorf(Broken, "the site's answer is not what this kind of forum sends: check type and url")
}

func (c *Client) judge(r *Reply) *Error {
	if c.Judge != nil {
		if failure := c.Judge(r); failure != nil {
			return failure
		}
	}
	switch {
	case r.Status == http.StatusTooManyRequests:
		return Throttle(r, 0)
	case r.Status == http.StatusUnauthorized:
		return Errorf(Unauthorized, "%s", c.BadCredential)
	case r.Status == http.StatusForbidden:
		return Errorf(Forbidden, "the account is not allowed to read this (HTTP 403): give it a staff role in the course")
	case r.Status == http.StatusNotFound, r.Status == http.StatusGone:
		failure := Errorf(Missing, "the site has no such page (HTTP %d): check type, url and forum_course", r.Status)
		failure.Native = c.NativeError != nil && c.NativeError(r.JSON)
		return failure
	case r.Status >= http.StatusInternalServerError, r.Status == http.StatusRequestTimeout:
		failure := Errorf(Broken, "the site has a fault or is down for maintenance (HTTP %d): polling goes on when it is back", r.Status)
		failure.Passing, failure.Wait = true, endpoint.RetryAfter(r.Header, 0, longestHold)
		return failure
	case r.Status != http.StatusOK:
		return Errorf(Broken, "the site refused a request (HTTP %d): check type, url and forum_course", r.Status)
	case !r.JSON.Exists():
		return Errorf(Broken, "the site answered with a web page or other text in place of data: check that url is the site's home address, and that no sign-in or maintenance page is in the way")
	}
	return nil
}

// Throttle is the failure for a reply that asks for fewer requests, with the wait that its body names, if any.
func Throttle(r *Reply, seconds float64) *Error {
	const unstated = 10 * time.Second
	return throttled(cmp.Or(endpoint.RetryAfter(r.Header, seconds, longestHold), unstated))
}

func throttled(wait time.Duration) *Error {
	failure := Errorf(Throttled, "the site asks for a pause of %s: if this keeps happening, lower requests_per_minute or raise interval", wait.Round(time.Second))
	failure.Wait = wait
	return failure
}
