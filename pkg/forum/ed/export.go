package ed

import (
	"cmp"
	"errors"
	"net/url"
	"path"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Export reads the threads that a course's admin downloads as JSON.
func Export() forum.Export {
	return forum.Export{
		Recognises: func(t gjson.Result) bool {
			return forum.Has(t, "url") && !forum.Has(t, "body") && (strings.HasPrefix(t.Get("document").Str, "<document") ||
				t.Get("user").IsObject() && (forum.Has(t, "subcategory") || forum.Has(t, "number", "comments") || forum.Has(t, "number", "answers")))
		},
		Posts: func(t gjson.Result, _ forum.Surroundings, emit forum.Emit) {
			walk(t, func(item gjson.Result, kind string, parent *v1.Post) *v1.Post {
				p := exported(item, kind, parent)
				if p.Id == "" {
					emit(nil, errors.New("a post has no url, which is its id"))
				} else {
					emit(p, forum.CheckTimes(item, "created_at"))
				}
				return p
			})
		},
	}
}

func exported(item gjson.Result, kind string, parent *v1.Post) *v1.Post {
	user, link := item.Get("user"), item.Get("url").Str
	p := &v1.Post{
		Id: idIn(link, parent != nil), Url: link, CreatedAt: forum.Time(item.Get("created_at")),
		Author:    forum.Author(cmp.Or(forum.ID(user.Get("id")), user.Get("email").Str), user.Get("name").Str, isStaff(user.Get("role").Str)),
		Anonymous: forum.Flag(item.Get("anonymous")), Private: forum.Flag(item.Get("private")),
		Accepted: kind == answer && forum.Flag(item.Get("endorsed")),
	}
	p.Body, p.Format = body(item.Get("text").String(), item.Get("document").Str)
	if parent != nil && link == parent.Url {
		p.Id = ""
	}
	return place(p, item, parent)
}

// idIn takes the API's id from a link, so that both give a post the same one. A link of another form is itself the id.
func idIn(link string, reply bool) string {
	u, err := url.Parse(link)
	if err != nil {
		return link
	}
	if id := cmp.Or(u.Query().Get(comment), u.Query().Get(answer)); reply && forum.IsNumber(id) {
		return commentID(id)
	}
	if id := path.Base(u.Path); !reply && forum.IsNumber(id) {
		return threadID(id)
	}
	return link
}
