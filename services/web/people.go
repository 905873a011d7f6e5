package web

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/httpapi"
)

type peopleAnswer struct {
	People []access.User `json:"people"`
	Paging
	// Courses are those in which the caller may give roles.
	Courses []string `json:"courses"`
	OIDC    bool     `json:"-"`
}

func people(r *request) (any, error) {
	users, err := r.site.Accounts.Users(r.Context())
	if err != nil {
		return nil, err
	}
	// The admin of one course sees only the people who have a role in it.
	users = slices.DeleteFunc(users, func(u access.User) bool {
		return !r.caller.Roles.Allow(access.Admin, access.EveryCourse) && !slices.ContainsFunc(slices.Collect(maps.Keys(u.Roles)), func(course string) bool {
			return course == access.EveryCourse || r.caller.Roles.Allow(access.Admin, course)
		})
	})
	for i, u := range users {
		users[i].Roles = access.Roles{}
		maps.Copy(users[i].Roles, u.Roles)
		maps.DeleteFunc(users[i].Roles, func(course string, _ access.Role) bool {
			return course != access.EveryCourse && !r.caller.Roles.Allow(access.Admin, course)
		})
	}
	administered, err := r.coursesFor(access.Admin)
	if err != nil {
		return nil, err
	}
	a := peopleAnswer{Courses: append([]string{}, administered...), OIDC: r.site.provider != nil}
	a.People, a.Paging, err = pageOf(r, users, 100)
	return a, err
}

// grant is a name with a role in a course, or with no course in all.
type grant struct {
	Name   string      `json:"name"`
	Role   access.Role `json:"role"`
	Course string      `json:"course"`
}

func (g grant) String() string {
	return fmt.Sprintf("%s in %s", cmp.Or(g.Role, "no role"), cmp.Or(g.Course, "all courses"))
}

func (r *request) recordAccess(course, detail string) error {
	return r.site.Accounts.Record(r.Context(), access.Event{Who: r.caller.Name, Action: access.ChangedAccess, Course: course, Detail: detail})
}

func addPerson(r *request) (any, error) {
	var in grant
	if err := r.input(&in); err != nil {
		return nil, err
	}
	if err := r.site.Accounts.Add(r.Context(), in.Name, access.Roles{in.Course: in.Role}); err != nil {
		return nil, err
	}
	if err := r.recordAccess(in.Course, "added "+in.Name+" as "+in.String()); err != nil {
		return nil, err
	}
	return r.linkFor(in.Name, "Added "+in.Name+". ")
}

func (r *request) linkFor(name, preface string) (outcome, error) {
	secret, err := r.site.Accounts.Link(r.Context(), name)
	message := fmt.Sprintf("%sWith this link %s chooses a password. It works once, for %.0f hours, and is not shown again.", preface, name, access.LinkLifetime.Hours())
	// A link to loopback is of no use to an admin who has reached the server from elsewhere.
	address := r.site.URL
	if strings.HasPrefix(address, "http://127.0.0.1:") {
		address = "http://" + r.Host
		if r.secure() {
			address = "https://" + r.Host
		}
	}
	return outcome{Message: message, Secret: WelcomeLink(address, secret)}, err
}

func setRole(r *request) (any, error) {
	var in grant
	if err := r.input(&in); err != nil {
		return nil, err
	} else if !r.caller.Roles.Allow(access.Admin, in.Course) {
		return nil, httpapi.Errorf(http.StatusForbidden, "this takes the role admin in %s", cmp.Or(in.Course, "all courses"))
	}
	if err := r.site.Accounts.SetRole(r.Context(), in.Name, in.Course, in.Role); err != nil {
		return nil, err
	}
	has := in.String()
	if in.Role != "" {
		has = "the role " + has
	}
	return outcome{Message: in.Name + " now has " + has + "."}, r.recordAccess(in.Course, "gave "+in.Name+" "+in.String())
}

type named struct {
	Name string `json:"name"`
}

func newLink(r *request) (any, error) {
	var in named
	if err := r.input(&in); err != nil {
		return nil, err
	}
	o, err := r.linkFor(in.Name, "")
	if err != nil {
		return nil, err
	}
	return o, r.recordAccess("", "made a sign-in link for "+in.Name)
}

func removePerson(r *request) (any, error) {
	var in named
	if err := r.input(&in); err != nil {
		return nil, err
	}
	if err := r.site.Accounts.Remove(r.Context(), in.Name); err != nil {
		return nil, err
	}
	return outcome{Message: "Removed " + in.Name + "."}, r.recordAccess("", "removed "+in.Name)
}
