package kafkabus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/consumer"
	"github.com/segmentio/kafka-go/protocol/heartbeat"
	"github.com/segmentio/kafka-go/protocol/syncgroup"
)

const (
	// sessionTimeout is how long a dead member keeps its partitions, and the least that brokers allow by default.
	sessionTimeout   = 6 * time.Second
	rebalanceTimeout = requestTimeout * 3 / 4
	protocolType     = "consumer"
)

// session speaks the consumer group protocol for one member.
type session struct {
	bus        *Bus
	topic      string
	id         string
	generation int
	// dealt is the number of partitions that this member shared out as leader, or 0.
	dealt int
	// committed holds the offset that the group has for each partition owned in this
	// generation. Only those are committed, so another owner's offset is never rewound.
	committed map[int]int64
}

// join enters the next generation, and returns where to start in each assigned partition.
func (s *session) join(ctx context.Context) (map[int]int64, error) {
	client, group, name := s.bus.client, s.bus.group(s.topic), s.bus.prefix+s.topic
	balancer := kafka.RoundRobinGroupBalancer{}
	joined, err := client.JoinGroup(ctx, &kafka.JoinGroupRequest{
		GroupID: group, MemberID: s.id, SessionTimeout: sessionTimeout, RebalanceTimeout: rebalanceTimeout, ProtocolType: protocolType,
		Protocols: []kafka.GroupProtocol{{Name: balancer.ProtocolName(), Metadata: kafka.GroupProtocolSubscription{Topics: []string{name}}}},
	})
	if err != nil {
		return nil, err
	}
	switch {
	case joined.Error == nil, errors.Is(joined.Error, kafka.MemberIDRequired):
		s.id = joined.MemberID
	case errors.Is(joined.Error, kafka.UnknownMemberId):
		s.id = ""
	}
	if joined.Error != nil {
		return nil, fmt.Errorf("joining group %s: %w", group, joined.Error)
	}
	s.generation, s.committed, s.dealt = joined.GenerationID, nil, 0
	return s.sync(ctx, balancer, joined)
}

// sync does without kafka-go's SyncGroup, which reports every refusal as an unexpected EOF.
func (s *session) sync(ctx context.Context, balancer kafka.GroupBalancer, joined *kafka.JoinGroupResponse) (offsets map[int]int64, err error) {
	request := &syncgroup.Request{
		GroupID: s.bus.group(s.topic), GenerationID: int32(s.generation), MemberID: s.id,
		ProtocolType: protocolType, ProtocolName: joined.ProtocolName,
	}
	if joined.LeaderID == s.id {
		if request.Assignments, err = s.deal(ctx, balancer, joined.Members); err != nil {
			return nil, err
		}
	}
	synced, err := call[*syncgroup.Response](ctx, s.bus, request)
	if err != nil {
		return nil, err
	}
	if err := codeError(synced.ErrorCode); err != nil {
		return nil, err
	}
	var share consumer.Assignment
	if err := protocol.Unmarshal(synced.Assignments, consumer.MaxVersionSupported, &share); err != nil {
		return nil, err
	}
	var partitions []int
	for _, topic := range share.AssignedPartitions {
		for _, id := range topic.Partitions {
			partitions = append(partitions, int(id))
		}
	}
	return s.starts(ctx, partitions)
}

// deal shares out the partitions, which is the job of the group's leader.
func (s *session) deal(ctx context.Context, balancer kafka.GroupBalancer, joined []kafka.JoinGroupResponseMember) ([]syncgroup.RequestAssignment, error) {
	leaders, err := s.bus.leaders(ctx, s.topic)
	if err != nil {
		return nil, err
	}
	s.dealt = len(leaders)
	var (
		name        = s.bus.prefix + s.topic
		members     []kafka.GroupMember
		partitions  []kafka.Partition
		assignments []syncgroup.RequestAssignment
	)
	for _, m := range joined {
		members = append(members, kafka.GroupMember{ID: m.ID, Topics: []string{name}})
	}
	for id := range leaders {
		partitions = append(partitions, kafka.Partition{Topic: name, ID: id})
	}
	shares := balancer.AssignGroups(members, partitions)
	for _, m := range members {
		share := consumer.TopicPartition{Topic: name}
		for _, id := range shares[m.ID][name] {
			share.Partitions = append(share.Partitions, int32(id))
		}
		encoded, err := protocol.Marshal(consumer.MaxVersionSupported, consumer.Assignment{
			Version: consumer.MaxVersionSupported, AssignedPartitions: []consumer.TopicPartition{share},
		})
		if err != nil {
			return nil, err
		}
		assignments = append(assignments, syncgroup.RequestAssignment{MemberID: m.ID, Assignment: encoded})
	}
	return assignments, nil
}

func (s *session) starts(ctx context.Context, partitions []int) (map[int]int64, error) {
	if len(partitions) == 0 {
		return nil, nil
	}
	offsets, err := s.bus.committed(ctx, s.topic, partitions)
	for id, offset := range offsets {
		// If offset 0 has expired, the reader moves on to the oldest message.
		offsets[id] = max(offset, 0)
	}
	s.committed = offsets
	return offsets, err
}

// heartbeat returns kafka.RebalanceInProgress when it is time to join again.
func (s *session) heartbeat(ctx context.Context) error {
	response, err := call[*heartbeatResponse](ctx, s.bus, heartbeatRequest{&heartbeat.Request{
		GroupID: s.bus.group(s.topic), GenerationID: int32(s.generation), MemberID: s.id,
	}})
	if err != nil {
		return err
	}
	// A leader that joins again starts a rebalance, which shares out the new partitions.
	if leaders, err := s.bus.leaders(ctx, s.topic); err == nil && s.dealt > 0 && len(leaders) > s.dealt {
		return kafka.RebalanceInProgress
	}
	return codeError(response.ErrorCode)
}

// commit sends the positions that have moved. The broker refuses them if the generation is over.
func (s *session) commit(ctx context.Context, positions map[int]int64) error {
	var moved []kafka.OffsetCommit
	for id, position := range positions {
		if old, owned := s.committed[id]; owned && position != old {
			moved = append(moved, kafka.OffsetCommit{Partition: id, Offset: position})
		}
	}
	if len(moved) == 0 {
		return nil
	}
	name := s.bus.prefix + s.topic
	response, err := s.bus.client.OffsetCommit(ctx, &kafka.OffsetCommitRequest{
		GroupID: s.bus.group(s.topic), GenerationID: s.generation, MemberID: s.id, Topics: map[string][]kafka.OffsetCommit{name: moved},
	})
	if err != nil {
		return err
	}
	for _, p := range response.Topics[name] {
		if p.Error != nil {
			err = p.Error
		} else {
			s.committed[p.Partition] = positions[p.Partition]
		}
	}
	return err
}

// leave may fail unnoticed, since the session then times out.
func (s *session) leave(ctx context.Context) {
	if s.id != "" {
		_, _ = s.bus.client.LeaveGroup(ctx, &kafka.LeaveGroupRequest{GroupID: s.bus.group(s.topic), Members: []kafka.LeaveGroupRequestMember{{ID: s.id}}})
	}
}
