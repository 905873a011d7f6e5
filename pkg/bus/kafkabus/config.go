package kafkabus

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"regexp"
	"strings"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/sasl"
	"github.com/segmentio/kafka-go/sasl/plain"
	"github.com/segmentio/kafka-go/sasl/scram"

	"github.com/handraise/handraise/pkg/endpoint"
)

// Config says how to reach Kafka and how to create the topics. Only Brokers is needed.
type Config struct {
	// Brokers holds HOST:PORT of one or more brokers.
	Brokers []string `yaml:"brokers" env:"BROKERS"`
	// Partitions of a new topic, which is the most workers that can share it; 12 by default.
	Partitions int `yaml:"partitions" env:"PARTITIONS"`
	// ReplicationFactor of a new topic; by default 3, or the number of brokers if that is less.
	ReplicationFactor int `yaml:"replication_factor" env:"REPLICATION_FACTOR"`
	// AllowUnsafeTopics accepts, with a warning, topics whose settings can lose or keep posts.
	AllowUnsafeTopics bool `yaml:"allow_unsafe_topics" env:"ALLOW_UNSAFE_TOPICS"`
	// TLS secures the connections. Naming any file turns it on.
	TLS endpoint.TLS `yaml:"tls" envPrefix:"TLS_"`
	// SASL is the account to sign in with.
	SASL SASL `yaml:"sasl" envPrefix:"SASL_"`
}

// SASL holds an account's credentials.
type SASL struct {
	// Mechanism is plain, scram-sha-256 or scram-sha-512.
	Mechanism string `yaml:"mechanism" env:"MECHANISM"`
	// Username and Password are the account's.
	Username string `yaml:"username" env:"USERNAME"`
	Password string `yaml:"password" env:"PASSWORD"`
}

const (
	clientID    = "handraise"
	dialTimeout = 4 * time.Second
	// metadataTTL bounds how long a new leader or a new partition goes unnoticed.
	metadataTTL = 3 * time.Second
)

func (c Config) validate(prefix string) error {
	if len(c.Brokers) == 0 {
		return errors.New("no broker is named; give HOST:PORT")
	}
	for i, broker := range c.Brokers {
		// The text is not repeated, because a URL given by mistake may hold a password.
		if _, port, err := net.SplitHostPort(broker); err != nil || port == "" || strings.ContainsAny(broker, "/@, ") {
			return fmt.Errorf("broker %d is not of the form HOST:PORT, such as 127.0.0.1:9092", i+1)
		}
	}
	if c.Partitions < 0 || c.ReplicationFactor < 0 {
		return errors.New("partitions and replication_factor cannot be negative")
	}
	if !regexp.MustCompile(`^[a-zA-Z0-9._-]{0,200}$`).MatchString(prefix) {
		return fmt.Errorf("the prefix %q may hold only letters, digits, '.', '_' and '-', up to 200", prefix)
	}
	return nil
}

func (c Config) transport(topics []string) (*kafka.Transport, error) {
	mechanism, err := c.SASL.mechanism()
	if err != nil {
		return nil, err
	}
	t := &kafka.Transport{
		ClientID: clientID, DialTimeout: dialTimeout, SASL: mechanism,
		MetadataTTL: metadataTTL, MetadataTopics: topics,
		// Short enough that a broker which does not answer leaves time to try another.
		Dial: (&net.Dialer{Timeout: dialTimeout / 2}).DialContext,
	}
	if c.TLS.On() {
		t.TLS = &tls.Config{MinVersion: tls.VersionTLS12}
		err = c.TLS.Apply(t.TLS)
	}
	return t, err
}

func (s SASL) mechanism() (sasl.Mechanism, error) {
	if s == (SASL{}) {
		return nil, nil
	}
	if s.Username == "" || s.Password == "" {
		return nil, errors.New("sasl needs a username and a password")
	}
	var algorithm scram.Algorithm
	switch strings.ToLower(s.Mechanism) {
	case "plain":
		return plain.Mechanism{Username: s.Username, Password: s.Password}, nil
	case "scram-sha-256":
		algorithm = scram.SHA256
	case "scram-sha-512":
		algorithm = scram.SHA512
	default:
		return nil, fmt.Errorf("sasl.mechanism is %q; use plain, scram-sha-256 or scram-sha-512", s.Mechanism)
	}
	mechanism, err := scram.Mechanism(algorithm, s.Username, s.Password)
	if err != nil {
		// The library's own error quotes the password.
		return nil, errors.New("the sasl username or password holds a character that SCRAM forbids, such as a line break")
	}
	return mechanism, nil
}
