package forum

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/store"
)

// space holds what sources share. No course's name has a control character.
const space = "\x01forums"

const healthIndex, healthKey = "sources", "health/"

// Health is how a source is doing. It holds no credential and nothing about a learner.
type Health struct {
	Name   string `json:"name"`
	Type   string `json:"type"`
	Course string `json:"course"`

	LastAttempt time.Time `json:"last_attempt"`
	// LastSuccess is when a poll last worked in full, or zero.
	LastSuccess time.Time `json:"last_success,omitzero"`
	// NextAttempt is when the next poll is due.
	NextAttempt time.Time `json:"next_attempt"`
	// Error says what went wrong in the last poll, and what to do about it.
	Error string `json:"error,omitempty"`
	// Notes say what cannot be seen, and why.
	Notes []string `json:"notes,omitempty"`
	// Posts counts the posts seen, each once.
	Posts int64 `json:"posts"`
	// Backfilling is set until the forum's history has been read.
	Backfilling bool `json:"backfilling"`
}

// Stale reports whether no worker seems to be polling the source.
func (h Health) Stale(now time.Time) bool {
	const longestPoll = 15 * time.Minute
	return now.Sub(h.NextAttempt) > longestPoll
}

// Save records the health for ListHealth.
func (h Health) Save(ctx context.Context, s store.Store) error {
	record, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return s.Commit(ctx, space, &store.Change{
		Put:   map[string][]byte{healthKey + h.Name: record},
		Index: map[store.Entry]bool{{Index: healthIndex, Member: h.Name}: true},
	})
}

// ListHealth returns the health of every source, by name.
func ListHealth(ctx context.Context, s store.Store) ([]Health, error) {
	all, err := store.List[Health](ctx, s, space, healthIndex, healthKey)
	if len(all) == 0 {
		return nil, err
	}
	return all, nil
}

// KeepHealth drops the health of every source but the named ones. A source that another worker still polls comes back.
func KeepHealth(ctx context.Context, s store.Store, names []string) error {
	listed, err := s.Range(ctx, space, healthIndex, store.Range{})
	if err != nil {
		return err
	}
	return store.Update(ctx, s, space, func(tx *store.Tx) error {
		for _, name := range listed {
			if !slices.Contains(names, name) {
				tx.Put(healthKey+name, nil)
				tx.Index(healthIndex, name, false)
			}
		}
		return nil
	})
}
