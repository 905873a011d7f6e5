package harness

import (
	"crypto/rand"
	"slices"
	"strings"
	"testing"
)

// The addresses of `make services-up`.
const (
	Kafka = "127.0.0.1:9092"
	Redis = "127.0.0.1:6379"
)

// Deployment is a bus and a store of one test's own.
type Deployment struct {
	T testing.TB
	// Flags name the deployment; every command gets them.
	Flags []string
	// Data is the folder of an embedded deployment; Prefix, that of topics and keys on a cluster.
	Data, Prefix string

	kafka string
}

// Embedded makes a deployment in a new folder.
func Embedded(t testing.TB) *Deployment {
	data := t.TempDir()
	return &Deployment{T: t, Data: data, Flags: []string{"--data", data}}
}

// Cluster makes a deployment on the Kafka and Redis of `make services-up`.
func Cluster(t testing.TB) *Deployment { return ClusterAt(t, Kafka, Redis) }

// ClusterAt makes a deployment on a Kafka and a Redis, under a new prefix.
func ClusterAt(t testing.TB, kafka, redis string) *Deployment {
	prefix := "test-" + strings.ToLower(rand.Text()[:8]) + "."
	d := &Deployment{T: t, Prefix: prefix, kafka: kafka, Flags: []string{"--kafka", kafka, "--redis", "redis://" + redis, "--prefix", prefix}}
	t.Cleanup(d.dropTopics)
	return d
}

// Configured returns the same deployment with a config file.
func (d *Deployment) Configured(yaml string) *Deployment {
	configured := *d
	configured.Flags = append(slices.Clone(d.Flags), "--config", File(d.T, "handraise.yaml", yaml))
	return &configured
}

// Run runs a command on the deployment, which must succeed, and returns its standard output.
func (d *Deployment) Run(args ...string) string {
	d.T.Helper()
	return Run(d.T, slices.Concat(args, d.Flags)...)
}

// Try runs a command on the deployment, which may fail.
func (d *Deployment) Try(args ...string) Result {
	d.T.Helper()
	return Try(d.T, slices.Concat(args, d.Flags)...)
}

// Report returns the rows of a report.
func (d *Deployment) Report(args ...string) []Row {
	d.T.Helper()
	return Rows(d.T, d.Run(slices.Concat([]string{"report"}, args, []string{"--format", "jsonl"})...))
}

// Token makes a bearer token; flags are those of `token add`.
func (d *Deployment) Token(flags ...string) string {
	d.T.Helper()
	return strings.TrimSpace(d.Run(append([]string{"token", "add", "test"}, flags...)...))
}

// Labeled returns the last line of the labelled stream for each post, by id.
func (d *Deployment) Labeled() map[string]Row {
	d.T.Helper()
	posts := map[string]Row{}
	for _, row := range Rows(d.T, d.Run("tail", "--exit")) {
		posts[row["id"].(string)] = row
	}
	return posts
}
