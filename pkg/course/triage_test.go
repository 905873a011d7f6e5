package course_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func item(t coursetest.T, b *coursetest.Bench, id string) course.Item {
	item, err := b.Item(t.Context(), id)
	require.NoError(t, err)
	return item
}

func triage(t coursetest.T, b *coursetest.Bench, id string, a course.Action) {
	_, err := b.Triage(t.Context(), "dana", []course.Seen{{ID: id, Revision: item(t, b, id).Revision}}, a)
	require.NoError(t, err)
}

func TestResolvedAndSnoozedPostsLeaveTheQueueAndLoseTheirReason(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "1", 0, "urgent"), by("kim", "2", 0, "urgent"))
	triage(t, b, "1", course.Action{State: course.Resolved})
	triage(t, b, "2", course.Action{State: course.Snoozed, Until: b.Now.Add(time.Hour)})
	require.Empty(t, b.IDs())
	require.Empty(t, item(t, b, "1").Reason+item(t, b, "2").Reason)
	b.Now = b.Now.Add(time.Hour)
	require.Equal(t, []string{"2"}, b.IDs())
}

func TestACorrectionMovesTheQueueAndTheCountsButNotTheStream(t *testing.T) {
	b := newCourse(t)
	set(b, t, course.Choices{Ontology: chain("kurtosis")})
	b.Send(by("sam", "1", 0, "urgent kurtosis"))
	triage(t, b, "1", course.Action{Labels: course.Labels{Urgent: new(false)}})
	triage(t, b, "1", course.Action{Labels: course.Labels{Confusion: new(course.Confused)}})
	_, err := b.Relabel(t.Context(), func(string) bool { return false })
	require.NoError(t, err)
	b.Drain()

	require.Empty(t, b.IDs())
	require.Equal(t, []int{0, 1, 1}, []int{summary(t, b).Urgent, concepts(t, b)[0].Confused, learners(t, b)[0].Confused})
	exported, err := b.Posts(t.Context(), []string{"1"})
	require.NoError(t, err)
	require.True(t, b.Stream["1"].Urgency.Urgent && exported[0].Urgency.Urgent)
	corrections, err := b.Corrections(t.Context())
	require.NoError(t, err)
	require.Equal(t, course.Labels{Urgent: new(false), Confusion: new(course.Confused)}, corrections[0].Labels)
}

func TestNewWordsReopenAPostAndCannotBeResolvedUnread(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "1", 0, "question"))
	triage(t, b, "1", course.Action{State: course.Resolved, Assignee: new("dana"), Labels: course.Labels{Distress: new(false)}})
	b.Send(by("sam", "1", 0, "question", edited(1)))
	seen := item(t, b, "1")
	require.Equal(t, course.Resolved, seen.State)

	b.Send(by("sam", "1", 0, "question distress", edited(2)))
	require.Equal(t, course.Distress, item(t, b, "1").Reason)
	require.Equal(t, "dana", item(t, b, "1").Assignee)
	_, err := b.Triage(t.Context(), "dana", []course.Seen{{ID: "1", Revision: seen.Revision}}, course.Action{State: course.Resolved})
	require.ErrorAs(t, err, new(*course.StaleError))
}

func TestAFlaggedSentenceIsKeptForTheWordsThatItWasFoundIn(t *testing.T) {
	b := newCourse(t)
	b.Send(by("sam", "1", 0, "Hello. urgent"))
	unflagged := func() []course.Item {
		items, err := b.Unflagged(t.Context(), 10)
		require.NoError(t, err)
		return items
	}
	found := unflagged()
	found[0].Flagged = "urgent"
	require.NoError(t, b.Flag(t.Context(), found))
	require.Equal(t, "urgent", item(t, b, "1").Flagged)
	require.Empty(t, unflagged())
	b.Send(by("sam", "1", 0, "Hello. question", edited(1)))
	require.NoError(t, b.Flag(t.Context(), found))
	require.Empty(t, unflagged()[0].Flagged)
}

func TestTheTimeToAnAnswerIsThatOfStaffsEarliestReply(t *testing.T) {
	b := newCourse(t)
	took := func() int {
		weeks, err := b.Weeks(t.Context())
		require.NoError(t, err)
		return weeks[0].AnswerSeconds
	}
	b.Send(by("ta", "3", 2, "later", in("1", "")), by("ta", "2", 0.25, "sooner", in("1", "1")), by("kim", "4", 0.1, "explains", in("1", "1")))
	b.Send(by("sam", "1", 0, "question", in("1", "")))
	require.InEpsilon(t, 6*3600, took(), 0.05)
	b.Send(&v1.Post{Id: "2", Deleted: true})
	require.InEpsilon(t, 48*3600, took(), 0.05)
}

func TestALongThreadShowsItsOpenerAndThePostsNeighbours(t *testing.T) {
	b := newCourse(t)
	for i := range 12 {
		b.Send(by("sam", fmt.Sprint(i), 0, "calm", in("0", "")))
	}
	thread, err := b.Thread(t.Context(), item(t, b, "9"), 1)
	require.NoError(t, err)
	var ids []string
	for _, p := range thread.Posts {
		ids = append(ids, p.ID)
	}
	require.Equal(t, []any{[]string{"0", "8", "9", "10"}, 7, 1}, []any{ids, thread.Before, thread.After})
}

func TestUndoRestoresEveryCountAndForgettingLeavesNoMark(t *testing.T) {
	s, runs := embedded(t), 0
	actions := rapid.SampledFrom([]course.Action{
		{State: course.Resolved}, {State: course.Unhandled}, {State: course.Snoozed, Until: coursetest.At(200).AsTime()}, {Assignee: new("dana")}, {Uncorrect: true},
		{Labels: course.Labels{Urgent: new(true), Negative: new(true)}}, {Labels: course.Labels{Question: new(false), Distress: new(false), Topic: new("x")}},
		{Labels: course.Labels{Blocked: new(true), Confusion: new(course.Unconfused)}}, {Labels: course.Labels{Confusion: new(course.Confused)}},
	})
	rapid.Check(t, func(t *rapid.T) {
		runs++
		w := &watched{s, map[string]bool{}, map[string]bool{}, map[string]bool{}}
		b := coursetest.New(t, w, fmt.Sprint("marked", runs))
		set(b, t, course.Choices{Ontology: chain("kurtosis", "quartile")})
		counts := func() []any {
			weeks, err := b.Weeks(t.Context())
			require.NoError(t, err)
			s := summary(t, b)
			return []any{s.Vector, s.Open, s.Backlog, s.Resolved, s.Snoozed, s.Corrected, b.IDs(), concepts(t, b), learners(t, b), weeks}
		}
		for _, p := range rapid.SliceOfN(versions(), 1, 10).Draw(t, "posts") {
			b.Send(p)
			marked, err := b.Item(t.Context(), p.Id)
			if err != nil {
				continue // It is deleted.
			}
			if marked.Learner != "" && marked.Role != course.Staff {
				require.NoError(t, b.Contact(t.Context(), marked.Learner, "dana"))
			}
			marked.Flagged = "flagged"
			require.NoError(t, b.Flag(t.Context(), []course.Item{marked}))
			triage(t, b, p.Id, actions.Draw(t, "kept"))
			before := counts()
			triage(t, b, p.Id, actions.Draw(t, "undone"))
			triage(t, b, p.Id, course.Action{Undo: true})
			require.Equal(t, before, counts())
		}
		requireForgettingLeavesOnlyMarkers(t, b, w)
	})
}
