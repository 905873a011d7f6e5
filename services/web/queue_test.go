package web

import (
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/adapt"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/course/coursetest"
)

func TestTheQueueFoldsFiltersAndSearches(t *testing.T) {
	w := stocked(t)
	dana := w.staff("dana")
	ids := func(query string) []string { return idsIn(get[queueAnswer](dana, here+"/queue?"+query).Queue) }
	require.ElementsMatch(t, []string{"p/1", "secret", "odd", "hidden"}, ids(""))
	require.Contains(t, dana.text(here+"/queue"), "1 more post asks the same")
	require.ElementsMatch(t, []string{"again", "hidden"}, ids("reason=question"))
	require.Equal(t, []string{"again"}, ids("q=name-KIM"))
	require.Equal(t, []string{"secret"}, ids("q=%22confused+privateword%22+urgent"))
	require.ElementsMatch(t, []string{"p/1", "secret"}, ids("concept=kurtosis"))
	require.Equal(t, []string{"odd"}, ids("topic=(none)"))
	dana.act(here+"/triage", row{"posts": w.seen("odd"), "assignee": "dana"})
	require.Equal(t, []string{"odd"}, ids("assignee=(me)"))
	require.NotContains(t, ids("assignee=(none)"), "odd")
	for _, query := range []string{"limit=0", "limit=x", "view=x", "reason=x", "after=!", "after=eA", "view=resolved&after=x"} {
		require.Equal(t, http.StatusBadRequest, dana.do(http.MethodGet, "/v1"+here+"/queue?"+query, "", "").Code, query)
	}
}

func TestOneQueueCoversAllOfSomeonesCourses(t *testing.T) {
	w := stocked(t)
	for _, name := range []string{"second", "third"} {
		coursetest.New(t, w.site.Accounts.Store, name).Send(by("sam", "in-"+name, "distress"))
	}
	dana := w.person("dana", access.Roles{ours: access.Staff, "second": access.Admin, "third": access.Analyst})
	ids := idsIn(get[queueAnswer](dana, "/queue").Queue)
	require.Equal(t, "in-second", ids[0])
	require.Len(t, ids, 5)
	require.Equal(t, "/queue", dana.do(http.MethodGet, "/", "", "").Header().Get("Location"))
}

func TestTheSecondOfTwoPeopleIsToldAndChangesNothing(t *testing.T) {
	w := stocked(t)
	dana, eli, seen := w.staff("dana"), w.staff("eli"), w.seen("p/1")
	done := dana.act(here+"/triage", row{"posts": seen, "assignee": "dana"})
	late := eli.submit(here+"/triage", "posts.0.id", "odd", "posts.0.revision", w.item("odd").Revision, "posts.1.id", "p/1", "posts.1.revision", seen[0].Revision, "state", "resolved")
	require.Equal(t, http.StatusConflict, late.Code)
	require.Contains(t, late.Body.String(), "Dana has changed the post")
	require.Equal(t, course.Unhandled, w.item("odd").State)
	require.Equal(t, "dana", w.item("p/1").Assignee)
	dana.act(here+"/triage", row{"posts": done.Posts, "undo": true})
	require.Empty(t, w.item("p/1").Assignee)
}

func TestFormsActWithoutAScript(t *testing.T) {
	w := stocked(t)
	dana := w.staff("dana")
	press := func(name, value string) string {
		answer := dana.submit(here+"/triage", "posts.0.id", "p/1", "posts.0.revision", w.item("p/1").Revision, name, value)
		require.Equal(t, http.StatusOK, answer.Code, answer.Body.String())
		return answer.Body.String()
	}
	press("assignee", "dana")
	press("assignee", "")
	require.Empty(t, w.item("p/1").Assignee)
	require.Contains(t, press("labels.topic", "topicx"), "Corrected: about topicx.")
	require.Contains(t, press("snooze_hours", "4"), "data-undo")
	require.Equal(t, []string{"p/1"}, idsIn(get[queueAnswer](dana, "/queue?view=snoozed").Queue))
	require.Contains(t, dana.text(here+"/queue?view=snoozed"), "in 4 h")
	w.Now = w.Now.Add(4 * time.Hour)
	require.Contains(t, idsIn(get[queueAnswer](dana, "/queue").Queue), "p/1")
}

func TestAnActionThatMakesNoSenseIsRefused(t *testing.T) {
	w := stocked(t)
	dana := w.staff("dana")
	w.person("ana", access.Roles{ours: access.Analyst})
	for _, action := range []row{
		{}, {"state": "gone"}, {"state": "snoozed"}, {"snooze_hours": -1}, {"snooze_hours": 1, "state": "resolved"}, {"undo": true, "state": "open"},
		{"assignee": "ana"}, {"labels": row{"topic": "x"}}, {"labels": row{"confusion": "x"}}, {"labels": row{"urgnet": true}},
	} {
		action["posts"] = w.seen("p/1")
		require.Equal(t, http.StatusBadRequest, dana.try(here+"/triage", action).Code, action)
	}
	require.Equal(t, http.StatusNotFound, dana.try(here+"/triage", row{"posts": []course.Seen{{ID: "x"}}, "state": "resolved"}).Code)
}

