package poll

import (
	"context"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/forum"
)

// quietRequests is how many boards a poll lists when nothing says that more have changed.
const quietRequests = 2

// landmark is a row at the top of a board, as the last poll saw it. Activity
// moves a row up, so below one that is unchanged nothing has happened since.
type landmark struct {
	Thread  string `json:"thread"`
	Sum     string `json:"sum"`
	Pinned  bool   `json:"pinned,omitempty"`
	Foreign bool   `json:"foreign,omitempty"`
}

func (p *poller) landmark(row forum.Row) landmark {
	sum := row.Mark
	if row.Post != nil {
		sum = p.ledger.digest(row.Post)
	}
	return landmark{row.Thread, p.ledger.hash(row.Thread, sum), row.Pinned, row.Foreign}
}

// poll finds what is new.
func (p *poller) poll(ctx context.Context, now time.Time) error {
	boards, err := p.Forum.Boards(ctx, p.cursor.Polled)
	if err != nil {
		return err
	}
	first := p.cursor.Started.IsZero()
	if !first {
		boards = p.choose(boards)
	}
	failed := 0
	for _, board := range boards {
		switch err := p.pollBoard(ctx, board.ID, first); {
		case forum.Local(err):
			failed, p.trouble = failed+1, err
		case err != nil:
			return err
		}
	}
	if failed == len(boards) && failed > 0 && (first || failed > 1 || boards[0].Pace == forum.EveryPoll) {
		return p.trouble
	}
	if failed == 0 {
		p.cursor.Polled = now
	}
	if first {
		p.cursor.Started = now
		return p.ledger.save(ctx, cursorKey, p.cursor)
	}
	if err := p.retryFailed(ctx); err != nil {
		return err
	}
	return p.readDoubted(ctx)
}

func (p *poller) choose(boards []forum.Board) []forum.Board {
	var chosen, waiting []forum.Board
	for _, board := range boards {
		switch board.Pace {
		case forum.EveryPoll:
			chosen = append(chosen, board)
		case forum.InTurn:
			waiting = append(waiting, board)
		}
	}
	for range min(len(waiting), max(1, quietRequests-len(chosen))) {
		chosen = append(chosen, waiting[p.turn%len(waiting)])
		p.turn++
	}
	return chosen
}

// pollBoard lists a board down to a landmark. The first poll only sets landmarks, and leaves the rows to the backfill.
func (p *poller) pollBoard(ctx context.Context, board string, first bool) error {
	old, err := load[[]landmark](ctx, p.ledger, topKey+board)
	if err != nil {
		return err
	}
	var top []landmark
	is, read := map[landmark]bool{}, map[string]bool{}
	for pages, reached := (pager{}), false; !reached && !pages.done; {
		rows, err := pages.next(ctx, p.Forum, board)
		if err != nil {
			return err
		}
		marks := make([]landmark, len(rows))
		for i, row := range rows {
			marks[i] = p.landmark(row)
			is[marks[i]] = true
			reached = reached || !row.Pinned && (first || slices.Contains(old, marks[i]))
		}
		if !slices.ContainsFunc(top, func(l landmark) bool { return !l.Pinned }) {
			top = append(top, marks...)
		}
		if first {
			continue
		}
		changed, risen := changes(rows, marks, old)
		for _, group := range byThread(slices.Concat(changed, risen)) {
			read[group[0].Thread] = read[group[0].Thread] || group[0].Post == nil
			if err := p.visit(ctx, group, func(*record) bool { return hasThread(risen, group[0].Thread) }); err != nil {
				return err
			}
		}
	}
	for _, thread := range vanished(old, is) {
		if !read[thread] {
			if err := p.readUnlisted(ctx, thread); err != nil {
				return err
			}
			read[thread] = true
		}
	}
	// An empty top keeps the old landmarks, or the next poll would walk the whole board.
	if len(top) == 0 || slices.Equal(top, old) {
		return nil
	}
	return p.ledger.save(ctx, topKey+board, top)
}

// changes returns the rows that are no landmarks, and those that look the same
// but have overtaken another, as when one reply is added and one deleted.
func changes(rows []forum.Row, marks, old []landmark) (changed, risen []forum.Row) {
	highestBelow := len(old)
	for i, row := range slices.Backward(rows) {
		switch was := slices.Index(old, marks[i]); {
		case was < 0:
			changed = append(changed, row)
		case row.Pinned:
		case was > highestBelow:
			risen = append(risen, row)
		default:
			highestBelow = was
		}
	}
	slices.Reverse(changed)
	return changed, risen
}

func hasThread(rows []forum.Row, thread string) bool {
	return slices.ContainsFunc(rows, func(row forum.Row) bool { return row.Thread == thread })
}

// vanished returns the threads of the landmarks that are missing from above one that is still there.
func vanished(old []landmark, is map[landmark]bool) (threads []string) {
	above := false
	for _, l := range slices.Backward(old) {
		above = above || is[l] && !l.Pinned
		if above && !is[l] && !l.Foreign {
			threads = append(threads, l.Thread)
		}
	}
	return threads
}
