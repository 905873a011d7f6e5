package store

import (
	"context"
	"encoding/json"
	"fmt"
)

// ReadJSON decodes the JSON record under a key, or returns nil if there is none.
func ReadJSON[T any](ctx context.Context, s Store, space, key string) (*T, error) {
	records, err := s.Records(ctx, space, []string{key})
	if err != nil {
		return nil, err
	}
	return decode[T](key, records[0])
}

// GetJSON is ReadJSON within an update.
func GetJSON[T any](tx *Tx, key string) *T {
	value, err := decode[T](key, tx.Get(key))
	tx.Fail(err)
	return value
}

// PutJSON writes a value as a JSON record.
func (tx *Tx) PutJSON(key string, value any) {
	record, err := json.Marshal(value)
	tx.Fail(err)
	tx.Put(key, record)
}

// List decodes the JSON record under prefix+member for each member of an index, in the index's order.
// A record deleted meanwhile is left out.
func List[T any](ctx context.Context, s Store, space, index, prefix string) ([]T, error) {
	keys, err := s.Range(ctx, space, index, Range{})
	if err != nil {
		return nil, err
	}
	for i, member := range keys {
		keys[i] = prefix + member
	}
	records, err := s.Records(ctx, space, keys)
	if err != nil {
		return nil, err
	}
	all := make([]T, 0, len(records))
	for i, record := range records {
		if value, err := decode[T](keys[i], record); err != nil {
			return nil, err
		} else if value != nil {
			all = append(all, *value)
		}
	}
	return all, nil
}

func decode[T any](key string, record []byte) (*T, error) {
	if record == nil {
		return nil, nil
	}
	value := new(T)
	if err := json.Unmarshal(record, value); err != nil {
		return nil, fmt.Errorf("decoding the record %q: %w", key, err)
	}
	return value, nil
}
