package ed

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// The kinds of reply, as links name them. They share one series of ids, and threads have another.
const answer, comment = "answer", "comment"

func threadID(id string) string  { return forum.Prefixed("ed-thread-", id) }
func commentID(id string) string { return forum.Prefixed("ed-comment-", id) }

// visitor makes the post for a thread, which has no kind and no parent, or for a reply.
type visitor func(item gjson.Result, kind string, parent *v1.Post) *v1.Post

// walk visits a thread and its replies, parents first. The API and the export nest them alike.
func walk(thread gjson.Result, visit visitor) { walkReplies(thread, visit(thread, "", nil), visit) }

func walkReplies(item gjson.Result, p *v1.Post, visit visitor) {
	for _, kind := range []string{answer, comment} {
		for _, reply := range item.Get(kind + "s").Array() {
			walkReplies(reply, visit(reply, kind, p), visit)
		}
	}
}

// place puts a post in its thread. What is said under a private post is private.
func place(p *v1.Post, item gjson.Result, parent *v1.Post) *v1.Post {
	if parent != nil {
		p.Thread, p.Parent, p.Category, p.Private = parent.Thread, parent.Id, parent.Category, p.Private || parent.Private
		return p
	}
	levels := []string{item.Get("category").Str, item.Get("subcategory").Str, item.Get("subsubcategory").Str}
	p.Thread, p.Title = p.Id, item.Get("title").String()
	p.Category = strings.Join(slices.DeleteFunc(levels, func(level string) bool { return level == "" }), " / ")
	return p
}

// body prefers Ed's plain text. A post that is only an image has none, so its XML is passed on as HTML.
func body(plain, xml string) (text, format string) {
	if strings.TrimSpace(plain) != "" {
		return plain, "text"
	}
	return strings.NewReplacer("<paragraph", "<p", "</paragraph", "</p", "<image", "<img", "<file", "<img", "<break", "<br").Replace(xml), "html"
}

func isStaff(role string) bool {
	return slices.Contains([]string{"admin", "staff", "tutor", "mentor", "ta", "instructor"}, strings.ToLower(strings.TrimSpace(role)))
}
