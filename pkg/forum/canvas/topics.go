package canvas

import (
	"cmp"
	"context"
	"net/url"
	"path"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func (f *source) Read(ctx context.Context, row forum.Row) (thread forum.Thread, err error) {
	t := row.Listing
	if !t.Exists() {
		reply, err := f.client.Get(ctx, "api/v1/"+row.Thread, nil)
		if err != nil {
			return thread, forum.Gone(err, func() error {
				_, err := f.List(ctx, f.course, "")
				return err
			})
		}
		if t = reply.JSON; forum.ID(t.Get("id")) == "" {
			return thread, forum.ErrShape()
		}
	}
	if t.Get("published").Type == gjson.False {
		return thread, forum.ErrGone
	}
	if locked(t) {
		return forum.Thread{Unseen: "it is locked for this account: use a teacher's or a TA's"}, nil
	}
	staff, err := f.staff.Get(ctx)
	if err != nil {
		return thread, err
	}
	d := discussion{opener: f.opener(t, staff), link: f.links + "/" + row.Thread, staff: staff, anonymous: t.Get("anonymous_state").Str != ""}
	// A group's copy of a topic repeats its opener, and its replies join that one's thread.
	if d.opener.Id == "topic-"+path.Base(row.Thread) {
		d.opener.Url, d.posts = d.link, []*v1.Post{d.opener}
	}
	reply, err := f.client.Get(ctx, "api/v1/"+row.Thread+"/view", url.Values{"include_new_entries": {"1"}})
	switch {
	case d.anonymous && forum.Refused(err):
		return forum.Thread{Posts: d.posts, Unseen: "Canvas does not give its API the replies of anonymous discussions"}, nil
	case err == nil:
		err = d.read(reply.JSON)
	}
	return forum.Thread{Posts: d.posts}, err
}

// locked reports whether a topic's message is only the reason why it cannot be read.
func locked(t gjson.Result) bool {
	if explanation := t.Get("lock_explanation").Str; explanation != "" && explanation == t.Get("message").Str {
		return true
	}
	return forum.Flag(t.Get("locked_for_user")) && t.Get("lock_info.unlock_at").Str != "" && !forum.Flag(t.Get("lock_info.can_view"))
}

func (f *source) opener(t gjson.Result, staff map[string]bool) *v1.Post {
	id, author := "topic-"+cmp.Or(forum.ID(t.Get("root_topic_id")), forum.ID(t.Get("id"))), forum.ID(t.Get("author.id"))
	// A topic with no author at all was copied in with the course.
	anonymous := t.Get("anonymous_state").Str != "" && !staff[author]
	byStaff := staff[author] || author == "" && !anonymous
	p := &v1.Post{
		Id: id, Thread: id, Title: t.Get("title").Str, Body: t.Get("message").Str, Format: "html", Anonymous: anonymous,
		Author:    forum.Author(author, cmp.Or(t.Get("author.display_name").Str, t.Get("user_name").Str), byStaff),
		CreatedAt: cmp.Or(forum.Time(t.Get("posted_at")), forum.Time(t.Get("created_at"))),
	}
	// Canvas has no categories; the topics that staff set up serve as them.
	if forum.Flag(t.Get("is_announcement")) {
		p.Category = "Announcements"
	} else if byStaff {
		p.Category = p.Title
	}
	return p
}

// discussion gathers a topic's entries.
type discussion struct {
	opener    *v1.Post
	link      string
	staff     map[string]bool
	anonymous bool

	names map[string]string
	have  map[string]bool
	posts []*v1.Post
}

func (d *discussion) read(view gjson.Result) error {
	d.names, d.have = map[string]string{}, map[string]bool{}
	for _, person := range view.Get("participants").Array() {
		d.names[forum.ID(person.Get("id"))] = person.Get("display_name").Str
	}
	entries, err := forum.Items(view.Get("view"))
	// The view is a cache that lags, and new_entries holds what it lacks.
	d.add(view.Get("new_entries").Array(), "")
	d.add(entries, "")
	return err
}

func (d *discussion) add(entries []gjson.Result, above string) {
	for _, e := range entries {
		id, author := forum.ID(e.Get("id")), forum.ID(e.Get("user_id"))
		if !d.have[id] {
			d.have[id] = true
			d.posts = append(d.posts, &v1.Post{
				Id: forum.Prefixed("entry-", id), Thread: d.opener.Id, Category: d.opener.Category, Url: d.link + "#entry-" + id,
				Parent: cmp.Or(forum.Prefixed("entry-", cmp.Or(forum.ID(e.Get("parent_id")), above)), d.opener.Id),
				Author: forum.Author(author, cmp.Or(d.names[author], e.Get("user_name").Str), d.staff[author]), Anonymous: d.anonymous && !d.staff[author],
				Body: forum.OrAttachment(e.Get("message").Str, e.Get("attachment").IsObject()), Format: "html", Deleted: forum.Flag(e.Get("deleted")),
				CreatedAt: forum.Time(e.Get("created_at")), UpdatedAt: forum.Time(e.Get("updated_at")),
			})
		}
		d.add(e.Get("replies").Array(), id)
	}
}
