// Package course is the state of a course and the reports on it. Every rule
// about versions, answers and counts is here, on top of any store, so that the
// same posts give the same state in any order and any number of times.
package course

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/handraise/handraise/pkg/pseudonym"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/stream"
)

// Format is the version of what this package keeps in the store.
const Format = 1

// The prefixes of a course's records.
const (
	postKey      = "post:"
	repliesKey   = "replies:"
	historyKey   = "history:"
	forgottenKey = "forgotten:"
	privateKey   = "private:"
	settingsKey  = "settings"
	ontologyKey  = "ontology"
	topicsKey    = "topics"
)

// A course's counters.
const (
	totalsKey   = "totals"   // by name
	daysKey     = "days"     // posts, by day
	openKey     = "open"     // posts in the queue, by day and reason
	conceptsKey = "concepts" // posts, by level and concept
	trendsKey   = "trends"   // posts, by week and name
	topicKey    = "by-topic" // posts, by day, level and topic
	conceptKey  = "concept:" // one concept's posts, by day and level
	vectorKey   = "learner:" // one learner's posts, by level, also per week and per concept
)

// A course's indexes. A member that stands for a post ends in "\x00" and its id.
const (
	queueIndex       = "queue"       // week, reason, priority, time, sketch
	assignedIndex    = "assigned"    // assignee, and then as in the queue
	snoozedIndex     = "snoozed"     // time of return
	resolvedIndex    = "resolved"    // time, the latest first
	correctedIndex   = "corrected"   // time, the latest first
	timelineIndex    = "timeline"    // time, the latest first, and tags
	threadsIndex     = "threads"     // thread, time: every post but the one that a thread is named after
	lendersIndex     = "lenders"     // concept, thread: threads whose untagged posts count in the concept
	answeredIndex    = "answered"    // sketch
	receivedIndex    = "received"    // time of receipt
	ownersIndex      = "owners"      // owner
	confusedIndex    = "confused"    // concept, how confused
	unpublishedIndex = "unpublished" // posts for which the labelled stream is behind the store
	belowIndex       = "below"       // branch
	marksIndex       = "marks"       // the branches that have a record of being private
	unspreadIndex    = "unspread"    // the branches whose posts have yet to follow that record
	learnersIndex    = "learners"    // pseudonym, packed history
	coursesIndex     = "courses"     // names, in the global space
	unflaggedIndex   = "unflagged"   // names of the courses whose queue has changed, likewise
	choresIndex      = "chores"      // names of the courses whose settings just changed, likewise
)

// pageSize is how many posts a walk over a course handles at a time. Each may take two megabytes.
const pageSize = 64

// Courses is every course of a deployment.
type Courses struct {
	store  store.Store
	stream stream.Writer
	secret pseudonym.Secret
	now    func() time.Time

	listed   sync.Map                         // the names known to be in coursesIndex
	taggers  sync.Map                         // by ontology digest
	answered *lru.Cache[string, answeredList] // by course
}

// Open checks that it can read the store. Changes to past posts go to out.
func Open(ctx context.Context, s store.Store, out stream.Writer, now func() time.Time) (*Courses, error) {
	err := store.Update(ctx, s, store.Global, func(tx *store.Tx) error {
		switch format, want := string(tx.Get("format")), strconv.Itoa(Format); format {
		case "":
			tx.Put("format", []byte(want))
		case want:
		default:
			return fmt.Errorf("the store has format %s and this Handraise reads up to %s: upgrade Handraise", format, want)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	secret, err := pseudonym.Load(ctx, s)
	if err != nil {
		return nil, err
	}
	answered, err := lru.New[string, answeredList](32)
	return &Courses{store: s, stream: out, secret: secret, now: now, answered: answered}, err
}

// Names lists the courses that have had a post or a setting, in order.
func (cs *Courses) Names(ctx context.Context) ([]string, error) {
	return cs.store.Range(ctx, store.Global, coursesIndex, store.Range{})
}

// Course is one course, which need not have any posts yet.
type Course struct {
	Name string
	all  *Courses
}

// Course returns the course with a name.
func (cs *Courses) Course(name string) Course { return Course{name, cs} }

// list comes before the course's first write, so that no course is unlisted.
func (c Course) list(ctx context.Context) error {
	if _, ok := c.all.listed.Load(c.Name); ok {
		return nil
	}
	err := c.enter(ctx, coursesIndex, true)
	if err == nil {
		c.all.listed.Store(c.Name, true)
	}
	return err
}

// enter puts the course in a global index, or takes it out.
func (c Course) enter(ctx context.Context, index string, present bool) error {
	return c.all.store.Commit(ctx, store.Global, &store.Change{Index: map[store.Entry]bool{{Index: index, Member: c.Name}: present}})
}

// Group sorts items by course, keeping their order.
func Group[T any](items []T, course func(T) string) map[string][]T {
	groups := map[string][]T{}
	for _, item := range items {
		groups[course(item)] = append(groups[course(item)], item)
	}
	return groups
}

// NotFoundError means that a caller named something that the course does not have.
type NotFoundError struct{ Message string }

func (e *NotFoundError) Error() string { return e.Message }
