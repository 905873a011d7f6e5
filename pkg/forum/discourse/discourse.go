// Package discourse reads Discourse, by polling and from signed webhooks.
package discourse

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
)

const (
	// window is how many ids a page of posts covers in older releases, however few of them it shows.
	window = 50
	// chunk is how many posts of a topic one request gives.
	chunk = 20
)

type source struct {
	client     *forum.Client
	settings   forum.Settings
	categories forum.Lookup[categories]
	// everListed holds the ids of the course's categories that this process has seen.
	everListed sync.Map
	// sought holds the ids of the unknown categories for which they have been listed again.
	sought sync.Map
}

// Open connects with an admin's API key and a username, with a user's API key, or with none to a public site.
func Open(s *forum.Settings) (forum.Forum, *forum.Client, error) {
	// With a burst on top, these stay within 60 requests a minute, and within 20 a minute and 2,880 a day for a user's key.
	if s.Token != "" && s.Username == "" {
		s.RequestsPerMinute, s.Interval = cmp.Or(s.RequestsPerMinute, 15), cmp.Or(s.Interval, 2*time.Minute)
	}
	s.RequestsPerMinute = cmp.Or(s.RequestsPerMinute, 48)
	if s.ForumCourse != "" && !forum.IsNumber(s.ForumCourse) {
		return nil, nil, errors.New("forum_course must be the number of the course's category, such as 7 in /c/stat101/7; leave it out for the whole site")
	}
	client, err := forum.NewClient(s)
	if err != nil {
		return nil, nil, err
	}
	f := &source{client: client, settings: *s}
	f.categories.For, f.categories.Load = s.Review, f.loadCategories
	client.BadCredential = "Discourse refused the credential: token must be an API key that is not revoked and may read posts and topics, and username the user that it is for"
	client.Authorize, client.Judge = f.authorize, judge
	client.NativeError = func(body gjson.Result) bool { return forum.Has(body, "errors") }
	return f, client, nil
}

func (f *source) authorize(r *http.Request) {
	if f.settings.Username != "" {
		r.Header.Set("Api-Key", f.settings.Token)
		r.Header.Set("Api-Username", f.settings.Username)
	} else if f.settings.Token != "" {
		r.Header.Set("User-Api-Key", f.settings.Token)
	}
}

func judge(r *forum.Reply) *forum.Error {
	if r.Status == http.StatusTooManyRequests {
		return forum.Throttle(r, r.JSON.Get("extras.wait_seconds").Float())
	}
	return nil
}

func (f *source) Boards(context.Context, time.Time) ([]forum.Board, error) {
	return []forum.Board{{ID: "posts"}}, nil
}

// List gives the whole site's posts, newest first. A page is named by the id that its posts are below.
func (f *source) List(ctx context.Context, _, page string) (listing forum.Page, err error) {
	query := url.Values{}
	before, _ := strconv.ParseInt(page, 10, 64) // 0 for the first page.
	if before > 0 {
		query.Set("before", page)
	}
	reply, err := f.client.Get(ctx, "posts.json", query)
	if forum.Is(err, forum.Forbidden) {
		return listing, forum.Errorf(forum.Unauthorized, "%s", f.client.BadCredential)
	} else if err != nil {
		return listing, err
	}
	items, err := forum.Items(reply.JSON.Get("latest_posts"))
	if err != nil {
		return listing, err
	}
	known, err := f.categoriesFor(ctx, items...)
	if err != nil {
		return listing, err
	}
	if len(items) == 0 && page == "" {
		listing.Next, err = f.newest(ctx)
		return listing, err
	}
	lowest := int64(0)
	for _, item := range items {
		id := item.Get("id").Int()
		if before > 0 && id >= before {
			continue
		}
		lowest = min(id, cmp.Or(lowest, id))
		row := forum.Row{Thread: forum.ID(item.Get("topic_id")), Mark: forum.ID(item.Get("id")), Listing: item}
		row.Post = f.post(item, topicOf(item), known)
		row.Foreign = row.Post == nil
		listing.Rows = append(listing.Rows, row)
	}
	// An empty page is not the end. Older releases include the id asked for and newer ones do not, so a step skips one id fewer than a window.
	if next := cmp.Or(lowest, before-window+1); next > 1 {
		listing.Next = strconv.FormatInt(next, 10)
	}
	return listing, nil
}

