package poll

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/forum"
)

// retry is a thread that could not be read. It waits for longer each time, and holds up no other.
type retry struct {
	row   forum.Row
	cause error
	wait  time.Duration
	at    time.Time
}

// visit brings a thread up to date with its rows in a listing. It reads the thread if its mark has changed, or if again says so.
func (p *poller) visit(ctx context.Context, rows []forum.Row, again func(*record) bool) error {
	row := rows[0]
	if row.Post != nil {
		s := sighting{thread: row.Thread, piecemeal: true}
		for _, row := range rows {
			s.posts = append(s.posts, row.Post)
		}
		if err := p.take(ctx, p.ledger, p.cursor, s); err != nil {
			return err
		}
	}
	r, err := p.ledger.thread(ctx, row.Thread)
	if err != nil {
		return err
	}
	changed := row.Post == nil && (r.Read == 0 || row.Mark != "" && r.Mark != p.ledger.hash(row.Mark))
	if changed || again(r) {
		return p.read(ctx, row, r)
	}
	return nil
}

// readUnlisted asks the forum about a thread that a listing left out. Only its answer can delete anything.
func (p *poller) readUnlisted(ctx context.Context, thread string) error {
	r, err := p.ledger.thread(ctx, thread)
	if err != nil || r.Read == 0 && len(r.Posts) == 0 {
		return err
	}
	return p.read(ctx, forum.Row{Thread: thread}, r)
}

func (p *poller) read(ctx context.Context, row forum.Row, r *record) error {
	s, failure := p.sight(ctx, row, r.standing())
	// A reply deleted between two pages hides another, so a post must be missing twice.
	if failure == nil && len(s.missing) > 0 {
		s, failure = p.sight(ctx, row, s.missing)
	}
	if failure != nil && !forum.Local(failure) {
		return failure
	}
	if err := p.take(ctx, p.ledger, p.cursor, s); err != nil {
		return err
	}
	if failure == nil {
		if delete(p.retries, row.Thread); p.pass != nil {
			p.pass.overtaken[row.Thread] = true
		}
		return nil
	}
	wait := p.Settings.Interval
	if earlier := p.retries[row.Thread]; earlier != nil {
		wait = min(2*earlier.wait, p.Settings.Review)
	}
	p.retries[row.Thread] = &retry{row, failure, wait, time.Now().Add(wait / 2)}
	// Retries end with this worker; a full review finds the thread for the next.
	p.cursor.NextFull = time.Time{}
	return p.ledger.save(ctx, cursorKey, p.cursor)
}

// sight reads a thread, and works out which of the expected posts it no longer has.
func (p *poller) sight(ctx context.Context, row forum.Row, expected []string) (sighting, error) {
	thread, err := p.Forum.Read(ctx, row)
	s := sighting{thread: row.Thread, posts: thread.Posts, unseen: thread.Unseen, unlisted: !row.Listing.Exists()}
	switch {
	case errors.Is(err, forum.ErrGone) && s.unlisted:
		s.gone, s.posts, s.unseen = true, nil, ""
	case errors.Is(err, forum.ErrGone):
		return s, forum.Errorf(forum.Missing, "the site lists a thread and then says that it does not exist")
	case forum.Is(err, forum.Forbidden), forum.Is(err, forum.Missing) && s.unlisted:
		// The mark stays, so that a review asks again.
		s.read, s.unseen = true, err.Error()
		return s, nil
	case err != nil:
		return s, err
	}
	if s.read = true; row.Post == nil && row.Mark != "" {
		s.mark = p.ledger.hash(row.Mark)
	}
	if s.unseen == "" {
		found := map[string]bool{}
		for _, post := range s.posts {
			found[post.Id] = true
		}
		s.missing = slices.DeleteFunc(slices.Clone(expected), func(id string) bool { return found[id] })
	}
	return s, nil
}

// standing returns the ids of the posts whose deletion has not been published.
func (r *record) standing() (ids []string) {
	for id, v := range r.Posts {
		if !v.Deleted || v.Unsent {
			ids = append(ids, id)
		}
	}
	return ids
}

// mostExtraReads bounds the retries in one poll, and its reads for webhooks.
const mostExtraReads = 10

func (p *poller) retryFailed(ctx context.Context) error {
	waiting := slices.SortedFunc(maps.Values(p.retries), func(a, b *retry) int { return a.at.Compare(b.at) })
	for _, failed := range waiting[:min(len(waiting), mostExtraReads)] {
		if failed.at.After(time.Now()) {
			break
		}
		r, err := p.ledger.thread(ctx, failed.row.Thread)
		if err == nil {
			err = p.read(ctx, failed.row, r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
