package alert

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/store"
)

// What the role keeps in a course's space.
const (
	markKey    = "alerts:mark:"    // by post
	conceptKey = "alerts:concept:" // by concept
	deskKey    = "alerts:desk:"    // by channel
	watchKey   = "alerts:watch"

	timersIndex  = "alerts:timers"  // time, then a post's id, or nothing for the digest
	pendingIndex = "alerts:pending" // see place
)

// get reads a record. A missing one is an empty one.
func get[T any, P interface {
	*T
	proto.Message
}](tx *store.Tx, key string) P {
	record := P(new(T))
	if err := proto.Unmarshal(tx.Get(key), record); err != nil {
		tx.Fail(fmt.Errorf("decoding the record %q: %w", key, err))
	}
	return record
}

// put writes a record, or deletes one that is nil or empty.
func put(tx *store.Tx, key string, record proto.Message) {
	value, err := proto.MarshalOptions{Deterministic: true}.Marshal(record)
	tx.Fail(err)
	tx.Put(key, value)
}

// load reads the records of some posts or concepts in one round trip.
func load(tx *store.Tx, prefix string, names []string) {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = prefix + name
	}
	tx.Load(keys...)
}

// itemsOf reads those of some posts that still exist.
func itemsOf(ctx context.Context, c course.Course, ids []string) (items []course.Item, err error) {
	err = c.Items(ctx, ids, func(item course.Item) error {
		items = append(items, item)
		return nil
	})
	return items, err
}

func idsOf(items []course.Item) []string {
	ids := make([]string, len(items))
	for i, item := range items {
		ids[i] = item.ID
	}
	return ids
}
