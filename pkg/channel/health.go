package channel

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/store"
)

// Space holds what belongs to channels. No course's name has a control character.
const Space = "\x01alerts"

const (
	healthKey    = "health:"
	namesIndex   = "channels"
	waitingIndex = "waiting" // channel, course
)

// Health is how a channel is doing. It holds no address and nothing about a learner.
type Health struct {
	Name string `json:"name"`
	Type string `json:"type"`
	// Courses are the configured courses that it hears from; with Others, it may hear from the rest.
	Courses []string `json:"courses,omitempty"`
	Others  bool     `json:"others"`

	LastAttempt time.Time `json:"last_attempt,omitzero"`
	LastSuccess time.Time `json:"last_success,omitzero"`
	// Error says what went wrong in the last attempt.
	Error string `json:"error,omitempty"`
	// Failures counts the attempts since the last success.
	Failures int `json:"failures"`
	// RetryAt is when the next attempt may be made. Throttled means that the service chose that time.
	RetryAt   time.Time `json:"retry_at,omitzero"`
	Throttled bool      `json:"throttled"`
	// Stopped means that the service forbids further attempts. A restart makes one more.
	Stopped bool `json:"stopped"`

	// Waiting lists the courses that have a message held up by the failure, and Pending counts them.
	Waiting []string `json:"waiting,omitempty"`
	Pending int      `json:"pending"`
}

// Serves tells whether a course may send to the channel.
func (h Health) Serves(course string) bool { return h.Others || slices.Contains(h.Courses, course) }

// EditHealth changes a channel's health within an update of Space, and returns the result.
func EditHealth(tx *store.Tx, name string, edit func(*Health)) Health {
	h := Health{Name: name}
	if stored := store.GetJSON[Health](tx, healthKey+name); stored != nil {
		h = *stored
	} else {
		tx.Index(namesIndex, name, true)
	}
	edit(&h)
	tx.PutJSON(healthKey+name, h)
	return h
}

// MarkWaiting notes, within an update of Space, whether a channel's failure holds up a course's message.
func MarkWaiting(tx *store.Tx, name, course string, waiting bool) {
	tx.Index(waitingIndex, name+"\x00"+course, waiting)
}

// ListHealth returns the health of every channel, by name.
func ListHealth(ctx context.Context, s store.Store) ([]Health, error) {
	all, err := store.List[Health](ctx, s, Space, namesIndex, healthKey)
	if len(all) == 0 {
		return nil, err
	}
	members, err := s.Range(ctx, Space, waitingIndex, store.Range{})
	if err != nil {
		return nil, err
	}
	waiting := map[string][]string{}
	for _, member := range members {
		name, course, _ := strings.Cut(member, "\x00")
		waiting[name] = append(waiting[name], course)
	}
	for i := range all {
		all[i].Waiting, all[i].Pending = waiting[all[i].Name], len(waiting[all[i].Name])
	}
	return all, nil
}

// DropHealth forgets a channel that has left the config, within an update of Space.
func DropHealth(tx *store.Tx, h Health) {
	tx.Put(healthKey+h.Name, nil)
	tx.Index(namesIndex, h.Name, false)
	for _, course := range h.Waiting {
		MarkWaiting(tx, h.Name, course, false)
	}
}
