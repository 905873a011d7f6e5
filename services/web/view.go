package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/httpapi"
)

// parsePages gives each page its own copy of the layout and of the parts that pages share.
func parsePages() (map[string]*template.Template, error) {
	shared, err := template.New("layout.html").Funcs(functions()).ParseFS(files, "templates/parts/*.html")
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, "templates/*.html")
	pages := map[string]*template.Template{}
	for i := 0; i < len(names) && err == nil; i++ {
		var page *template.Template
		if page, err = shared.Clone(); err == nil {
			pages[strings.TrimSuffix(path.Base(names[i]), ".html")], err = page.ParseFS(files, names[i])
		}
	}
	return pages, err
}

// serveAssets returns the path of the assets, which changes when they do.
func serveAssets(routes httpapi.Router) (string, error) {
	names, err := fs.Glob(files, "assets/*")
	sum := sha256.New()
	for i := 0; i < len(names) && err == nil; i++ {
		var content []byte
		content, err = files.ReadFile(names[i])
		sum.Write(content)
	}
	routes.HandleFunc("GET /assets/{build}/{file}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		http.ServeFileFS(w, r, files, "assets/"+path.Base(r.PathValue("file")))
	})
	return fmt.Sprintf("/assets/%x", sum.Sum(nil)[:5]), err
}

// view is what a template is given.
type view struct {
	// Data is the answer to the request.
	Data any
	// Problem is why a form is shown again.
	Problem string
	Page    string
	Assets  string
	Caller  *access.Caller
	// Course is the request's course, or "". Courses are those that the caller may read.
	Course  string
	Courses []string
	Query   url.Values
	Now     time.Time
	// Stamp names this state of a page that keeps itself up to date.
	Stamp string

	r *request
}

func (r *request) render(status int, page string, data any, problem string) {
	v := &view{Data: data, Problem: problem, Page: page, Assets: r.site.assets, Caller: r.caller, Query: r.query, Now: r.now(), Stamp: r.w.Header().Get("ETag"), r: r}
	if r.caller != nil {
		v.Courses, _ = r.coursesFor(access.Analyst) // In an outage, the page that says so does without a menu.
		if r.can(access.Analyst) {
			v.Course = r.course.Name
		}
	}
	var out bytes.Buffer
	if err := r.site.pages[page].Execute(&out, v); err != nil {
		r.site.Log.Error("a page could not be made", zap.String("page", page), zap.Error(err))
		http.Error(r.w, "This page could not be made. The server's log says why.", http.StatusInternalServerError)
		return
	}
	r.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	r.w.WriteHeader(status)
	_, _ = out.WriteTo(r.w) // It fails only when the caller has gone.
}

// Focus is the course that the menu is about: the request's, or the caller's only one.
func (v *view) Focus() string {
	if v.Course == "" && len(v.Courses) == 1 {
		return v.Courses[0]
	}
	return v.Course
}

// Can tells whether the caller has a role in a course, or with "" in all.
func (v *view) Can(role access.Role, course string) bool { return v.Caller.Roles.Allow(role, course) }

// Home is the first page of a course for the caller.
func (v *view) Home(course string) string {
	if v.Can(access.Staff, course) {
		return coursePath(course, "queue")
	}
	return coursePath(course, "class")
}

// Path is this page with no query.
func (v *view) Path() string { return v.r.URL.EscapedPath() }

// With is the first page of this list with some parameters changed, given as names and values. An empty value removes one.
func (v *view) With(pairs ...string) string {
	query := maps.Clone(v.Query)
	query.Del("after")
	for i := 0; i+1 < len(pairs); i += 2 {
		if query.Set(pairs[i], pairs[i+1]); pairs[i+1] == "" {
			query.Del(pairs[i])
		}
	}
	return strings.TrimSuffix(v.Path()+"?"+query.Encode(), "?")
}

// Back is the page of this site that an action came from.
func (v *view) Back() string {
	if from, err := url.Parse(v.r.Referer()); err == nil && from.Host == v.r.Host && v.r.Method == http.MethodPost {
		return localPath(from.RequestURI())
	}
	return "/"
}
