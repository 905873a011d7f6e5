package poll

import (
	"context"
	"time"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/store"
)

// pass is a review in progress. A full one walks every page; the others take the first of each board.
type pass struct {
	full   bool
	boards []string
	pager  pager
	pages  int
	// waiting holds the threads of the page in hand.
	waiting [][]forum.Row
	// overtaken holds those that have been read since it was listed. Their rows may be out of date.
	overtaken map[string]bool
	// listed counts each thread's rows. It is nil unless this worker has seen every page.
	listed map[string]int
	// feed is set where the rows are posts.
	feed bool
	// broken is set when a board could not be listed.
	broken bool
	// compared is the last known thread that has been looked for among the listed.
	compared string
}

// review works on the review that is due, a step at a time, until the next poll is.
func (p *poller) review(ctx context.Context, until time.Time) error {
	if p.pass == nil {
		if err := p.beginPass(ctx); err != nil {
			return err
		}
	}
	// However long polls take, each leaves the review a share of an interval.
	if least := time.Now().Add(p.Settings.Interval / 2); until.Before(least) {
		until = least
	}
	for p.pass != nil && time.Now().Before(until) {
		if err := p.step(ctx, p.pass); err != nil {
			return err
		}
	}
	return nil
}

func (p *poller) beginPass(ctx context.Context) error {
	now := time.Now()
	if len(p.cursor.Boards) > 0 {
		p.pass = &pass{full: true, overtaken: map[string]bool{}, boards: p.cursor.Boards, pager: pager{page: p.cursor.Page}}
		return nil
	}
	if now.Before(p.cursor.NextReview) {
		return nil
	}
	boards, err := p.Forum.Boards(ctx, time.Time{})
	if err != nil {
		return err
	}
	p.pass = &pass{full: !now.Before(p.cursor.NextFull), overtaken: map[string]bool{}}
	for _, board := range boards {
		p.pass.boards = append(p.pass.boards, board.ID)
	}
	if p.pass.full {
		p.pass.listed = map[string]int{}
		// The review finds again those that still exist.
		clear(p.retries)
	}
	return nil
}

func (p *poller) step(ctx context.Context, s *pass) error {
	switch {
	case len(s.waiting) > 0:
		if rows := s.waiting[0]; !s.overtaken[rows[0].Thread] {
			if err := p.visit(ctx, rows, p.due); err != nil {
				return err
			}
		}
		s.waiting = s.waiting[1:]
		return nil
	case len(s.boards) > 0 && s.pager.done:
		s.boards, s.pager = s.boards[1:], pager{}
		return nil
	case len(s.boards) > 0:
		return p.listPage(ctx, s)
	case s.listed != nil:
		return p.compare(ctx, s)
	}
	return p.endPass(ctx, s)
}

func (p *poller) listPage(ctx context.Context, s *pass) error {
	// Every row of the pages before is durable by now.
	if s.full && s.pager.page != "" {
		p.cursor.Boards, p.cursor.Page = s.boards, s.pager.page
		if err := p.ledger.save(ctx, cursorKey, p.cursor); err != nil {
			return err
		}
	}
	rows, err := s.pager.next(ctx, p.Forum, s.boards[0])
	if forum.Local(err) {
		p.trouble, s.pager.done, s.broken, s.listed = err, true, true, nil
		return nil
	} else if err != nil {
		return err
	}
	s.pages++
	clear(s.overtaken)
	s.waiting, s.pager.done = byThread(rows), s.pager.done || !s.full
	for _, group := range s.waiting {
		if s.feed = group[0].Post != nil; s.listed != nil {
			s.listed[group[0].Thread] += len(group)
		}
	}
	return nil
}

// compare asks about the next known thread that the whole listing left out, or listed with too few posts.
func (p *poller) compare(ctx context.Context, s *pass) error {
	const batch = 200
	threads, err := p.Store.Range(ctx, p.ledger.space, threadsIndex, store.Range{From: s.compared, Limit: batch})
	if err != nil {
		return err
	}
	if len(threads) == 0 {
		s.listed = nil
	}
	for _, thread := range threads {
		missing, err := p.missesPosts(ctx, s, thread)
		if err == nil && missing {
			err = p.readUnlisted(ctx, thread)
		}
		if err != nil {
			return err
		}
		if s.compared = thread + "\x00"; missing {
			break
		}
	}
	return nil
}

func (p *poller) missesPosts(ctx context.Context, s *pass, thread string) (bool, error) {
	if s.listed[thread] > 0 && !s.feed {
		return false, nil
	}
	r, err := p.ledger.thread(ctx, thread)
	if s.listed[thread] > 0 && s.listed[thread] >= len(r.standing()) {
		return false, err
	}
	return !r.Unlisted || p.due(r), err
}

func (p *poller) endPass(ctx context.Context, s *pass) error {
	now, next := time.Now(), p.cursor
	next.Boards, next.Page, next.NextReview = nil, "", now.Add(p.Settings.Review)
	if s.full && !s.broken {
		// However large the forum, listing all of it averages no more than a request a poll.
		next.NextFull = now.Add(time.Duration(s.pages) * p.Settings.Interval)
		next.Filled = next.Filled || len(p.retries) == 0
	}
	if s.broken || len(p.retries) > 0 {
		next.NextFull = now
	}
	advice, err := p.Forum.Advice(ctx)
	if forum.Local(err) {
		advice = []string{err.Error()}
	} else if err != nil {
		return err
	}
	if err := p.ledger.save(ctx, cursorKey, next); err != nil {
		return err
	}
	p.cursor, p.pass, p.advice = next, nil, advice
	return nil
}

// due reports whether to read a thread again though its row is unchanged, as it
// is after most edits. The longer a thread has been still, the longer that waits.
func (p *poller) due(r *record) bool {
	const stillnessPerWait, longestWait, reviewsPerUnseen = 16, 7 * 24 * time.Hour, 6
	wait := min(time.Since(time.UnixMicro(r.Active))/stillnessPerWait, longestWait)
	// Somebody may have acted on the note about it.
	if r.Unseen != "" {
		wait = min(wait, reviewsPerUnseen*p.Settings.Review)
	}
	return time.Since(time.UnixMicro(r.Read)) >= max(wait, p.Settings.Review/2)
}
