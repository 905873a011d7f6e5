package course_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func TestWhatAnswersAPost(t *testing.T) {
	opener, later := by("sam", "p1", 0, "urgent", in("t", "")), by("kim", "p2", 1, "urgent", in("t", ""))
	for name, c := range map[string]struct {
		posts []*v1.Post
		open  []string
	}{
		"nothing":                          {[]*v1.Post{opener, later}, []string{"p1", "p2"}},
		"a staff reply, its parent only":   {[]*v1.Post{opener, later, by("ta", "r", 2, "ok", in("t", "p2"))}, []string{"p1"}},
		"with no parent, the opener only":  {[]*v1.Post{opener, later, by("ta", "r", 2, "ok", in("t", ""))}, []string{"p2"}},
		"with the thread as parent, too":   {[]*v1.Post{opener, later, by("ta", "r", 2, "ok", in("t", "t"))}, []string{"p2"}},
		"a reply that comes first":         {[]*v1.Post{by("ta", "r", 2, "ok", in("t", "")), later, opener}, []string{"p2"}},
		"not the announcement above it":    {[]*v1.Post{by("ta", "a", -1, "ok", in("t", "")), opener}, []string{"p1"}},
		"not a reply in another thread":    {[]*v1.Post{opener, by("ta", "r", 2, "ok", in("u", ""))}, []string{"p1"}},
		"not a reply that was deleted":     {[]*v1.Post{opener, by("ta", "r", 2, "ok", in("t", "p1")), {Id: "r", Deleted: true}}, []string{"p1"}},
		"a parent in a threadless forum":   {[]*v1.Post{by("sam", "p1", 0, "urgent"), by("ta", "r", 2, "ok", in("", "p1"))}, nil},
		"a thread named after its opener":  {[]*v1.Post{by("sam", "t", 5, "urgent"), later, by("ta", "r", 6, "ok", in("t", ""))}, []string{"p2"}},
		"not a namesake in another thread": {[]*v1.Post{by("sam", "t", 5, "urgent", in("u", "")), later, by("ta", "r", 6, "ok", in("t", ""))}, []string{"t"}},
		"not a deleted opener's reply":     {[]*v1.Post{{Id: "p1", Deleted: true}, opener, later, by("ta", "r", 2, "ok", in("t", ""))}, []string{"p2"}},
		"a tie, by numbered ids":           {[]*v1.Post{by("sam", "p10", 0, "urgent", in("t", "")), by("kim", "p9", 0, "urgent", in("t", "")), by("ta", "p11", 0, "ok", in("t", ""))}, []string{"p10"}},
		"a tie with a lone learner":        {[]*v1.Post{by("sam", "q", 0, "urgent", in("t", "")), by("ta", "a", 0, "ok", in("t", ""))}, nil},
		"not a tie with an announcement":   {[]*v1.Post{by("sam", "q", 0, "urgent", in("t", "")), by("ta", "x", 0, "ok", in("t", ""), func(p *v1.Post) { p.Title = "News" })}, []string{"q"}},
		"not a tie that nothing settles":   {[]*v1.Post{by("sam", "x", 0, "urgent", in("t", "")), by("kim", "y", 0, "urgent", in("t", "")), by("ta", "z", 1, "ok", in("t", ""))}, []string{"x", "y"}},
		"not distress edited in later":     {[]*v1.Post{opener, by("ta", "r", 2, "ok", in("t", "p1")), by("sam", "p1", 0, "distress", in("t", ""), edited(3))}, []string{"p1"}},
		"any other later edit":             {[]*v1.Post{opener, by("ta", "r", 2, "ok", in("t", "p1")), by("sam", "p1", 0, "urgent still", in("t", ""), edited(3))}, nil},
		"an accepted answer":               {[]*v1.Post{opener, by("kim", "r", 2, "ok", in("t", "p1"), func(p *v1.Post) { p.Accepted = true })}, nil},
		"being resolved":                   {[]*v1.Post{opener, by("sam", "p1", 0, "urgent", in("t", ""), func(p *v1.Post) { p.Resolved = true })}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			b := newCourse(t)
			for _, p := range c.posts {
				b.Send(p)
			}
			require.Equal(t, c.open, b.IDs())
		})
	}
}

func TestTheQueueIsWorstFirstAndThenTheBacklog(t *testing.T) {
	b := newCourse(t)
	b.Send(
		by("a", "old", 0, "urgent blocked"), by("b", "calm", 20, "thanks"), by("c", "question", 20, "question"),
		by("d", "newer", 20, "urgent"), by("e", "older", 19, "urgent"), by("f", "unscored", 20, "unreadable"),
		by("g", "blocked", 20, "blocked"), by("h", "distress", 20, "distress"), by("ta", "staff", 20, "urgent distress"),
		by("i", "misdated", 5000, "thanks"),
	)
	require.Equal(t, []string{"distress", "blocked", "older", "newer", "unscored", "question", "old"}, b.IDs())
	for _, item := range b.Items() {
		require.Equal(t, item.ID == "old", item.Backlog, item.ID)
	}

	var ids []string
	query := course.QueueQuery{Reasons: []course.Reason{course.Blocked, course.Urgent}, Limit: 4}
	require.NoError(t, b.Queue(t.Context(), query, func(item course.Entry) error {
		ids = append(ids, item.ID)
		return nil
	}))
	require.Equal(t, []string{"blocked", "older", "newer", "old"}, ids)
}

func TestOnlyAnotherLearnersAnswerLowersAPost(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "p1", 0, "urgent"), by("kim", "p2", 1, "urgent"))
	b.Send(by("sam", "own", 2, "explains", in("", "p1")), by("lee", "same", 2, "same here", in("", "p1")))
	require.Equal(t, []string{"p1", "p2"}, b.IDs())

	b.Send(by("lee", "answer", 2, "explains", in("", "p1")))
	require.Equal(t, []string{"p2", "p1"}, b.IDs())
	require.True(t, b.Items()[1].PeerAnswered)
}

func TestAStaffListAppliesToPastPostsAndCanBeUndone(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "p1", 0, "urgent confused"), by("lee", "r", 1, "urgent confused", in("", "p1")))
	before := learners(t, b)

	set(b, t, course.Choices{Staff: []string{"lee"}})
	require.Empty(t, b.IDs())
	require.Len(t, learners(t, b), 1)
	require.Equal(t, course.Staff, b.Stream["r"].Role)

	set(b, t, course.Choices{Staff: []string{}})
	require.Equal(t, []string{"p1", "r"}, b.IDs())
	require.Equal(t, before, learners(t, b))
	require.Equal(t, course.Learner, b.Stream["r"].Role)
}

func TestTheConfigOverridesAChoiceOnlyWhenItChanges(t *testing.T) {
	b := newCourse(t)
	for _, step := range []struct {
		change      func(context.Context, course.Choices) error
		staff, want []string
	}{
		{b.Seed, []string{"a"}, []string{"a"}},
		{b.Set, []string{"b"}, []string{"b"}},
		{b.Seed, []string{"a"}, []string{"b"}},
		{b.Seed, []string{}, nil},
	} {
		require.NoError(t, step.change(t.Context(), course.Choices{Staff: step.staff}))
		staff, err := b.Staff(t.Context())
		require.NoError(t, err)
		require.Equal(t, step.want, staff)
	}
}
