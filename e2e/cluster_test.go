//go:build cluster

package e2e_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func redisAt(t *testing.T, address string) *redis.Client {
	client := redis.NewClient(&redis.Options{Addr: address})
	t.Cleanup(func() { client.Close() })
	return client
}

func TestClusterAPostReachesTheStreamAndTheReports(t *testing.T) {
	aPostReachesTheStreamAndTheReports(t, h.Cluster(t))
}

func TestClusterTakesWhatOutsideProducersWrite(t *testing.T) {
	d := h.Cluster(t)
	server := d.Serve()
	binary, err := proto.Marshal(&v1.Post{Course: "c", Id: "protobuf", Body: forum.Plea, Author: &v1.Author{Id: "sam"}})
	require.NoError(t, err)
	require.NoError(t, d.Client(kgo.ProducerBatchCompression(kgo.Lz4Compression())).ProduceSync(t.Context(),
		&kgo.Record{Topic: d.Prefix + "posts.raw", Key: []byte{0xff}, Value: binary, Headers: []kgo.RecordHeader{{Key: "Content-Type", Value: []byte("application/protobuf")}}},
		&kgo.Record{Topic: d.Prefix + "posts.raw", Value: []byte("not JSON \xff")},
	).FirstErr())
	transactional := d.Client(kgo.TransactionalID(d.Prefix))
	for id, end := range map[string]kgo.TransactionEndTry{"aborted": kgo.TryAbort, "committed": kgo.TryCommit} {
		require.NoError(t, transactional.BeginTransaction())
		require.NoError(t, transactional.ProduceSync(t.Context(), d.Records("posts.raw", h.Row{"course": "c", "id": id, "body": forum.Thanks})...).FirstErr())
		require.NoError(t, transactional.EndTransaction(t.Context(), end))
	}
	server.Drain()

	headers := map[any]string{}
	for _, record := range d.Read("posts.labeled") {
		for _, header := range record.Headers {
			headers[fmt.Sprint(h.Rows(t, string(record.Value))[0]["id"], " ", header.Key)] = string(header.Value)
		}
	}
	require.Subset(t, headers, map[any]string{"protobuf course": "c", "protobuf urgent": "true", "protobuf topic": "technical", "committed urgent": "false"})
	require.NotContains(t, headers, "aborted course")

	letters := h.Rows(t, d.Run("dead-letters", "list", "--format", "jsonl"))
	require.Equal(t, []any{base64.StdEncoding.EncodeToString([]byte("not JSON \xff"))}, h.Column(letters, "value"))
	require.Contains(t, d.Run("dead-letters", "list"), letters[0]["origin"])
	require.Equal(t, "Replayed 1 dead letter.\n", d.Run("dead-letters", "replay"))
	server.Drain()
	again := h.Rows(t, d.Run("dead-letters", "list", "--format", "jsonl"))
	require.Equal(t, h.Column(letters, "value"), h.Column(again, "value"))
	require.NotEqual(t, letters[0]["origin"], again[0]["origin"])
	require.Equal(t, []float64{2}, server.Metric(`handraise_dead_letters_total{role="preprocess"}`))
}

func TestClusterRunsTheExampleCrawlerAndConsumer(t *testing.T) {
	python := os.Getenv("EXAMPLES_PYTHON")
	require.NotEmpty(t, python, "`make test-cluster` sets EXAMPLES_PYTHON")
	d := h.Cluster(t)
	server := d.Serve()
	run := func(script, topic string) string {
		result := h.Finish(t, exec.CommandContext(t.Context(), python, h.Root("examples", script), h.Kafka, d.Prefix+topic))
		require.Zero(t, result.Status, result.Stderr)
		return result.Stdout
	}
	run("crawler.py", "posts.raw")
	server.Drain()
	require.Equal(t, []h.Row{{"course": "stats101", "topic": "technical", "urgent": 1.0}}, h.Rows(t, run("consumer.py", "posts.labeled")))
}

func TestClusterForgetLeavesNoTraceInRedisOrTheCompactedStream(t *testing.T) {
	d := h.Cluster(t)
	pattern := forgetSam(t, d)
	client, ctx := redisAt(t, h.Redis), t.Context()
	var stored []string
	for _, key := range client.Keys(ctx, d.Prefix+"*").Val() {
		// Each key has one type, and the commands for the others return nothing.
		stored = append(stored, key, client.Get(ctx, key).Val(), fmt.Sprint(client.HGetAll(ctx, key).Val(), client.ZRange(ctx, key, 0, -1).Val()))
	}
	compacted := map[string]string{}
	for _, record := range d.Read("posts.labeled") {
		compacted[string(record.Key)] = string(record.Value)
	}
	for _, all := range []string{fmt.Sprint(stored), fmt.Sprint(compacted)} {
		require.Contains(t, all, forum.Thanks)
		require.NotRegexp(t, pattern, all)
	}
}

func TestClusterKeepsALearnersVectorInAPlainHash(t *testing.T) {
	d := h.Cluster(t)
	server := d.Serve()
	server.Post(d.Token(), h.Row{"course": "stats101", "id": "p", "author": "sam", "body": forum.Puzzle})
	server.Drain()
	key := fmt.Sprintf("%shandraise:{stats101}:learner:%s", d.Prefix, d.Labeled()["p"]["learner"])
	require.Equal(t, map[string]string{"confused": "1"}, redisAt(t, h.Redis).HGetAll(t.Context(), key).Val())

	require.Regexp(t, `(?s)ok +bus +Kafka.*ok +store +Redis; 1 course`, d.Run("check"))
	withoutKafka := h.Try(t, "import", forum.Example(), "--redis", "redis://"+h.Redis, "--prefix", d.Prefix)
	require.Contains(t, withoutKafka.Stderr, "belongs to a deployment on Kafka")
}

func TestClusterALivePostOvertakesABackfill(t *testing.T) {
	d := h.Cluster(t)
	ingest, token := d.Serve("--roles", "ingest,preprocess"), d.Token()
	d.Run("import", h.File(t, "history.jsonl", h.Lines(t, forum.Traffic(t, 1, 15_000)...)))
	labeller := d.Serve("--roles", "classify,track")
	handled := func(topic string) float64 {
		return append(labeller.Metric(fmt.Sprintf(`handraise_messages_total{role="classify",topic=%q}`, topic)), 0)[0]
	}
	h.Await(t, "the backfill is under way", func() bool { return handled("posts.clean.backfill") > 0 })
	ingest.Post(token, h.Row{"course": "live", "id": "plea", "body": forum.Plea})
	h.Await(t, "the live post is labelled", func() bool { return handled("posts.clean") > 0 })
	require.Less(t, handled("posts.clean.backfill"), 8000.0)
}

func TestClusterABackupMovesADeploymentToRedisAndBack(t *testing.T) {
	backUpAndRestore(t, h.Embedded(t), h.Cluster(t), h.Embedded(t))
}
