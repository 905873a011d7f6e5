//go:build cluster

package kafkabus

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

// patience bounds every wait, so that a broken bus fails instead of hanging.
const patience = time.Minute

// shared is the broker of scripts/services.sh.
func shared() string { return "127.0.0.1:" + cmp.Or(os.Getenv("KAFKA_PORT"), "9092") }

// fixture is one test's topics, and an independent client that plays administrator and outside producer.
type fixture struct {
	t       testing.TB
	ctx     context.Context
	address string
	prefix  string
	admin   *kadm.Client
	log     *zap.Logger
	logs    *observer.ObservedLogs
}

func newFixture(t testing.TB, address string) *fixture {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	t.Cleanup(cancel)
	core, logs := observer.New(zap.WarnLevel)
	f := &fixture{t: t, ctx: ctx, address: address, prefix: "test-" + strings.ToLower(rand.Text()[:8]) + ".", log: zap.New(core), logs: logs}
	f.admin = kadm.NewClient(f.outsider())
	if address == shared() {
		t.Cleanup(f.removeTopics)
	}
	return f
}

func (f *fixture) removeTopics() {
	b := &Bus{prefix: f.prefix}
	var groups []string
	for _, topic := range bus.Topics() {
		groups = append(groups, b.group(topic.Name))
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	// A new broker has no coordinator yet, and so no group to delete.
	_, _ = f.admin.DeleteGroups(ctx, groups...)
	_, err := f.admin.DeleteTopics(ctx, b.topicNames()...)
	require.NoError(f.t, err)
}

func (f *fixture) outsider(options ...kgo.Opt) *kgo.Client {
	client, err := kgo.NewClient(append(options, kgo.SeedBrokers(f.address), kgo.MetadataMinAge(50*time.Millisecond))...)
	require.NoError(f.t, err)
	f.t.Cleanup(client.Close)
	return client
}

func (f *fixture) tryOpen(c Config) (*Bus, error) {
	if c.Brokers == nil {
		c.Brokers = []string{f.address}
	}
	c.Partitions = cmp.Or(c.Partitions, 3)
	b, err := Open(f.ctx, c, f.prefix, f.log)
	if err == nil {
		f.t.Cleanup(func() { _ = b.Close() })
	}
	return b, err
}

func (f *fixture) open(c Config) *Bus {
	f.t.Helper()
	b, err := f.tryOpen(c)
	require.NoError(f.t, err)
	return b
}

func (f *fixture) join(b *Bus, topic string) *member {
	f.t.Helper()
	m, err := b.Join(f.ctx, topic)
	require.NoError(f.t, err)
	return m.(*member)
}

func (f *fixture) take(r bus.Reader, n int) (got []bus.Message) {
	f.t.Helper()
	for len(got) < n {
		batch, err := r.Fetch(f.ctx, n-len(got))
		require.NoError(f.t, err)
		got = append(got, batch...)
	}
	return got
}

func (f *fixture) history(b *Bus, topic string) (got []bus.Message) {
	f.t.Helper()
	require.NoError(f.t, bus.Each(f.ctx, b, topic, bus.Span{FromStart: true, Bounded: true}, func(batch []bus.Message) error {
		got = append(got, batch...)
		return nil
	}))
	return got
}

func (f *fixture) await(condition func() bool) {
	f.t.Helper()
	require.Eventually(f.t, condition, patience, 20*time.Millisecond)
}

func (f *fixture) awaitLag(b *Bus, topic string, want int64) {
	f.t.Helper()
	f.await(func() bool {
		lag, err := b.Lag(f.ctx, topic)
		return err == nil && lag == want
	})
}

// alter changes settings of a topic, and waits until the broker shows them.
func (f *fixture) alter(topic string, values map[string]string) {
	f.t.Helper()
	var changes []kadm.AlterConfig
	for name, value := range values {
		changes = append(changes, kadm.AlterConfig{Name: name, Value: &value})
	}
	responses, err := f.admin.AlterTopicConfigs(f.ctx, changes, f.prefix+topic)
	require.NoError(f.t, err)
	require.NoError(f.t, responses[0].Err)
	for name, value := range values {
		f.await(func() bool { return f.settings(topic)[name] == value })
	}
}

func (f *fixture) settings(topic string) map[string]string {
	described, err := f.admin.DescribeTopicConfigs(f.ctx, f.prefix+topic)
	require.NoError(f.t, err)
	values := map[string]string{}
	for _, c := range described[0].Configs {
		values[c.Key] = c.MaybeValue()
	}
	return values
}

// numbered makes the messages from..to-1, each with its own key.
func numbered(topic string, from, to int) (messages []bus.Message) {
	for i := from; i < to; i++ {
		messages = append(messages, bus.Message{Topic: topic, Key: fmt.Append(nil, "k", i), Value: fmt.Append(nil, i)})
	}
	return messages
}

func values(messages []bus.Message) (out []string) {
	for _, m := range messages {
		out = append(out, string(m.Value))
	}
	return out
}

// broker is a Kafka that a test has to itself.
type broker struct {
	t                       testing.TB
	port, controller, other string
	dir                     string
}

func newBroker(t testing.TB) *broker {
	ports := endpointtest.Ports(t, 3)
	k := &broker{t: t, port: ports[0], controller: ports[1], other: ports[2], dir: t.TempDir()}
	t.Cleanup(func() { k.run("down") })
	return k
}

func (k *broker) address() string { return "127.0.0.1:" + k.port }

func (k *broker) start(properties ...string) {
	require.NoError(k.t, os.WriteFile(filepath.Join(k.dir, "extra"), []byte(strings.Join(properties, "\n")), 0o600))
	k.run("up")
}

func (k *broker) run(action string) {
	k.t.Helper()
	command := exec.Command("../../../scripts/services.sh", action, "kafka")
	command.Env = append(os.Environ(), "SERVICES_DIR="+k.dir, "KAFKA_CONFIG="+filepath.Join(k.dir, "extra"),
		"KAFKA_PORT="+k.port, "KAFKA_CONTROLLER_PORT="+k.controller)
	output, err := command.CombinedOutput()
	require.NoError(k.t, err, "%s", output)
}
