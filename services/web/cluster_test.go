//go:build cluster

package web

import (
	"context"
	"crypto/rand"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/redisstore"
)

func otherStores() map[string]func(testing.TB) store.Store {
	return map[string]func(testing.TB) store.Store{"redis": onRedis}
}

// onRedis opens a store on the Redis of `make services-up`, and deletes its keys afterwards, since they are many.
func onRedis(t testing.TB) store.Store {
	const address = "127.0.0.1:6379"
	prefix := "test-" + rand.Text()[:8] + "."
	s, err := redisstore.Open(t.Context(), redisstore.Config{URL: "redis://" + address}, prefix, zap.NewNop())
	require.NoError(t, err)
	t.Cleanup(func() {
		defer s.Close()
		ctx, client := context.Background(), redis.NewClient(&redis.Options{Addr: address})
		defer client.Close()
		for cursor, more := uint64(0), true; more; more = cursor != 0 {
			var keys []string
			keys, cursor, err = client.Scan(ctx, cursor, prefix+"*", 5000).Result()
			if err == nil && len(keys) > 0 {
				err = client.Unlink(ctx, keys...).Err()
			}
			require.NoError(t, err)
		}
	})
	return s
}
