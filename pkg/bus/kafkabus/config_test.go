package kafkabus

import (
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

func TestBadSettingsAreNamedWithoutThePassword(t *testing.T) {
	brokers := []string{"127.0.0.1:" + endpointtest.Ports(t, 1)[0]}
	for want, c := range map[string]Config{
		"no broker":        {},
		"broker 2 is not":  {Brokers: []string{brokers[0], "127.0.0.1"}},
		"HOST:PORT":        {Brokers: []string{"kafka://me:sesame@" + brokers[0]}},
		"negative":         {Brokers: brokers, Partitions: -1},
		"use plain":        {Brokers: brokers, SASL: SASL{Username: "me", Password: "sesame"}},
		"needs a username": {Brokers: brokers, SASL: SASL{Mechanism: "plain"}},
		"SCRAM forbids":    {Brokers: brokers, SASL: SASL{"scram-sha-256", "me", "sesame\n"}},
		"tls.ca_file":      {Brokers: brokers, TLS: endpoint.TLS{CAFile: "missing.pem"}},
	} {
		_, err := Open(t.Context(), c, "", zap.NewNop())
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "sesame")
		require.False(t, endpointtest.Temporary(err), "%v", err)
	}
	_, err := Open(t.Context(), Config{Brokers: brokers}, "a:b", zap.NewNop())
	require.ErrorContains(t, err, "prefix")
}

func TestABrokerThatIsAwayIsWorthWaitingFor(t *testing.T) {
	address := "127.0.0.1:" + endpointtest.Ports(t, 1)[0]
	_, err := Open(t.Context(), Config{Brokers: []string{address}}, "", zap.NewNop())
	require.ErrorContains(t, err, "kafka at "+address)
	require.ErrorContains(t, err, "check that the broker is running")
	require.True(t, endpointtest.Temporary(err))
}
