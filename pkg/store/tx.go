package store

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"time"
)

// Tx gathers the reads and writes of one Update. The first failed read makes
// later ones return nothing and Update fail, so callers need not check each.
type Tx struct {
	ctx    context.Context
	store  Store
	space  string
	change Change
	err    error
}

// Update runs compute and commits what it wrote, provided that no record which it
// read has changed. Otherwise it runs compute again, so compute has no other effect.
func Update(ctx context.Context, s Store, space string, compute func(*Tx) error) error {
	for attempt := 0; ; attempt++ {
		tx := &Tx{ctx: ctx, store: s, space: space, change: NewChange()}
		err := compute(tx)
		if tx.err != nil {
			return tx.err
		}
		if err == nil {
			err = tx.commit()
		}
		if !errors.Is(err, ErrConflict) {
			return err
		}
		// A random pause keeps two workers from colliding in step.
		select {
		case <-time.After(rand.N(time.Millisecond << min(attempt, 7))):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (tx *Tx) commit() error {
	c := &tx.change
	maps.DeleteFunc(c.Add, func(_ Counter, n int64) bool { return n == 0 })
	maps.DeleteFunc(c.Put, func(key string, value []byte) bool {
		old, read := c.Expect[key]
		return read && bytes.Equal(old, value)
	})
	if c.Size() == 0 && len(c.Expect) <= 1 {
		return nil
	}
	// Even with nothing to write, several reads must be shown to belong together.
	return tx.store.Commit(tx.ctx, tx.space, c)
}

// Fail makes Update return err, unless something failed before.
func (tx *Tx) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// Err returns the first failure, if any.
func (tx *Tx) Err() error { return tx.err }

// Load reads records in one round trip, so that Get need not make one each.
func (tx *Tx) Load(keys ...string) {
	var missing []string
	for _, key := range keys {
		if _, read := tx.change.Expect[key]; !read {
			tx.change.Expect[key] = nil
			missing = append(missing, key)
		}
	}
	if len(missing) == 0 || tx.err != nil {
		return
	}
	values, err := tx.store.Records(tx.ctx, tx.space, missing)
	tx.Fail(err)
	for i, value := range values {
		tx.change.Expect[missing[i]] = value
	}
}

// Get returns a record as this transaction leaves it, or nil.
func (tx *Tx) Get(key string) []byte {
	if value, written := tx.change.Put[key]; written {
		return value
	}
	tx.Load(key)
	return tx.change.Expect[key]
}

// Put writes a record. An empty value deletes it.
func (tx *Tx) Put(key string, value []byte) {
	if len(value) == 0 {
		value = nil
	}
	tx.change.Put[key] = value
}

// Add adds n to a counter.
func (tx *Tx) Add(key, field string, n int64) {
	tx.change.Add[Counter{key, field}] += n
}

// Index inserts a member into an index, or removes it.
func (tx *Tx) Index(index, member string, present bool) {
	tx.change.Index[Entry{index, member}] = present
}
