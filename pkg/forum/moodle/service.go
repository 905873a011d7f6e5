package moodle

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
)

func (f *source) call(ctx context.Context, function string, form url.Values) (gjson.Result, error) {
	form.Set("wstoken", f.settings.Token)
	form.Set("wsfunction", function)
	form.Set("moodlewsrestformat", "json")
	reply, err := f.client.PostForm(ctx, "webservice/rest/server.php", form)
	if err != nil {
		return gjson.Result{}, err
	}
	if forum.Has(reply.JSON, "exception") || forum.Has(reply.JSON, "errorcode") {
		return gjson.Result{}, f.explain(function, reply.JSON)
	}
	return reply.JSON, nil
}

// explain reads an error, which arrives with HTTP 200. Its message is not passed on, since it may quote the request.
func (f *source) explain(function string, failure gjson.Result) error {
	code := cmp.Or(failure.Get("errorcode").Str, "unknown")
	if len(code) > 40 || strings.Trim(code, "abcdefghijklmnopqrstuvwxyz_") != "" {
		code = "unknown"
	}
	switch {
	case code == "invalidtoken":
		return forum.Errorf(forum.Unauthorized, "%s", f.client.BadCredential)
	case code == "accessexception", failure.Get("exception").Str == "webservice_access_exception":
		// Only the forum's own functions cannot be done without.
		kind := forum.Forbidden
		if strings.HasPrefix(function, "mod_forum_") {
			kind = forum.Unauthorized
		}
		return forum.Errorf(kind, "Moodle does not let this token call %s: ask the administrator to add it to the service, and to check the token's expiry, user and IP restrictions", function)
	case code == "sitemaintenance":
		return forum.Errorf(forum.Unreachable, "Moodle is in maintenance mode: polling goes on when it is back")
	case slices.Contains([]string{"sitepolicynotagreed", "usernotfullysetup", "forcepasswordchangenotice"}, code):
		return forum.Errorf(forum.Unauthorized, "the token's user has something to finish (%s): sign in as that user once", code)
	// For a discussion that does not exist, the function fails on a null.
	case code == "invalidrecord", code == "invaliddiscussionid", strings.Contains(failure.Get("message").Str, "get_forum_id() on null"):
		return &forum.Error{Kind: forum.Missing, Native: true, Message: "Moodle has no such course, forum or discussion: check forum_course"}
	case strings.Contains(code, "permission"), code == "requireloginerror":
		return forum.Errorf(forum.Forbidden, "the token's user is not allowed to read it (%s): enrol that user as a non-editing teacher", code)
	}
	return forum.Errorf(forum.Broken, "Moodle answered with the error %q: ask the site's administrator to look in its logs", code)
}
