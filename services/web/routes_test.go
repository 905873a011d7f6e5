package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/metrics"
	"github.com/handraise/handraise/pkg/stream"
	"github.com/handraise/handraise/pkg/worker"
	"github.com/handraise/handraise/services/ingest"
)

// admitted says, apart from the routes' own table, whom each route is for.
func admitted() map[string]string {
	const (
		owner     = "owner "
		admins    = owner + "admin "
		staff     = admins + "staff "
		readers   = staff + "analyst "
		anyAdmin  = admins + "other-admin "
		anyStaff  = staff + "other-admin other-staff "
		anyReader = anyStaff + "analyst "
		members   = anyReader + "crawler roleless "
		everyone  = members + "nobody revoked "
		inACourse = " /courses/{course}/"
		get, post = "GET", "POST"
	)
	return map[string]string{
		"GET /sign-in": everyone, "POST /sign-in": everyone, "GET /welcome": everyone, "POST /welcome": everyone,
		"GET /oidc/start": everyone, "GET /oidc/callback": everyone,
		"GET /{$}": members, "GET /account": members, "POST /account/password": members, "POST /sign-out": members,
		"GET /queue": anyStaff, "GET /courses": anyReader, "POST /courses": owner,
		"GET /people": anyAdmin, "POST /people/roles": anyAdmin,
		"POST /people": owner, "POST /people/links": owner, "POST /people/removals": owner, "GET /audit": owner,
		"GET /tokens": owner, "POST /tokens": owner, "POST /tokens/revocations": owner,

		get + inACourse + "class": readers, get + inACourse + "concepts": readers, get + inACourse + "posts": readers,
		get + inACourse + "learners": staff, get + inACourse + "learners/{learner}": staff,
		get + inACourse + "queue": staff, get + inACourse + "posts/{post}": staff, get + inACourse + "setup": staff,
		get + inACourse + "corrections": staff, get + inACourse + "corrections.csv": staff,
		post + inACourse + "triage": staff, post + inACourse + "staff": staff, post + inACourse + "adaptation": staff,
		post + inACourse + "learners/{learner}/contact": staff,
		post + inACourse + "uploads/{kind}":             admins, post + inACourse + "defaults": admins,
		get + inACourse + "pseudonyms.csv": admins, get + inACourse + "audit": admins,
	}
}

// addresses returns a route's page and its twin in the API, on the stocked course.
func (w *world) addresses(rt route) []string {
	path := strings.NewReplacer("/courses/{course}", here, "{post}", "p%2F1", "{learner}", w.item("p/1").Learner, "{kind}", "posts", "{$}", "").Replace(rt.path)
	if rt.twin == pageOnly {
		return []string{path}
	}
	return []string{path, "/v1" + path}
}

func TestEveryRouteAdmitsOnlyThoseItIsFor(t *testing.T) {
	w := stocked(t)
	revoked := w.token(access.Admin)
	_, err := access.Tokens{Store: w.site.Accounts.Store}.Revoke(t.Context(), "script")
	require.NoError(t, err)
	visitors := map[string][]visitor{
		"nobody": {w.nobody(), w.withSession("made-up")}, "revoked": {revoked},
		"roleless": {w.person("roleless", nil)}, "crawler": {w.token(access.Crawler)}, "owner": {w.owner(), w.token(access.Admin)},
	}
	for name, role := range map[string]access.Role{"admin": access.Admin, "staff": access.Staff, "analyst": access.Analyst} {
		visitors[name] = []visitor{w.person(name, access.Roles{ours: role}), w.token(role, ours)}
		if role != access.Analyst {
			visitors["other-"+name] = []visitor{w.person("other-"+name, access.Roles{"other": role}), w.token(role, "other")}
		}
	}
	routes := w.site.routes()
	require.Len(t, admitted(), len(routes))
	// Signing out ends the sessions, so it comes last.
	out := slices.IndexFunc(routes, func(rt route) bool { return rt.path == "/sign-out" })
	for _, rt := range slices.Concat(routes[:out], routes[out+1:], routes[out:out+1]) {
		allowed, listed := admitted()[rt.method+" "+rt.path]
		require.True(t, listed, rt.path)
		for name, ways := range visitors {
			for _, v := range ways {
				for _, path := range w.addresses(rt) {
					// A body that cannot be read changes nothing, and is refused only after the caller is let in.
					answer := v.do(rt.method, path, "application/json", "{")
					switch known := name != "nobody" && name != "revoked"; {
					case slices.Contains(strings.Fields(allowed), name) && rt.method == http.MethodGet && rt.twin == withAPI:
						assert.Equal(t, http.StatusOK, answer.Code, "GET %s as %s: %s", path, name, answer.Body)
					case slices.Contains(strings.Fields(allowed), name):
						assert.Contains(t, []int{200, 303, 400, 404, 410, 429}, answer.Code, "%s %s as %s", rt.method, path, name)
					case known:
						assert.Equal(t, http.StatusForbidden, answer.Code, "%s %s as %s", rt.method, path, name)
					case strings.HasPrefix(path, "/v1"):
						assert.Equal(t, http.StatusUnauthorized, answer.Code, "%s %s as %s", rt.method, path, name)
					default:
						assert.Regexp(t, "^/sign-in", answer.Header().Get("Location"), "%s %s as %s", rt.method, path, name)
					}
					if strings.HasPrefix(name, "other-") {
						assert.NotContains(t, answer.Body.String(), "NAME-", "%s as %s", path, name)
					}
				}
			}
		}
	}
}

