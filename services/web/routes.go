package web

import (
	"net/http"
	"strings"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/httpapi"
)

// route is a page and, under /v1, its twin in the API.
type route struct {
	method, path string
	who          audience
	// template shows the answer. Without one it is an outcome, a download or a redirect.
	template string
	answer   func(*request) (any, error)
	twin     twin
}

type twin bool

const withAPI, pageOnly twin = false, true

// audience is who may use a route. The role is needed in the route's {course}, or in some course if it has none.
type audience struct {
	role access.Role
	// everywhere asks for the role in every course.
	everywhere bool
	// public asks for nothing, not even a sign-in.
	public bool
}

func (s *Site) routes() []route {
	const get, post, course = http.MethodGet, http.MethodPost, "/courses/{course}"
	var (
		anyone, member = audience{public: true}, audience{}
		analyst, staff = audience{role: access.Analyst}, audience{role: access.Staff}
		admin, owner   = audience{role: access.Admin}, audience{role: access.Admin, everywhere: true}
	)
	return []route{
		{get, "/{$}", member, "", home, pageOnly},
		{get, "/sign-in", anyone, "sign-in", signInForm, pageOnly},
		{post, "/sign-in", anyone, "sign-in", signIn, pageOnly},
		{get, "/welcome", anyone, "welcome", welcomeForm, pageOnly},
		{post, "/welcome", anyone, "welcome", welcome, pageOnly},
		{get, "/oidc/start", anyone, "", startOIDC, pageOnly},
		{get, "/oidc/callback", anyone, "", finishOIDC, pageOnly},
		{post, "/sign-out", member, "", signOut, pageOnly},
		{get, "/account", member, "account", account, withAPI},
		{post, "/account/password", member, "", changePassword, pageOnly},

		{get, "/queue", staff, "queue", queue, withAPI},
		{get, "/courses", analyst, "courses", courses, withAPI},
		{post, "/courses", owner, "", addCourse, withAPI},
		{get, course + "/queue", staff, "queue", queue, withAPI},
		{post, course + "/triage", staff, "", triage, withAPI},
		{get, course + "/posts", analyst, "posts", posts, withAPI},
		{get, course + "/posts/{post}", staff, "post", onePost, withAPI},
		{get, course + "/class", analyst, "class", class, withAPI},
		{get, course + "/concepts", analyst, "concepts", concepts, withAPI},
		// A learner's counts take in their private posts, which an analyst could then match to them.
		{get, course + "/learners", staff, "learners", learners, withAPI},
		{get, course + "/learners/{learner}", staff, "learner", oneLearner, withAPI},
		{post, course + "/learners/{learner}/contact", staff, "", contact, withAPI},
		{post, course + "/staff", staff, "", markStaff, withAPI},
		{get, course + "/corrections", staff, "corrections", corrections, withAPI},
		{get, course + "/corrections.csv", staff, "", exportCorrections, withAPI},
		{post, course + "/adaptation", staff, "", adaptation, withAPI},
		{get, course + "/setup", staff, "setup", setup, withAPI},
		{post, course + "/uploads/{kind}", admin, "", upload, withAPI},
		{post, course + "/defaults", admin, "", useDefaults, withAPI},
		{get, course + "/pseudonyms.csv", admin, "", exportPseudonyms, withAPI},
		{get, course + "/audit", admin, "audit", audit, withAPI},

		{get, "/audit", owner, "audit", audit, withAPI},
		{get, "/people", admin, "people", people, withAPI},
		{post, "/people", owner, "", addPerson, withAPI},
		{post, "/people/roles", admin, "", setRole, withAPI},
		{post, "/people/links", owner, "", newLink, withAPI},
		{post, "/people/removals", owner, "", removePerson, withAPI},
		{get, "/tokens", owner, "tokens", tokens, withAPI},
		{post, "/tokens", owner, "", addToken, withAPI},
		{post, "/tokens/revocations", owner, "", revokeToken, withAPI},
	}
}

// admit finds out who is asking, and refuses those whom the route is not for.
func (rt route) admit(r *request) (err error) {
	if rt.who.public {
		return access.SameOrigin(r.Request)
	}
	if r.caller, err = r.site.Accounts.Identify(r.Request); err != nil {
		return err
	} else if r.caller == nil {
		return access.Unauthorized(r.w)
	}
	switch role, roles := rt.who.role, r.caller.Roles; {
	case role == "":
	case rt.who.everywhere && !roles.Allow(role, access.EveryCourse):
		return httpapi.Errorf(http.StatusForbidden, "this takes the role %s in all courses", role)
	case strings.Contains(rt.path, "{course}") && !r.can(role):
		return httpapi.Errorf(http.StatusForbidden, "this takes the role %s in the course %q", role, r.course.Name)
	case !roles.Anywhere(role):
		return httpapi.Errorf(http.StatusForbidden, "this takes the role %s", role)
	case strings.Contains(rt.path, "{course}"):
		_, err = courseName(r.course.Name)
		return err
	}
	return nil
}
