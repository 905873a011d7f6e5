package alert_test

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/zap"
	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	"github.com/handraise/handraise/pkg/metrics"
	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
	"github.com/handraise/handraise/pkg/worker"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/alert"
)

func TestMain(m *testing.M) {
	// -rapid.seed on the command line replaces this.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

const (
	day       = 24 * time.Hour
	dashboard = "https://handraise.example/courses/a%2Fb+%7Bc%7D/"
)

// inbox is a channel on the fake clock.
type inbox struct {
	audience channel.Audience
	now      func() time.Time
	// answer, if set, decides each attempt.
	answer func(*v1.Alert) error

	mu    sync.Mutex
	got   []*v1.Alert
	tried []time.Time
}

func (i *inbox) Audience() channel.Audience { return i.audience }

func (i *inbox) Send(_ context.Context, a *v1.Alert) error {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.tried = append(i.tried, i.now()); i.answer != nil {
		if err := i.answer(a); err != nil {
			return err
		}
	}
	i.got = append(i.got, a)
	return nil
}

// lines gives each message as its kind and its posts.
func (i *inbox) lines() (lines []string) {
	for _, a := range i.got {
		lines = append(lines, fmt.Sprint(a.Kind, " ", slices.Sorted(slices.Values(a.PostIds))))
	}
	return lines
}

func (i *inbox) last() *v1.Alert { return i.got[len(i.got)-1] }

// fixture is a course and the role, on a real store and a fake clock that starts at 09:00 UTC.
type fixture struct {
	*coursetest.Bench
	t                       coursetest.T
	store                   store.Store
	book                    policy.Book
	role                    *alert.Role
	chat, mail, lead, topic *inbox
}

func embedded(t testing.TB) store.Store {
	s, err := sqlitestore.Open(t.Context(), t.TempDir(), true)
	require.NoError(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

// start makes a course that notifies chat and mail, under some settings. It has no digest unless they ask for one.
func start(t *testing.T, settings string) *fixture {
	return startOn(t, embedded(t), "a/b+{c}", settings)
}

func startOn(t coursetest.T, s store.Store, name, settings string) *fixture {
	f := &fixture{Bench: coursetest.New(t, s, name), t: t, store: s}
	now := func() time.Time { return f.Now }
	f.chat, f.lead = &inbox{audience: channel.Room, now: now}, &inbox{audience: channel.Room, now: now}
	f.mail, f.topic = &inbox{audience: channel.Staff, now: now}, &inbox{audience: channel.Stream, now: now}
	choice := policy.Choice{Notify: []string{"chat", "mail"}, Settings: policy.Settings{Digest: "off"}}
	require.NoError(t, yaml.Unmarshal([]byte(settings), &choice.Settings))
	var err error
	f.book, err = policy.Compile(choice, nil, []string{"chat", "mail", "lead"})
	require.NoError(t, err)
	f.restart(s)
	return f
}

func (f *fixture) options(s store.Store, courses *course.Courses) alert.Options {
	return alert.Options{
		Env: worker.Env{Log: zap.NewNop(), Metrics: metrics.New(), FailFast: true}, Store: s, Courses: courses, Policy: f.book.For,
		Outlets: map[string]alert.Outlet{"chat": {Channel: f.chat}, "mail": {Channel: f.mail}, "lead": {Channel: f.lead}, policy.Topic: {Channel: f.topic}},
		Links:   "https://handraise.example/", Now: func() time.Time { return f.Now },
	}
}

func (f *fixture) restart(s store.Store) {
	f.role = alert.New(f.options(s, f.Courses))
	require.NoError(f.t, f.role.Start(f.t.Context()))
	require.NoError(f.t, f.role.Sweep(f.t.Context()))
}

// wait lets time pass, with the role at work.
func (f *fixture) wait(d time.Duration) {
	require.NoError(f.t, f.role.Advance(f.t.Context(), f.Now.Add(d), func(t time.Time) { f.Now = t }))
}

// draft is a post written now, by a learner of its own.
func (f *fixture) draft(id, body string, edits ...func(*v1.Post)) *v1.Post {
	p := &v1.Post{
		Id: id, Body: body, CreatedAt: timestamppb.New(f.Now), Url: "https://forum.example/p/" + id,
		Author: &v1.Author{Id: "u-" + id, Name: "Ngozi"},
	}
	for _, edit := range edits {
		edit(p)
	}
	return p
}

func (f *fixture) post(id, body string, edits ...func(*v1.Post)) { f.Send(f.draft(id, body, edits...)) }

// rated posts an urgent post with a rating.
func (f *fixture) rated(id string, rating float64, edits ...func(*v1.Post)) {
	f.labelled(f.draft(id, "urgent", edits...), func(p *v1.LabeledPost) { p.Urgency.Rating = rating })
}

func (f *fixture) labelled(p *v1.Post, change func(*v1.LabeledPost)) {
	labeled := f.Preprocess(p)[0]
	change(labeled)
	f.Deliver(labeled)
}

// edit makes a draft a new version, written now, of a post from some time ago.
func (f *fixture) edit(ago time.Duration) func(*v1.Post) {
	return func(p *v1.Post) { p.CreatedAt, p.UpdatedAt = timestamppb.New(f.Now.Add(-ago)), timestamppb.New(f.Now) }
}

func (f *fixture) answer(id string) {
	f.post("re-"+id, "here you are", func(p *v1.Post) { p.Parent, p.Author.Role = id, course.Staff })
}

func (f *fixture) triage(id string, action course.Action) {
	require.NoError(f.t, f.Course.Items(f.t.Context(), []string{id}, func(item course.Item) error {
		_, err := f.Triage(f.t.Context(), "ta", []course.Seen{{ID: id, Revision: item.Revision}}, action)
		return err
	}))
}

func (f *fixture) teach(concepts ...string) {
	o := &ontology.Ontology{}
	for _, name := range concepts {
		o.Concepts = append(o.Concepts, ontology.Concept{Name: name})
	}
	require.NoError(f.t, f.Set(f.t.Context(), course.Choices{Ontology: o}))
}

func (f *fixture) health(name string) channel.Health {
	all, err := channel.ListHealth(f.t.Context(), f.store)
	require.NoError(f.t, err)
	return all[slices.IndexFunc(all, func(h channel.Health) bool { return h.Name == name })]
}

func private(p *v1.Post)   { p.Private = true }
func anonymous(p *v1.Post) { p.Anonymous = true }
func backfill(p *v1.Post)  { p.Backfill = true }

func by(author string) func(*v1.Post) {
	return func(p *v1.Post) { p.Author = &v1.Author{Id: author, Name: "Ngozi " + author} }
}

// watched is a store that shows each change to a test, which may refuse it.
type watched struct {
	store.Store
	commit func(space string, change *store.Change) error
}

func (w watched) Commit(ctx context.Context, space string, change *store.Change) error {
	if err := w.commit(space, change); err != nil {
		return err
	}
	return w.Store.Commit(ctx, space, change)
}

// mirror keeps what a store's committed records and indexes hold.
type mirror struct {
	store.Store
	mu   sync.Mutex
	held map[string]string
}

func (m *mirror) Commit(ctx context.Context, space string, change *store.Change) error {
	if err := m.Store.Commit(ctx, space, change); err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for key, value := range change.Put {
		m.held[key] = string(value)
	}
	for entry, present := range change.Index {
		m.held[entry.Index+" "+entry.Member] = map[bool]string{true: "member"}[present]
	}
	maps.DeleteFunc(m.held, func(_, value string) bool { return value == "" })
	return nil
}
