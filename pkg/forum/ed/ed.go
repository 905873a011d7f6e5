// Package ed reads Ed Discussion: its JSON export, and its token API. The vendor
// documents neither, so the shapes are those that public clients use.
package ed

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

type source struct {
	client        *forum.Client
	course, links string
	learner       forum.Lookup[bool]
}

// Open connects with a personal API token.
func Open(s *forum.Settings) (forum.Forum, *forum.Client, error) {
	if s.Token == "" {
		return nil, nil, errors.New("token is needed: create one in Ed's settings, under API tokens")
	}
	// Ed publishes no limit.
	s.RequestsPerMinute = cmp.Or(s.RequestsPerMinute, 120)
	s.URL = strings.TrimSuffix(strings.TrimRight(s.URL, "/"), "/api")
	client, err := forum.NewClient(s)
	if err != nil {
		return nil, nil, err
	}
	// Each region has a host for the API, and a path on one site for people.
	regions := map[string]string{"https://us.edstem.org": "https://edstem.org/us", "https://eu.edstem.org": "https://edstem.org/eu", "https://edstem.org": "https://edstem.org/au"}
	f := &source{client: client, links: cmp.Or(s.LinkURL, regions[s.URL], s.URL)}
	f.learner.For, f.learner.Load = time.Hour, f.loadLearner
	client.BadCredential = "Ed refused the token: create a new one in Ed's settings, and check that url is your region's, such as https://us.edstem.org"
	client.Authorize = func(r *http.Request) { r.Header.Set("Authorization", "Bearer "+s.Token) }
	client.NativeError = func(body gjson.Result) bool { return body.Get("code").Str != "" }
	client.Judge = func(r *forum.Reply) *forum.Error {
		if r.JSON.Get("code").Str == "bad_token" {
			return forum.Errorf(forum.Unauthorized, "%s", client.BadCredential)
		}
		return nil
	}
	f.course, err = s.CourseNumber("/courses/310/discussion")
	return f, client, err
}

func (f *source) Boards(context.Context, time.Time) ([]forum.Board, error) {
	return []forum.Board{{ID: "threads"}}, nil
}

// List gives the newest threads first. A reply moves none up, so one to an older thread waits for a review.
func (f *source) List(ctx context.Context, _, page string) (listing forum.Page, err error) {
	offset, _ := strconv.Atoi(page) // 0 for the first page.
	reply, err := f.client.Get(ctx, "api/courses/"+f.course+"/threads", url.Values{"limit": {"100"}, "offset": {strconv.Itoa(offset)}, "sort": {"new"}})
	if err != nil {
		return listing, forum.Explain(err, "Ed does not show course %s to this account: check forum_course, and that url is the course's region", f.course)
	}
	threads, err := forum.Items(reply.JSON.Get("threads"))
	for _, t := range threads {
		listing.Rows = append(listing.Rows, forum.Row{
			Thread: forum.ID(t.Get("id")), Pinned: forum.Flag(t.Get("is_pinned")), Listing: t,
			Mark: forum.Mark(t, "reply_count", "unresolved_count", "updated_at", "accepted_id", "is_answered", "is_private", "is_anonymous",
				"title", "document", "category", "subcategory", "subsubcategory"),
		})
		listing.Next = strconv.Itoa(offset + len(threads))
	}
	return listing, err
}

func (f *source) Read(ctx context.Context, row forum.Row) (forum.Thread, error) {
	reply, err := f.client.Get(ctx, "api/threads/"+url.PathEscape(row.Thread), nil)
	if err != nil {
		return forum.Thread{}, forum.Gone(err, func() error { return f.inSight(ctx) })
	}
	t := reply.JSON.Get("thread")
	if forum.ID(t.Get("id")) != row.Thread || !t.Get("comments").Exists() && !t.Get("answers").Exists() {
		return forum.Thread{}, forum.ErrShape()
	}
	if t.Get("deleted_at").Str != "" {
		return forum.Thread{}, forum.ErrGone
	}
	users := map[string]gjson.Result{}
	for _, user := range reply.JSON.Get("users").Array() {
		users[forum.ID(user.Get("id"))] = user
	}
	var thread forum.Thread
	link, accepted := f.links+"/courses/"+f.course+"/discussion/"+url.PathEscape(row.Thread), forum.ID(t.Get("accepted_id"))
	walk(t, func(item gjson.Result, kind string, parent *v1.Post) *v1.Post {
		id, author := forum.ID(item.Get("id")), forum.ID(item.Get("user_id"))
		if author == "0" {
			author = ""
		}
		p := &v1.Post{
			Id: threadID(id), Url: link, Author: forum.Author(author, users[author].Get("name").Str, isStaff(users[author].Get("course_role").Str)),
			Anonymous: forum.Flag(item.Get("is_anonymous")), Private: forum.Flag(item.Get("is_private")), Deleted: item.Get("deleted_at").Str != "",
			CreatedAt: forum.Time(item.Get("created_at")), UpdatedAt: forum.Time(item.Get("updated_at")),
		}
		if p.Body, p.Format = body(item.Get("document").Str, item.Get("content").Str); parent != nil {
			p.Id, p.Url = commentID(id), link+"?"+kind+"="+url.QueryEscape(id)
			p.Accepted, p.Resolved = id == accepted || kind == answer && forum.Flag(item.Get("is_endorsed")), forum.Flag(item.Get("is_resolved"))
		} else {
			p.Resolved = accepted != ""
		}
		thread.Posts = append(thread.Posts, forum.OutrankExports(place(p, item, parent)))
		return p
	})
	return thread, nil
}

func (f *source) loadLearner(ctx context.Context) (bool, error) {
	reply, err := f.client.Get(ctx, "api/user", nil)
	if err != nil {
		return false, err
	}
	for _, enrolment := range reply.JSON.Get("courses").Array() {
		if forum.ID(enrolment.Get("course.id")) == f.course {
			return !isStaff(enrolment.Get("role.role").Str), nil
		}
	}
	return false, nil
}

// inSight fails unless the account sees the whole course: a private thread may be "not found" too.
func (f *source) inSight(ctx context.Context) error {
	if _, err := f.List(ctx, "", ""); err != nil {
		return err
	}
	learner, err := f.learner.Refresh(ctx)
	if learner {
		return forum.Errorf(forum.Forbidden, "the token cannot tell a deleted thread from a private one, so it is kept: use a staff member's token")
	}
	return err
}

func (f *source) Advice(ctx context.Context) ([]string, error) {
	if learner, err := f.learner.Get(ctx); !learner {
		return nil, err
	}
	return []string{"the token is not a staff member's, so private threads are not seen"}, nil
}
