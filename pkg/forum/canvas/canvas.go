// Package canvas reads the discussions and announcements of a Canvas course and its groups.
package canvas

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tomnomnom/linkheader"
	"golang.org/x/oauth2"

	"github.com/handraise/handraise/pkg/forum"
)

const announcements = "announcements"

type source struct {
	client *forum.Client
	links  string
	// course is its place in the API, such as courses/310. A group's is groups/5.
	course string
	staff  forum.Lookup[map[string]bool]
	groups forum.Lookup[[]string]
}

// Open connects with an OAuth refresh token or, for trying it out, with an access token made by hand.
func Open(s *forum.Settings) (forum.Forum, *forum.Client, error) {
	refreshes := s.ClientID != "" && s.ClientSecret != "" && s.RefreshToken != ""
	if refreshes == (s.Token != "") {
		return nil, nil, errors.New("give either client_id, client_secret and refresh_token, from a developer key, or a token of your own for a trial")
	}
	client, err := forum.NewClient(s)
	if err != nil {
		return nil, nil, err
	}
	id, err := s.CourseNumber("/courses/310")
	if err != nil {
		return nil, nil, err
	}
	f := &source{client: client, links: s.Links(), course: "courses/" + id}
	f.staff.For, f.staff.Load = s.Review, f.loadStaff
	f.groups.For, f.groups.Load = time.Hour, f.loadGroups
	client.Judge = judge
	client.NativeError = func(body gjson.Result) bool { return forum.Has(body, "errors") }
	if !refreshes {
		client.BadCredential = "Canvas refused the token: it has expired or was deleted, so make a new one"
		client.Authorize = func(r *http.Request) { r.Header.Set("Authorization", "Bearer "+s.Token) }
		return f, client, nil
	}
	client.BadCredential = "Canvas refused the credential: check client_id and client_secret, that the developer key is on, and authorise it again for a new refresh_token"
	return f, client, client.UseOAuth(*s, "Bearer", "login/oauth2/token", func(ctx context.Context, endpoint, refresh string) (*oauth2.Token, error) {
		config := oauth2.Config{ClientID: s.ClientID, ClientSecret: s.ClientSecret, Endpoint: oauth2.Endpoint{TokenURL: endpoint, AuthStyle: oauth2.AuthStyleInParams}}
		return config.TokenSource(ctx, &oauth2.Token{RefreshToken: refresh}).Token()
	})
}

func judge(r *forum.Reply) *forum.Error {
	switch {
	case r.Status == http.StatusForbidden && strings.Contains(r.Body, "Rate Limit Exceeded"):
		return forum.Throttle(r, 0)
	case r.Status == http.StatusForbidden && strings.Contains(r.Body, "require_initial_post"):
		return forum.Errorf(forum.Forbidden, "Canvas shows the replies only to those who have posted: use a teacher's or a TA's account")
	case r.Status == http.StatusUnauthorized && (r.Header.Get("WWW-Authenticate") == "" || strings.Contains(r.Body, "Insufficient scopes")):
		return forum.Errorf(forum.Forbidden, "the account or the developer key's scopes do not allow reading it: use a teacher's or a TA's account")
	}
	return nil
}

func (f *source) Boards(ctx context.Context, _ time.Time) ([]forum.Board, error) {
	groups, err := f.groups.Get(ctx)
	boards := []forum.Board{{ID: f.course}, {ID: announcements, Pace: forum.InTurn}}
	for _, group := range groups {
		boards = append(boards, forum.Board{ID: group, Pace: forum.InTurn})
	}
	return boards, err
}

func (f *source) List(ctx context.Context, board, page string) (forum.Page, error) {
	place, query := board, url.Values{"order_by": {"recent_activity"}}
	if board == announcements {
		place, query["only_announcements"] = f.course, []string{"true"}
	}
	topics, next, err := f.page(ctx, place+"/discussion_topics", query, page)
	if place != f.course && page == "" && forum.Is(err, forum.Missing) {
		return forum.Page{}, nil // The group has been deleted.
	}
	listing := forum.Page{Next: next}
	for _, t := range topics {
		row := forum.Row{
			Thread: topicPath(place, forum.ID(t.Get("id"))), Listing: t, Foreign: t.Get("published").Type == gjson.False,
			Mark: forum.Mark(t, "last_reply_at", "discussion_subentry_count", "title", "message", "published", "user_can_see_posts"),
			// Where a topic with no time of reply sorts is up to the database.
			Pinned: forum.Flag(t.Get("pinned")) || t.Get("last_reply_at").Str == "",
		}
		listing.Rows = append(listing.Rows, row)
		// A group's own listing shows the activity in its copy of the topic. This row is for groups that cannot be listed.
		for _, child := range t.Get("group_topic_children").Array() {
			row.Thread, row.Mark, row.Pinned = topicPath("groups/"+forum.ID(child.Get("group_id")), forum.ID(child.Get("id"))), "", true
			listing.Rows = append(listing.Rows, row)
		}
	}
	return listing, forum.Explain(err, "Canvas does not show the discussions of %s to this account: check forum_course, that the account is a teacher or a TA there, and the developer key's scopes", place)
}

func topicPath(place, id string) string { return place + "/discussion_topics/" + id }

// page follows Canvas's links, which are opaque. A short page may still have one.
func (f *source) page(ctx context.Context, path string, query url.Values, link string) (items []gjson.Result, next string, err error) {
	var reply *forum.Reply
	if query.Set("per_page", "100"); link == "" {
		reply, err = f.client.Get(ctx, "api/v1/"+path, query)
	} else {
		reply, err = f.client.Follow(ctx, link)
	}
	if err == nil {
		items, err = forum.Items(reply.JSON)
	}
	if err != nil {
		return nil, "", err
	}
	for _, l := range linkheader.ParseMultiple(reply.Header.Values("Link")).FilterByRel("next") {
		next = l.URL
	}
	return items, next, nil
}

func (f *source) each(ctx context.Context, path string, query url.Values, visit func(gjson.Result)) error {
	const mostPages = 1000
	link := ""
	for range mostPages {
		items, next, err := f.page(ctx, f.course+path, query, link)
		for _, item := range items {
			visit(item)
		}
		if link = next; link == "" {
			return err
		}
	}
	return forum.Errorf(forum.Broken, "the course has over %d pages of staff or groups", mostPages)
}

func (f *source) loadStaff(ctx context.Context) (map[string]bool, error) {
	staff, types := map[string]bool{}, []string{"TeacherEnrollment", "TaEnrollment", "DesignerEnrollment"}
	query := url.Values{"type[]": types, "state[]": {"active", "invited", "completed", "inactive"}}
	err := f.each(ctx, "/enrollments", query, func(e gjson.Result) {
		if slices.Contains(types, cmp.Or(e.Get("type").Str, e.Get("role").Str)) {
			staff[forum.ID(e.Get("user_id"))] = true
		}
	})
	return staff, err
}

func (f *source) loadGroups(ctx context.Context) (groups []string, err error) {
	err = f.each(ctx, "/groups", url.Values{}, func(g gjson.Result) { groups = append(groups, "groups/"+forum.ID(g.Get("id"))) })
	return groups, err
}

func (f *source) Advice(ctx context.Context) ([]string, error) {
	staff, err := f.staff.Advise(ctx, "the account may not list enrolments, so staff count as learners: allow that, or list their ids under the course's staff")
	if err != nil {
		return nil, err
	}
	groups, err := f.groups.Advise(ctx, "the account may not list groups, so replies in group discussions are found late: allow that")
	return append(staff, groups...), err
}