func TestAReportOnAnUnknownCourseIsNotFoundAndTellsOfNoOther(t *testing.T) {
	w := stocked(t)
	owner, early, outsider := w.owner(), w.token(access.Admin, "new"), w.token(access.Admin, "other")
	reports := []string{"/queue", "/concepts", "/learners", "/class", "/posts", "/corrections", "/corrections.csv", "/pseudonyms.csv"}
	for _, report := range reports {
		for _, v := range []visitor{owner, early} {
			answer := v.do(http.MethodGet, "/v1/courses/new"+report, "", "")
			require.Equal(t, http.StatusNotFound, answer.Code, report)
			require.Contains(t, answer.Body.String(), `there is no course \"new\"`)
			require.NotContains(t, answer.Body.String(), ours)
		}
		unknown, known := outsider.do(http.MethodGet, "/v1/courses/new"+report, "", ""), outsider.do(http.MethodGet, "/v1"+here+report, "", "")
		require.Equal(t, http.StatusForbidden, unknown.Code, report)
		require.Equal(t, known.Body.String(), strings.Replace(unknown.Body.String(), "new", ours, 1))
	}
	require.Contains(t, owner.text("/courses/new/queue"), "No posts yet")
	require.Zero(t, get[setupAnswer](early, "/courses/new/setup").Posts)

	owner.act("/courses", row{"name": "new"})
	for _, report := range reports {
		require.Equal(t, http.StatusOK, early.do(http.MethodGet, "/v1/courses/new"+report, "", "").Code, report)
	}
}

func TestTheOpenAPIFileListsEveryRouteWithItsRole(t *testing.T) {
	w := stocked(t)
	doc, err := description()
	require.NoError(t, err)
	served := map[string]any{"POST /v1/posts": "crawler"}
	for _, rt := range w.site.routes() {
		role := string(rt.who.role)
		if role == "" {
			role = "any"
		} else if rt.who.everywhere {
			role += " of all courses"
		}
		if rt.twin == withAPI {
			served[rt.method+" /v1"+rt.path] = role
		}
	}
	described := map[string]any{}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			described[method+" "+path] = operation.Extensions["x-role"]
		}
	}
	require.Equal(t, served, described)
	w.unchecked = true
	require.Contains(t, w.nobody().text("/v1/openapi.yaml"), "openapi: 3")
}

func TestPublishingTakesATokenOrASignInForTheCourse(t *testing.T) {
	w := stocked(t)
	w.Now = time.Now() // The guard of the ingest role reads the real clock.
	env := worker.Env{Out: stream.Writer{Bus: w.site.Bus}, Metrics: metrics.New()}
	ingest.NewEndpoint(env, w.routes, access.Tokens{Store: w.site.Accounts.Store}, 1000)
	post, staff := row{"course": ours, "id": "1", "body": "hello"}, w.staff("dana")
	for i, c := range []struct {
		visitor
		status int
	}{
		{w.nobody(), 401}, {staff, 202}, {w.owner(), 202}, {w.token(access.Crawler, ours), 202}, {w.token(access.Analyst), 403},
		{w.person("other", access.Roles{"other": access.Staff, ours: access.Analyst}), 403}, {w.person("roleless", nil), 403},
		{staff.with("Sec-Fetch-Site", "cross-site"), 403},
	} {
		assert.Equal(t, c.status, c.try("/posts", post).Code, i)
	}
	require.Equal(t, 422, staff.try("/posts", []row{post, {"course": ours}}).Code)
}