func TestAnOpenPageIsSentAgainOnlyWhenItHasChanged(t *testing.T) {
	w := stocked(t)
	dana := w.staff("dana")
	for _, change := range []func(){
		func() { w.Send(by("kim", "new", "urgent")) },
		func() { dana.act(here+"/triage", row{"posts": w.seen("new"), "assignee": "dana"}) },
	} {
		polling := dana.with("If-None-Match", dana.do(http.MethodGet, "/queue", "", "").Header().Get("ETag"))
		require.Equal(t, http.StatusNotModified, polling.do(http.MethodGet, "/v1/queue", "", "").Code)
		change()
		require.Equal(t, http.StatusOK, polling.do(http.MethodGet, "/queue", "", "").Code)
	}
}

func TestEveryCellLeadsToAsManyPostsAsItCounts(t *testing.T) {
	w := newWorld(t, embedded(t))
	require.NoError(t, w.Set(t.Context(), course.Choices{Sessions: []course.Session{{Name: "Finals", Start: coursetest.At(80).AsTime()}}}))
	w.Fill(800, 50)
	undated := by("sam", "undated", "confused "+coursetest.LargeConcept(0))
	undated.CreatedAt = nil
	w.Send(undated)
	dana := w.staff("dana")
	w.unchecked = true
	page := dana.text(here + "/class")
	cells := regexp.MustCompile(`href="([^"]+)" aria-label="([^"]*): (\d+) of (\d+) posts?( confused)?"`).FindAllStringSubmatch(page, -1)
	require.Greater(t, len(cells), 100)
	require.Contains(t, page, "Finals")
	for _, cell := range cells {
		want := cell[3]
		if cell[5] != "" {
			want = cell[4]
		}
		require.Equal(t, want, strconv.Itoa(len(get[postsAnswer](dana, html.UnescapeString(cell[1])+"&limit=1000").Posts)), cell[2])
	}
	for _, week := range get[classAnswer](dana, here+"/class").Weeks {
		for kind, want := range map[string]int{"learner": week.Posts, "staff": week.Staff, "negative": week.Negative, "needed": week.Needed, "confused": week.Confused} {
			require.Len(t, get[postsAnswer](dana, weekPath(ours, week.Start, "kind", kind)).Posts, want, kind)
		}
	}
}

func TestPagesOfAListAddUpToTheList(t *testing.T) {
	w := newWorld(t, embedded(t))
	w.Fill(300, 30)
	owner := w.owner()
	for _, e := range get[queueAnswer](owner, "/queue?limit=9").Queue {
		owner.act(here+"/triage", row{"posts": w.seen(e.ID), "state": "resolved", "labels": row{"negative": true}})
		owner.text(here + "/learners/" + e.Learner)
	}
	for path, field := range map[string]string{
		"/queue?": "queue", "/queue?view=resolved&": "queue", "/posts?kind=confused&": "posts", "/learners?": "learners",
		"/concepts?": "concepts", "/corrections?": "corrections", "/audit?": "events",
	} {
		var paged []any
		for page := (row{"more": true, "next": ""}); page["more"] == true; {
			page = get[row](owner, strings.TrimSuffix(fmt.Sprint(here, path, "limit=4&after=", page["next"]), "&after="))
			paged = append(paged, page[field].([]any)...)
		}
		require.Greater(t, len(paged), 4, path)
		require.Equal(t, get[row](owner, here+path)[field], any(paged), path)
	}
}

func TestCorrectionsAreListedExportedAndFitted(t *testing.T) {
	w := stocked(t)
	dana := w.staff("dana")
	w.Send(by("kim", "formula", "=SUM(1) urgent"))
	dana.act(here+"/triage", row{"posts": w.seen("formula"), "labels": row{"urgent": false, "confusion": "confused"}})
	require.Contains(t, dana.text(here+"/corrections"), "Not urgent")
	require.Contains(t, dana.text("/v1"+here+"/corrections.csv"), "formula,'=SUM(1) urgent,false,2.5,5.5,,,,,,dana,")

	require.Equal(t, http.StatusNotFound, dana.try(here+"/adaptation", row{"action": "undo"}).Code)
	dana.act(here+"/adaptation", row{"action": "fit"})
	require.True(t, get[correctionsAnswer](dana, here+"/corrections").Fitting)
	_, err := w.RecordFit(t.Context(), course.Fit{Source: "corrections", Effects: []adapt.Effect{{Task: "urgent", Measure: "F1", Before: 0.61, After: 0.78, Kept: true}}}, &adapt.Adaptation{})
	require.NoError(t, err)
	require.Regexp(t, `(?s)In force.*0\.61.*0\.78`, dana.text(here+"/corrections"))
	dana.act(here+"/adaptation", row{"action": "undo"})
	require.Equal(t, -1, get[correctionsAnswer](dana, here+"/corrections").InForce())
}
