package redisstore

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/redis/go-redis/v9"

	"github.com/handraise/handraise/pkg/store"
)

// commitsKey counts a space's commits. Redis has no snapshot for a client to read, so a dump uses it to see that a space stood still.
const commitsKey = "%commits"

// dumpPasses is how often a dump reads a space that keeps changing before it gives up.
const dumpPasses = 8

// counted returns the change with its own commit counted.
func counted(change *store.Change) *store.Change {
	with := *change
	with.Add = map[store.Counter]int64{{Key: commitsKey, Field: "n"}: 1}
	maps.Copy(with.Add, change.Add)
	return &with
}

// Dump implements store.Store. It reads again each space that changed meanwhile.
func (s *Store) Dump(ctx context.Context, visit func(store.Part) error) error {
	before, err := s.commits(ctx)
	wanted := maps.Clone(before)
	for pass := 0; err == nil && len(wanted) > 0; pass++ {
		if pass == dumpPasses {
			return fmt.Errorf("%d courses or other parts of the store never stood still long enough to be read: stop the workers, or use Redis's own snapshot", len(wanted))
		}
		var after map[string]int64
		if err = s.dumpSpaces(ctx, wanted, pass > 0, visit); err == nil {
			after, err = s.commits(ctx)
		}
		maps.DeleteFunc(wanted, func(space string, _ int64) bool { return after[space] == before[space] })
		before = after
	}
	return err
}

func (s *Store) commits(ctx context.Context) (map[string]int64, error) {
	counts := map[string]int64{}
	return counts, s.scan(ctx, commitsKey, "hash", func(space, _, key string) (err error) {
		counts[space], err = s.client.HGet(ctx, key, "n").Int64()
		return s.failure("reading a count of commits", err)
	})
}

func (s *Store) dumpSpaces(ctx context.Context, wanted map[string]int64, again bool, visit func(store.Part) error) error {
	for space := range wanted {
		if again {
			if err := visit(store.Part{Space: space, Again: true}); err != nil {
				return err
			}
		}
	}
	// SCAN may give a key twice, which would count its counters twice.
	countersSeen := map[string]bool{}
	for _, kind := range []string{"string", "hash", "zset"} {
		names := map[string][]string{}
		flush := func() error {
			for space := range names {
				if err := s.dumpKeys(ctx, kind, space, names[space], visit); err != nil {
					return err
				}
			}
			clear(names)
			return nil
		}
		err := s.scan(ctx, "*", kind, func(space, name, key string) error {
			if _, ok := wanted[space]; !ok || name == commitsKey || countersSeen[key] {
				return nil
			}
			if kind == "hash" {
				countersSeen[key] = true
			}
			if names[space] = append(names[space], name); len(names[space]) < 250 {
				return nil
			}
			return flush()
		})
		if err != nil {
			return err
		}
		if err := flush(); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) dumpKeys(ctx context.Context, kind, space string, names []string, visit func(store.Part) error) error {
	part := store.Part{Space: space, Change: store.NewChange()}
	switch kind {
	case "string":
		values, err := s.Records(ctx, space, names)
		if err != nil {
			return err
		}
		for i, value := range values {
			part.Change.Put[names[i]] = value
		}
	case "hash":
		sets, err := s.Counters(ctx, space, names)
		if err != nil {
			return err
		}
		for i, set := range sets {
			for field, n := range set {
				part.Change.Add[store.Counter{Key: names[i], Field: field}] = n
			}
		}
	default:
		return s.dumpIndexes(ctx, space, names, visit)
	}
	return visit(part)
}

func (s *Store) dumpIndexes(ctx context.Context, space string, indexes []string, visit func(store.Part) error) error {
	for _, index := range indexes {
		for members, err := range store.Pages(ctx, s, space, index, store.Range{Limit: 2000}) {
			if err != nil {
				return err
			}
			part := store.Part{Space: space, Change: store.NewChange()}
			for _, member := range members {
				part.Change.Index[store.Entry{Index: index, Member: member}] = true
			}
			if err := visit(part); err != nil {
				return err
			}
		}
	}
	return nil
}

var globSpecial = regexp.MustCompile(`[*?\[\]\\]`)

// scan visits, one at a time, the deployment's keys of one type whose names match a pattern.
func (s *Store) scan(ctx context.Context, pattern, kind string, visit func(space, name, key string) error) error {
	start := s.prefix + "handraise:{"
	var turn sync.Mutex
	return s.eachMaster(ctx, func(ctx context.Context, master *redis.Client) error {
		turn.Lock()
		defer turn.Unlock()
		keys := master.ScanType(ctx, 0, globSpecial.ReplaceAllString(start, `\$0`)+"*}:"+pattern, 2000, kind).Iterator()
		for key := range keys.Vals(ctx) {
			tag, name, _ := strings.Cut(strings.TrimPrefix(key, start), "}:")
			space, err := url.PathUnescape(tag)
			if tag == escape(store.Global) {
				space, err = store.Global, nil
			}
			if err == nil && (pattern == "*" || name == pattern) {
				err = visit(space, name, key)
			}
			if err != nil {
				return err
			}
		}
		return s.failure("listing keys", keys.Err())
	})
}
