package kafkabus

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/bus"
)

const (
	// maxMessageBytes holds a post of 1 MiB whose every byte JSON has escaped.
	maxMessageBytes = 8 << 20
	// segmentAge is how long a segment stays open. Kafka deletes and compacts closed ones only.
	segmentAge = 6 * time.Hour
	// A version is compacted away no sooner than keepVersions, and no later than eraseWithin.
	keepVersions = time.Hour
	eraseWithin  = 24 * time.Hour
)

// setting is one entry of a topic's configuration.
type setting struct {
	name, value string
	// accepts reports whether the value in an existing topic will do.
	accepts func(string) bool
	// harm says what another value does, and fatal whether that stops Open.
	harm  string
	fatal bool
}

func exactly(name, value, harm string) setting {
	return setting{name, value, func(s string) bool { return s == value }, harm, true}
}

func between(name string, least, value, most int64, harm string) setting {
	return setting{name, strconv.FormatInt(value, 10), func(s string) bool {
		n, err := strconv.ParseInt(s, 10, 64)
		return err == nil && least <= n && n <= most
	}, harm, true}
}

func (s setting) advisory() setting {
	s.fatal = false
	return s
}

// deadLetterBytes is the size of a dead letter that holds a message of n bytes. Base64
// adds a third, and the rest is room for the cause and for headers, which JSON escapes.
func deadLetterBytes(n int64) int64 { return n*7/3 + 1<<20 }

// settings says how to configure a topic with that many replicas, where largest
// is the size of the largest message that any worked topic accepts.
func settings(topic bus.Topic, replicas int, largest int64) []setting {
	const unbounded = math.MaxInt64
	inSync := int64(1)
	if replicas >= 3 {
		inSync = 2
	}
	all := []setting{
		between("min.insync.replicas", inSync, inSync, int64(replicas), "writes can be lost with one broker, or are all refused"),
		exactly("unclean.leader.election.enable", "false", "a replica that lacks messages can become the leader"),
		exactly("message.timestamp.type", "LogAppendTime", "a producer's timestamps decide when messages expire").advisory(),
	}

	size := between("max.message.bytes", maxMessageBytes, maxMessageBytes, unbounded, "a long post does not fit")
	switch topic.Name {
	case bus.Raw, bus.RawBackfill:
		// The size limit applies to what is stored, so it bounds a message only if that is not compressed.
		all = append(all, size.advisory(),
			exactly("compression.type", "uncompressed", "a compressed message can be too large for its dead letter").advisory())
	case bus.Dead:
		all = append(all, between("max.message.bytes", deadLetterBytes(largest), deadLetterBytes(largest), unbounded, "a dead letter may not fit"))
	default:
		all = append(all, size)
	}

	day, segment := (24 * time.Hour).Milliseconds(), segmentAge.Milliseconds()
	if topic.Compacted {
		keep, erase := keepVersions.Milliseconds(), eraseWithin.Milliseconds()
		return append(all,
			exactly("cleanup.policy", "compact", "labelled posts expire, or erased ones stay"),
			between("min.compaction.lag.ms", keep, keep, erase, "workers can miss a version of a post"),
			between("max.compaction.lag.ms", 1, erase, erase, "erased posts can stay for more than a day"),
			between("segment.ms", 1, segment, segment, "erased posts can stay for more than a day"),
			between("delete.retention.ms", day, bus.Retention.Milliseconds(), unbounded, "a reader that is behind can miss an erasure"),
		)
	}
	return append(all,
		exactly("cleanup.policy", "delete", "messages are compacted away unread, or never expire"),
		between("retention.ms", day, bus.Retention.Milliseconds(), bus.Retention.Milliseconds(), "messages expire within a day, or stay for more than seven"),
		exactly("retention.bytes", "-1", "a backlog is deleted unread"),
		between("segment.ms", 1, segment, day, "messages stay for days after they expire").advisory(),
	)
}

// assignments lists settings as Kafka's own tools take them.
func assignments(all []setting, separator string) string {
	var pairs []string
	for _, s := range all {
		pairs = append(pairs, s.name+"="+s.value)
	}
	slices.Sort(pairs)
	return strings.Join(pairs, separator)
}
