package course_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func embedded(t testing.TB) store.Store {
	s, err := sqlitestore.Open(t.Context(), t.TempDir(), true)
	require.NoError(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func newCourse(t *testing.T) *coursetest.Bench { return coursetest.New(t, embedded(t), "a/b+{c}") }

// by makes a post by an author on a day. An author whose id is "ta" is staff.
func by(author, id string, day float64, body string, edits ...func(*v1.Post)) *v1.Post {
	p := &v1.Post{Id: id, Body: body, CreatedAt: coursetest.At(day), Author: &v1.Author{Id: author, Name: "Name of " + author, Role: course.Learner}}
	if author == "ta" {
		p.Author.Role = course.Staff
	}
	for _, edit := range edits {
		edit(p)
	}
	return p
}

func in(thread, parent string) func(*v1.Post) {
	return func(p *v1.Post) { p.Thread, p.Parent = thread, parent }
}

func edited(day float64) func(*v1.Post) {
	return func(p *v1.Post) { p.UpdatedAt = coursetest.At(day) }
}

func anonymous(p *v1.Post) { p.Anonymous = true }
func private(p *v1.Post)   { p.Private = true }

// chain is an ontology in which each concept needs the next.
func chain(names ...string) *ontology.Ontology {
	o := &ontology.Ontology{}
	for i, name := range names {
		o.Concepts = append(o.Concepts, ontology.Concept{Name: name, Prerequisites: names[i+1 : min(i+2, len(names))]})
	}
	return o
}

func set(b *coursetest.Bench, t coursetest.T, choices course.Choices) {
	require.NoError(t, b.Set(t.Context(), choices))
	require.NoError(t, b.Courses.CatchUpChanged(t.Context()))
	b.Drain()
}

func summary(t coursetest.T, b *coursetest.Bench) course.Summary {
	s, err := b.Summary(t.Context())
	require.NoError(t, err)
	return s
}

func learners(t coursetest.T, b *coursetest.Bench) []course.Standing {
	all, err := b.Learners(t.Context())
	require.NoError(t, err)
	return all
}

func concepts(t coursetest.T, b *coursetest.Bench) []course.Concept {
	all, err := b.Concepts(t.Context())
	require.NoError(t, err)
	return all
}

func TestAStoreFromALaterReleaseIsRefused(t *testing.T) {
	s := embedded(t)
	require.NoError(t, s.Commit(t.Context(), store.Global, &store.Change{Put: map[string][]byte{"format": []byte("2")}}))
	_, err := course.Open(t.Context(), s, stream.Writer{}, nil)
	require.ErrorContains(t, err, "upgrade Handraise")
}
