package kafkabus

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/fetch"
	"github.com/segmentio/kafka-go/protocol/produce"

	"github.com/handraise/handraise/pkg/endpoint"
)

func codeError(code int16) error {
	if code == 0 {
		return nil
	}
	return kafka.Error(code)
}

func (b *Bus) partitionError(topic string, partition int, code int16) error {
	return fmt.Errorf("partition %d of %s: %w", partition, b.prefix+topic, kafka.Error(code))
}

// failure names the cluster and the action, adds advice, and marks whether to try again.
func (b *Bus) failure(action string, err error) error {
	if err == nil {
		return nil
	}
	if text := advice(err); text != "" {
		err = fmt.Errorf("%w (%s)", err, text)
	}
	return endpoint.Mark(fmt.Errorf("kafka at %s: %s: %w", b.client.Addr, action, err), temporary(err))
}

func temporary(err error) bool {
	var (
		code kafka.Error
		// The transport returns these when leaders have moved since a request was made up.
		misroutedFetch   *fetch.Error
		misroutedProduce *produce.Error
	)
	switch {
	case err == nil, expectsTLS(err):
		return false
	case errors.As(err, &code):
		return code.Temporary() || code == kafka.BrokerNotAvailable || code == kafka.ReplicaNotAvailable || rebalancing(err)
	case errors.As(err, &misroutedFetch), errors.As(err, &misroutedProduce), errors.Is(err, protocol.ErrNoLeader):
		return true
	}
	return endpoint.Unreachable(err)
}

// rebalancing reports whether err only means that a member must join its group again.
func rebalancing(err error) bool {
	return errors.Is(err, kafka.RebalanceInProgress) || errors.Is(err, kafka.IllegalGeneration) ||
		errors.Is(err, kafka.UnknownMemberId) || errors.Is(err, kafka.MemberIDRequired)
}

// expectsTLS matches text, because kafka-go gives this error no type of its own.
func expectsTLS(err error) bool { return strings.Contains(err.Error(), "expecting TLS") }

func advice(err error) string {
	switch {
	case expectsTLS(err):
		return "set tls.enabled"
	case errors.Is(err, kafka.SASLAuthenticationFailed):
		return "check sasl.username, sasl.password and sasl.mechanism"
	case errors.Is(err, kafka.UnsupportedSASLMechanism), errors.Is(err, kafka.IllegalSASLState):
		return "this port does not offer that sasl.mechanism"
	case errors.Is(err, kafka.TopicAuthorizationFailed), errors.Is(err, kafka.GroupAuthorizationFailed):
		return "docs/kafka-redis.md lists the ACLs that the account needs"
	case errors.Is(err, kafka.MessageSizeTooLarge):
		return "the topic's max.message.bytes is the limit"
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET):
		return "the broker hung up: it is stopping or starting, or this port needs other tls or sasl settings"
	case endpoint.Unreachable(err):
		return "check that the broker is running, and that this machine can reach the address in its advertised.listeners"
	}
	return endpoint.TLSAdvice(err)
}
