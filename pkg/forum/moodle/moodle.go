// Package moodle reads Moodle: its web service, and the CSV and JSON exports of a forum.
package moodle

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
)

type source struct {
	client   *forum.Client
	settings forum.Settings
	course   string
	forums   forum.Lookup[[]gjson.Result]
	staff    forum.Lookup[map[string]bool]
	// tellsUpdates is whether the service can say which forums have changed.
	tellsUpdates forum.Lookup[bool]
}

// Open connects with a web service token.
func Open(s *forum.Settings) (forum.Forum, *forum.Client, error) {
	if s.Token == "" {
		return nil, nil, errors.New("token is needed: ask the site's administrator for a web service token")
	}
	client, err := forum.NewClient(s)
	if err != nil {
		return nil, nil, err
	}
	f := &source{client: client, settings: *s}
	f.forums.For, f.forums.Load, f.forums.Needed = s.Review, f.loadForums, true
	f.staff.For, f.staff.Load = s.Review, f.loadStaff
	f.tellsUpdates.For, f.tellsUpdates.Load = time.Hour, func(ctx context.Context) (bool, error) {
		_, err := f.updated(ctx, time.Now())
		return err == nil, err
	}
	client.BadCredential = "Moodle does not know the token: ask the site's administrator for a new web service token"
	client.Judge = func(r *forum.Reply) *forum.Error {
		if r.Status == http.StatusForbidden {
			return forum.Errorf(forum.Unauthorized, "the site refuses web service calls: ask the administrator to enable web services and the REST protocol")
		}
		return nil
	}
	f.course, err = s.CourseNumber("/course/view.php?id=310")
	return f, client, err
}

func (f *source) loadForums(ctx context.Context) ([]gjson.Result, error) {
	reply, err := f.call(ctx, "mod_forum_get_forums_by_courses", url.Values{"courseids[0]": {f.course}})
	if err != nil {
		return nil, err
	}
	forums, err := forum.Items(reply)
	if err == nil && len(forums) == 0 {
		err = forum.Errorf(forum.Unauthorized, "the token's user sees no forum in course %s: check forum_course, and enrol that user as a non-editing teacher", f.course)
	}
	return forums, err
}

// manyForums is how many make it worth asking which have changed.
const manyForums = 3

func (f *source) Boards(ctx context.Context, since time.Time) ([]forum.Board, error) {
	forums, err := f.forums.Get(ctx)
	if err != nil {
		return nil, err
	}
	var changed map[string]bool
	if len(forums) >= manyForums && !since.IsZero() {
		if tells, err := f.tellsUpdates.Get(ctx); tells {
			// Moodle compares with its own clock.
			const skew = 2 * time.Minute
			if changed, err = f.updated(ctx, since.Add(-skew)); err != nil && !forum.Local(err) {
				return nil, err
			}
		} else if err != nil {
			return nil, err
		}
	}
	boards := make([]forum.Board, len(forums))
	for i, item := range forums {
		switch boards[i].ID = forum.ID(item.Get("id")); {
		case len(forums) < manyForums, changed[forum.ID(item.Get("cmid"))]:
		case changed == nil:
			boards[i].Pace = forum.InTurn
		default:
			boards[i].Pace = forum.Unchanged
		}
	}
	return boards, nil
}

// updated returns the course's activities that have changed, by cmid.
func (f *source) updated(ctx context.Context, since time.Time) (map[string]bool, error) {
	reply, err := f.call(ctx, "core_course_get_updates_since", url.Values{"courseid": {f.course}, "since": {strconv.FormatInt(since.Unix(), 10)}})
	if err != nil {
		return nil, err
	} else if !reply.Get("instances").IsArray() {
		return nil, forum.ErrShape()
	}
	changed := map[string]bool{}
	for _, instance := range reply.Get("instances").Array() {
		changed[forum.ID(instance.Get("id"))] = true
	}
	return changed, nil
}

func (f *source) loadStaff(ctx context.Context) (map[string]bool, error) {
	reply, err := f.call(ctx, "core_enrol_get_enrolled_users", url.Values{
		"courseid": {f.course}, "options[0][name]": {"userfields"}, "options[0][value]": {"id,roles"},
	})
	if err != nil {
		return nil, err
	}
	users, err := forum.Items(reply)
	staff, roles := map[string]bool{}, append([]string{"editingteacher", "teacher", "manager", "coursecreator"}, f.settings.StaffGroups...)
	for _, user := range users {
		for _, role := range user.Get("roles").Array() {
			if slices.Contains(roles, role.Get("shortname").Str) {
				staff[forum.ID(user.Get("id"))] = true
			}
		}
	}
	return staff, err
}

func (f *source) Advice(ctx context.Context) ([]string, error) {
	advice, err := f.staff.Advise(ctx, "the token may not call core_enrol_get_enrolled_users, so staff count as learners: add it to the service, or list their ids under the course's staff")
	if forums, _ := f.forums.Get(ctx); err != nil || len(forums) < manyForums { // Boards reports a failure to list them.
		return advice, err
	}
	slow, err := f.tellsUpdates.Advise(ctx, "the token may not call core_course_get_updates_since, so forums are polled two at a time and new posts are found later: add it to the service")
	return append(advice, slow...), err
}
