package course

import (
	"context"
	"fmt"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// message is a pointer to the protobuf message T.
type message[T any] interface {
	*T
	proto.Message
}

// records holds the records of one kind that a transaction has decoded. A missing record is an empty one.
type records[T any, P message[T]] struct {
	tx      *store.Tx
	prefix  string
	decoded map[string]P
	edited  map[string]P
}

func newRecords[T any, P message[T]](tx *store.Tx, prefix string) records[T, P] {
	return records[T, P]{tx, prefix, map[string]P{}, map[string]P{}}
}

func (r records[T, P]) get(id string) P {
	record, ok := r.decoded[id]
	if !ok {
		record = new(T)
		if err := proto.Unmarshal(r.tx.Get(r.prefix+id), record); err != nil {
			r.tx.Fail(fmt.Errorf("decoding the record %q: %w", r.prefix+id, err))
		}
		r.decoded[id] = record
	}
	return record
}

// edit returns a record that save will write.
func (r records[T, P]) edit(id string) P {
	r.edited[id] = r.get(id)
	return r.edited[id]
}

func (r records[T, P]) save() {
	for id, record := range r.edited {
		value, err := proto.Marshal(record)
		r.tx.Fail(err)
		r.tx.Put(r.prefix+id, value)
	}
}

// read fetches records outside a transaction. A missing record is an empty one.
func read[T any, P message[T]](ctx context.Context, c Course, prefix string, ids []string) ([]P, error) {
	values, err := c.all.store.Records(ctx, c.Name, prefixed(prefix, ids))
	if err != nil {
		return nil, err
	}
	out := make([]P, len(values))
	for i, value := range values {
		out[i] = new(T)
		if err := proto.Unmarshal(value, out[i]); err != nil {
			return nil, fmt.Errorf("decoding the record %q: %w", prefix+ids[i], err)
		}
	}
	return out, nil
}

// walk visits the ids of the posts in a range of an index, a page at a time.
func (c Course) walk(ctx context.Context, index string, r store.Range, visit func(ids []string) error) error {
	r.Limit = pageSize
	for members, err := range store.Pages(ctx, c.all.store, c.Name, index, r) {
		if err != nil {
			return err
		}
		if err := visit(idsOf(members)); err != nil {
			return err
		}
	}
	return nil
}

func prefixed(prefix string, ids []string) []string {
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = prefix + id
	}
	return keys
}

// idOf returns the post that a member of an index stands for.
func idOf(member string) string { return member[strings.LastIndexByte(member, 0)+1:] }

func idsOf(members []string) []string {
	ids := make([]string, len(members))
	for i, member := range members {
		ids[i] = idOf(member)
	}
	return ids
}

// winner is the winning version of a post, labelled or not yet, or nil.
func winner(r *storev1.Post) *v1.LabeledPost {
	if r.Pending != nil {
		return r.Pending
	}
	return r.Labeled
}

// counted is the version of a post that the reports count, with staff's corrections, or nil.
func counted(r *storev1.Post) *v1.LabeledPost {
	if r.Labeled == nil || r.Labeled.Deleted {
		return nil
	}
	return corrected(r.Labeled, r.Triage.GetMarks().GetCorrection())
}
