// Package piazza reads both layouts of Piazza's class export. The vendor documents
// neither, so the shapes are those that public parsers use.
package piazza

import (
	"cmp"
	"errors"
	"html"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const (
	staffAnswer   = "i_answer"
	flatAnonymity = "anonimity" //nolint:misspell // The export spells it so.
)

// Nested reads class_content.json, in which a thread holds its replies.
func Nested() forum.Export {
	return forum.Export{
		Recognises: func(t gjson.Result) bool {
			return t.Get("history").IsArray() && forum.Has(t, "history.0.subject") && (forum.Has(t, "nr") || forum.Has(t, "children"))
		},
		Person: person,
		Posts:  func(t gjson.Result, around forum.Surroundings, emit forum.Emit) { nested(t, nil, around, emit) },
	}
}

func nested(item gjson.Result, parent *v1.Post, around forum.Surroundings, emit forum.Emit) {
	// Follow-ups have no history, and are their own only version.
	first, last := item, item
	if history := item.Get("history").Array(); len(history) > 0 {
		// The sort is stable, so versions with no times stay newest first.
		slices.SortStableFunc(history, func(a, b gjson.Result) int {
			return forum.Time(b.Get("created")).AsTime().Compare(forum.Time(a.Get("created")).AsTime())
		})
		first, last = history[len(history)-1], history[0]
	}
	p := common(item, last, forum.ID(first.Get("uid")), parent == nil, around)
	// Someone who is anonymous in any version stays so.
	p.Anonymous = slices.ContainsFunc(append(item.Get("history").Array(), item), func(v gjson.Result) bool { return hides(v.Get("anon")) })
	p.CreatedAt = cmp.Or(p.CreatedAt, forum.Time(first.Get("created")))
	p.UpdatedAt = cmp.Or(forum.Time(item.Get("updated")), forum.Time(last.Get("created")))
	if parent != nil {
		p.Thread, p.Parent, p.Category, p.Url = parent.Thread, parent.Id, parent.Category, parent.Url
		p.Private, p.Deleted = p.Private || parent.Private, p.Deleted || parent.Deleted
	}
	emit(p, forum.CheckTimes(item, "created", "updated"))
	for _, child := range item.Get("children").Array() {
		nested(child, p, around, emit)
	}
}

// Flat reads class_content_flat.json, in which a post names its thread and parent.
func Flat() forum.Export {
	// Only an opener says that its thread is private, and it comes before its replies.
	private := map[string]bool{}
	return forum.Export{
		Recognises: func(item gjson.Result) bool {
			return forum.Has(item, "id", "thread_id") && (forum.Has(item, flatAnonymity) || forum.Has(item, "editors", "subject") || forum.Has(item, "tag_good_arr"))
		},
		Person: person,
		Posts: func(item gjson.Result, around forum.Surroundings, emit forum.Emit) {
			id, thread := forum.ID(item.Get("id")), forum.ID(item.Get("thread_id"))
			if thread == "" {
				emit(nil, errors.New("the post has no thread_id"))
				return
			}
			parent := forum.ID(item.Get("parent_id"))
			p := common(item, item, forum.ID(item.Get("editors.0")), parent == "" && (id == thread || opens(item)), around)
			p.Thread, p.Parent, p.Anonymous = thread, parent, hides(item.Get(flatAnonymity)) || hides(item.Get("anonymity"))
			if p.Private && parent == "" {
				private[thread] = true
			}
			p.Private = p.Private || private[thread]
			emit(p, forum.CheckTimes(item, "created"))
		},
	}
}

func opens(item gjson.Result) bool {
	return slices.Contains([]string{"question", "note", "poll"}, item.Get("type").Str)
}

func hides(anonymity gjson.Result) bool {
	return !slices.Contains([]string{"", "no", "false"}, strings.ToLower(anonymity.String()))
}

// common takes what both layouts spell alike, with the words of a version.
func common(item, version gjson.Result, author string, opener bool, around forum.Surroundings) *v1.Post {
	kind, status, who := item.Get("type").Str, item.Get("status").Str, around.People[author]
	note := slices.ContainsFunc(item.Get("tags").Array(), func(tag gjson.Result) bool { return tag.Str == "instructor-note" })
	p := &v1.Post{
		Id: forum.ID(item.Get("id")), Body: version.Get("content").Str, Format: "html", Category: item.Get("folders.0").Str,
		Author:    forum.Author(author, who.Name, who.Staff || kind == staffAnswer || note),
		CreatedAt: forum.Time(item.Get("created")), Private: status == "private", Deleted: status == "inactive" || status == "deleted",
		Resolved: kind == "followup" && forum.ID(item.Get("no_answer")) == "0",
		Accepted: kind == "s_answer" && slices.ContainsFunc(slices.Concat(item.Get("tag_endorse_arr").Array(), item.Get("tag_endorse").Array()),
			func(by gjson.Result) bool {
				return forum.Flag(by.Get("admin")) || around.People[forum.ID(by)].Staff
			}),
	}
	if subject := version.Get("subject").Str; opener {
		p.Title = html.UnescapeString(subject)
	} else {
		// Follow-ups and feedback keep their body in the subject.
		p.Body = cmp.Or(p.Body, subject)
	}
	if p.Thread = p.Id; around.Site != "" {
		p.Url = around.Site + "?cid=" + url.QueryEscape(cmp.Or(forum.ID(item.Get("nr")), forum.ID(item.Get("thread_id")), p.Id))
	}
	return p
}

func person(user gjson.Result) (string, forum.Person) {
	role := strings.ToLower(user.Get("role").Str)
	return cmp.Or(forum.ID(user.Get("user_id")), forum.ID(user.Get("id"))), forum.Person{
		Name: user.Get("name").Str, Staff: forum.Flag(user.Get("admin")) || slices.Contains([]string{"instructor", "professor", "ta"}, role),
	}
}
