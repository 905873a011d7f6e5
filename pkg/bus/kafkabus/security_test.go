//go:build cluster

package kafkabus

import (
	"fmt"
	"strings"
	"testing"

	"github.com/segmentio/kafka-go"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/bus/bustest"
	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

const password = "open-sesame"

// startSecured adds a port that wants a client certificate and SASL. The plain port is the administrator's.
func startSecured(t *testing.T) (*broker, endpoint.TLS) {
	k, files := newBroker(t), endpointtest.Certificates(t)
	const jaas = "listener.name.secure.%s.sasl.jaas.config=org.apache.kafka.common.security.%s required %s;"
	k.start(
		fmt.Sprintf("listeners=CLIENT://127.0.0.1:%s,CONTROLLER://127.0.0.1:%s,SECURE://127.0.0.1:%s", k.port, k.controller, k.other),
		"listener.security.protocol.map=CLIENT:PLAINTEXT,CONTROLLER:PLAINTEXT,SECURE:SASL_SSL",
		"ssl.keystore.type=PEM", "ssl.keystore.location="+files.KeyFile, "ssl.truststore.type=PEM", "ssl.truststore.location="+files.CAFile,
		"listener.name.secure.ssl.client.auth=required", "sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
		fmt.Sprintf(jaas, "plain", "plain.PlainLoginModule", fmt.Sprintf("user_owner=%q user_worker=%[1]q", password)),
		fmt.Sprintf(jaas, "scram-sha-256", "scram.ScramLoginModule", ""), fmt.Sprintf(jaas, "scram-sha-512", "scram.ScramLoginModule", ""),
		"authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer", "super.users=User:ANONYMOUS;User:owner",
	)
	f := newFixture(t, k.address())
	for _, mechanism := range []kadm.ScramMechanism{kadm.ScramSha256, kadm.ScramSha512} {
		altered, err := f.admin.AlterUserSCRAMs(f.ctx, nil, []kadm.UpsertSCRAM{{User: "owner", Mechanism: mechanism, Iterations: 4096, Password: password}})
		require.NoError(t, err)
		require.NoError(t, altered.Error())
	}
	return k, files
}

func TestSecuredBroker(t *testing.T) {
	t.Parallel()
	k, files := startSecured(t)
	secure := []string{"127.0.0.1:" + k.other}

	for _, mechanism := range []string{"plain", "scram-sha-256", "SCRAM-SHA-512"} {
		t.Run("conforms with "+mechanism, func(t *testing.T) {
			t.Parallel()
			bustest.Run(t, func(t *testing.T) bus.Bus {
				return newFixture(t, k.address()).open(Config{Brokers: secure, Partitions: 2, TLS: files, SASL: SASL{mechanism, "owner", password}})
			})
		})
	}

	owner := SASL{"plain", "owner", password}
	for advice, c := range map[string]Config{
		"check sasl.username, sasl.password": {Brokers: secure, TLS: files, SASL: SASL{"plain", "owner", "wrong-" + password}},
		"check sasl.username":                {Brokers: secure, TLS: files, SASL: SASL{"scram-sha-512", "owner", "wrong-" + password}},
		"set tls.enabled":                    {Brokers: secure, SASL: owner},
		"set tls.ca_file":                    {Brokers: secure, TLS: endpoint.TLS{Enabled: true}, SASL: owner},
		"check tls.cert_file":                {Brokers: secure, TLS: endpoint.TLS{CAFile: files.CAFile}, SASL: owner},
		"does not offer that sasl.mechanism": {SASL: owner},
	} {
		t.Run("refusal says to "+advice, func(t *testing.T) {
			_, err := newFixture(t, k.address()).tryOpen(c)
			require.ErrorContains(t, err, advice)
			require.NotContains(t, err.Error(), password)
			require.False(t, endpointtest.Temporary(err))
		})
	}

	t.Run("a port that hangs up is blamed on tls or sasl", func(t *testing.T) {
		for _, c := range []Config{{Brokers: secure, TLS: files}, {TLS: files}} {
			_, err := newFixture(t, k.address()).tryOpen(c)
			require.ErrorContains(t, err, "this port needs other tls or sasl settings")
		}
	})

	t.Run("an account that may not create topics is told what to create", func(t *testing.T) {
		limitedAccount(t, newFixture(t, k.address()), Config{Brokers: secure, TLS: files, SASL: SASL{"plain", "worker", password}})
	})
}

func limitedAccount(t *testing.T, f *fixture, worker Config) {
	_, err := f.tryOpen(worker)
	require.False(t, endpointtest.Temporary(err))
	require.Equal(t, len(bus.Topics()), strings.Count(err.Error(), "kafka-topics.sh"))

	// Do just as the error says.
	for line := range strings.Lines(err.Error()) {
		if words := strings.Fields(line); words[0] == "kafka-topics.sh" {
			flags, configs := map[string]string{}, map[string]*string{}
			for i, word := range words[1:] {
				if name, value, ok := strings.Cut(word, "="); ok {
					configs[name] = &value
				}
				flags[words[i]] = word
			}
			require.Subset(t, flags, map[string]string{"--replication-factor": "1"})
			_, err := f.admin.CreateTopic(f.ctx, 1, 1, configs, flags["--topic"])
			require.NoError(t, err)
		}
	}
	allow := func(acls *kadm.ACLBuilder) {
		created, err := f.admin.CreateACLs(f.ctx, acls.ResourcePatternType(kadm.ACLPatternPrefixed).Allow("User:worker"))
		require.NoError(t, err)
		require.NoError(t, created[0].Err)
	}
	allow(kadm.NewACLs().Topics(f.prefix).Operations(kadm.OpRead, kadm.OpWrite, kadm.OpDescribeConfigs))
	var b *Bus
	f.await(func() bool {
		b, err = f.tryOpen(worker)
		return err == nil
	})
	require.Zero(t, f.logs.FilterMessageSnippet("risky").Len())
	require.NoError(t, b.Publish(f.ctx, numbered(bus.Raw, 0, 1)))

	m := f.join(b, bus.Raw)
	_, err = m.Fetch(f.ctx, 1)
	require.ErrorIs(t, err, kafka.GroupAuthorizationFailed)
	require.ErrorContains(t, err, f.prefix+"handraise.posts.raw")

	allow(kadm.NewACLs().Groups(f.prefix + "handraise.").Operations(kadm.OpRead))
	f.await(func() bool {
		batch, err := m.Fetch(f.ctx, 1)
		return err == nil && m.Ack(f.ctx, batch) == nil
	})
	f.awaitLag(b, bus.Raw, 0)
}
