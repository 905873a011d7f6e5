//go:build cluster

package redisstore

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/storetest"
)

const (
	space    = "stats101"
	password = "open-sesame"
)

// shared is the Redis of scripts/services.sh.
func shared() Config {
	return Config{URL: "redis://127.0.0.1:" + cmp.Or(os.Getenv("REDIS_PORT"), "6379")}
}

func await(t testing.TB, condition func() bool) {
	t.Helper()
	require.Eventually(t, condition, time.Minute, 20*time.Millisecond)
}

// fresh opens a store under a prefix of its own, and removes its keys from the shared server afterwards.
func fresh(t testing.TB, c Config) *Store {
	t.Helper()
	s, err := Open(t.Context(), c, "test-"+rand.Text()[:8]+":", zap.NewNop())
	require.NoError(t, err)
	t.Cleanup(func() {
		if ctx := context.Background(); c == shared() {
			if keys := s.client.Keys(ctx, s.prefix+"*").Val(); len(keys) > 0 {
				require.NoError(t, s.client.Unlink(ctx, keys...).Err())
			}
		}
		require.NoError(t, s.Close())
	})
	return s
}

func conform(t *testing.T, c Config) {
	storetest.Run(t, func(t *testing.T) store.Store { return fresh(t, c) })
}

func refusal(t *testing.T, c Config) error {
	t.Helper()
	_, err := Open(t.Context(), c, "", zap.NewNop())
	require.Error(t, err)
	require.NotContains(t, err.Error(), password)
	return err
}

// increment touches a record, a counter and an index.
func increment(n string) *store.Change {
	return &store.Change{
		Put:   map[string][]byte{"r": []byte(n)},
		Add:   map[store.Counter]int64{{Key: "c", Field: "n"}: 1},
		Index: map[store.Entry]bool{{Index: "i", Member: n}: true},
	}
}

func count(t *testing.T, s *Store) (n int64) {
	t.Helper()
	await(t, func() bool {
		counts, err := s.Counters(t.Context(), space, []string{"c"})
		if err == nil {
			n = counts[0]["n"]
		}
		return err == nil
	})
	return n
}

// server is a redis-server that a test has to itself, with a client for its administrator.
type server struct {
	*redis.Client
	t       *testing.T
	port    string
	args    []string
	process *exec.Cmd
}

type serverOptions struct {
	config   []string
	password string
	tls      endpoint.TLS
	sentinel bool
}

func startServer(t *testing.T, o serverOptions) *server {
	t.Helper()
	dir, ports := t.TempDir(), endpointtest.Ports(t, 2)
	s := &server{t: t, port: ports[0], args: []string{filepath.Join(dir, "redis.conf")}}
	client := &redis.Options{Addr: s.address(), Password: o.password}
	config := []string{"bind 127.0.0.1", "port " + s.port, "dir " + dir}
	if o.sentinel {
		s.args = append(s.args, "--sentinel")
	} else {
		config = append(config, "appendonly yes", `save ""`, "repl-diskless-sync-delay 0", "cluster-port "+ports[1])
	}
	if o.password != "" {
		config = append(config, "requirepass "+o.password)
	}
	if o.tls.On() {
		config = append(config, "port 0", "tls-port "+s.port, "tls-cluster yes", "tls-replication yes",
			"tls-cert-file "+o.tls.CertFile, "tls-key-file "+o.tls.KeyFile, "tls-ca-cert-file "+o.tls.CAFile)
		client.TLSConfig = &tls.Config{MinVersion: tls.VersionTLS12}
		require.NoError(t, o.tls.Apply(client.TLSConfig))
	}
	require.NoError(t, os.WriteFile(s.args[0], []byte(strings.Join(append(config, o.config...), "\n")+"\n"), 0o600))
	s.Client = redis.NewClient(client)
	t.Cleanup(func() {
		_ = s.Close()
		s.kill()
	})
	s.start()
	return s
}

func (s *server) address() string { return "127.0.0.1:" + s.port }
func (s *server) config() Config  { return Config{URL: "redis://" + s.address()} }

func (s *server) start() {
	s.process = exec.Command("redis-server", s.args...)
	require.NoError(s.t, s.process.Start())
	await(s.t, func() bool { return s.Ping(s.t.Context()).Err() == nil })
}

func (s *server) kill() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

func (s *server) do(args ...any) {
	s.t.Helper()
	require.NoError(s.t, s.Do(s.t.Context(), args...).Err())
}

// addUser creates the account that docs/kafka-redis.md describes.
func (s *server) addUser(moreCommands string) {
	rule := []any{"acl", "setuser", "handraise", "on", ">" + password, "~*handraise:*"}
	for command := range strings.FieldsSeq("ping info select eval evalsha wait type mget mset del hgetall hincrby hdel zadd zrem zrange hget scan " + moreCommands) {
		rule = append(rule, "+"+command)
	}
	s.do(rule...)
}
