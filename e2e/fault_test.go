//go:build cluster

package e2e_test

import (
	"encoding/base64"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

var (
	faultSeed  = flag.Uint64("fault.seed", 1, "the seed of the fault test")
	faultPosts = flag.Int("fault.posts", 3000, "how many messages the fault test sends; `make test-faults` sends 20,000")
)

// services is a Kafka and a Redis of the test's own, which it may kill.
type services struct {
	t            *testing.T
	kafka, redis string
	env          []string
}

func startServices(t *testing.T) services {
	ports := endpointtest.Ports(t, 3)
	s := services{t, "127.0.0.1:" + ports[0], "127.0.0.1:" + ports[2], append(os.Environ(),
		"KAFKA_PORT="+ports[0], "KAFKA_CONTROLLER_PORT="+ports[1], "REDIS_PORT="+ports[2], "SERVICES_DIR="+t.TempDir())}
	t.Cleanup(func() { s.do("down") })
	return s
}

func (s services) do(args ...string) {
	cmd := exec.Command(h.Root("scripts", "services.sh"), args...)
	cmd.Env = s.env
	result := h.Finish(s.t, cmd)
	require.Zero(s.t, result.Status, result.Stderr)
}

func TestClusterLosesNothingWhileWorkersAndServersDie(t *testing.T) {
	servers := startServices(t)
	servers.do("up")
	const config = `{kafka: {partitions: 4}, courses: {stats101: {ontology: statistics, staff: [u1]}}}`
	d := h.ClusterAt(t, servers.kafka, servers.redis).Configured(config)
	watcher := d.Serve("--roles", "web")
	roles := []string{"preprocess", "classify", "track"}
	workers := map[string][]*h.Server{}
	join := func(role string) { workers[role] = append(workers[role], d.Start("--roles", role)) }
	for _, role := range slices.Concat(roles, roles) {
		join(role)
	}
	worked := func(role string) bool {
		return slices.ContainsFunc(workers[role], func(s *h.Server) bool { return len(s.Ready().Metric("handraise_messages_total")) > 0 })
	}

	random, producer := rand.New(rand.NewPCG(*faultSeed, 0)), d.Client(kgo.RecordPartitioner(kgo.RoundRobinPartitioner()))
	traffic := forum.Traffic(t, *faultSeed, *faultPosts)
	rounds := max(*faultPosts/1000, 6)
	var malformed []any
	for round := range rounds {
		records := d.Records("posts.raw", traffic[round*len(traffic)/rounds:(round+1)*len(traffic)/rounds]...)
		for _, bad := range []string{`{"course":"stats101","id":"%d"`, `{"id":"%d","body":"no course"}`, "\xff\x00%d"} {
			value := fmt.Appendf(nil, bad, round)
			records, malformed = append(records, &kgo.Record{Topic: d.Prefix + "posts.raw", Value: value}), append(malformed, base64.StdEncoding.EncodeToString(value))
		}
		require.NoError(t, producer.ProduceSync(t.Context(), records...).FirstErr())

		// Each fault falls while the round's posts are in flight, on a role that is known to be at work.
		role := roles[round%len(roles)]
		if round < len(roles) || random.IntN(2) == 0 {
			h.Await(t, role+" is at work", func() bool { return worked(role) })
		}
		victim := random.IntN(len(workers[role]))
		if leaving := workers[role][victim]; round >= len(roles) && random.IntN(3) == 0 {
			require.Zero(t, leaving.Ready().Stop())
		} else {
			leaving.Kill()
		}
		workers[role] = slices.Delete(workers[role], victim, victim+1)
		join(role)
		if service := map[int]string{rounds / 3: "redis", 2 * rounds / 3: "kafka"}[round]; service != "" {
			servers.do("kill", service)
			status, _ := watcher.Do(http.MethodGet, "/readyz", "", "")
			require.Equal(t, http.StatusServiceUnavailable, status, "with %s down", service)
			servers.do("up", service)
		}
	}
	watcher.Drain()
	for _, role := range roles {
		require.False(t, slices.ContainsFunc(workers[role], (*h.Server).Exited), "a %s worker gave up", role)
	}
	h.Await(t, "the watcher is ready again", func() bool {
		status, _ := watcher.Do(http.MethodGet, "/readyz", "", "")
		return status == http.StatusOK
	})
	require.ElementsMatch(t, malformed, h.Column(h.Rows(t, d.Run("dead-letters", "list", "--format", "jsonl")), "value"))

	clean := h.Embedded(t).Configured(config)
	want := h.Rows(t, clean.Run("scan", h.File(t, "traffic.jsonl", h.Lines(t, traffic...)), "--format", "jsonl"))
	var streamed, stored []h.Row
	for _, post := range d.Labeled() {
		if post["deleted"] == false {
			streamed = append(streamed, post)
		}
	}
	for _, course := range forum.Courses() {
		stored = append(stored, h.Rows(t, d.Run("export", "--course", course, "--format", "jsonl"))...)
	}
	requireSame(t, sorted(essentials(t, want)), sorted(essentials(t, streamed)), "the stream")
	requireSame(t, sorted(essentials(t, want)), sorted(essentials(t, stored)), "the store")
	for _, report := range []string{"queue", "concepts", "learners"} {
		requireSame(t, essentials(t, clean.Report(report)), essentials(t, d.Report(report)), report)
	}
}

// essentials drops what rightly differs between two deployments: what their secrets give, and how a post travelled.
func essentials(t *testing.T, rows []h.Row) []string {
	for _, row := range rows {
		for _, name := range []string{"learner", "version", "labeled_at", "embedding", "backfill", "received_at"} {
			delete(row, name)
		}
	}
	return slices.Collect(strings.Lines(h.Lines(t, rows...)))
}

func sorted(lines []string) []string { return slices.Sorted(slices.Values(lines)) }

// requireSame shows the first difference, since all of them would be thousands of lines.
func requireSame(t *testing.T, want, got []string, what string) {
	require.NotEmpty(t, want, what)
	for i := range min(len(want), len(got)) {
		require.Equal(t, want[i], got[i], "row %d of %s", i, what)
	}
	require.Equal(t, len(want), len(got), what)
}
