package moodle

import (
	"cmp"
	"context"
	"net/url"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func (f *source) List(ctx context.Context, board, page string) (listing forum.Page, err error) {
	const latestPostFirst = "1"
	number, _ := strconv.Atoi(page) // 0 for the first page.
	reply, err := f.call(ctx, "mod_forum_get_forum_discussions", url.Values{
		"forumid": {board}, "sortorder": {latestPostFirst}, "page": {strconv.Itoa(number)}, "perpage": {"100"},
	})
	if err != nil {
		return listing, err
	}
	discussions, err := forum.Items(reply.Get("discussions"))
	for _, d := range discussions {
		listing.Rows = append(listing.Rows, forum.Row{
			// The row's own id is its first post's.
			Thread: forum.ID(d.Get("discussion")), Listing: d, Pinned: forum.Flag(d.Get("pinned")) || forum.Flag(d.Get("starred")),
			Mark: board + forum.Mark(d, "timemodified", "numreplies", "modified", "subject", "message"),
		})
	}
	// Discussions that the account may not view become warnings, and can fill a page.
	if len(discussions)+len(reply.Get("warnings").Array()) > 0 {
		listing.Next = strconv.Itoa(number + 1)
	}
	return listing, err
}

func (f *source) Read(ctx context.Context, row forum.Row) (thread forum.Thread, err error) {
	forums, err := f.forums.Get(ctx)
	if err != nil {
		return thread, err
	}
	staff, err := f.staff.Get(ctx)
	if err != nil {
		return thread, err
	}
	reply, err := f.call(ctx, "mod_forum_get_discussion_posts", url.Values{"discussionid": {row.Thread}, "sortby": {"created"}, "sortdirection": {"ASC"}})
	if err != nil {
		return thread, forum.Gone(err, func() error {
			_, err := f.loadForums(ctx)
			return err
		})
	}
	items, err := forum.Items(reply.Get("posts"))
	withheld, category := len(items) == 0 || len(reply.Get("warnings").Array()) > 0, ""
	for _, item := range forums {
		if forum.ID(item.Get("id")) == forum.ID(reply.Get("forumid")) {
			category = item.Get("name").Str
		}
	}
	for _, item := range items {
		deleted := forum.Flag(item.Get("isdeleted"))
		if !deleted && item.Get("capabilities.view").Type == gjson.False {
			withheld = true
			continue
		}
		author := forum.ID(item.Get("author.id"))
		p := &v1.Post{
			Id: forum.ID(item.Get("id")), Parent: forum.ID(item.Get("parentid")), Title: item.Get("subject").Str, Category: category,
			Body:      forum.OrAttachment(item.Get("message").Str, len(item.Get("attachments").Array()) > 0),
			Anonymous: author == "", Private: forum.Flag(item.Get("isprivatereply")), Deleted: deleted,
			CreatedAt: forum.Time(item.Get("timecreated")), UpdatedAt: forum.Time(item.Get("timemodified")),
		}
		if author != "" {
			p.Author = forum.Author(author, item.Get("author.fullname").Str, staff[author])
		}
		thread.Posts = append(thread.Posts, forum.OutrankExports(place(p, row.Thread, item.Get("messageformat"), f.settings.Links())))
	}
	if withheld {
		thread.Unseen = "the token's user may not view all of its posts: give it access to all groups and to Q&A forums"
	}
	return thread, err
}

// place completes a post from the service or from an export.
func place(p *v1.Post, discussion string, format gjson.Result, site string) *v1.Post {
	if p.Parent == "0" {
		p.Parent = ""
	}
	// A reply's subject repeats its opener's, and would be scored as the reply's own words.
	if p.Parent != "" && p.Body != "" {
		p.Title = ""
	}
	// Discussions and posts are numbered separately.
	p.Thread = forum.Prefixed("discussion-", discussion)
	p.Format = cmp.Or(map[string]string{"2": "text", "4": "markdown"}[forum.ID(format)], "html")
	if site != "" && discussion != "" {
		p.Url = site + "/mod/forum/discuss.php?d=" + url.QueryEscape(discussion) + "#p" + p.Id
	}
	return p
}
