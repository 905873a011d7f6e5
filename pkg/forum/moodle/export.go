package moodle

import (
	"cmp"
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Export reads the rows of a forum's export, as objects whose keys are its columns.
func Export() forum.Export {
	return forum.Export{
		Recognises: func(row gjson.Result) bool {
			return forum.Has(row, "id", "discussion", "parent", "message") && (forum.Has(row, "userid", "userfullname") || forum.Has(row, "messageformat"))
		},
		Posts: func(row gjson.Result, around forum.Surroundings, emit forum.Emit) { emit(exported(row, around.Site)) },
	}
}

func exported(row gjson.Result, site string) (*v1.Post, error) {
	if err := forum.CheckTimes(row, "created", "modified"); err != nil {
		return nil, fmt.Errorf(`%w: export the forum again without "Human-readable dates"`, err)
	}
	for _, key := range []string{"id", "discussion", "parent"} {
		if id := forum.ID(row.Get(key)); id != "" && !forum.IsNumber(id) {
			return nil, fmt.Errorf("%s %s is not a number", key, post.Quote(id))
		}
	}
	p := &v1.Post{
		Id: forum.ID(row.Get("id")), Parent: forum.ID(row.Get("parent")), Title: row.Get("subject").String(),
		Body:    forum.OrAttachment(row.Get("message").String(), forum.Flag(row.Get("attachment"))),
		Author:  forum.Author(forum.ID(row.Get("userid")), row.Get("userfullname").Str, false),
		Private: cmp.Or(forum.ID(row.Get("privatereplyto")), "0") != "0", Deleted: forum.Flag(row.Get("deleted")),
		CreatedAt: forum.Time(row.Get("created")), UpdatedAt: forum.Time(row.Get("modified")),
	}
	// Moodle writes neither column, and people add them because of that.
	if p.Course = row.Get("course").Str; p.Author != nil {
		p.Author.Role = row.Get("role").Str
	}
	return place(p, forum.ID(row.Get("discussion")), row.Get("messageformat"), site), nil
}
