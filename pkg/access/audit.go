package access

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/handraise/handraise/pkg/store"
)

// AuditRetention is how long the audit log keeps an entry.
const AuditRetention = 400 * 24 * time.Hour

// auditIndex holds each event whole, after a scope and its place. An event in a course is in that scope and in EveryCourse.
const auditIndex = "audit"

// Action is what an entry of the audit log records.
type Action string

// The actions.
const (
	SignedIn      Action = "signed in"
	SignInFailed  Action = "failed to sign in"
	ViewedLearner Action = "viewed a learner"
	Exported      Action = "exported"
	Erased        Action = "erased"
	ChangedAccess Action = "changed access"
	ChangedCourse Action = "changed the course"
)

// Event is an entry of the audit log. It names a learner by pseudonym, if at all.
type Event struct {
	At     time.Time `json:"at"`
	Who    string    `json:"who"`
	Action Action    `json:"action"`
	Course string    `json:"course,omitempty"`
	Detail string    `json:"detail,omitempty"`
}

// A place puts the latest event first, and keeps two alike apart.
const placeSize = stampSize + 6

func latestFirst(t time.Time) string {
	return fmt.Sprintf("%0*x", stampSize, math.MaxInt64-t.UnixMicro())
}

func (a Accounts) note(tx *store.Tx, e Event) {
	now := a.Now()
	e.At = now.UTC().Truncate(time.Second)
	encoded, err := json.Marshal(e)
	tx.Fail(err)
	list(tx, e.Course, latestFirst(now)+rand.Text()[:placeSize-stampSize]+string(encoded), true)
}

func list(tx *store.Tx, course, entry string, present bool) {
	tx.Index(auditIndex, EveryCourse+"\x00"+entry, present)
	tx.Index(auditIndex, course+"\x00"+entry, present)
}

// Record adds an event to the audit log, as of now.
func (a Accounts) Record(ctx context.Context, e Event) error {
	return a.update(ctx, func(tx *store.Tx) error {
		a.note(tx, e)
		return nil
	})
}

// Audit returns a page of the events in a course, or of all, the latest first, and the cursor of the next page or "".
func (a Accounts) Audit(ctx context.Context, course, after string, limit int) (events []Event, next string, err error) {
	scope := course + "\x00"
	r := store.Prefix(scope)
	r.From, r.Limit = scope+after, limit+1
	members, err := a.Store.Range(ctx, store.Global, auditIndex, r)
	if len(members) > limit {
		members, next = members[:limit], members[limit][len(scope):][:placeSize]
	}
	events = make([]Event, len(members))
	for i := 0; i < len(members) && err == nil; i++ {
		err = json.Unmarshal([]byte(members[i][len(scope)+placeSize:]), &events[i])
	}
	return events, next, err
}

func (a Accounts) sweepAudit(ctx context.Context, before time.Time) error {
	const scope = EveryCourse + "\x00"
	r := store.Prefix(scope)
	r.From, r.Limit = scope+latestFirst(before), 500
	for members, err := range store.Pages(ctx, a.Store, store.Global, auditIndex, r) {
		if err != nil {
			return err
		}
		err := a.update(ctx, func(tx *store.Tx) error {
			for _, member := range members {
				var e Event
				tx.Fail(json.Unmarshal([]byte(member[len(scope)+placeSize:]), &e))
				list(tx, e.Course, member[len(scope):], false)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
