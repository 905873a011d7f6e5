// Package store is the contract of the state that the roles share: records,
// counters and ordered indexes, changed by one atomic compare-and-set. Its
// subpackages implement it on SQLite and on Redis. It knows no rule of the product.
package store

import (
	"context"
	"errors"
)

// ErrConflict means that a record was not as a Change expected, and nothing was changed.
var ErrConflict = errors.New("a record changed since it was read")

// Global is the space of what belongs to no course. Every other space is a course's name.
const Global = ""

// Store is safe for concurrent use. Spaces, keys, fields and members may hold any
// bytes. Records, counters and indexes are separate: a name used for one must not
// be used for another in the same space.
type Store interface {
	// Records returns the value of each key, or nil where there is none.
	Records(ctx context.Context, space string, keys []string) ([][]byte, error)
	// Counters returns the fields of each key that are not zero.
	Counters(ctx context.Context, space string, keys []string) ([]map[string]int64, error)
	// Range returns members of an index in byte order.
	Range(ctx context.Context, space, index string, r Range) ([]string, error)
	// Commit applies all of a change durably, or none of it.
	Commit(ctx context.Context, space string, change *Change) error
	// Dump visits everything in the store, each space as it stood at one instant.
	Dump(ctx context.Context, visit func(Part) error) error
	Ping(ctx context.Context) error
	Close() error
}

// Range selects the members that are at least From and, unless To is empty, less than To.
type Range struct {
	From, To string
	// Limit is the most members to return; 0 means all.
	Limit int
}

// Change is one atomic update of a space.
type Change struct {
	// Expect holds the value that each record must have, nil for none.
	Expect map[string][]byte
	// Put holds the records to write. A nil value deletes; no value is empty.
	Put map[string][]byte
	// Add holds the amount to add to each counter.
	Add map[Counter]int64
	// Index holds the members to insert (true) and to remove (false).
	Index map[Entry]bool
}

// NewChange returns an empty change.
func NewChange() Change {
	return Change{map[string][]byte{}, map[string][]byte{}, map[Counter]int64{}, map[Entry]bool{}}
}

// Size counts the change's writes.
func (c *Change) Size() int { return len(c.Put) + len(c.Add) + len(c.Index) }

// Part is some of a space, as the change that would make it in an empty store.
type Part struct {
	Space string
	// Again voids the earlier parts of the space, which changed while it was read.
	Again  bool
	Change Change
}

// Counter is one field of a set of counters.
type Counter struct{ Key, Field string }

// Entry is one member of an index.
type Entry struct{ Index, Member string }
