// Package stream says how posts travel on the bus: on which topic, under which
// key, in which encoding and with which headers.
package stream

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/bus"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// The headers of messages.
const (
	HeaderContentType = "content-type"
	HeaderCourse      = "course"
	HeaderTopic       = "topic"
	HeaderUrgent      = "urgent"
	// HeaderSent is when the post was published to posts.raw, in Unix microseconds.
	HeaderSent = "sent"
)

// Writer publishes posts.
type Writer struct {
	Bus bus.Bus
	// Binary writes protobuf in place of JSON, for a bus that nothing outside reads.
	Binary bool
}

// Envelope is a cleaned or labelled post on its way through the pipeline.
type Envelope struct {
	Post *v1.LabeledPost
	// Sent is when the post entered the pipeline; zero when the store is its source.
	Sent time.Time
}

// Key is the key of a post on every topic. The course's length comes first,
// since both parts may hold any separator.
func Key(course, id string) []byte {
	return []byte(strconv.Itoa(len(course)) + ":" + course + "/" + id)
}

// ParseKey undoes Key.
func ParseKey(key []byte) (course, id string, ok bool) {
	length, rest, _ := strings.Cut(string(key), ":")
	n, err := strconv.Atoi(length)
	if err != nil || n < 0 || n >= len(rest) || rest[n] != '/' {
		return "", "", false
	}
	return rest[:n], rest[n+1:], true
}

// Raw publishes posts as they were written.
func (w Writer) Raw(ctx context.Context, posts []*v1.Post) error {
	messages := make([]bus.Message, len(posts))
	for i, p := range posts {
		topic := bus.Raw
		if p.Backfill {
			topic = bus.RawBackfill
		}
		var err error
		if messages[i], err = w.message(topic, Key(p.Course, p.Id), p); err != nil {
			return err
		}
	}
	return w.Bus.Publish(ctx, messages)
}

// Clean publishes posts for the classifier.
func (w Writer) Clean(ctx context.Context, posts []Envelope) error {
	messages := make([]bus.Message, len(posts))
	for i, e := range posts {
		topic := bus.Clean
		if e.Post.Backfill {
			topic = bus.CleanBackfill
		}
		p := Public(e.Post)
		if p.Private {
			p.Text = e.Post.Text
		}
		var err error
		if messages[i], err = w.envelope(topic, p, e.Sent); err != nil {
			return err
		}
	}
	return w.Bus.Publish(ctx, messages)
}

// Labeled publishes posts as analysts may see them.
func (w Writer) Labeled(ctx context.Context, posts []Envelope) error {
	messages := make([]bus.Message, len(posts))
	for i, e := range posts {
		m, err := w.envelope(bus.Labeled, Public(e.Post), e.Sent)
		if err != nil {
			return err
		}
		m.Headers[HeaderCourse] = e.Post.Course
		m.Headers[HeaderUrgent] = strconv.FormatBool(e.Post.GetUrgency().GetUrgent())
		if e.Post.Topic != nil {
			m.Headers[HeaderTopic] = e.Post.Topic.Name
		}
		messages[i] = m
	}
	return w.Bus.Publish(ctx, messages)
}

// Erase publishes a tombstone for each post to the labelled stream.
func (w Writer) Erase(ctx context.Context, course string, ids []string) error {
	messages := make([]bus.Message, len(ids))
	for i, id := range ids {
		messages[i] = bus.Message{Topic: bus.Labeled, Key: Key(course, id), Headers: map[string]string{HeaderCourse: course}}
	}
	return w.Bus.Publish(ctx, messages)
}

func (w Writer) envelope(topic string, p *v1.LabeledPost, sent time.Time) (bus.Message, error) {
	m, err := w.message(topic, Key(p.Course, p.Id), p)
	if !sent.IsZero() {
		m.Headers[HeaderSent] = strconv.FormatInt(sent.UnixMicro(), 10)
	}
	return m, err
}

func (w Writer) message(topic string, key []byte, value proto.Message) (bus.Message, error) {
	m := bus.Message{Topic: topic, Key: key, Headers: map[string]string{}}
	var err error
	if w.Binary {
		m.Headers[HeaderContentType] = "application/x-protobuf"
		m.Value, err = proto.Marshal(value)
	} else {
		m.Value, err = JSON(value)
	}
	if err != nil {
		return m, fmt.Errorf("encoding a message for %s: %w", topic, err)
	}
	return m, nil
}
