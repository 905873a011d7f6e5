// Package openedx reads Open edX: its discussion API, and its .mongo research dumps.
package openedx

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"github.com/handraise/handraise/pkg/forum"
)

const (
	api      = "api/discussion/v1/"
	pageSize = "100"
)

type source struct {
	client      *forum.Client
	site, links string
	course      string
	categories  forum.Lookup[map[string]string]
	limited     forum.Lookup[bool]
}

// Open connects with an OAuth client's id and secret.
func Open(s *forum.Settings) (forum.Forum, *forum.Client, error) {
	if s.ClientID == "" || s.ClientSecret == "" {
		return nil, nil, errors.New("client_id and client_secret are needed: ask the site's administrator for an OAuth application with the client credentials grant")
	}
	client, err := forum.NewClient(s)
	if err != nil {
		return nil, nil, err
	}
	f := &source{client: client, site: s.URL, links: s.LinkURL, course: cmp.Or(s.ForumCourse, s.Course)}
	if !strings.ContainsAny(f.course, "+/") {
		return nil, nil, errors.New("forum_course must be the course's id in its address, such as course-v1:ExampleU+STAT101+2027_T1")
	}
	f.categories.For, f.categories.Load = time.Hour, f.loadCategories
	f.limited.For, f.limited.Load = time.Hour, f.loadLimited
	client.NativeError = func(body gjson.Result) bool { return forum.Has(body, "developer_message") }
	client.BadCredential = "Open edX refused client_id and client_secret: check that the OAuth application exists, uses the client credentials grant and has an active user"
	return f, client, client.UseOAuth(*s, "JWT", "oauth2/access_token", func(ctx context.Context, endpoint, _ string) (*oauth2.Token, error) {
		return (&clientcredentials.Config{
			ClientID: s.ClientID, ClientSecret: s.ClientSecret, TokenURL: endpoint,
			EndpointParams: url.Values{"token_type": {"jwt"}}, AuthStyle: oauth2.AuthStyleInParams,
		}).Token(ctx)
	})
}

func (f *source) Boards(context.Context, time.Time) ([]forum.Board, error) {
	return []forum.Board{{ID: "threads"}}, nil
}

func (f *source) List(ctx context.Context, _, page string) (forum.Page, error) {
	threads, next, err := f.page(ctx, "threads/", url.Values{"course_id": {f.course}, "order_by": {"last_activity_at"}}, page)
	listing := forum.Page{Next: next}
	for _, t := range threads {
		listing.Rows = append(listing.Rows, forum.Row{
			Thread: forum.ID(t.Get("id")), Pinned: forum.Flag(t.Get("pinned")), Listing: t,
			// A reply moves none of a thread's times.
			Mark: forum.Mark(t, "comment_count", "updated_at", "has_endorsed", "title", "raw_body", "topic_id", "type", "author_label"),
		})
	}
	return listing, forum.Explain(err, "Open edX does not show the discussions of %s to this account: check forum_course, and enrol the application's user as a Discussion Moderator", f.course)
}

// page counts pages itself, since the links to them may name another host.
func (f *source) page(ctx context.Context, path string, query url.Values, page string) (items []gjson.Result, next string, err error) {
	query.Set("page", cmp.Or(page, "1"))
	query.Set("page_size", pageSize)
	reply, err := f.client.Get(ctx, api+path, query)
	if forum.Is(err, forum.Missing) && page != "" {
		return nil, "", forum.Errorf(forum.Broken, "a listing got shorter while it was being read")
	} else if err != nil {
		return nil, "", err
	}
	if items, err = forum.Items(reply.JSON.Get("results")); err != nil {
		return nil, "", err
	}
	if cmp.Or(reply.JSON.Get("pagination.next").Str, reply.JSON.Get("next").Str) != "" {
		number, _ := strconv.Atoi(query.Get("page")) // Only this function names pages.
		next = strconv.Itoa(number + 1)
	}
	return items, next, nil
}

func (f *source) loadCategories(ctx context.Context) (map[string]string, error) {
	names := map[string]string{}
	var add func(topics gjson.Result)
	add = func(topics gjson.Result) {
		for _, topic := range topics.Array() {
			names[forum.ID(topic.Get("id"))] = topic.Get("name").Str
			add(topic.Get("children"))
		}
	}
	// Topics of units are only in the second version, and those of older courses only in the first.
	for _, version := range []string{"v1", "v2"} {
		reply, err := f.client.Get(ctx, "api/discussion/"+version+"/course_topics/"+f.course, nil)
		if forum.Refused(err) {
			continue
		} else if err != nil {
			return nil, err
		}
		add(reply.JSON)
		add(reply.JSON.Get("courseware_topics"))
		add(reply.JSON.Get("non_courseware_topics"))
	}
	return names, nil
}

func (f *source) loadLimited(ctx context.Context) (bool, error) {
	reply, err := f.client.Get(ctx, api+"courses/"+f.course, nil)
	if err != nil {
		return false, err
	}
	return reply.JSON.Get("has_moderation_privileges").Type == gjson.False, nil
}

// inSight fails unless the account sees the whole course: another cohort's thread is "not found" too.
func (f *source) inSight(ctx context.Context) error {
	if _, err := f.List(ctx, "", ""); err != nil {
		return err
	}
	limited, err := f.limited.Refresh(ctx)
	if limited {
		return forum.Errorf(forum.Forbidden, "the account cannot tell a deleted thread from another cohort's, so it is kept: make the account a Discussion Moderator")
	}
	return err
}

func (f *source) Advice(ctx context.Context) ([]string, error) {
	if limited, err := f.limited.Get(ctx); !limited {
		return nil, err
	}
	return []string{"the account sees only its own cohort's posts: make it a Discussion Moderator"}, nil
}
