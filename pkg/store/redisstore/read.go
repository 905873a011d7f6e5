package redisstore

import (
	"context"
	"fmt"
	"strconv"

	"github.com/redis/go-redis/v9"

	"github.com/handraise/handraise/pkg/store"
)

// Records reads every key at one instant.
func (s *Store) Records(ctx context.Context, space string, keys []string) ([][]byte, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	stem, names := s.stem(space), make([]string, len(keys))
	for i, key := range keys {
		names[i] = stem + key
	}
	replies, err := s.client.MGet(ctx, names...).Result()
	if err != nil {
		return nil, s.failure("reading records", err)
	}
	values := make([][]byte, len(keys))
	for i, reply := range replies {
		if value, found := reply.(string); found {
			values[i] = []byte(value)
		}
	}
	return values, nil
}

// Counters reads every key in one round trip.
func (s *Store) Counters(ctx context.Context, space string, keys []string) ([]map[string]int64, error) {
	stem, pipeline := s.stem(space), s.client.Pipeline()
	replies := make([]*redis.MapStringStringCmd, len(keys))
	for i, key := range keys {
		replies[i] = pipeline.HGetAll(ctx, stem+key)
	}
	_, err := pipeline.Exec(ctx)
	if err != nil {
		return nil, s.failure("reading counters", err)
	}
	counts := make([]map[string]int64, len(keys))
	for i, reply := range replies {
		counts[i] = make(map[string]int64, len(reply.Val()))
		for field, text := range reply.Val() {
			if counts[i][field], err = strconv.ParseInt(text, 10, 64); err != nil {
				return nil, s.failure("reading counters", fmt.Errorf("field %q of %q is not a whole number", field, stem+keys[i]))
			}
		}
	}
	return counts, nil
}

// Range reads members of an index in byte order.
func (s *Store) Range(ctx context.Context, space, index string, r store.Range) ([]string, error) {
	query := redis.ZRangeArgs{Key: s.stem(space) + index, ByLex: true, Start: "[" + r.From, Stop: "+", Count: int64(r.Limit)}
	if r.To != "" {
		query.Stop = "(" + r.To
	}
	members, err := s.client.ZRangeArgs(ctx, query).Result()
	return members, s.failure("reading an index", err)
}
