// Package redisstore is the store on Redis: alone, behind Sentinel or as a Cluster.
// Records are strings, counters are hashes, and indexes are sorted sets whose scores are all 0.
package redisstore

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/store"
)

// openTimeout bounds the first contact with a server that does not answer.
const openTimeout = 5 * time.Second

// Store implements store.Store.
type Store struct {
	client  redis.UniversalClient
	address string
	prefix  string
	log     *zap.Logger
	// digest names commitScript in the servers' caches.
	digest string
}

var _ store.Store = (*Store)(nil)

// Open connects, and checks that every master is set to keep what it is given. Its
// errors, and those of the Store, have a Temporary method that says whether to try again.
// go-redis has one logger for the whole process, which Open points at log.
func Open(ctx context.Context, c Config, prefix string, log *zap.Logger) (*Store, error) {
	t, err := c.target()
	if strings.ContainsAny(prefix, "{}") {
		err = fmt.Errorf("the prefix %q may not hold braces", prefix)
	}
	if err != nil {
		return nil, endpoint.Mark(fmt.Errorf("redis settings: %w", err), false)
	}
	redis.SetLogger(clientLog{log.Sugar()})
	ctx, cancel := context.WithTimeout(ctx, openTimeout)
	defer cancel()
	s, err := open(ctx, c, t, prefix, log)
	if errors.Is(err, errClusterNode) {
		return open(ctx, c, target{t.url, cluster}, prefix, log)
	}
	return s, err
}

func open(ctx context.Context, c Config, t target, prefix string, log *zap.Logger) (*Store, error) {
	client, address, err := c.connect(t)
	if err != nil {
		return nil, endpoint.Mark(fmt.Errorf("redis settings: %w", err), false)
	}
	s := &Store{client: client, address: address, prefix: prefix, log: log, digest: redis.NewScript(commitScript).Hash()}
	err = s.eachMaster(ctx, func(ctx context.Context, master *redis.Client) error {
		return s.audit(ctx, master, t.topology, c.AllowDataLoss)
	})
	if err != nil {
		_ = client.Close()
		return nil, s.failure("connecting", err)
	}
	return s, nil
}

func (s *Store) eachMaster(ctx context.Context, visit func(context.Context, *redis.Client) error) error {
	if shards, ok := s.client.(*redis.ClusterClient); ok {
		return shards.ForEachMaster(ctx, visit)
	}
	return visit(ctx, s.client.(*redis.Client))
}

// Ping asks every master for an answer.
func (s *Store) Ping(ctx context.Context) error {
	return s.failure("pinging", s.eachMaster(ctx, func(ctx context.Context, master *redis.Client) error {
		return master.Ping(ctx).Err()
	}))
}

// Close disconnects.
func (s *Store) Close() error { return s.failure("closing", s.client.Close()) }

// clientLog takes go-redis's chatter. Whatever matters in it also comes back as an error.
type clientLog struct{ log *zap.SugaredLogger }

func (l clientLog) Printf(_ context.Context, format string, args ...any) {
	l.log.Debugf(format, args...)
}
