package web

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/stretchr/testify/require"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/bus/sqlitebus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/ingest"
)

// The course of most tests has a name that needs escaping everywhere.
const (
	ours   = "a/b+{c} 1"
	here   = "/courses/a%2Fb+%7Bc%7D%201"
	origin = "http://handraise.test"
)

type row = map[string]any

// world is a site on a real store, with one course.
type world struct {
	*coursetest.Bench
	t      testing.TB
	site   *Site
	routes httpapi.Router
	// published is what uploads have sent on.
	published []*v1.Post
	// unchecked skips the OpenAPI file, for benchmarks.
	unchecked bool
}

func embedded(t testing.TB) store.Store {
	s, err := sqlitestore.Open(t.Context(), t.TempDir(), true)
	require.NoError(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func newWorld(t testing.TB, s store.Store, edits ...func(*Options)) *world {
	w := &world{Bench: coursetest.New(t, s, ours), t: t, routes: httpapi.Router{ServeMux: http.NewServeMux(), Log: zap.NewNop()}}
	log, err := sqlitebus.Open(t.Context(), t.TempDir(), true)
	require.NoError(t, err)
	t.Cleanup(func() { log.Close() })
	o := Options{
		Courses: w.Courses, Accounts: access.Accounts{Store: s, Now: func() time.Time { return w.Now }}, URL: origin, Log: zap.NewNop(),
		Bus: log, ReadPosts: ingest.File,
		Publish: func(_ context.Context, posts []*v1.Post) error {
			w.published = append(w.published, posts...)
			return nil
		},
	}
	for _, edit := range edits {
		edit(&o)
	}
	w.site, err = New(w.routes, o)
	require.NoError(t, err)
	return w
}

// stocked is a world with a few posts of every kind.
func stocked(t testing.TB) *world {
	w := newWorld(t, embedded(t))
	require.NoError(t, w.Set(t.Context(), course.Choices{Ontology: &ontology.Ontology{Concepts: []ontology.Concept{
		{Name: "kurtosis", Prerequisites: []string{"quartile"}}, {Name: "quartile"},
	}}}))
	secret, hidden, answer := by("sam", "secret", "urgent confused PRIVATEWORD kurtosis"), by("sam", "hidden", "question ANONYMOUSWORD"), by("ta", "answer", "here")
	secret.Private, hidden.Anonymous, answer.Parent, answer.Author.Role = true, true, "asked", course.Staff
	w.Send(
		by("sam", "p/1", "urgent confused kurtosis about this"), by("kim", "again", "question confused kurtosis about this"),
		by("sam", "asked", "question confused quartile topicx unhappy"), secret, hidden, answer, by("lee", "odd", "unreadable"),
	)
	return w
}

func by(author, id, body string) *v1.Post {
	return &v1.Post{
		Id: id, Body: body, CreatedAt: coursetest.At(99), Url: "https://forum.example/LINK/" + id,
		Author: &v1.Author{Id: "ID-" + author, Name: "NAME-" + author, Role: course.Learner},
	}
}

// visitor makes requests with a cookie, a token or neither.
type visitor struct {
	*world
	header http.Header
}

func (w *world) nobody() visitor { return visitor{w, http.Header{}} }

func (w *world) withSession(secret string) visitor {
	return visitor{w, http.Header{"Cookie": {access.SessionCookie + "=" + secret}}}
}

func (w *world) person(name string, roles access.Roles) visitor {
	require.NoError(w.t, w.site.Accounts.Add(w.t.Context(), name, roles))
	session, err := w.site.Accounts.SignInAs(w.t.Context(), name, name)
	require.NoError(w.t, err)
	return w.withSession(session.Secret)
}

func (w *world) staff(name string) visitor { return w.person(name, access.Roles{ours: access.Staff}) }

func (w *world) owner() visitor {
	return w.person("owner", access.Roles{access.EveryCourse: access.Admin})
}

func (w *world) token(role access.Role, courses ...string) visitor {
	token, err := access.Tokens{Store: w.site.Accounts.Store}.Add(w.t.Context(), access.Grant{Name: "script", Role: role, Courses: courses})
	require.NoError(w.t, err)
	return visitor{w, http.Header{"Authorization": {"Bearer " + token}}}
}

func (v visitor) with(name, value string) visitor {
	v.header = v.header.Clone()
	v.header.Set(name, value)
	return v
}

// do makes a request. Every answer of the API is held to the OpenAPI file, and so is every request that it accepts.
func (v visitor) do(method, path, kind, body string) *httptest.ResponseRecorder {
	v.t.Helper()
	r := httptest.NewRequestWithContext(v.t.Context(), method, origin+path, strings.NewReader(body))
	r.Header = v.header.Clone()
	r.Header.Set("Content-Type", kind)
	answer := httptest.NewRecorder()
	v.routes.ServeHTTP(patient{answer}, r)
	if strings.HasPrefix(path, "/v1/") && !v.unchecked {
		r.Body = io.NopCloser(strings.NewReader(body))
		requireDescribed(v.t, r, answer)
	}
	return answer
}

// patient accepts a deadline, as a real connection does.
type patient struct{ http.ResponseWriter }

func (patient) SetReadDeadline(time.Time) error { return nil }

var description = sync.OnceValues(func() (*openapi3.T, error) {
	doc, err := openapi3.NewLoader().LoadFromFile("openapi.yaml")
	if err != nil {
		return nil, err
	}
	return doc, doc.Validate(context.Background())
})

func requireDescribed(t testing.TB, r *http.Request, answer *httptest.ResponseRecorder) {
	t.Helper()
	doc, err := description()
	require.NoError(t, err)
	_, path, _ := strings.Cut(r.Pattern, " ")
	item := doc.Paths.Value(path)
	require.NotNil(t, item, path)
	input := &openapi3filter.RequestValidationInput{
		Request: r, Route: &routers.Route{Spec: doc, Path: path, PathItem: item, Method: r.Method, Operation: item.GetOperation(r.Method)},
		PathParams: map[string]string{"course": r.PathValue("course"), "post": r.PathValue("post"), "learner": r.PathValue("learner"), "kind": r.PathValue("kind")},
		Options:    &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc, IncludeResponseStatus: true},
	}
	if answer.Code == http.StatusOK {
		require.NoError(t, openapi3filter.ValidateRequest(t.Context(), input))
		for name := range r.URL.Query() {
			require.NotNil(t, input.Route.Operation.Parameters.GetByInAndName("query", name), "%s has no parameter %s", path, name)
		}
	}
	require.NoError(t, openapi3filter.ValidateResponse(t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: input, Status: answer.Code, Header: answer.Header(), Body: io.NopCloser(strings.NewReader(answer.Body.String())), Options: input.Options,
	}), "%s %s", r.Method, r.URL)
}

