package redisstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"syscall"

	"github.com/redis/go-redis/v9"

	"github.com/handraise/handraise/pkg/endpoint"
)

// failure names the server and the action, adds advice, and marks whether to try again.
func (s *Store) failure(action string, err error) error {
	if err == nil {
		return nil
	}
	if shards, ok := s.client.(*redis.ClusterClient); ok && temporary(err) {
		// Left alone, the client could take a minute to notice a failover.
		shards.ReloadState(context.Background())
	}
	if text := advice(err); text != "" {
		err = fmt.Errorf("%w (%s)", err, text)
	}
	return endpoint.Mark(fmt.Errorf("redis at %s: %s: %w", s.address, action, err), temporary(err))
}

func answered(err error, codes ...string) bool {
	return slices.ContainsFunc(codes, func(code string) bool { return redis.HasErrorPrefix(err, code) })
}

// redirected reports whether a Cluster ran nothing because the keys are moving or have moved.
func redirected(err error) bool { return answered(err, "MOVED ", "ASK ", "TRYAGAIN ") }

func temporary(err error) bool {
	if err == nil || unauthenticated(err) || endpoint.TLSAdvice(err) != "" {
		return false
	}
	return endpoint.Unreachable(err) || redirected(err) ||
		errors.Is(err, redis.ErrPoolTimeout) || errors.Is(err, redis.ErrClusterTopologyUnhealthy) ||
		errors.Is(err, errUnreplicated) || errors.Is(err, errReplica) ||
		answered(err, "LOADING ", "BUSY ", "MASTERDOWN ", "CLUSTERDOWN ", "UNBLOCKED ", "max number of clients") ||
		// A script's error may wrap these, and go-redis gives the last two no type.
		mentions(err, "OOM ", "READONLY ", "NOREPLICAS ", "MISCONF ", "all sentinels", "cluster has no nodes")
}

func mentions(err error, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(err.Error(), phrase) })
}

func unauthenticated(err error) bool { return mentions(err, "NOAUTH ", "WRONGPASS ", "ERR AUTH ") }

func advice(err error) string {
	switch {
	case unauthenticated(err):
		return "check the username and password; sentinels take sentinel_password"
	case mentions(err, "NOPERM "):
		return "docs/kafka-redis.md lists the commands that the user needs"
	case mentions(err, "OOM "):
		return "nothing was changed; raise maxmemory"
	case endpoint.TLSAdvice(err) != "":
		return endpoint.TLSAdvice(err)
	case errors.Is(err, io.EOF), errors.Is(err, syscall.ECONNRESET):
		return "the server hung up: it is stopping, or this port needs TLS, with rediss://"
	case mentions(err, "all sentinels"):
		return "check that the sentinels are running and know this master_name"
	case endpoint.Unreachable(err):
		return "check that Redis is running at that address, and whether it uses TLS"
	}
	return ""
}
