package openedx

import (
	"cmp"
	"context"
	"net/url"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// mostPages is far above any real thread, and ends a listing that never does.
const mostPages = 1000

func (f *source) Read(ctx context.Context, row forum.Row) (thread forum.Thread, err error) {
	t := row.Listing
	if !t.Exists() {
		reply, err := f.client.Get(ctx, api+"threads/"+url.PathEscape(row.Thread)+"/", nil)
		if err != nil {
			return thread, forum.Gone(err, func() error { return f.inSight(ctx) })
		}
		if t = reply.JSON; forum.ID(t.Get("id")) != row.Thread {
			return thread, forum.ErrShape()
		}
	}
	names, err := f.categories.Get(ctx)
	if err != nil {
		return thread, err
	}
	topic := forum.ID(t.Get("topic_id"))
	opener := livePost(t)
	opener.Id, opener.Title, opener.Resolved = threadID(row.Thread), t.Get("title").Str, forum.Flag(t.Get("has_endorsed"))
	opener.Thread, opener.Category, opener.Url = opener.Id, cmp.Or(names[topic], topic), link(f.site, f.course, topic, row.Thread)
	if f.links != "" {
		opener.Url = f.links + "/" + f.course + "/posts/" + url.PathEscape(row.Thread)
	}
	thread.Posts = []*v1.Post{opener}
	add := func(c gjson.Result) {
		p := livePost(c)
		p.Id, p.Parent = commentID(forum.ID(c.Get("id"))), cmp.Or(commentID(forum.ID(c.Get("parent_id"))), opener.Id)
		p.Thread, p.Category, p.Url, p.Accepted = opener.Id, opener.Category, opener.Url, forum.Flag(c.Get("endorsed"))
		thread.Posts = append(thread.Posts, p)
	}
	// A question has two listings of responses, and any other thread refuses the parameter.
	queries := []url.Values{{"thread_id": {row.Thread}}}
	if t.Get("type").Str == "question" {
		queries = []url.Values{{"thread_id": {row.Thread}, "endorsed": {"True"}}, {"thread_id": {row.Thread}, "endorsed": {"False"}}}
	}
	for _, query := range queries {
		responses, err := f.all(ctx, "comments/", query)
		if err != nil {
			return thread, err
		}
		for _, response := range responses {
			add(response)
			if response.Get("child_count").Int() == 0 {
				continue
			}
			replies, err := f.all(ctx, "comments/"+url.PathEscape(forum.ID(response.Get("id")))+"/", url.Values{})
			if err != nil {
				return thread, err
			}
			for _, reply := range replies {
				add(reply)
			}
		}
	}
	return thread, nil
}

func (f *source) all(ctx context.Context, path string, query url.Values) (all []gjson.Result, err error) {
	page := ""
	for range mostPages {
		var items []gjson.Result
		items, page, err = f.page(ctx, path, query, page)
		if all = append(all, items...); page == "" {
			return all, err
		}
	}
	return nil, forum.Errorf(forum.Broken, "a thread has over %d pages of replies", mostPages)
}

func livePost(item gjson.Result) *v1.Post {
	author := item.Get("author").Str
	p := written(item, item.Get("raw_body").Str)
	if !item.Get("raw_body").Exists() {
		p.Body, p.Format = item.Get("rendered_body").Str, "html"
	}
	// Every label is some kind of staff: Staff, Moderator or Community TA.
	p.Author = forum.Author(author, author, item.Get("author_label").Str != "")
	return forum.OutrankExports(p)
}

// written takes the fields that the API and the dump spell alike.
func written(item gjson.Result, body string) *v1.Post {
	return &v1.Post{
		Body: body, Format: "markdown", Deleted: body == "[deleted]", // What is left of a retired user's post.
		Anonymous: forum.Flag(item.Get("anonymous")) || forum.Flag(item.Get("anonymous_to_peers")),
		CreatedAt: forum.Time(item.Get("created_at")), UpdatedAt: forum.Time(item.Get("updated_at")),
	}
}

func threadID(id string) string  { return distinct("thread-", id) }
func commentID(id string) string { return distinct("comment-", id) }

// distinct prefixes the ids of MySQL, which numbers threads and comments separately. MongoDB's never collide.
func distinct(kind, id string) string {
	const objectIDLength = 24
	if len(id) == objectIDLength {
		return id
	}
	return forum.Prefixed(kind, id)
}

// link is a thread's address in the LMS, which forwards to the discussions app where a course uses that.
func link(site, course, topic, thread string) string {
	return site + "/courses/" + course + "/discussion/forum/" + url.PathEscape(cmp.Or(topic, "course")) + "/threads/" + url.PathEscape(thread)
}
