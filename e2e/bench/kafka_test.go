//go:build bench

package bench

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	h "github.com/handraise/handraise/e2e/harness"
)

// live makes n new posts with real text, in threads of four, by one learner for every ten posts.
func live(texts []string, from, n int) (posts []h.Row) {
	now := time.Now().UTC().Format(time.RFC3339)
	for i := from; i < from+n; i++ {
		post := h.Row{
			"course": fmt.Sprint("course", i/4%3), "id": fmt.Sprint("p", i), "thread": fmt.Sprint("t", i/4), "created_at": now,
			"author": h.Row{"id": fmt.Sprint("u", i*7919%(n/30+1)), "name": "A Learner"}, "body": texts[i%len(texts)],
			"url": fmt.Sprintf("https://forum.example.edu/t/%d/%d", i/4, i),
		}
		if i%4 > 0 {
			post["parent"] = fmt.Sprint("p", i-i%4)
		}
		posts = append(posts, post)
	}
	return posts
}

// BenchmarkKafkaPipeline runs one process for each role, beside the broker and Redis, on the cores that scan has to itself.
func BenchmarkKafkaPipeline(b *testing.B) {
	path, texts := corpus(b)
	d := h.Cluster(b)
	var last *h.Server
	for _, role := range []string{"preprocess", "classify", "track", "alert"} {
		last = d.Serve("--roles", role)
	}
	producer, sent := d.Client(kgo.ProducerLinger(0)), 0
	burst := func(n int) float64 {
		records := d.Records("posts.raw", live(texts, sent, n)...)
		sent += n
		start := time.Now()
		require.NoError(b, producer.ProduceSync(b.Context(), records...).FirstErr())
		last.Drain()
		return float64(n) / time.Since(start).Seconds()
	}
	burst(5000) // The groups form and the broker warms up.
	var kafka, scan []float64
	for range *rounds {
		seconds, _ := run(b, "scan", path)
		kafka, scan = append(kafka, burst(len(texts))), append(scan, float64(len(texts))/seconds)
	}
	show("on Kafka and Redis: %.0f posts/s, %.2f times scan's %.0f", median(kafka), median(kafka)/median(scan), median(scan))

	rate := median(kafka) / 2
	delays := paced(b, d, producer, d.Records("posts.raw", live(texts, sent, int(15*rate))...), sent, rate)
	show("publish to labelled at %.0f posts/s: median %v, 99th percentile %v", rate, median(delays).Round(time.Millisecond), quantile(delays, 0.99).Round(time.Millisecond))
}

// paced publishes posts numbered from first at a steady rate, and times each from when it was due until an analyst has read its labels.
func paced(b *testing.B, d *h.Deployment, producer *kgo.Client, records []*kgo.Record, first int, rate float64) (delays []time.Duration) {
	consumer := d.Client(kgo.ConsumeTopics(d.Prefix+"posts.labeled"), kgo.ConsumeStartOffset(kgo.NewOffset().AfterMilli(time.Now().UnixMilli())))
	start := time.Now().Add(time.Second)
	due := func(i int) time.Time { return start.Add(time.Duration(float64(i) / rate * float64(time.Second))) }
	var sending sync.WaitGroup
	defer sending.Wait()
	sending.Go(func() {
		for i, record := range records {
			// A crawler sends what it has a hundred times a second.
			if wait := time.Until(due(i)); wait > 0 {
				time.Sleep(max(wait, 10*time.Millisecond))
			}
			producer.Produce(b.Context(), record, nil)
		}
	})
	ctx, cancel := context.WithTimeout(b.Context(), h.Patience)
	defer cancel()
	for len(delays) < len(records) {
		fetches := consumer.PollFetches(ctx)
		require.NoError(b, fetches.Err())
		for _, record := range fetches.Records() {
			key := string(record.Key)
			if i, err := strconv.Atoi(key[strings.LastIndex(key, "/p")+2:]); err == nil && i >= first {
				delays = append(delays, time.Since(due(i-first)))
			}
		}
	}
	return delays
}

// BenchmarkRoles runs each role alone, on one core, over the backlog that the one before it left.
func BenchmarkRoles(b *testing.B) {
	const n = 20_000
	_, texts := corpus(b)
	d := h.Cluster(b).Configured("courses: {course0: {ontology: statistics}}")
	client := redis.NewClient(&redis.Options{Addr: h.Redis})
	defer client.Close()
	memory := func() float64 {
		used, err := strconv.ParseFloat(regexp.MustCompile(`used_memory:(\d+)`).FindStringSubmatch(client.Info(b.Context(), "memory").Val())[1], 64)
		require.NoError(b, err)
		return used
	}
	before := memory()
	b.Setenv("GOMAXPROCS", "1")
	b.Setenv("HANDRAISE_WORKERS", "1")

	ingest, token := d.Serve("--roles", "ingest"), d.Token()
	var bodies []string
	for posts := range slices.Chunk(live(texts, 0, n), 500) {
		bodies = append(bodies, h.Lines(b, posts...))
	}
	start := time.Now()
	for _, body := range bodies {
		status, answer := ingest.Do(http.MethodPost, "/v1/posts", token, body)
		require.Equal(b, http.StatusAccepted, status, answer)
	}
	showRole(ingest, "ingest", n, time.Since(start))

	for _, role := range []string{"preprocess", "classify", "track", "alert"} {
		start, server := time.Now(), d.Serve("--roles", role)
		for !finished(b, server, client, d.Prefix, role, n) {
			time.Sleep(100 * time.Millisecond)
		}
		showRole(server, role, n, time.Since(start))
	}
	show("Redis holds %.0f bytes a post", (memory()-before)/n)
	for _, topic := range []string{"posts.raw", "posts.clean", "posts.labeled"} {
		size := 0
		for _, record := range d.Read(topic) {
			size += len(record.Key) + len(record.Value)
		}
		show("%s carries %d bytes a post, before compression", topic, size/n)
	}
}

func finished(b *testing.B, server *h.Server, client *redis.Client, prefix, role string, n int) bool {
	if role == "alert" {
		return client.Exists(b.Context(), prefix+"handraise:{course0}:candidates", prefix+"handraise:{course1}:candidates", prefix+"handraise:{course2}:candidates").Val() == 0
	}
	return slices.Max(append(server.Metric("handraise_messages_total"), 0)) >= float64(n)
}

// showRole gives the rate by the clock, start-up included, and by the processor time that the role itself used.
func showRole(server *h.Server, role string, n int, took time.Duration) {
	server.Stop()
	used := server.Cmd.ProcessState.UserTime() + server.Cmd.ProcessState.SystemTime()
	show("%s: %.0f posts/s; %.0f for each second of processor time", role, float64(n)/took.Seconds(), float64(n)/used.Seconds())
}
