package redisstore

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/handraise/handraise/pkg/store"
)

const (
	// replicaWait is how long a commit waits for a replica.
	replicaWait = 5 * time.Second
	// redirects and redirectPause give a Cluster's client about two seconds to learn that a slot has moved.
	redirects     = 20
	redirectPause = 100 * time.Millisecond
)

var errUnreplicated = errors.New("the master has the change, but no replica confirmed it")

// once is a command that go-redis may not send again when its answer is lost.
// A second run of the script would add to the counters twice.
type once struct{ *redis.Cmd }

func (once) NoRetry() bool { return true }

// Commit also waits for a replica, if the master has one online, so that a failover keeps
// the change. After an error other than store.ErrConflict it may have been applied, once.
func (s *Store) Commit(ctx context.Context, space string, change *store.Change) error {
	stem := s.stem(space)
	writes := change.Size() > 0
	if writes {
		change = counted(change)
	}
	args := evalArgs(stem, change)
	var err error
	if shards, ok := s.client.(*redis.ClusterClient); ok {
		err = s.commitOnShard(ctx, shards, stem, args, writes)
	} else {
		err = s.commitOn(ctx, s.client.(*redis.Client), args, writes)
	}
	if errors.Is(err, store.ErrConflict) {
		return err
	}
	return s.failure("committing a change", err)
}

// commitOnShard finds the master itself, because WAIT counts only on the connection that wrote.
func (s *Store) commitOnShard(ctx context.Context, shards *redis.ClusterClient, stem string, args []any, writes bool) error {
	for attempt := 0; ; attempt++ {
		master, err := shards.MasterForKey(ctx, stem)
		if err == nil {
			err = s.commitOn(ctx, master, args, writes)
		}
		if !redirected(err) || attempt == redirects {
			return err
		}
		shards.ReloadState(ctx)
		select {
		case <-time.After(redirectPause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (s *Store) commitOn(ctx context.Context, master *redis.Client, args []any, writes bool) error {
	conn := master.Conn()
	defer conn.Close()
	applied, replicated, err := eval(ctx, conn, "evalsha", s.digest, args)
	if redis.HasErrorPrefix(err, "NOSCRIPT") {
		applied, replicated, err = eval(ctx, conn, "eval", commitScript, args)
	}
	switch {
	case err != nil:
		return err
	case !applied:
		return store.ErrConflict
	case !writes || !replicated:
		return nil
	}
	confirmed, err := conn.Wait(ctx, 1, replicaWait).Result()
	if err == nil && confirmed == 0 {
		return errUnreplicated
	}
	return err
}

// eval runs the script, and learns in the same round trip whether the master has a replica online.
func eval(ctx context.Context, conn *redis.Conn, command, script string, args []any) (applied, replicated bool, err error) {
	args[0], args[1] = command, script
	pipeline, run := conn.Pipeline(), once{redis.NewCmd(ctx, args...)}
	_ = pipeline.Process(ctx, run)
	info := pipeline.Info(ctx, "replication")
	// A server may forbid INFO, and that alone is no failure.
	if _, err := pipeline.Exec(ctx); err != nil && run.Val() == nil {
		return false, false, err
	}
	applied, err = run.Bool()
	return applied, strings.Contains(info.Val(), "state=online"), err
}
