//go:build cluster

package redisstore

import (
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

func TestSettingsThatLoseStateAreRefusedEvenWithoutCONFIG(t *testing.T) {
	t.Parallel()
	for setting, fix := range map[string]string{
		"maxmemory-policy allkeys-lru": "maxmemory-policy noeviction",
		"appendonly no":                "appendonly yes",
		`rename-command INFO ""`:       "allow INFO",
	} {
		t.Run(setting, func(t *testing.T) {
			c := startServer(t, serverOptions{config: []string{setting, `rename-command CONFIG ""`}}).config()
			err := refusal(t, c)
			require.ErrorContains(t, err, fix)
			require.False(t, endpointtest.Temporary(err))

			core, logs := observer.New(zap.WarnLevel)
			c.AllowDataLoss = true
			s, err := Open(t.Context(), c, "", zap.New(core))
			require.NoError(t, err)
			defer s.Close()
			require.Contains(t, logs.All()[0].ContextMap()["detail"], fix)
			require.NoError(t, s.Commit(t.Context(), space, increment("1")))
		})
	}
}

func TestALazyLogIsAWarningAndAVolatilePolicyIsFine(t *testing.T) {
	t.Parallel()
	core, logs := observer.New(zap.WarnLevel)
	c := startServer(t, serverOptions{config: []string{"maxmemory-policy volatile-lru", "appendfsync everysec"}}).config()
	s, err := Open(t.Context(), c, "", zap.New(core))
	require.NoError(t, err)
	defer s.Close()
	require.Equal(t, 1, logs.Len())
	require.Contains(t, logs.All()[0].ContextMap()["detail"], "appendfsync always")
}

func TestPasswordAndTLS(t *testing.T) {
	t.Parallel()
	files := endpointtest.Certificates(t)
	server := startServer(t, serverOptions{password: password, tls: files})
	address := server.address()
	t.Run("conforms", func(t *testing.T) { conform(t, Config{URL: "rediss://:" + password + "@" + address, TLS: files}) })

	t.Run("conforms with the documented ACL", func(t *testing.T) {
		server.addUser("")
		conform(t, Config{URL: "redis://" + address + "/2", Username: "handraise", Password: password, TLS: files})
	})

	for advice, c := range map[string]Config{
		"NOAUTH":                          {URL: "rediss://" + address, TLS: files},
		"check the username and password": {URL: "rediss://:wrong-" + password + "@" + address, TLS: files},
		"set tls.ca_file":                 {URL: "rediss://" + address, Password: password},
	} {
		t.Run(advice, func(t *testing.T) {
			err := refusal(t, c)
			require.ErrorContains(t, err, advice)
			require.False(t, endpointtest.Temporary(err))
		})
	}
	require.ErrorContains(t, refusal(t, Config{URL: "redis://" + address, Password: password}), "TLS")
	require.ErrorContains(t, refusal(t, Config{URL: "rediss://" + address, Password: password, TLS: endpoint.TLS{CAFile: files.CAFile}}), "TLS")
}
