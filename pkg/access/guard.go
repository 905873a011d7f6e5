package access

import (
	"net/http"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/httpapi"
)

// Guard admits only requests whose bearer token has one of the roles and, where
// the route has a {course}, covers it.
func (t Tokens) Guard(roles []Role, next func(http.ResponseWriter, *http.Request, Grant) error) httpapi.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var grant *Grant
		if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
			var err error
			if grant, err = t.Find(r.Context(), strings.TrimSpace(token)); err != nil {
				return err
			}
		}
		switch course := r.PathValue("course"); {
		case grant == nil:
			w.Header().Set("WWW-Authenticate", "Bearer")
			return httpapi.Errorf(http.StatusUnauthorized, "send `Authorization: Bearer TOKEN`, with a token from `handraise token add`")
		case !slices.Contains(roles, grant.Role):
			return httpapi.Errorf(http.StatusForbidden, "a token with the role %s may not do this", grant.Role)
		case course != "" && !grant.Covers(course):
			return httpapi.Errorf(http.StatusForbidden, "the token is not for the course %q", course)
		}
		return next(w, r, *grant)
	}
}
