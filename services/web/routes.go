package web

import (
	"net/http"
	"slices"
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
		{get, course + "/queue", staff, "queue", existing(queue), withAPI},
		{post, course + "/triage", staff, "", triage, withAPI},
		{get, course + "/posts", analyst, "posts", existing(posts), withAPI},
		{get, course + "/posts/{post}", staff, "post", onePost, withAPI},
		{get, course + "/class", analyst, "class", existing(class), withAPI},
		{get, course + "/concepts", analyst, "concepts", existing(concepts), withAPI},
		// A learner's counts take in their private posts, which an analyst could then match to them.
		{get, course + "/learners", staff, "learners", existing(learners), withAPI},
		{get, course + "/learners/{learner}", staff, "learner", oneLearner, withAPI},
		{post, course + "/learners/{learner}/contact", staff, "", contact, withAPI},
		{post, course + "/staff", staff, "", markStaff, withAPI},
		{get, course + "/corrections", staff, "corrections", existing(corrections), withAPI},
		{get, course + "/corrections.csv", staff, "", existing(exportCorrections), withAPI},
		{post, course + "/adaptation", staff, "", adaptation, withAPI},
		{get, course + "/setup", staff, "setup", setup, withAPI},
		{post, course + "/uploads/{kind}", admin, "", upload, withAPI},
		{post, course + "/defaults", admin, "", useDefaults, withAPI},
		{get, course + "/pseudonyms.csv", admin, "", existing(exportPseudonyms), withAPI},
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

// existing makes the API refuse a report on a course that does not exist, since an empty one would read as "nothing needs you".
// A page says that there are no posts yet, and waits for them. The caller has been admitted, so learns of no course but their own.
func existing(report func(*request) (any, error)) func(*request) (any, error) {
	return func(r *request) (any, error) {
		if !r.api {
			return report(r)
		}
		names, err := r.site.Courses.Names(r.Context())
		if err != nil {
			return nil, err
		}
		if !slices.Contains(names, r.course.Name) {
			return nil, httpapi.Errorf(http.StatusNotFound, "there is no course %q, or its first post has yet to be stored; GET /v1/courses lists yours", r.course.Name)
		}
		return report(r)
	}
}
