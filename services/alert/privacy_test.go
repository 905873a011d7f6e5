package alert_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func shown(i *inbox) map[string]string {
	posts := map[string]string{}
	for _, a := range i.got {
		for _, p := range a.Posts {
			posts[p.Id] = strings.Join([]string{p.Text, p.Author, p.Category, p.Url}, "|")
		}
	}
	return posts
}

func TestEachAudienceSeesOnlyWhatItMay(t *testing.T) {
	f := start(t, "")
	health := func(p *v1.Post) { p.Category = "Health" }
	f.post("open", "blocked")
	f.post("anon", "blocked too", anonymous)
	f.post("private", "blocked", private, health)
	f.post("sad", "distress", health)
	f.post("titled", "distress", func(p *v1.Post) { p.Url = "https://forum.example/t/quitting/12/1" })
	f.post("hidden", "blocked")
	f.wait(time.Second)
	f.Preprocess(f.draft("hidden", "blocked", private, f.edit(time.Second))) // Its new labels have yet to come.
	f.wait(time.Minute)

	const forum = "https://forum.example/p/"
	require.Equal(t, map[string]string{
		"open": "blocked|||" + forum + "open", "anon": "blocked too|||" + forum + "anon", "private": "|||" + forum + "private",
		"sad": "|||" + forum + "sad", "titled": "|||" + dashboard + "posts/titled", "hidden": "|||" + forum + "hidden",
	}, shown(f.chat))
	mail, topic := shown(f.mail), shown(f.topic)
	require.Equal(t, "blocked too|anonymous||"+forum+"anon", mail["anon"])
	require.Equal(t, "blocked|Ngozi|Health|"+forum+"private", mail["private"])
	require.Equal(t, []string{"|||", "|||", "distress||Health|" + forum + "sad"}, []string{topic["private"], topic["hidden"], topic["sad"]})
	require.NotContains(t, fmt.Sprint(f.topic.got, f.chat.got), "Ngozi")
}

func TestWhatOthersWroteCannotForgeALink(t *testing.T) {
	f := startOn(t, embedded(t), "https://other.example www.other.example", "")
	for id, url := range map[string]string{
		"script": "javascript:alert(1)", "user": "https://forum.example@other.example/", "break": "https://forum.example/a?b|Open> <https://other.example)",
	} {
		f.post(id, "distress", func(p *v1.Post) { p.Url = url })
	}
	f.wait(time.Minute)
	require.Equal(t, "https[:]//other.example www[.]other.example: 3 posts from learners who may be in distress", f.chat.last().Title)
	const posts = "|||https://handraise.example/courses/https:%2F%2Fother.example%20www.other.example/posts/"
	require.Equal(t, map[string]string{
		"script": posts + "script", "user": posts + "user",
		"break": "|||https://forum.example/a?b%7COpen%3E%20%3Chttps://other.example%29",
	}, shown(f.chat))
}

func TestTheStoreKeepsOnlyIDsAndLetsThemGo(t *testing.T) {
	s := &mirror{Store: embedded(t), held: map[string]string{}}
	f := startOn(t, s, "stats", `{digest: "08:00", sensitivity: ten a day, escalate_to: [lead]}`)
	f.teach("kurtosis")
	f.chat.answer = func(*v1.Alert) error { return errGone }
	ours := func() map[string]string {
		held := maps.Clone(s.held)
		maps.DeleteFunc(held, func(key, _ string) bool {
			return !strings.HasPrefix(key, "alerts:") && !strings.HasPrefix(key, "agenda") && !strings.HasPrefix(key, "desks") && !strings.HasPrefix(key, "lease")
		})
		return held
	}
	for i := range 100 {
		f.post(fmt.Sprint("p", i), "blocked confused kurtosis about xylophone")
		f.wait(time.Minute)
	}
	require.Greater(t, len(ours()), 200)
	for _, secret := range []string{"xylophone", "Ngozi", "u-p", f.Items()[0].Learner} {
		require.NotContains(t, fmt.Sprint(ours()), secret)
	}
	f.wait(40 * day)
	require.NoError(t, f.role.Sweep(t.Context()))
	f.wait(time.Minute)
	require.Len(t, ours(), 6, "one record for the course, one for the concept and one for each channel")
}
