// Package web is the role that serves the staff dashboard and the JSON API from the store.
// Every page has a twin under /v1, and one function answers both.
package web

import (
	"context"
	"embed"
	"html/template"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/schema"
	lru "github.com/hashicorp/golang-lru/v2"
	"go.uber.org/zap"
	"golang.org/x/time/rate"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/postfile"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Name is the role's name.
const Name = "web"

//go:embed templates assets openapi.yaml
var files embed.FS

// Options is what the role works with.
type Options struct {
	Courses  *course.Courses
	Accounts access.Accounts
	// URL is the dashboard's address as staff reach it.
	URL  string
	OIDC access.OIDC
	// Bus and Publish are nil in a process that has no bus, which then takes no exports.
	Bus     bus.Bus
	Publish func(context.Context, []*v1.Post) error
	// ReadPosts hands the posts of a file to publish, and its unusable rows to refuse.
	ReadPosts func(ctx context.Context, path string, options postfile.Options,
		publish func(context.Context, []*v1.Post) error, refuse func(line int, cause error)) error
	Log *zap.Logger
}

// Site is the dashboard and the API.
type Site struct {
	Options
	pages map[string]*template.Template
	forms *schema.Decoder
	// assets is the path of this build's stylesheet and script, which browsers may therefore keep.
	assets string
	// provider is nil without OpenID Connect.
	provider *access.Provider
	// visitors limits sign-in attempts by address.
	visitors *lru.Cache[string, *rate.Limiter]
	// uploads has a place for each upload that may be in hand at once.
	uploads chan struct{}
}

// New adds the role's routes.
func New(routes httpapi.Router, o Options) (s *Site, err error) {
	o.URL = strings.TrimSuffix(o.URL, "/")
	s = &Site{Options: o, forms: schema.NewDecoder(), uploads: make(chan struct{}, 2)}
	s.forms.SetAliasTag("json")
	if o.OIDC.Issuer != "" {
		s.provider = &access.Provider{OIDC: o.OIDC, Callback: o.URL + "/oidc/callback"}
	}
	if s.visitors, err = lru.New[string, *rate.Limiter](10_000); err != nil {
		return nil, err
	}
	if s.pages, err = parsePages(); err != nil {
		return nil, err
	}
	if s.assets, err = serveAssets(routes); err != nil {
		return nil, err
	}
	for _, rt := range s.routes() {
		if rt.twin != pageOnly {
			routes.Route(rt.method+" /v1"+rt.path, s.api(rt))
		}
		routes.HandleFunc(rt.method+" "+rt.path, s.page(rt))
	}
	routes.HandleFunc("GET /v1/openapi.yaml", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/yaml")
		http.ServeFileFS(w, r, files, "openapi.yaml")
	})
	return s, nil
}

// ChoreInterval is how often Chores should run.
const ChoreInterval = time.Minute

// Chores ends the snoozes, sessions and entries of the audit log whose time is up.
func (s *Site) Chores(ctx context.Context) error {
	names, err := s.Courses.Names(ctx)
	for i := 0; i < len(names) && err == nil; i++ {
		err = s.Courses.Course(names[i]).Wake(ctx)
	}
	if err != nil {
		return err
	}
	return s.Accounts.Sweep(ctx)
}

// WelcomeLink is the address of a one-time link, on the dashboard at a URL.
func WelcomeLink(url, secret string) string {
	return strings.TrimSuffix(url, "/") + "/welcome?key=" + secret
}
