package store

import (
	"context"
	"encoding/json"
	"fmt"
)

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
	for _, record := range records {
		if record == nil {
			continue
		}
		var value T
		if err := json.Unmarshal(record, &value); err != nil {
			return nil, fmt.Errorf("decoding one of the %s: %w", index, err)
		}
		all = append(all, value)
	}
	return all, nil
}
