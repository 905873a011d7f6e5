package access

import (
	"maps"
	"slices"
)

// Role is what someone does in a course.
type Role string

// The roles.
const (
	// Admin is staff who also set a course up, give roles in it and read its audit log.
	// An admin of every course also manages accounts and tokens.
	Admin Role = "admin"
	// Staff read everything about their courses, and publish posts.
	Staff Role = "staff"
	// Analyst reads counts, and never a name, a private post or a post as written.
	Analyst Role = "analyst"
	// Crawler only publishes posts.
	Crawler Role = "crawler"
)

// EveryCourse stands for all courses, present and future, where a role is given.
const EveryCourse = ""

// Includes tells whether a role may do all that another may.
func (r Role) Includes(other Role) bool {
	switch r {
	case Admin:
		return true
	case Staff:
		return other != Admin
	}
	return r == other && r != ""
}

// Roles is someone's role in each course, and perhaps one in EveryCourse.
type Roles map[string]Role

// Allow tells whether the roles include one in a course.
func (rs Roles) Allow(role Role, course string) bool {
	return rs[EveryCourse].Includes(role) || rs[course].Includes(role)
}

// Anywhere tells whether the roles include one in any course.
func (rs Roles) Anywhere(role Role) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(rs)), func(held Role) bool { return held.Includes(role) })
}

// Among returns the courses, of some, in which the roles include one.
func (rs Roles) Among(role Role, courses []string) []string {
	return slices.DeleteFunc(slices.Clone(courses), func(course string) bool { return !rs.Allow(role, course) })
}
