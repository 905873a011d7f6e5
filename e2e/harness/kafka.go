package harness

import (
	"context"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/handraise/handraise/pkg/bus"
)

// Client connects to the deployment's Kafka as an outsider would, with another library than Handraise's.
func (d *Deployment) Client(options ...kgo.Opt) *kgo.Client {
	client, err := kgo.NewClient(append(options, kgo.SeedBrokers(d.kafka))...)
	require.NoError(d.T, err)
	d.T.Cleanup(client.Close)
	return client
}

// Records makes a message for one of the deployment's topics from each row.
func (d *Deployment) Records(topic string, rows ...Row) (records []*kgo.Record) {
	for _, row := range rows {
		records = append(records, &kgo.Record{Topic: d.Prefix + topic, Value: []byte(Lines(d.T, row))})
	}
	return records
}

// Read returns all that one of the deployment's topics now holds.
func (d *Deployment) Read(topic string) (records []*kgo.Record) {
	ctx, cancel := context.WithTimeout(d.T.Context(), Patience)
	defer cancel()
	client := d.Client(kgo.ConsumeTopics(d.Prefix + topic))
	defer client.Close()
	ends, err := kadm.NewClient(client).ListEndOffsets(ctx, d.Prefix+topic)
	require.NoError(d.T, err)
	left := int64(0)
	ends.Each(func(end kadm.ListedOffset) { left += end.Offset })
	for int64(len(records)) < left {
		fetches := client.PollFetches(ctx)
		require.NoError(d.T, fetches.Err())
		records = append(records, fetches.Records()...)
	}
	return records
}

// dropTopics keeps a long-lived broker from filling up with those of past tests.
func (d *Deployment) dropTopics() {
	client, err := kadm.NewOptClient(kgo.SeedBrokers(d.kafka))
	require.NoError(d.T, err)
	defer client.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	var topics []string
	for _, topic := range bus.Topics() {
		topics = append(topics, d.Prefix+topic.Name)
	}
	if _, err := client.DeleteTopics(ctx, topics...); err != nil {
		d.T.Logf("the topics %s* were left behind: %v", d.Prefix, err)
	}
}
