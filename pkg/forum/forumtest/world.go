package forumtest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/poll"
	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// The pace of every source under test, on a clock that the test owns.
const (
	Interval = 10 * time.Second
	Review   = 2 * time.Minute
)

// Token is what a site takes at first.
const Token = "configured-secret"

// Platform is what the suite needs to know of a platform.
type Platform struct {
	Open forum.Opener
	// Settings has the credential, with "-secret" in each secret part, and the forum's id of the course.
	Settings forum.Settings
	// Serve answers as the platform documents, traps included.
	Serve func(*Site, http.ResponseWriter, *http.Request)
	// Throttle asks for a pause of at least ten seconds, in the platform's way.
	Throttle func(http.ResponseWriter)

	// ID, Link and Category are what a post should have. Link leaves out the site.
	ID, Link func(*Post) string
	Category string
	// These say what the platform can show.
	Accepts, Anonymous, Private bool
	// OrdersByCreation is set where a reply does not move its thread up.
	OrdersByCreation bool
}

// World is a site, a store and what has been published from one to the other.
type World struct {
	*Site
	T        *testing.T
	Platform Platform
	Settings forum.Settings
	Store    store.Store

	log  *zap.Logger
	logs *observer.ObservedLogs

	mu        sync.Mutex
	published []*v1.Post
	latest    map[string]*v1.Post
	written   map[string]int
	// onPublish, if set, is called before posts become durable, and may refuse them.
	onPublish func([]*v1.Post) error
}

// Run runs a test in a new world. The server listens outside the test's clock,
// which stands still during a request and leaps over every wait.
func (p Platform) Run(t *testing.T, test func(*World)) {
	site := &Site{Token: Token}
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a request went to another host") }))
	defer elsewhere.Close()
	site.Elsewhere = elsewhere.URL
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.Do(func() {
			assert.NotContains(t, r.URL.String(), "secret", "addresses end up in logs")
			if site.Requests++; site.Intercept == nil || !site.Intercept(w, r) {
				p.Serve(site, w, r)
			}
		})
	}))
	server.Config.SetKeepAlivesEnabled(false)
	server.Start()
	defer server.Close()

	synctest.Test(t, func(t *testing.T) {
		state, err := sqlitestore.Open(t.Context(), t.TempDir(), true)
		require.NoError(t, err)
		t.Cleanup(func() { state.Close() })
		core, logs := observer.New(zap.DebugLevel)
		w := &World{Site: site, T: t, Platform: p, Settings: p.Settings, log: zap.New(core), logs: logs, latest: map[string]*v1.Post{}, written: map[string]int{}}
		w.Store = watched{state, w}
		w.Settings.URL, w.Settings.Course, w.Settings.Interval, w.Settings.Review, w.Settings.RequestsPerMinute = server.URL, "stats101", Interval, Review, 6000
		test(w)
		for _, entry := range logs.All() {
			w.holdsNothingPrivate(fmt.Sprint(entry.Message, entry.ContextMap()))
		}
	})
}

func (w *World) holdsNothingPrivate(text string) {
	for _, private := range []string{"-secret", "residual", "Problem set", LearnerName, StaffName, fmt.Sprintf(`"%d"`, LearnerID)} {
		assert.NotContains(w.T, text, private)
	}
}

// watched checks everything that a source keeps.
type watched struct {
	store.Store
	world *World
}

func (s watched) Commit(ctx context.Context, space string, change *store.Change) error {
	if space != store.Global {
		s.world.mu.Lock()
		for key, value := range change.Put {
			s.world.holdsNothingPrivate(key + string(value))
			s.world.written[key]++
		}
		s.world.mu.Unlock()
	}
	return s.Store.Commit(ctx, space, change)
}

// Source makes a source as an ingest worker would.
func (w *World) Source() *poll.Source {
	s := &poll.Source{Name: "forum", Settings: w.Settings, Store: w.Store, Publish: w.publish, Log: w.log, Metrics: poll.NewMetrics(prometheus.NewRegistry())}
	var err error
	s.Forum, s.Client, err = w.Platform.Open(&s.Settings)
	require.NoError(w.T, err)
	s.Client.Store = w.Store
	return s
}

// Pass lets time pass.
func (w *World) Pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// OnPublish sets what is called before posts become durable.
func (w *World) OnPublish(hook func([]*v1.Post) error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.onPublish = hook
}

