package alert_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func only(kind string, i *inbox) []string {
	return slices.DeleteFunc(i.lines(), func(line string) bool { return !strings.HasPrefix(line, kind) })
}

func TestSimilarComplaintsFromSeveralLearnersRaiseOneBurst(t *testing.T) {
	f := start(t, "burst: 3")
	complain := func(id, about string, edits ...func(*v1.Post)) {
		f.labelled(f.draft(id, "question about "+about, edits...), func(p *v1.LabeledPost) { p.Topic.Name = "technical" })
		f.wait(time.Minute)
	}
	for i := range 4 {
		complain(fmt.Sprint("same", i), "printing", by("kim"))
		complain(fmt.Sprint("unlike", i), fmt.Sprint("thing", i))
		f.post(fmt.Sprint("content", i), "question about variance")
	}
	for i := range 4 {
		complain(fmt.Sprint("slow", i), "search")
		f.wait(20 * time.Minute)
	}
	require.Empty(t, f.chat.got)

	for i := range 60 {
		complain(fmt.Sprint("v", i), "video")
	}
	require.Equal(t, []string{"burst [v0 v1 v2]"}, f.chat.lines(), "no one of them pages")
	require.Equal(t, "a/b+{c}: something may be down: 3 similar complaints in half an hour", f.chat.last().Title)

	for i := range 3 {
		complain(fmt.Sprint("g", i), "grader")
	}
	require.Equal(t, "burst [g0 g1 g2]", f.chat.lines()[1], "another fault is another alert")
}

func TestComplaintsInDifferentWordsAboutOnePartAreOneBurst(t *testing.T) {
	f := start(t, "burst: 4")
	for i, body := range []string{"I can't log in", "the video is black", "Sign-in loops", "my password is refused", "R crashes", "logging in fails"} {
		f.post(fmt.Sprint(i), body+" blocked")
		f.wait(time.Minute)
	}
	require.Equal(t, []string{"burst [0 2 3 5]"}, only("burst", f.chat))
}

func TestAJumpInConfusionIsJudgedAgainstTheConceptsUsualDay(t *testing.T) {
	f := start(t, "")
	f.teach("kurtosis", "variance")
	for i := range 42 {
		f.post(fmt.Sprint("past", i), "confused variance", func(p *v1.Post) { p.CreatedAt = timestamppb.New(f.Now.Add(-time.Duration(2+i%14) * day)) })
	}
	for i := range 8 {
		f.post(fmt.Sprint("v", i), "confused variance")
		f.post(fmt.Sprint("one", i), "confused kurtosis", by("kim"))
		f.post(fmt.Sprint("private", i), "confused kurtosis", private)
		f.wait(time.Minute)
	}
	require.Empty(t, f.chat.got)

	for i := range 20 {
		f.post(fmt.Sprint("w", i), "confused variance")
		f.wait(time.Hour / 2)
	}
	f.wait(day)
	require.Len(t, f.chat.got, 1)
	a := f.chat.last()
	require.Equal(t, []any{"a/b+{c}: a jump in confusion about variance", int32(9), 3.0, dashboard + "concepts"},
		[]any{a.Title, a.Concepts[0].Confused, a.Concepts[0].Usual, a.ConceptsUrl})
}

func TestTheDigestComesEachMorningWhileTheCourseIsAlive(t *testing.T) {
	f := start(t, `{digest: "07:30", time_zone: America/New_York}`)
	f.teach("kurtosis")
	f.post("last-term", "question", backfill, func(p *v1.Post) { p.CreatedAt = timestamppb.New(f.Now.Add(-90 * day)) })
	for i := range 3 {
		f.post(fmt.Sprint(i), "question confused kurtosis", by("kim"))
	}
	f.wait(30 * day)
	require.Equal(t, slices.Repeat([]string{"digest [0 1 2]"}, 3), f.chat.lines())
	require.Equal(t, "11:30", f.chat.tried[0].UTC().Format("15:04"))

	chat, mail := f.chat.got[0], f.mail.got[0]
	require.Equal(t, []any{"a/b+{c}: daily digest, 3 open questions", "kurtosis", int32(1), dashboard + "learners"},
		[]any{chat.Title, chat.Concepts[0].Concept, chat.Slipping, chat.LearnersUrl})
	require.NotContains(t, chat.String()+f.topic.got[0].String(), "kim")
	require.Equal(t, "Ngozi kim", mail.Learners[0].Name)
	require.Contains(t, mail.Learners[0].Reasons, "confused in 3 of 3 recent posts")
}

func TestADigestWithNothingToSayIsNotSent(t *testing.T) {
	f := start(t, `digest: "08:00"`)
	f.post("p", "question")
	f.wait(day)
	f.answer("p")
	f.wait(5 * day)
	require.Equal(t, []string{"digest [p]"}, only("digest", f.chat))
}
