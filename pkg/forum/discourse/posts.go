package discourse

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// regularPost is the post_type of all but whispers and notices of staff actions.
const regularPost = 1

type topic struct{ id, title, slug, category, archetype string }

func topicOf(item gjson.Result) topic {
	return topic{
		forum.ID(item.Get("topic_id")), item.Get("topic_title").Str, item.Get("topic_slug").Str,
		forum.ID(item.Get("category_id")), item.Get("topic_archetype").Str,
	}
}

// postID is the topic and the position in it, as in a link. A reply names its parent only by position.
func (t topic) postID(number string) string { return t.id + "/" + number }

// post returns nil for what is not a post of the course.
func (f *source) post(item gjson.Result, t topic, known categories) *v1.Post {
	number := forum.ID(item.Get("post_number"))
	if item.Get("post_type").Int() != regularPost || t.id == "" || number == "" || !f.covers(t, known) {
		return nil
	}
	group := item.Get("primary_group_name").Str
	staff := forum.Flag(item.Get("staff")) || forum.Flag(item.Get("admin")) || forum.Flag(item.Get("moderator")) ||
		slices.ContainsFunc(f.settings.StaffGroups, func(name string) bool { return strings.EqualFold(name, group) })
	p := &v1.Post{
		Id: t.postID(number), Thread: t.postID("1"), Category: cmp.Or(known[t.category].name, t.category),
		Author: forum.Author(forum.ID(item.Get("user_id")), cmp.Or(item.Get("name").Str, item.Get("username").Str), staff),
		// Only the rendered text is in every kind of answer.
		Body: item.Get("cooked").Str, Format: "html",
		Url:       f.settings.Links() + "/t/" + url.PathEscape(cmp.Or(t.slug, item.Get("topic_slug").Str, "topic")) + "/" + t.postID(number),
		CreatedAt: forum.Time(item.Get("created_at")), UpdatedAt: forum.Time(item.Get("updated_at")),
		Accepted: forum.Flag(item.Get("accepted_answer")),
		Deleted:  item.Get("deleted_at").Str != "" || forum.Flag(item.Get("user_deleted")) || forum.Flag(item.Get("hidden")),
	}
	if p.Body == "" {
		p.Body, p.Format = item.Get("raw").Str, "markdown"
	}
	if number == "1" {
		p.Title, p.Resolved = t.title, forum.Flag(item.Get("topic_accepted_answer"))
	} else {
		p.Parent = t.postID(cmp.Or(forum.ID(item.Get("reply_to_post_number")), "1"))
	}
	return p
}
