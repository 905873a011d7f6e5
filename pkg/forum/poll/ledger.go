package poll

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/pseudonym"
	"github.com/handraise/handraise/pkg/store"
)

// The names in a source's space. Erasure does not reach it, so it holds ids of
// posts, times and keyed hashes, and never text, a name or an author's id.
const (
	leaseKey  = "lease"
	cursorKey = "cursor"
	topKey    = "top/"
	threadKey = "thread/"
	// homeKey gives the thread whose record has a post.
	homeKey = "home/"

	// threadsIndex lists the threads that are not gone, and doubtedIndex those that a webhook says to read.
	threadsIndex = "threads"
	doubtedIndex = "doubted"

	totalsKey  = "totals"
	postsField = "posts"
	// unseenKey counts the threads that cannot be read in full, by reason.
	unseenKey = "unseen"
)

// cursor is how far a source has got.
type cursor struct {
	// Started is when the first poll began. What was posted before is history.
	Started time.Time `json:"started,omitzero"`
	// Filled is set once all of that history has been published.
	Filled    bool      `json:"filled,omitempty"`
	Polled    time.Time `json:"polled,omitzero"`
	Succeeded time.Time `json:"succeeded,omitzero"`

	NextReview time.Time `json:"next_review,omitzero"`
	NextFull   time.Time `json:"next_full,omitzero"`
	// Boards are those that an unfinished full review has left, and Page is its place in the first.
	Boards []string `json:"boards,omitempty"`
	Page   string   `json:"page,omitempty"`
}

// record is what is remembered of a thread.
type record struct {
	// Mark is the hash of the row's mark when the thread was last read.
	Mark string `json:"mark,omitempty"`
	// Read and Active are when it was last read, and when it last changed, in Unix microseconds.
	Read   int64  `json:"read,omitempty"`
	Active int64  `json:"active,omitempty"`
	Unseen string `json:"unseen,omitempty"`
	// Unlisted is set for a thread that a listing left out and that turned out not to be gone.
	Unlisted bool                `json:"unlisted,omitempty"`
	Posts    map[string]*version `json:"posts,omitempty"`
}

// ledger is a source's space in the store.
type ledger struct {
	store  store.Store
	space  string
	secret pseudonym.Secret
	// holder is the lease that every write depends on. Webhooks need none.
	holder string
}

// ledger names the space for what is read and not for the source's name, so that renaming it starts nothing again.
func (s *Source) ledger(ctx context.Context) (ledger, error) {
	secret, err := pseudonym.Load(ctx, s.Store)
	l := ledger{store: s.Store, secret: secret}
	l.space = "\x01source/" + l.hash(s.Settings.Type, s.Settings.URL, s.Settings.Course, s.Settings.ForumCourse)
	return l, err
}

func (l ledger) hash(parts ...string) string {
	return l.secret.Version(l.space, []byte(strings.Join(parts, "\x00")))
}

// update changes the space, unless the lease has passed to another worker.
func (l ledger) update(ctx context.Context, change func(*store.Tx)) error {
	return store.Update(ctx, l.store, l.space, func(tx *store.Tx) error {
		if l.holder != "" && get[lease](tx, leaseKey).Holder != l.holder {
			return errLeaseLost
		}
		change(tx)
		return nil
	})
}

// load gives the zero value for a record that has not been written, as get does within an update.
func load[T any](ctx context.Context, l ledger, key string) (T, error) {
	value, err := store.ReadJSON[T](ctx, l.store, l.space, key)
	if err != nil {
		err = fmt.Errorf("loading what was seen of the forum: %w", err)
	}
	return *cmp.Or(value, new(T)), err
}

func get[T any](tx *store.Tx, key string) *T { return cmp.Or(store.GetJSON[T](tx, key), new(T)) }

func (l ledger) save(ctx context.Context, key string, value any) error {
	return l.update(ctx, func(tx *store.Tx) { tx.PutJSON(key, value) })
}

func (l ledger) thread(ctx context.Context, id string) (*record, error) {
	r, err := load[record](ctx, l, threadKey+id)
	return &r, err
}
