package access

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/httpapi"
)

// SessionCookie is the name of the cookie that holds a session's secret.
const SessionCookie = "handraise_session"

// Caller is who made a request.
type Caller struct {
	// Name is an account's, or a token's after "token:", which no account's can start with.
	Name  string `json:"name"`
	Roles Roles  `json:"roles"`
	// SignedIn tells a session from a token.
	SignedIn bool `json:"signed_in"`
}

// Identify returns the caller that a request's bearer token or session stands for, or nil.
func (a Accounts) Identify(r *http.Request) (*Caller, error) {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		grant, err := Tokens{a.Store}.Find(r.Context(), strings.TrimSpace(token))
		if grant == nil {
			return nil, err
		}
		return &Caller{Name: "token:" + grant.Name, Roles: RolesOf(grant.Role, grant.Courses)}, err
	}
	cookies := r.CookiesNamed(SessionCookie)
	if len(cookies) == 0 {
		return nil, nil
	}
	if err := SameOrigin(r); err != nil {
		return nil, err
	}
	u, err := a.session(r.Context(), cookies[0].Value)
	if u == nil {
		return nil, err
	}
	return &Caller{u.Name, u.Roles, true}, err
}

// RolesOf is one role in some courses, or with none in every course.
func RolesOf(role Role, courses []string) Roles {
	if len(courses) == 0 {
		return Roles{EveryCourse: role}
	}
	roles := Roles{}
	for _, course := range courses {
		roles[course] = role
	}
	return roles
}

// SameOrigin refuses a change that a page on another site made a browser ask for.
func SameOrigin(r *http.Request) error {
	if http.NewCrossOriginProtection().Check(r) != nil {
		return httpapi.Errorf(http.StatusForbidden, "the request came from another site")
	}
	return nil
}

// Unauthorized is the answer to a request that stands for nobody.
func Unauthorized(w http.ResponseWriter) error {
	w.Header().Set("WWW-Authenticate", "Bearer")
	return httpapi.Errorf(http.StatusUnauthorized, "sign in, or send `Authorization: Bearer TOKEN` with a token from `handraise token add`")
}

// Guard admits only requests whose token or sign-in has one of the roles, in the route's {course} if it has one.
// The grant lists the courses in which it has.
func (t Tokens) Guard(roles []Role, next func(http.ResponseWriter, *http.Request, Grant) error) httpapi.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		caller, err := Accounts{t.Store, time.Now}.Identify(r)
		if err != nil {
			return err
		} else if caller == nil {
			return Unauthorized(w)
		}
		grant := Grant{Name: caller.Name}
		for course, held := range caller.Roles {
			if slices.ContainsFunc(roles, held.Includes) {
				grant.Courses = append(grant.Courses, course)
			}
		}
		if len(grant.Courses) == 0 {
			return httpapi.Errorf(http.StatusForbidden, "this takes one of the roles %v", roles)
		} else if slices.Contains(grant.Courses, EveryCourse) {
			grant.Courses = nil
		}
		if course := r.PathValue("course"); course != "" && !grant.Covers(course) {
			return httpapi.Errorf(http.StatusForbidden, "the token is not for the course %q", course)
		}
		return next(w, r, grant)
	}
}