func TestAnotherSiteCannotMakeABrowserActOrSignIn(t *testing.T) {
	w := stocked(t)
	owner := w.owner()
	for _, rt := range w.site.routes() {
		for _, path := range w.addresses(rt) {
			if rt.method == http.MethodPost {
				assert.Equal(t, http.StatusForbidden, owner.with("Sec-Fetch-Site", "same-site").do(rt.method, path, "application/json", "{}").Code, path)
				assert.Equal(t, http.StatusForbidden, owner.with("Origin", "https://elsewhere.example").do(rt.method, path, "application/json", "{}").Code, path)
			}
		}
	}
}

func TestNoPageNeedsMoreThanThePolicyAllows(t *testing.T) {
	full, empty := stocked(t), newWorld(t, embedded(t))
	hostile := by("<script>alert(1)</script>", `"><img src=x onerror=alert(1)>`, `urgent <script>alert(1)</script> <b style="x">`)
	hostile.Title, hostile.Category, hostile.Url = hostile.Body, hostile.Body, "javascript:alert(1)"
	full.Send(hostile)
	for _, v := range []visitor{full.owner(), empty.owner()} {
		for _, rt := range full.site.routes() {
			if rt.method != http.MethodGet || rt.template == "" {
				continue
			}
			path := full.addresses(rt)[0]
			answer := v.do(rt.method, path, "", "")
			require.Less(t, answer.Code, 500, path)
			require.Equal(t, policy, answer.Header().Get("Content-Security-Policy"))
			require.NotRegexp(t, `<script>|<style|<[^>]* (style|on[a-z]+)="|<img src=x|javascript:|src="(https?:)?//|ZgotmplZ`, answer.Body.String(), path)
		}
	}
}

func TestAnalystsSeeNoNameNoPrivatePostAndNothingAsWritten(t *testing.T) {
	w := stocked(t)
	learner := w.item("p/1").Learner
	staff := w.staff("STAFFER")
	cry := by("sam", "cry", "distress")
	cry.Private = true
	w.Send(cry)
	require.Contains(t, staff.text("/v1"+here+"/learners"), "wrote in distress")
	staff.act(here+"/triage", row{"posts": w.seen("p/1"), "assignee": "staffer"})
	staff.act(here+"/learners/"+learner+"/contact", row{"contacted": true})
	analyst := w.person("ana", access.Roles{ours: access.Analyst, "other": access.Staff})
	for _, path := range []string{"/class", "/concepts", "/concepts?concept=kurtosis", "/posts", "/posts?concept=kurtosis"} {
		for _, text := range []string{analyst.text(here + path), analyst.text("/v1" + here + path)} {
			require.NotRegexp(t, `NAME-|ID-|PRIVATEWORD|LINK|staffer|in distress`, text, path)
		}
	}
	require.Contains(t, staff.text(here+"/posts"), "PRIVATEWORD")
	require.Len(t, get[postsAnswer](analyst, here+"/posts").Posts, 6)
	require.Empty(t, get[queueAnswer](analyst, "/queue").Queue)
	for _, search := range []string{"NAME-sam", "PRIVATEWORD"} {
		require.NotEmpty(t, get[postsAnswer](staff, here+"/posts?q="+search).Posts)
		require.Empty(t, get[postsAnswer](analyst, here+"/posts?q="+search).Posts)
	}
}

func TestNothingTiesAnAnonymousPostToItsAuthor(t *testing.T) {
	w := stocked(t)
	staff, learner := w.staff("dana"), w.item("p/1").Learner
	require.NotContains(t, staff.text(here+"/learners/"+learner), "ANONYMOUSWORD")
	require.Len(t, get[learnerAnswer](staff, here+"/learners/"+learner).Posts, 3)
	require.NotContains(t, staff.text(here+"/queue?q=sam"), "ANONYMOUSWORD")
	require.NotRegexp(t, "sam|"+learner, staff.text("/v1"+here+"/posts/hidden"))

	before := w.item("hidden")
	staff.act(here+"/staff", row{"learner": learner, "staff": true})
	require.Equal(t, course.Staff, w.item("p/1").Role)
	require.NoError(t, w.CatchUp(t.Context()))
	require.Equal(t, before, w.item("hidden"))
	require.Equal(t, []string{"ID-sam"}, get[setupAnswer](staff, here+"/setup").MarkedStaff)
	staff.act(here+"/staff", row{"author": "ID-sam", "staff": false})
	require.Equal(t, course.Urgent, w.item("p/1").Reason)
}
