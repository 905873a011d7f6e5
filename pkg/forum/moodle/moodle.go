// Package moodle reads Moodle: its web service, and the CSV and JSON exports of a forum.
package moodle

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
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
	f.forums.For, f.forums.Load = s.Review, f.loadForums
	f.staff.For, f.staff.Load = s.Review, f.loadStaff
	f.tellsUpdates.For, f.tellsUpdates.Load = time.Hour, func(ctx context.Context) (bool, error) {
		_, err := f.updated(ctx, time.Now())
		return err == nil, err
	}
	client.BadCredential = "Moodle does not know the token: ask the site's administrator for a new web service token"
	client.Judge = f.judge
	f.course, err = s.CourseNumber("/course/view.php?id=310")
	return f, client, err
}

// errAccess is the message that call completes with the name of the function.
const errAccess = "Moodle does not let this token call a function"

var errorCode = regexp.MustCompile(`^[a-z_]{1,31}$`)

// judge finds the errors that arrive with HTTP 200. Their messages are not passed on, since they may quote the request.
func (f *source) judge(r *forum.Reply) *forum.Error {
	if !r.JSON.IsObject() || !forum.Has(r.JSON, "exception") && !forum.Has(r.JSON, "errorcode") {
		return nil
	}
	code := cmp.Or(errorCode.FindString(r.JSON.Get("errorcode").Str), "unknown")
	switch {
	case code == "invalidtoken":
		return forum.Errorf(forum.Unauthorized, "%s", f.client.BadCredential)
	case code == "accessexception", r.JSON.Get("exception").Str == "webservice_access_exception":
		return forum.Errorf(forum.Forbidden, errAccess)
	case code == "sitemaintenance":
		return &forum.Error{Kind: forum.Unreachable, Message: "Moodle is in maintenance mode: polling goes on when it is back"}
	case slices.Contains([]string{"sitepolicynotagreed", "usernotfullysetup", "forcepasswordchangenotice"}, code):
		return forum.Errorf(forum.Unauthorized, "the token's user has something to finish (%s): sign in as that user once", code)
	// For a discussion that does not exist, the function fails on a null.
	case code == "invalidrecord", code == "invaliddiscussionid", strings.Contains(r.JSON.Get("message").Str, "get_forum_id() on null"):
		return forum.Errorf(forum.Missing, "Moodle has no such course, forum or discussion: check forum_course")
	case strings.Contains(code, "permission"), code == "requireloginerror":
		return forum.Errorf(forum.Forbidden, "the token's user is not allowed to read it (%s): enrol that user as a non-editing teacher", code)
	}
	return forum.Errorf(forum.Broken, "Moodle answered with the error %q: ask the site's administrator to look in its logs", code)
}

func (f *source) call(ctx context.Context, function string, form url.Values) (gjson.Result, error) {
	form.Set("wstoken", f.settings.Token)
	form.Set("wsfunction", function)
	form.Set("moodlewsrestformat", "json")
	reply, err := f.client.PostForm(ctx, "webservice/rest/server.php", form)
	switch {
	case err == nil:
		return reply.JSON, nil
	case err.Error() == errAccess:
		err = forum.Errorf(forum.Forbidden, "Moodle does not let this token call %s: ask the administrator to add it to the service, and to check the token's expiry, user and IP restrictions", function)
	case forum.Is(err, forum.Forbidden) && strings.Contains(err.Error(), "HTTP 403"):
		err = forum.Errorf(forum.Unauthorized, "the site refuses web service calls: ask the administrator to enable web services and the REST protocol")
	}
	return gjson.Result{}, err
}

func (f *source) loadForums(ctx context.Context) ([]gjson.Result, error) {
	reply, err := f.call(ctx, "mod_forum_get_forums_by_courses", url.Values{"courseids[0]": {f.course}})
	if forum.Refused(err) {
		// Nothing can be read without this list, so the refusal must not pass as a lookup's does.
		return nil, forum.Errorf(forum.Unauthorized, "%v", err)
	} else if err != nil {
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
			if changed, err = f.updated(ctx, since.Add(-skew)); err != nil && !forum.Is(err, forum.Broken, forum.Forbidden, forum.Missing) {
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
	if err == nil && !reply.Get("instances").IsArray() || forum.Is(err, forum.Broken) {
		return nil, forum.Errorf(forum.Missing, "Moodle cannot say what has changed")
	} else if err != nil {
		return nil, err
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
