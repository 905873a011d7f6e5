package kafkabus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/segmentio/kafka-go"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/bus"
)

const (
	defaultPartitions = 12
	defaultReplicas   = 3
	// settleTime is how long a cluster may take to serve a topic that it has just created.
	settleTime = 8 * time.Second
)

func (b *Bus) prepareTopics(ctx context.Context, c Config) error {
	describe := &kafka.MetadataRequest{Topics: b.topicNames()}
	cluster, err := b.client.Metadata(ctx, describe)
	if err != nil {
		return err
	}
	if len(cluster.Brokers) == 0 {
		return kafka.BrokerNotAvailable
	}
	if err := b.createMissing(ctx, c, cluster); err != nil {
		return err
	}
	return retry(ctx, settleTime, func() error {
		cluster, err := b.client.Metadata(ctx, describe)
		if err == nil {
			err = b.audit(ctx, c, cluster)
		}
		if err != nil {
			// This is the one way to make the transport forget its cached metadata.
			b.transport.CloseIdleConnections()
		}
		return err
	})
}

// createMissing is safe to race: a topic that another process has just created counts as done.
func (b *Bus) createMissing(ctx context.Context, c Config, cluster *kafka.MetadataResponse) error {
	replicas := cmp.Or(c.ReplicationFactor, min(defaultReplicas, len(cluster.Brokers)))
	var (
		request  kafka.CreateTopicsRequest
		commands []string
	)
	for i, topic := range bus.Topics() {
		found := cluster.Topics[i].Error
		if !errors.Is(found, kafka.UnknownTopicOrPartition) && !errors.Is(found, kafka.TopicAuthorizationFailed) {
			continue
		}
		wanted := kafka.TopicConfig{Topic: b.prefix + topic.Name, NumPartitions: 1, ReplicationFactor: replicas}
		if topic.Worked {
			wanted.NumPartitions = cmp.Or(c.Partitions, defaultPartitions)
		}
		all := settings(topic, replicas, maxMessageBytes)
		for _, s := range all {
			wanted.ConfigEntries = append(wanted.ConfigEntries, kafka.ConfigEntry{ConfigName: s.name, ConfigValue: s.value})
		}
		request.Topics = append(request.Topics, wanted)
		commands = append(commands, fmt.Sprintf(
			"  kafka-topics.sh --bootstrap-server %s --create --if-not-exists --topic %s --partitions %d --replication-factor %d --config %s",
			b.client.Addr, wanted.Topic, wanted.NumPartitions, replicas, assignments(all, " --config ")))
	}
	if len(request.Topics) == 0 {
		return nil
	}
	response, err := b.client.CreateTopics(ctx, &request)
	if err != nil {
		return err
	}
	var (
		refusal error
		todo    []string
	)
	for i, topic := range request.Topics {
		switch err := response.Errors[topic.Topic]; {
		case err == nil:
			b.log.Debug("created a Kafka topic", zap.String("topic", topic.Topic), zap.Int("partitions", topic.NumPartitions), zap.Int("replicas", replicas))
		case temporary(err):
			return err
		case !errors.Is(err, kafka.TopicAlreadyExists):
			refusal, todo = err, append(todo, commands[i])
		}
	}
	if refusal == nil {
		return nil
	}
	//nolint:errorlint // the commands are the advice, and must end the message
	return fmt.Errorf("topics are missing or hidden from this account, and it could not create them: %v\n"+
		"Have an administrator grant the ACLs in docs/kafka-redis.md and run:\n%s", refusal, strings.Join(todo, "\n"))
}

// audit checks that every topic is served, and has settings that keep and erase what they should.
func (b *Bus) audit(ctx context.Context, c Config, cluster *kafka.MetadataResponse) error {
	for _, topic := range bus.Topics() {
		if _, err := b.leaders(ctx, topic.Name); err != nil {
			return err
		}
	}
	actual, err := b.describe(ctx)
	if err != nil {
		return err
	}
	var largest int64
	for _, topic := range bus.Topics() {
		if n, err := strconv.ParseInt(actual[b.prefix+topic.Name]["max.message.bytes"], 10, 64); err == nil && topic.Worked {
			largest = max(largest, n)
		}
	}
	var faults []string
	for i, topic := range bus.Topics() {
		name, replicas := b.prefix+topic.Name, len(cluster.Topics[i].Partitions[0].Replicas)
		if replicas == 1 && len(cluster.Brokers) > 1 && c.ReplicationFactor != 1 {
			b.log.Warn("a Kafka topic has one replica, and is lost with its broker; add more with kafka-reassign-partitions.sh", zap.String("topic", name))
		}
		report, fatal := b.judge(name, settings(topic, replicas, largest), actual[name])
		if fatal && !c.AllowUnsafeTopics {
			faults = append(faults, report)
		} else if report != "" {
			b.log.Warn("a Kafka topic has risky settings", zap.String("detail", report))
		}
	}
	if len(faults) > 0 {
		return fmt.Errorf("topics have unsafe settings; correct them, or set allow_unsafe_topics\n%s", strings.Join(faults, "\n"))
	}
	return nil
}

// judge names the settings of a topic that will not do, with the command that corrects them.
func (b *Bus) judge(topic string, wanted []setting, actual map[string]string) (report string, fatal bool) {
	var wrong []setting
	for _, s := range wanted {
		// Services that speak Kafka's protocol do not all have every setting.
		if value, known := actual[s.name]; known && !s.accepts(value) {
			wrong, fatal = append(wrong, s), fatal || s.fatal
			report += fmt.Sprintf("%s has %s=%s: %s.\n", topic, s.name, value, s.harm)
		}
	}
	if len(wrong) > 0 {
		report += fmt.Sprintf("  kafka-configs.sh --bootstrap-server %s --alter --topic %s --add-config %s", b.client.Addr, topic, assignments(wrong, ","))
	}
	return report, fatal
}

// describe returns the configuration of each topic that the account may read.
func (b *Bus) describe(ctx context.Context) (map[string]map[string]string, error) {
	var request kafka.DescribeConfigsRequest
	for _, name := range b.topicNames() {
		request.Resources = append(request.Resources, kafka.DescribeConfigRequestResource{ResourceType: kafka.ResourceTypeTopic, ResourceName: name})
	}
	response, err := b.client.DescribeConfigs(ctx, &request)
	if err != nil {
		return nil, err
	}
	configs := map[string]map[string]string{}
	var hidden []string
	for _, topic := range response.Resources {
		if errors.Is(topic.Error, kafka.TopicAuthorizationFailed) {
			hidden = append(hidden, topic.ResourceName)
		} else if topic.Error != nil {
			return nil, fmt.Errorf("reading the settings of %s: %w", topic.ResourceName, topic.Error)
		}
		configs[topic.ResourceName] = map[string]string{}
		for _, entry := range topic.ConfigEntries {
			configs[topic.ResourceName][entry.ConfigName] = entry.ConfigValue
		}
	}
	if len(hidden) > 0 {
		b.log.Warn("the settings of Kafka topics are unchecked, because the account lacks DescribeConfigs", zap.Strings("topics", hidden))
	}
	return configs, nil
}
