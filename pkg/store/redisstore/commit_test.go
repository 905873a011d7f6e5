//go:build cluster

package redisstore

import (
	"bytes"
	"io"
	"net"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
	"github.com/handraise/handraise/pkg/store"
)

func TestConformance(t *testing.T) {
	t.Parallel()
	conform(t, shared())
}

func TestALearnersVectorIsAPlainHash(t *testing.T) {
	t.Parallel()
	s := fresh(t, shared())
	require.NoError(t, s.Commit(t.Context(), space, &store.Change{Add: map[store.Counter]int64{{Key: "learner:k3J9x", Field: "confused"}: 2}}))
	require.Equal(t, map[string]string{"confused": "2"}, s.client.HGetAll(t.Context(), s.prefix+"handraise:{stats101}:learner:k3J9x").Val())
}

func TestARefusedCommitChangesNothing(t *testing.T) {
	t.Parallel()
	for _, cause := range []struct {
		words     string
		command   []any
		temporary bool
	}{
		{"raise maxmemory", []any{"config", "set", "maxmemory", "1"}, true},
		{"holds a string", []any{"set", "i", "text"}, false},
		{"may not run ZADD", []any{"acl", "setuser", "default", "-zadd"}, false},
		{"NOREPLICAS", []any{"config", "set", "min-replicas-to-write", "1"}, true},
	} {
		t.Run(cause.words, func(t *testing.T) {
			server := startServer(t, serverOptions{})
			s := fresh(t, server.config())
			require.NoError(t, s.Commit(t.Context(), space, &store.Change{Put: map[string][]byte{"old": []byte("kept")}}))
			if cause.command[0] == "set" {
				cause.command[1] = s.stem(space) + "i"
			}
			server.do(cause.command...)
			keys := server.Keys(t.Context(), "*").Val()

			change := increment("1")
			change.Put["old"] = nil
			err := s.Commit(t.Context(), space, change)
			require.ErrorContains(t, err, cause.words)
			require.Equal(t, cause.temporary, endpointtest.Temporary(err))
			require.ElementsMatch(t, keys, server.Keys(t.Context(), "*").Val())
		})
	}
}

func TestACommitThatCrossesTheMemoryLimitIsAppliedWhole(t *testing.T) {
	t.Parallel()
	server := startServer(t, serverOptions{config: []string{"maxmemory 8mb"}})
	s := fresh(t, server.config())
	var committed int64
	for n := byte(0); ; n++ {
		change := increment("1")
		change.Put[string(rune('A'+n))] = make([]byte, 300_000)
		if err := s.Commit(t.Context(), space, change); err != nil {
			require.ErrorContains(t, err, "OOM")
			break
		}
		committed++
	}
	require.Equal(t, committed, count(t, s))
	require.Equal(t, committed+4, server.DBSize(t.Context()).Val())
	require.NoError(t, s.Commit(t.Context(), space, &store.Change{Put: map[string][]byte{"A": nil}}), "deleting makes room")
}

// lossyWriter passes on what a server sends, but hangs up in place of one answer when told to.
type lossyWriter struct {
	io.Writer
	lose *atomic.Bool
}

func (w lossyWriter) Write(answer []byte) (int, error) {
	if bytes.HasPrefix(answer, []byte(":1\r\n")) && w.lose.Swap(false) {
		return 0, io.ErrClosedPipe
	}
	return w.Writer.Write(answer)
}

func TestACommitWhoseAnswerIsLostIsNotRepeated(t *testing.T) {
	t.Parallel()
	server := startServer(t, serverOptions{})
	proxy, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer proxy.Close()
	var lose atomic.Bool
	go func() {
		for client, err := proxy.Accept(); err == nil; client, err = proxy.Accept() {
			go func() {
				defer client.Close()
				if upstream, err := net.Dial("tcp", server.address()); err == nil {
					defer upstream.Close()
					go func() { _, _ = io.Copy(upstream, client) }()
					_, _ = io.Copy(lossyWriter{client, &lose}, upstream)
				}
			}()
		}
	}()
	s := fresh(t, Config{URL: "redis://" + proxy.Addr().String()})
	require.NoError(t, s.Commit(t.Context(), space, increment("1")))
	lose.Store(true)
	require.True(t, endpointtest.Temporary(s.Commit(t.Context(), space, increment("2"))))
	require.EqualValues(t, 2, count(t, s))
}

func TestCommitsSurviveAKillAndWorkAgainAfterIt(t *testing.T) {
	t.Parallel()
	server := startServer(t, serverOptions{config: []string{"appendfsync always"}})
	s := fresh(t, server.config())
	require.NoError(t, s.Commit(t.Context(), space, increment("1")))
	server.kill()
	require.True(t, endpointtest.Temporary(s.Commit(t.Context(), space, increment("lost"))))
	require.True(t, endpointtest.Temporary(s.Ping(t.Context())))
	server.start()
	await(t, func() bool { return s.Commit(t.Context(), space, increment("2")) == nil })
	require.EqualValues(t, 2, count(t, s))
}