// text gets a page or an answer of the API, which must be there.
func (v visitor) text(path string) string {
	v.t.Helper()
	answer := v.do(http.MethodGet, path, "", "")
	require.Equal(v.t, http.StatusOK, answer.Code, "%s: %s", path, answer.Body)
	return answer.Body.String()
}

func get[T any](v visitor, path string) (value T) {
	v.t.Helper()
	require.NoError(v.t, json.Unmarshal([]byte(v.text("/v1"+path)), &value))
	return value
}

func (v visitor) try(path string, body any) *httptest.ResponseRecorder {
	v.t.Helper()
	encoded, err := json.Marshal(body)
	require.NoError(v.t, err)
	return v.do(http.MethodPost, "/v1"+path, "application/json", string(encoded))
}

// act takes an action through the API, which must succeed.
func (v visitor) act(path string, body any) (o outcome) {
	v.t.Helper()
	answer := v.try(path, body)
	require.Equal(v.t, http.StatusOK, answer.Code, answer.Body.String())
	require.NoError(v.t, json.Unmarshal(answer.Body.Bytes(), &o))
	return o
}

// submit sends a page's form, given as names and values.
func (v visitor) submit(path string, pairs ...string) *httptest.ResponseRecorder {
	fields := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		fields.Set(pairs[i], pairs[i+1])
	}
	return v.do(http.MethodPost, path, "application/x-www-form-urlencoded", fields.Encode())
}

func (w *world) item(id string) course.Item {
	item, err := w.Item(w.t.Context(), id)
	require.NoError(w.t, err)
	return item
}

func (w *world) seen(id string) []course.Seen {
	return []course.Seen{{ID: id, Revision: w.item(id).Revision}}
}

func idsIn(entries []course.Entry) (ids []string) {
	for _, e := range entries {
		ids = append(ids, e.ID)
	}
	return ids
}
