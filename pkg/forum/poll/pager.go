package poll

import (
	"cmp"
	"context"

	"github.com/cespare/xxhash/v2"

	"github.com/handraise/handraise/pkg/forum"
)

// pager walks a listing.
type pager struct {
	page string
	done bool
	seen map[uint64]int
}

func (g *pager) next(ctx context.Context, f forum.Forum, board string) ([]forum.Row, error) {
	page, err := f.List(ctx, board, g.page)
	if err != nil {
		return nil, err
	}
	// A site that ignores the page asked for, or links in a circle, would be listed for ever.
	content := g.page
	if n := len(page.Rows); n > 0 && !page.Rows[n-1].Pinned {
		content = page.Rows[0].Thread + page.Rows[0].Mark + page.Rows[n-1].Thread + cmp.Or(page.Rows[n-1].Post.GetId(), page.Rows[n-1].Mark)
	}
	if g.seen == nil {
		g.seen = map[uint64]int{}
	}
	sum := xxhash.Sum64String(content)
	const mostRepeats = 3
	if g.seen[sum]++; g.seen[sum] > mostRepeats {
		return nil, forum.Errorf(forum.Broken, "the site gives the same page of threads again and again: a cache or proxy in front of it may be dropping parameters")
	}
	g.page, g.done = page.Next, page.Next == ""
	return page.Rows, nil
}

// byThread groups the course's rows by thread, in order.
func byThread(rows []forum.Row) (groups [][]forum.Row) {
	place := map[string]int{}
	for _, row := range rows {
		if row.Foreign {
			continue
		}
		if _, known := place[row.Thread]; !known {
			place[row.Thread] = len(groups)
			groups = append(groups, nil)
		}
		groups[place[row.Thread]] = append(groups[place[row.Thread]], row)
	}
	return groups
}
