package web

import (
	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// home leads staff to their queue, and others to what they may see.
func home(r *request) (any, error) {
	staffed, err := r.coursesFor(access.Staff)
	switch {
	case len(staffed) == 1:
		return redirect(coursePath(staffed[0], "queue")), err
	case len(staffed) > 1:
		return redirect("/queue"), err
	case r.caller.Roles.Anywhere(access.Analyst):
		return redirect("/courses"), err
	}
	return redirect("/account"), err
}

type coursesAnswer struct {
	Courses []course.Summary `json:"courses"`
	Paging
}

func courses(r *request) (any, error) {
	names, err := r.coursesFor(access.Analyst)
	if err != nil {
		return nil, err
	}
	var a coursesAnswer
	names, a.Paging, err = pageOf(r, names, 50)
	a.Courses = make([]course.Summary, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		a.Courses[i], err = r.site.Courses.Course(names[i]).Summary(r.Context())
	}
	return a, err
}

func addCourse(r *request) (any, error) {
	var in struct {
		Name string `json:"name"`
	}
	if err := r.input(&in); err != nil {
		return nil, err
	}
	name, err := courseName(in.Name)
	if err != nil {
		return nil, err
	}
	o := outcome{Message: "Added the course " + name + ".", Next: coursePath(name, "setup")}
	return o, r.site.Courses.Course(name).Set(r.Context(), course.Choices{})
}

// courseName returns a name as it would come out of a post.
func courseName(name string) (string, error) {
	sample := &v1.Post{Course: name, Id: "1", Body: "text"}
	if err := post.Check(sample); err != nil {
		return "", badRequest("that cannot be a course's name: %v", err)
	} else if sample.Course == "." || sample.Course == ".." {
		return "", badRequest("that cannot be a course's name: a browser takes it for a folder")
	}
	return sample.Course, nil
}
