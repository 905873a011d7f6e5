package web

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/store"
)

func (v visitor) upload(kind, name, content string) *httptest.ResponseRecorder {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", name)
	require.NoError(v.t, err)
	_, err = file.Write([]byte(content))
	require.NoError(v.t, err)
	require.NoError(v.t, form.Close())
	return v.do(http.MethodPost, "/v1"+here+"/uploads/"+kind, form.FormDataContentType(), body.String())
}

func TestAnUploadedExportIsPublishedAsHistoryAndItsFaultsAreNamed(t *testing.T) {
	w := newWorld(t, embedded(t))
	admin, scratch := w.person("ada", access.Roles{ours: access.Admin}), t.TempDir()
	t.Setenv("TMPDIR", scratch)
	require.Equal(t, http.StatusOK, admin.upload("posts", "../../forum.csv", "id,text\n1,hello\n").Code)
	answer := admin.upload("posts", "forum.csv", "course,id,text,created_at\n,2,fine,\n,3,bad,whenever\nother,4,not yours,\n")
	require.Equal(t, http.StatusUnprocessableEntity, answer.Code)
	require.Regexp(t, `Read 1 post.*Line 3.*Left out 1 post for other`, answer.Body.String())
	require.Len(t, w.published, 2)
	for _, p := range w.published {
		require.True(t, p.Backfill && p.Course == ours)
	}
	answer = admin.upload("posts", "grades.csv", "a,b\n1,2\n")
	require.Equal(t, http.StatusBadRequest, answer.Code)
	require.Contains(t, answer.Body.String(), "grades.csv")
	require.NotContains(t, answer.Body.String(), scratch)
	left, err := os.ReadDir(scratch)
	require.NoError(t, err)
	require.Empty(t, left)
}

func TestAnOntologyAndTopicsAreUploadedAndABadFileChangesNothing(t *testing.T) {
	w := stocked(t)
	admin := w.owner()
	state := func() setupAnswer { return get[setupAnswer](admin, here+"/setup") }
	require.Equal(t, http.StatusOK, admin.upload("ontology", "c.csv", "concept,prerequisites\nmean,sum\nsum,count\n").Code)
	require.Equal(t, http.StatusOK, admin.upload("topics", "t.yaml", "- logistics\n- content\n").Code)
	require.Equal(t, http.StatusBadRequest, admin.upload("ontology", "statistics", "<rdf:RDF").Code)
	require.Equal(t, http.StatusBadRequest, admin.upload("topics", "t.yaml", "a: [").Code)
	require.Equal(t, http.StatusRequestEntityTooLarge, admin.upload("topics", "t.yaml", strings.Repeat("x", 2*maxTopics)).Code)
	require.Equal(t, 3, state().Concepts)
	require.Equal(t, []string{"logistics", "content"}, state().Topics)

	admin.act(here+"/defaults", row{"ontology": "statistics"})
	admin.act(here+"/defaults", row{"topics": "built-in"})
	require.Greater(t, state().Concepts, 50)
	require.False(t, state().OwnTopics)
	require.Equal(t, http.StatusBadRequest, admin.try(here+"/defaults", row{"ontology": "other.ttl"}).Code)
}

func TestSetUpShowsOnlyTheCoursesOwnSourcesAndChannels(t *testing.T) {
	w := stocked(t)
	s := w.site.Accounts.Store
	require.NoError(t, forum.Health{Name: "campus", Type: "discourse", Course: ours, Error: "the key was refused"}.Save(t.Context(), s))
	require.NoError(t, forum.Health{Name: "elsewhere-forum", Course: "elsewhere"}.Save(t.Context(), s))
	require.NoError(t, store.Update(t.Context(), s, channel.Space, func(tx *store.Tx) error {
		channel.EditHealth(tx, "chat", func(h *channel.Health) { h.Courses, h.Error = []string{ours, "elsewhere"}, "the hook is gone" })
		channel.EditHealth(tx, "elsewhere-chat", func(h *channel.Health) { h.Courses = []string{"elsewhere"} })
		return nil
	}))
	dana := w.staff("dana")
	for _, text := range []string{dana.text(here + "/setup"), dana.text("/v1" + here + "/setup")} {
		require.Regexp(t, `(?s)campus.*key was refused.*chat.*hook is gone`, text)
		require.NotContains(t, text, "elsewhere")
	}
}

func TestViewsOfALearnerAndExportsAreInTheAuditLog(t *testing.T) {
	w := stocked(t)
	admin, learner := w.person("ada", access.Roles{ours: access.Admin}), w.item("p/1").Learner
	w.staff("dana").text(here + "/learners/" + learner)
	require.Contains(t, admin.text(here+"/pseudonyms.csv"), learner+",ID-sam,NAME-sam\n")
	at := w.Now.UTC()
	require.ElementsMatch(t, []access.Event{
		{At: at, Who: "dana", Action: access.ViewedLearner, Course: ours, Detail: learner},
		{At: at, Who: "ada", Action: access.Exported, Course: ours, Detail: "the pseudonyms of 3 learners"},
	}, get[auditAnswer](admin, here+"/audit").Events)
}

func TestACoursesAdminGivesRolesInThatCourseAlone(t *testing.T) {
	w := stocked(t)
	admin, eli := w.person("ada", access.Roles{ours: access.Admin}), w.person("eli", access.Roles{"elsewhere": access.Staff})
	for _, course := range []string{"", "elsewhere"} {
		require.Equal(t, http.StatusForbidden, admin.try("/people/roles", row{"name": "ada", "role": "admin", "course": course}).Code)
	}
	require.NotContains(t, admin.text("/v1/people"), "elsewhere")
	admin.act("/people/roles", row{"name": "eli", "role": "staff", "course": ours})
	eli.text(here + "/queue")
	admin.act("/people/roles", row{"name": "eli", "course": ours})
	require.Equal(t, http.StatusForbidden, eli.do(http.MethodGet, here+"/queue", "", "").Code)
}

func TestAnAdminAddsCoursesPeopleAndTokens(t *testing.T) {
	w := newWorld(t, embedded(t))
	owner := w.owner()
	require.Equal(t, here+"/setup", owner.submit("/courses", "name", " "+ours).Header().Get("Location"))
	require.Equal(t, http.StatusBadRequest, owner.try("/courses", row{"name": " "}).Code)
	require.Contains(t, owner.act("/people", row{"name": "Dana", "role": "staff", "course": ours}).Secret, origin+"/welcome?key=")
	require.NotEmpty(t, owner.act("/people/links", row{"name": "dana"}).Secret)
	owner.act("/people/removals", row{"name": "dana"})
	require.Equal(t, http.StatusConflict, owner.try("/people/removals", row{"name": "owner"}).Code)

	script := w.nobody().with("Authorization", "Bearer "+owner.act("/tokens", row{"name": "s", "role": "analyst"}).Secret)
	require.Len(t, get[coursesAnswer](script, "/courses").Courses, 1)
	owner.act("/tokens/revocations", row{"id": get[tokensAnswer](owner, "/tokens").Tokens[0].ID})
	require.Equal(t, http.StatusUnauthorized, script.do(http.MethodGet, "/v1/courses", "", "").Code)
}
