package web

import (
	"net/http"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/httpapi"
)

type tokensAnswer struct {
	Tokens []access.Grant `json:"tokens"`
	Paging
}

func (r *request) tokens() access.Tokens { return access.Tokens{Store: r.site.Accounts.Store} }

func tokens(r *request) (any, error) {
	grants, err := r.tokens().List(r.Context())
	if err != nil {
		return nil, err
	}
	for i := range grants {
		grants[i].Courses = append([]string{}, grants[i].Courses...)
	}
	var a tokensAnswer
	a.Tokens, a.Paging, err = pageOf(r, grants, 100)
	return a, err
}

func addToken(r *request) (any, error) {
	var in grant
	if err := r.input(&in); err != nil {
		return nil, err
	}
	g := access.Grant{Name: in.Name, Role: in.Role}
	if in.Course != access.EveryCourse {
		g.Courses = []string{in.Course}
	}
	token, err := r.tokens().Add(r.Context(), g)
	if err != nil {
		return nil, err
	}
	return outcome{Message: "Copy the token now. It is not shown again.", Secret: token}, r.recordAccess(in.Course, "made the token "+in.Name+", "+in.String())
}

func revokeToken(r *request) (any, error) {
	var in struct {
		ID string `json:"id"`
	}
	if err := r.input(&in); err != nil {
		return nil, err
	}
	if n, err := r.tokens().Revoke(r.Context(), in.ID); err != nil {
		return nil, err
	} else if n == 0 {
		return nil, httpapi.Errorf(http.StatusNotFound, "no token has the id %q", in.ID)
	}
	return outcome{Message: "Revoked the token."}, r.recordAccess("", "revoked the token "+in.ID)
}
