package course_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course/coursetest"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// hidden lists the posts that the stream's last word has as private, and checks that staff's views agree.
func hidden(t *testing.T, b *coursetest.Bench) (ids []string) {
	for _, id := range slices.Sorted(maps.Keys(b.Stream)) {
		p := b.Stream[id]
		if p == nil || p.Deleted {
			continue
		}
		item, err := b.Item(t.Context(), id)
		require.NoError(t, err)
		require.Equal(t, p.Private, item.Private, id)
		require.Equal(t, p.Private, p.Text == nil, id)
		require.Equal(t, p.Private, p.Embedding == nil, id)
		if p.Private {
			ids = append(ids, id)
		}
	}
	return ids
}

func orders(posts []*v1.Post) (all [][]*v1.Post) {
	if len(posts) == 0 {
		return [][]*v1.Post{nil}
	}
	for i, last := range posts {
		for _, rest := range orders(slices.Concat(posts[:i], posts[i+1:])) {
			all = append(all, append(rest, last))
		}
	}
	return all
}

func asks(id string, day float64, edits ...func(*v1.Post)) *v1.Post {
	return by("author of "+id, id, day, "urgent about "+id, edits...)
}

func TestRepliesInheritPrivacyInAnyOrder(t *testing.T) {
	undated := func(p *v1.Post) { p.CreatedAt = nil }
	deleted := func(id string) *v1.Post { return &v1.Post{Id: id, Deleted: true} }
	for name, c := range map[string]struct {
		posts []*v1.Post
		want  []string
	}{
		"a thread named after its opener": {[]*v1.Post{asks("a", 0, private), asks("b", 1, in("a", "")), asks("c", 2, in("a", "b"))}, []string{"a", "b", "c"}},
		"a thread with an id of its own":  {[]*v1.Post{asks("a", 0, in("t", ""), private), asks("b", 1, in("t", "")), asks("c", 2, in("t", "b"))}, []string{"a", "b", "c"}},
		"a forum without threads":         {[]*v1.Post{asks("a", 0, private), asks("b", 1, in("", "a")), asks("c", 2, in("", "b"))}, []string{"a", "b", "c"}},
		"an opener that nothing tells":    {[]*v1.Post{asks("b", 0, in("t", ""), undated, private), asks("a", 0, in("t", ""), undated)}, []string{"a", "b"}},
		"an aside in a public thread": {
			[]*v1.Post{asks("a", 0, in("t", "")), asks("b", 1, in("t", ""), private), asks("c", 2, in("t", "b")), asks("d", 3, in("t", ""))}, []string{"b", "c"},
		},
		"an aside below a named opener": {[]*v1.Post{asks("a", 0), asks("b", 1, in("a", ""), private), asks("c", 2, in("a", ""))}, []string{"b"}},
		"an aside among numbered posts": {[]*v1.Post{asks("p9", 0, in("t", ""), undated), asks("p10", 0, in("t", ""), undated, private)}, []string{"p10"}},
		"a post numbered like a thread": {[]*v1.Post{asks("1", 0, in("2", ""), private), asks("3", 0, in("1", ""))}, []string{"1"}},
		"an opener made private":        {[]*v1.Post{asks("a", 0, in("t", "")), asks("a", 0, in("t", ""), edited(5), private), asks("b", 1, in("t", ""))}, []string{"a", "b"}},
		"an opener made public":         {[]*v1.Post{asks("a", 0, in("t", ""), private), asks("a", 0, in("t", ""), edited(5)), asks("b", 1, in("t", ""))}, []string{"b"}},
		"an earlier private opener": {
			[]*v1.Post{asks("a", 0, in("t", ""), private), asks("b", 1, in("t", ""), private), asks("b", 1, in("t", ""), edited(5))}, []string{"a", "b"},
		},
		"a deleted opener":            {[]*v1.Post{asks("a", 0, in("t", ""), private), deleted("a"), asks("b", 1, in("t", ""))}, []string{"b"}},
		"a deleted link in the chain": {[]*v1.Post{asks("a", 0, private), asks("b", 1, in("", "a")), deleted("b"), asks("c", 2, in("", "b"))}, []string{"a", "c"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := embedded(t)
			for i, posts := range orders(c.posts) {
				singly := coursetest.New(t, s, fmt.Sprint("singly", i))
				for _, p := range posts {
					singly.Send(p)
				}
				require.Equal(t, c.want, hidden(t, singly), "%v", posts)

				together := coursetest.New(t, s, fmt.Sprint("together", i))
				labeled := together.Preprocess(posts...)
				for _, p := range labeled {
					require.Equal(t, slices.Contains(c.want, p.Id), p.Private, "%s as it first leaves, of %v", p.Id, posts)
				}
				together.Deliver(labeled...)
				together.Drain()
				require.Equal(t, c.want, hidden(t, together), "%v", posts)
			}
		})
	}
}

func TestAReplyInFlightWhenItsPrivateParentArrivesIsTakenBack(t *testing.T) {
	b := newCourse(t)
	inFlight := b.Preprocess(asks("reply", 1, in("", "question")))
	b.Send(asks("question", 0, private))
	b.Deliver(inFlight...)
	b.Drain()
	require.Equal(t, []string{"question", "reply"}, hidden(t, b))
}

func TestLabelsMadeWhileAThreadSeemedPrivateDoNotStand(t *testing.T) {
	b := newCourse(t)
	inFlight := b.Preprocess(asks("aside", 1, in("t", ""), private), asks("reply", 2, in("t", "")))
	b.Send(asks("question", 0, in("t", "")))
	inFlight[1].LabeledAt.Seconds = b.Stream["reply"].LabeledAt.Seconds + 1
	b.Deliver(inFlight...)
	b.Drain()
	require.Equal(t, []string{"aside"}, hidden(t, b))
}

func TestAPrivateQuestionThatIsGoneStillHidesItsReplies(t *testing.T) {
	question := asks("question", 0, in("t", ""), private)
	for name, remove := range map[string]func(*coursetest.Bench) (int, error){
		"erased before it came": func(b *coursetest.Bench) (int, error) {
			defer b.Send(question)
			return b.Forget(t.Context(), question.Author.Id)
		},
		"erased": func(b *coursetest.Bench) (int, error) {
			b.Send(question)
			return b.Forget(t.Context(), question.Author.Id)
		},
		"expired": func(b *coursetest.Bench) (int, error) {
			b.Send(question)
			return b.Expire(t.Context(), b.Now.Add(time.Hour))
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newCourse(t)
			_, err := remove(b)
			require.NoError(t, err)
			b.Send(asks("reply", 1, in("t", "")))
			require.Equal(t, []string{"reply"}, hidden(t, b))
		})
	}
}