// newest names the page with the latest visible post, for when a burst of personal messages fills the first window.
func (f *source) newest(ctx context.Context) (page string, err error) {
	reply, err := f.client.Get(ctx, "latest.json", nil)
	var latest gjson.Result
	if err == nil {
		for _, t := range reply.JSON.Get("topic_list.topics").Array() {
			if !latest.Exists() || t.Get("last_posted_at").Str > latest.Get("last_posted_at").Str {
				latest = t
			}
		}
	}
	if latest.Exists() {
		if reply, err = f.client.Get(ctx, "t/"+url.PathEscape(forum.ID(latest.Get("id")))+".json", nil); err == nil {
			page = strconv.FormatInt(reply.JSON.Get("post_stream.stream|@reverse|0").Int()+1, 10)
		}
	}
	if forum.Refused(err) {
		return "", nil
	}
	return page, err
}

func (f *source) Read(ctx context.Context, row forum.Row) (thread forum.Thread, err error) {
	path := "t/" + url.PathEscape(row.Thread)
	reply, err := f.client.Get(ctx, path+".json", nil)
	if err != nil {
		return thread, forum.Gone(err, func() error { return f.inSight(ctx) })
	}
	known, err := f.categories.Get(ctx)
	if err != nil {
		return thread, err
	}
	j := reply.JSON
	items, err := forum.Items(j.Get("post_stream.posts"))
	if err != nil {
		return thread, err
	}
	t := topic{row.Thread, j.Get("title").Str, j.Get("slug").Str, forum.ID(j.Get("category_id")), j.Get("archetype").Str}
	if _, placed := known[t.category]; !placed && t.category != "" && !f.covers(t, known) {
		return forum.Thread{Unseen: "its category is not among those that the key may list"}, nil
	}
	// Staff still get a deleted topic. One that became a message, or left the course's category, has gone as surely.
	if j.Get("deleted_at").Str != "" || !f.covers(t, known) {
		return thread, forum.ErrGone
	}
	have := map[string]bool{}
	add := func(items []gjson.Result) {
		for _, item := range items {
			have[forum.ID(item.Get("id"))] = true
			if p := f.post(item, t, known); p != nil {
				thread.Posts = append(thread.Posts, p)
			}
		}
	}
	add(items)
	stream := j.Get("post_stream.stream")
	var rest []string
	for _, id := range stream.Array() {
		if !have[forum.ID(id)] {
			rest = append(rest, forum.ID(id))
		}
	}
	for ids := range slices.Chunk(rest, chunk) {
		if reply, err = f.client.Get(ctx, path+"/posts.json", url.Values{"post_ids[]": ids}); err == nil {
			items, err = forum.Items(reply.JSON.Get("post_stream.posts"))
		}
		if err != nil {
			return thread, err
		}
		add(items)
	}
	if !stream.IsArray() || slices.ContainsFunc(rest, func(id string) bool { return !have[id] }) {
		thread.Unseen = "Discourse does not list all of its posts, so deletions there need the webhook"
	}
	return thread, nil
}

func (f *source) Advice(ctx context.Context) ([]string, error) {
	advice, err := f.categories.Advise(ctx, "the key may not list categories, so they show as numbers and subcategories are left out: add the scope categories: list")
	known, _ := f.categories.Get(ctx) // Advise has reported any failure.
	if _, found := known[f.settings.ForumCourse]; known != nil && f.settings.ForumCourse != "" && !found {
		return nil, forum.Errorf(forum.Missing, "the account sees no category %s: check forum_course, and add the user to a group that may read it", f.settings.ForumCourse)
	}
	return advice, err
}
