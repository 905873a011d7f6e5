//go:build cluster

package redisstore

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
	"github.com/handraise/handraise/pkg/store"
)

func TestSentinel(t *testing.T) {
	t.Parallel()
	files := endpointtest.Certificates(t)
	master := startServer(t, serverOptions{password: password, tls: files})
	replica := startServer(t, serverOptions{password: password, tls: files, config: []string{"replicaof 127.0.0.1 " + master.port, "masterauth " + password}})
	await(t, func() bool { return strings.Contains(master.Info(t.Context()).Val(), "state=online") })
	watcher := startServer(t, serverOptions{sentinel: true, password: "watch-" + password, tls: files, config: []string{
		"sentinel monitor main 127.0.0.1 " + master.port + " 1", "sentinel auth-pass main " + password,
		"sentinel failover-timeout main 5000",
	}})
	c := Config{URL: "rediss+sentinel://" + watcher.address() + "?master_name=main", Password: password, SentinelPassword: "watch-" + password, TLS: files}

	t.Run("conforms", func(t *testing.T) { conform(t, c) })

	t.Run("mistakes are named", func(t *testing.T) {
		wrong := c
		wrong.SentinelPassword = password
		err := refusal(t, wrong)
		require.ErrorContains(t, err, "sentinel_password")
		require.False(t, endpointtest.Temporary(err))
		wrong = c
		wrong.URL += "-misspelt"
		require.ErrorContains(t, refusal(t, wrong), "master_name")
		require.ErrorContains(t, refusal(t, Config{URL: "redis://" + watcher.address(), Password: c.SentinelPassword, TLS: files}), "write redis+sentinel://")
		require.ErrorContains(t, refusal(t, Config{URL: "redis://" + replica.address(), Password: password, TLS: files}), "this is a replica")
	})

	t.Run("a commit that no replica has is not reported as durable", func(t *testing.T) {
		s := fresh(t, c)
		require.NoError(t, replica.process.Process.Signal(syscall.SIGSTOP))
		err := s.Commit(t.Context(), space, increment("1"))
		require.NoError(t, replica.process.Process.Signal(syscall.SIGCONT))
		require.ErrorIs(t, err, errUnreplicated)
		require.True(t, endpointtest.Temporary(err))
	})

	t.Run("a failover keeps every commit", func(t *testing.T) {
		s := fresh(t, c)
		for n := range 50 {
			require.NoError(t, s.Commit(t.Context(), space, increment(strconv.Itoa(n))))
		}
		master.kill()
		watcher.do("sentinel", "set", "main", "down-after-milliseconds", "1500")
		commitEventually(t, s)
		require.EqualValues(t, 51, count(t, s))
	})
}

// commitEventually retries as a role does: for as long as the error is temporary. A commit that a
// failover cuts off may have been applied, so it expects a record that it also writes.
func commitEventually(t *testing.T, s *Store) {
	t.Helper()
	change := increment("again")
	change.Expect, change.Put["again"] = map[string][]byte{"again": nil}, []byte("done")
	var (
		err      error
		attempts int
	)
	await(t, func() bool {
		attempts++
		err = s.Commit(t.Context(), space, change)
		return !endpointtest.Temporary(err)
	})
	if attempts == 1 || !errors.Is(err, store.ErrConflict) {
		require.NoError(t, err)
	}
}

func TestCluster(t *testing.T) {
	t.Parallel()
	ctx, files := t.Context(), endpointtest.Certificates(t)
	nodes := make([]*server, 4)
	for i := range nodes {
		nodes[i] = startServer(t, serverOptions{password: password, tls: files, config: []string{
			"cluster-enabled yes", "masterauth " + password, "cluster-allow-replica-migration no",
		}})
		nodes[i].addUser("cluster|shards cluster|slots command")
		nodes[i].do("cluster", "set-config-epoch", i+1)
		if i < 3 {
			nodes[i].do("cluster", "addslotsrange", i*16384/3, (i+1)*16384/3-1)
		}
		nodes[0].do("cluster", "meet", "127.0.0.1", nodes[i].port, nodes[i].ConfigGet(ctx, "cluster-port").Val()["cluster-port"])
	}
	masters, spare := nodes[:3], nodes[3]
	for _, node := range nodes {
		await(t, func() bool {
			info := node.ClusterInfo(ctx).Val()
			return strings.Contains(info, "cluster_state:ok") && strings.Contains(info, "cluster_known_nodes:4")
		})
	}
	slot := int(nodes[0].ClusterKeySlot(ctx, space).Val())
	owner := (slot*3 + 2) / 16384
	from, to, other := masters[owner], masters[(owner+1)%3], masters[(owner+2)%3]
	id := func(node *server) string { return node.ClusterMyID(ctx).Val() }
	await(t, func() bool { return spare.ClusterReplicate(ctx, id(to)).Err() == nil })
	c := Config{URL: "rediss+cluster://" + other.address(), Username: "handraise", Password: password, TLS: files}

	t.Run("conforms", func(t *testing.T) { conform(t, c) })

	t.Run("a plain URL finds the whole cluster, and every master is checked", func(t *testing.T) {
		plain := c
		plain.URL = "redis://" + other.address()
		require.NoError(t, fresh(t, plain).Commit(ctx, space, increment("1")))
		to.do("config", "set", "maxmemory-policy", "allkeys-random")
		defer to.do("config", "set", "maxmemory-policy", "noeviction")
		require.ErrorContains(t, refusal(t, plain), to.address()+" could lose data")
	})

	t.Run("a space follows its slot to another master, and then to that one's replica", func(t *testing.T) {
		from.do("flushall")
		s := fresh(t, c)
		require.Zero(t, count(t, s))
		to.do("cluster", "setslot", slot, "importing", id(from))
		for _, node := range []*server{to, from, other} {
			node.do("cluster", "setslot", slot, "node", id(to))
		}
		await(t, func() bool { return strings.Contains(to.Info(ctx).Val(), "state=online") })
		require.NoError(t, s.Commit(ctx, space, increment("1")))
		require.EqualValues(t, 4, to.ClusterCountKeysInSlot(ctx, slot).Val())

		await(t, func() bool { return slices.Contains(strings.Fields(spare.ClusterNodes(ctx).Val()), strconv.Itoa(slot)) })
		to.kill()
		for _, node := range []*server{from, other, spare} {
			node.do("config", "set", "cluster-node-timeout", "2000")
		}
		commitEventually(t, s)
		require.EqualValues(t, 2, count(t, s))
	})
}
