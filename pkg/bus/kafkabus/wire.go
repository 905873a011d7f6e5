package kafkabus

import (
	"encoding/binary"
	"fmt"
	"io"

	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/fetch"
	"github.com/segmentio/kafka-go/protocol/heartbeat"
	"github.com/segmentio/kafka-go/protocol/listoffsets"
)

// maxResponseBytes is above any broker's default limit on a request, and so on a batch.
const maxResponseBytes = 256 << 20

// fetchRequest is a fetch whose records come back as bytes. kafka-go's own decoder
// holds 64 KiB for each batch, however small, and drops the batch's last offset,
// without which a reader stalls where compaction has removed the end of a batch.
type fetchRequest struct {
	*fetch.Request
	version int16
}

type fetchResponse struct {
	CorrelationID  int32 `kafka:"min=v4,max=v11"`
	ThrottleTimeMs int32 `kafka:"min=v4,max=v11"`
	ErrorCode      int16 `kafka:"min=v7,max=v11"`
	SessionID      int32 `kafka:"min=v7,max=v11"`
	Topics         []struct {
		Topic      string             `kafka:"min=v4,max=v11"`
		Partitions []fetchedPartition `kafka:"min=v4,max=v11"`
	} `kafka:"min=v4,max=v11"`
}

type fetchedPartition struct {
	Partition            int32                       `kafka:"min=v4,max=v11"`
	ErrorCode            int16                       `kafka:"min=v4,max=v11"`
	HighWatermark        int64                       `kafka:"min=v4,max=v11"`
	LastStableOffset     int64                       `kafka:"min=v4,max=v11"`
	LogStartOffset       int64                       `kafka:"min=v5,max=v11"`
	Aborted              []fetch.ResponseTransaction `kafka:"min=v4,max=v11"`
	PreferredReadReplica int32                       `kafka:"min=v11,max=v11"`
	Records              []byte                      `kafka:"min=v4,max=v11"`
}

func (*fetchResponse) ApiKey() protocol.ApiKey { return protocol.Fetch } //nolint:revive // kafka-go's name

// Required makes the connection call RawExchange, and notes the version agreed with the broker.
func (r *fetchRequest) Required(versions map[protocol.ApiKey]int16) bool {
	r.version = versions[protocol.Fetch]
	return true
}

func (r *fetchRequest) RawExchange(conn io.ReadWriter) (protocol.Message, error) {
	return exchange(conn, r.version, r.Request, new(fetchResponse))
}

// heartbeatRequest mends two faults of kafka-go's: that goes to any broker instead of the
// coordinator, and its response has two fields swapped, so that no error is ever seen.
type heartbeatRequest struct{ *heartbeat.Request }

type heartbeatResponse struct {
	CorrelationID  int32 `kafka:"min=v1,max=v1"`
	ThrottleTimeMs int32 `kafka:"min=v1,max=v1"`
	ErrorCode      int16 `kafka:"min=v1,max=v1"`
}

func (*heartbeatResponse) ApiKey() protocol.ApiKey { return protocol.Heartbeat } //nolint:revive // kafka-go's name

func (r heartbeatRequest) Group() string                         { return r.GroupID }
func (heartbeatRequest) Required(map[protocol.ApiKey]int16) bool { return true }

func (r heartbeatRequest) RawExchange(conn io.ReadWriter) (protocol.Message, error) {
	return exchange(conn, 1, r.Request, new(heartbeatResponse))
}

// offsetsRequest is kafka-go's request without its habit of opening a connection for each partition.
type offsetsRequest listoffsets.Request

func (*offsetsRequest) ApiKey() protocol.ApiKey { return protocol.ListOffsets } //nolint:revive // kafka-go's name

func (r *offsetsRequest) Broker(cluster protocol.Cluster) (protocol.Broker, error) {
	return (*listoffsets.Request)(r).Broker(cluster)
}

// exchange sends a request and decodes the answer into a response that kafka-go does not know.
func exchange(conn io.ReadWriter, version int16, request, response protocol.Message) (protocol.Message, error) {
	if err := protocol.WriteRequest(conn, version, 0, clientID, request); err != nil {
		return nil, err
	}
	var size uint32
	if err := binary.Read(conn, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	if size > maxResponseBytes {
		return nil, fmt.Errorf("the broker's answer of %d bytes is too large", size)
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(conn, body); err != nil {
		return nil, err
	}
	return response, protocol.Unmarshal(body, version, response)
}