// publish checks that a post comes again only as the very same version, or as a changed one that orders later.
func (w *World) publish(_ context.Context, posts []*v1.Post) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.onPublish != nil {
		if err := w.onPublish(posts); err != nil {
			return err
		}
	}
	for _, p := range posts {
		assert.NoError(w.T, post.Check(proto.CloneOf(p)))
		if old := w.latest[p.Id]; old != nil && !proto.Equal(old, p) {
			assert.True(w.T, p.UpdatedAt.AsTime().After(old.UpdatedAt.AsTime()), "%v does not order after %v", p, old)
			restamped := proto.CloneOf(p)
			restamped.UpdatedAt, restamped.Backfill = old.UpdatedAt, old.Backfill
			assert.False(w.T, proto.Equal(old, restamped), "%s has a new stamp and no change", p.Id)
		}
		w.latest[p.Id], w.published = p, append(w.published, p)
	}
	return nil
}

// Published returns what has been published since the last call.
func (w *World) Published() (posts []*v1.Post) {
	w.mu.Lock()
	defer w.mu.Unlock()
	posts, w.published = w.published, nil
	return posts
}

// Latest returns the latest published version of a post, or nil.
func (w *World) Latest(p *Post) *v1.Post {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.latest[w.Platform.ID(p)]
}

// Sent returns how many requests the site has had since the last call.
func (w *World) Sent() (n int) {
	w.Do(func() { n, w.Requests = w.Requests, 0 })
	return n
}

// Health returns the source's health.
func (w *World) Health() forum.Health {
	all, err := forum.ListHealth(w.T.Context(), w.Store)
	require.NoError(w.T, err)
	require.Len(w.T, all, 1)
	return all[0]
}

// Fill gives the site threads from an hour ago, each with a staff answer and a reply to that. Five are pinned.
func (w *World) Fill(threads int) {
	w.Do(func() {
		at := time.Now().Add(-time.Hour)
		for i := range threads {
			opener := w.Ask(at)
			answer := w.Answer(opener, at.Add(time.Minute))
			answer.Staff, opener.Thread.Pinned = true, i < PageSize+1
			w.Answer(answer, at.Add(2*time.Minute))
			// A run of ids with no visible post makes empty pages.
			if i == threads/2 {
				w.Gap = 130
			}
		}
	})
}

// RequireMirrored checks that what has been published is the forum as it stands: no post missed, none extra, every field right.
func (w *World) RequireMirrored() {
	w.T.Helper()
	w.Lock()
	defer w.Unlock()
	standing := 0
	for _, thread := range w.Threads {
		for _, p := range thread.Standing(func(*Post) bool { return !thread.Deleted }) {
			standing++
			w.requirePost(p, w.Latest(p))
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, p := range w.latest {
		if !p.Deleted {
			standing--
		}
	}
	require.Zero(w.T, standing, "posts that the forum does not have")
}

func (w *World) requirePost(p *Post, got *v1.Post) {
	t, id, can := w.T, w.Platform.ID(p), w.Platform
	require.NotNil(t, got, "%s was missed", id)
	require.False(t, got.Deleted, "%s was deleted", id)
	require.Contains(t, got.Body, p.Body, id)
	type facts struct {
		course, thread, parent, title, category, link string
		created                                       time.Time
		staff, accepted, anonymous, private           bool
	}
	want := facts{
		course: "stats101", thread: w.Latest(p.Thread.Opener()).GetThread(), category: can.Category, link: can.Link(p), created: p.Created,
		staff: p.Staff, accepted: p.Accepted && can.Accepts, anonymous: p.Anonymous && can.Anonymous, private: p.Private && can.Private,
	}
	if p.Parent == nil {
		want.title = p.Thread.Title()
	} else {
		want.parent = can.ID(p.Parent)
	}
	require.Equal(t, want, facts{
		got.Course, got.Thread, got.Parent, got.Title, got.Category, strings.TrimPrefix(got.Url, w.Settings.URL), got.CreatedAt.AsTime(),
		got.Author.GetRole() == post.Staff, got.Accepted, got.Anonymous, got.Private,
	}, id)
	require.True(t, got.Anonymous || got.Author.GetId() != "" && got.Author.GetName() != "", "%s has no author", id)
}
