// Package agenda is a list, in the store, of names and the times at which each
// needs a visit. Finding what is due takes one read however many names are idle,
// and a visit that a worker's death cuts short is due again within seconds.
//
// Two workers may visit a name at once, so a visit must be safe to repeat.
package agenda

import (
	"context"
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/store"
)

// Takeover is how long after its claim an unfinished visit is due again.
const Takeover = 5 * time.Second

// Agenda is one index of a store.
type Agenda struct {
	Store        store.Store
	Space, Index string
}

// Visit is a name's entry.
type Visit struct {
	Name string
	// At is zero for "at once".
	At time.Time
	// claim tells one worker's entry from another's at the same time.
	claim string
}

// Stamp writes a time so that byte order is the order of time, to the millisecond.
func Stamp(t time.Time) string { return fmt.Sprintf("%012x", max(t.UnixMilli(), 0)) }

// Unstamp reads the Stamp that text starts with, and returns the rest.
func Unstamp(text string) (t time.Time, rest string) {
	const width = 12
	if millis, _ := strconv.ParseInt(text[:width], 16, 64); millis > 0 { // Only Stamp writes these.
		t = time.UnixMilli(millis)
	}
	return t, text[width:]
}

// Through selects the members whose Stamp is at or before a time.
func Through(t time.Time) store.Range { return store.Range{To: Stamp(t.Add(time.Millisecond))} }

func (v Visit) member() string { return Stamp(v.At) + v.claim + " " + v.Name }

// Add asks for visits. Asking twice for the same is asking once.
func (a Agenda) Add(ctx context.Context, visits ...Visit) error { return a.Replace(ctx, nil, visits) }

// Replace removes some visits and adds others, as one change.
func (a Agenda) Replace(ctx context.Context, done, next []Visit) error {
	change := &store.Change{Index: map[store.Entry]bool{}}
	for _, v := range done {
		change.Index[store.Entry{Index: a.Index, Member: v.member()}] = false
	}
	for _, v := range next {
		change.Index[store.Entry{Index: a.Index, Member: v.member()}] = true
	}
	if len(change.Index) == 0 {
		return nil
	}
	return a.Store.Commit(ctx, a.Space, change)
}

// Due lists the visits whose time has come, the earliest first. A limit of 0 lists all.
func (a Agenda) Due(ctx context.Context, now time.Time, limit int) ([]Visit, error) {
	r := Through(now)
	r.Limit = limit
	return a.list(ctx, r)
}

// First lists the earliest visit, if there is one.
func (a Agenda) First(ctx context.Context) ([]Visit, error) {
	return a.list(ctx, store.Range{Limit: 1})
}

func (a Agenda) list(ctx context.Context, r store.Range) ([]Visit, error) {
	members, err := a.Store.Range(ctx, a.Space, a.Index, r)
	visits := make([]Visit, len(members))
	for i, member := range members {
		at, rest := Unstamp(member)
		claim, name, _ := strings.Cut(rest, " ")
		visits[i] = Visit{name, at, claim}
	}
	return visits, err
}

// Claim comes before the work, so that a visit asked for during it is not lost. It
// returns one visit for each name, in order, to give to Replace once the work is done.
func (a Agenda) Claim(ctx context.Context, due []Visit, now time.Time) ([]Visit, error) {
	var claimed []Visit
	claim, seen := rand.Text()[:8], map[string]bool{}
	for _, v := range due {
		if !seen[v.Name] {
			seen[v.Name] = true
			claimed = append(claimed, Visit{v.Name, now.Add(Takeover), claim})
		}
	}
	return claimed, a.Replace(ctx, due, claimed)
}
