// Package forum is what the forum platforms share: the contract of a live source
// and of an export, their settings, an HTTP client and a source's health. Each
// platform has a subpackage, and package poll has the loop that runs them all.
package forum

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/tidwall/gjson"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Forum is one course on one platform. It turns the platform's answers into
// posts, and leaves their course, and all memory of them, to the caller.
type Forum interface {
	// Boards returns the course's listings. Since is when they were last polled, or zero.
	Boards(ctx context.Context, since time.Time) ([]Board, error)
	// List returns a page of a board, latest activity first. The first page is "".
	List(ctx context.Context, board, page string) (Page, error)
	// Read returns a whole thread. A row with no Listing asks about a thread that is no longer
	// listed, and may get ErrGone. With any other error come the posts that could be read.
	Read(ctx context.Context, row Row) (Thread, error)
	// Advice says what the credential cannot see, and what to do about it.
	Advice(ctx context.Context) ([]string, error)
}

// Opener checks settings for one platform, fills in their defaults, and makes its Forum.
type Opener func(*Settings) (Forum, *Client, error)

// ErrGone means that the platform says that a thread does not exist.
var ErrGone = errors.New("the thread no longer exists")

// Board is one listing of threads.
type Board struct {
	ID   string
	Pace Pace
}

// Pace says when a board is listed. Whatever its pace, every review lists it.
type Pace int

// The paces. Boards that take turns keep a quiet poll short, however many there are.
const (
	EveryPoll Pace = iota
	InTurn
	Unchanged
)

// Page is part of a listing. It may be short or empty and still have a next.
type Page struct {
	Rows []Row
	// Next names the next page, and is empty on the last.
	Next string
}

// Row is what a listing shows of a thread.
type Row struct {
	// Thread names what Read reads.
	Thread string
	// Mark changes when the thread has to be read again. Empty means that the listing cannot tell.
	Mark string
	// Pinned rows are out of order, so they say nothing about the rows after them.
	Pinned bool
	// Foreign rows are not the course's posts. They only show how far a listing has got.
	Foreign bool
	// Post is set where a platform lists whole posts in place of threads.
	Post *v1.Post
	// Listing is the platform's own row, for Read.
	Listing gjson.Result
}

// Thread is the posts of a thread.
type Thread struct {
	Posts []*v1.Post
	// Unseen says why posts may be missing. While it is set, none is taken to be deleted.
	Unseen string
}

// Receiver is a Forum that also pushes changes.
type Receiver interface {
	// Receive verifies a delivery and decodes it. A forged one gets an *Error of the kind Unauthorized.
	Receive(ctx context.Context, header http.Header, body []byte) (Event, error)
}

// Event is a pushed change to a thread. With no Thread, it is of no interest.
type Event struct {
	Thread string
	// Post is nil when only reading the thread can tell what changed.
	Post *v1.Post
}
