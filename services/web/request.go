package web

import (
	"encoding/json"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/httpapi"
)

const (
	// maxInput limits the body of any request but an upload, and inputTime how long it may take to arrive.
	maxInput, inputTime = 1 << 20, time.Minute
	// maxLimit is the most that ?limit may ask for.
	maxLimit = 10_000
)

// request is one request to a page or to its twin in the API.
type request struct {
	*http.Request
	w     http.ResponseWriter
	site  *Site
	api   bool
	query url.Values
	// caller is nil on a public route.
	caller *access.Caller
	// course has no name on a route without one.
	course course.Course
}

func (s *Site) request(w http.ResponseWriter, r *http.Request, api bool) *request {
	return &request{Request: r, w: w, site: s, api: api, query: r.URL.Query(), course: s.Courses.Course(r.PathValue("course"))}
}

// can tells whether the caller has a role in the request's course.
func (r *request) can(role access.Role) bool { return r.caller.Roles.Allow(role, r.course.Name) }

// coursesFor lists the courses in which the caller has a role.
func (r *request) coursesFor(role access.Role) ([]string, error) {
	names, err := r.site.Courses.Names(r.Context())
	return r.caller.Roles.Among(role, names), err
}

func (r *request) now() time.Time { return r.site.Accounts.Now() }

// record adds to the audit log. Whatever it records waits for that to succeed.
func (r *request) record(action access.Action, detail string) error {
	return r.site.Accounts.Record(r.Context(), access.Event{Who: r.caller.Name, Action: action, Course: r.course.Name, Detail: detail})
}

func badRequest(format string, args ...any) error {
	return httpapi.Errorf(http.StatusBadRequest, format, args...)
}

// input decodes the body: JSON, or from a page a form with the same names.
func (r *request) input(into any) error {
	_ = http.NewResponseController(r.w).SetReadDeadline(time.Now().Add(inputTime)) // A connection without deadlines does without.
	r.Body = http.MaxBytesReader(r.w, r.Body, maxInput)
	var err error
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); r.api || kind == "application/json" {
		decoder := json.NewDecoder(r.Body)
		decoder.DisallowUnknownFields()
		err = decoder.Decode(into)
	} else if err = r.ParseForm(); err == nil {
		err = r.site.forms.Decode(into, r.PostForm)
	}
	if err != nil {
		return badRequest("the request's body cannot be read: %v", err)
	}
	return nil
}

// number reads a parameter of the query.
func (r *request) number(name string, usual, least, most int) (int, error) {
	given := r.query.Get(name)
	if given == "" {
		return usual, nil
	}
	n, err := strconv.Atoi(given)
	if err != nil || n < least || n > most {
		return 0, badRequest("%s must be a number from %d to %d", name, least, most)
	}
	return n, nil
}

// limit reads ?limit, which has one default on a page and another in the API.
func (r *request) limit(page, api int) (int, error) {
	if r.api {
		page = api
	}
	return r.number("limit", page, 1, maxLimit)
}

// Paging says whether a list goes on. Next is what to send as ?after for the rest.
type Paging struct {
	More bool   `json:"more"`
	Next string `json:"next,omitempty"`
}

func pagingTo(next string) Paging { return Paging{next != "", next} }

// pageOf cuts a page from a list that is held whole. The API gives all of it unless ?limit says otherwise.
func pageOf[T any](r *request, all []T, size int) ([]T, Paging, error) {
	limit, err := r.limit(size, len(all))
	if err != nil {
		return nil, Paging{}, err
	}
	start, err := r.number("after", 0, 0, 1<<30)
	start = min(start, len(all))
	if end := start + limit; end < len(all) {
		return all[start:end], pagingTo(strconv.Itoa(end)), err
	}
	return append([]T{}, all[start:]...), Paging{}, err
}
