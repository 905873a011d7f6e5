// Package web is the role that serves a course's reports from the store.
package web

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/httpapi"
)

// Name is the role's name.
const Name = "web"

// queuePage is how many posts the queue lists unless ?limit says otherwise, and maxQueuePage the most that it may say.
const queuePage, maxQueuePage = 200, 10_000

// Routes adds the JSON API.
func Routes(routes httpapi.Router, tokens access.Tokens, courses *course.Courses) {
	readers := []access.Role{access.Staff, access.Analyst}
	report := func(name string, roles []access.Role, build func(*http.Request, course.Course, access.Grant) (any, error)) {
		routes.Route("GET /v1/courses/{course}/"+name, tokens.Guard(roles, func(w http.ResponseWriter, r *http.Request, g access.Grant) error {
			value, err := build(r, courses.Course(r.PathValue("course")), g)
			if missing, ok := errors.AsType[*course.NotFoundError](err); ok {
				return httpapi.Errorf(http.StatusNotFound, "%v", missing)
			} else if err != nil {
				return err
			}
			httpapi.JSON(w, http.StatusOK, value)
			return nil
		}))
	}
	report("queue", []access.Role{access.Staff}, queue)
	report("concepts", readers, concepts)
	report("learners", readers, learners)
	routes.Route("GET /v1/courses", tokens.Guard(readers, func(w http.ResponseWriter, r *http.Request, g access.Grant) error {
		names, err := courses.Names(r.Context())
		if err != nil {
			return err
		}
		summaries := []course.Summary{}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return !g.Covers(name) }) {
			summary, err := courses.Course(name).Summary(r.Context())
			if err != nil {
				return err
			}
			summaries = append(summaries, summary)
		}
		httpapi.JSON(w, http.StatusOK, map[string]any{"courses": summaries})
		return nil
	}))
}

func queue(r *http.Request, c course.Course, _ access.Grant) (any, error) {
	limit := queuePage
	if given := r.URL.Query().Get("limit"); given != "" {
		var err error
		if limit, err = strconv.Atoi(given); err != nil || limit < 1 || limit > maxQueuePage {
			return nil, httpapi.Errorf(http.StatusBadRequest, "limit must be a number from 1 to %d", maxQueuePage)
		}
	}
	items := []course.Entry{}
	err := c.Queue(r.Context(), course.QueueQuery{Limit: limit + 1}, func(item course.Entry) error {
		items = append(items, item)
		return nil
	})
	return map[string]any{"queue": items[:min(len(items), limit)], "more": len(items) > limit}, err
}

func concepts(r *http.Request, c course.Course, g access.Grant) (any, error) {
	diagnosis, err := c.Diagnose(r.Context(), r.URL.Query().Get("concept"))
	if g.Role == access.Analyst {
		diagnosis.Posts = nil
	}
	return diagnosis, err
}

func learners(r *http.Request, c course.Course, g access.Grant) (any, error) {
	all, err := c.Learners(r.Context())
	if g.Role == access.Analyst {
		all = course.WithoutNames(all)
	}
	return map[string]any{"learners": all}, err
}
