package openedx

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Dump reads a .mongo research dump, a document at a time and in any order.
func Dump() forum.Export {
	return forum.Export{
		Recognises: func(document gjson.Result) bool {
			return forum.Has(document, "_id") && (strings.HasPrefix(document.Get("_type").Str, "Comment") ||
				forum.Has(document, "comment_thread_id") || forum.Has(document, "commentable_id"))
		},
		Repair: plainJSON,
		Posts: func(document gjson.Result, around forum.Surroundings, emit forum.Emit) {
			emit(dumped(document, around.Site))
		},
	}
}

func dumped(d gjson.Result, site string) (*v1.Post, error) {
	if err := forum.CheckTimes(d, "created_at", "updated_at"); err != nil {
		return nil, err
	}
	p := written(d, d.Get("body").Str)
	// The API knows an author by username alone, so that is the id in both.
	name := forum.ID(d.Get("author_username"))
	p.Author = forum.Author(cmp.Or(name, forum.ID(d.Get("author_id"))), name, false)
	p.Course, p.Category = d.Get("course_id").Str, forum.ID(d.Get("commentable_id"))
	id, thread := forum.ID(d.Get("_id")), forum.ID(d.Get("comment_thread_id"))
	switch kind := d.Get("_type").Str; {
	case kind == "CommentThread", kind == "" && thread == "":
		p.Id, p.Title, thread = threadID(id), d.Get("title").Str, id
	case kind != "Comment" && kind != "":
		return nil, fmt.Errorf("a document of the _type %s is not a post", post.Quote(kind))
	case thread == "":
		return nil, errors.New("the comment has no comment_thread_id")
	default:
		parent := forum.ID(d.Get("parent_id"))
		if ancestors := d.Get("parent_ids").Array(); parent == "" && len(ancestors) > 0 {
			parent = forum.ID(ancestors[len(ancestors)-1])
		}
		p.Id, p.Parent, p.Accepted = commentID(id), cmp.Or(commentID(parent), threadID(thread)), forum.Flag(d.Get("endorsed"))
	}
	if p.Thread = threadID(thread); site != "" && p.Course != "" {
		p.Url = link(site, p.Course, p.Category, thread)
	}
	return p, nil
}

// shellValue matches a string, so as to pass over it, or a value as the mongo shell prints it.
var shellValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`("(?:[^"\\]|\\.)*")|(?:ISODate|ObjectId|NumberLong|NumberInt|new Date)\(\s*("[^"]*"|-?\d+)\s*\)`)
})

// plainJSON unwraps values such as ISODate("…"), which the platform's own documentation shows.
func plainJSON(document string) string { return shellValue().ReplaceAllString(document, "$1$2") }
