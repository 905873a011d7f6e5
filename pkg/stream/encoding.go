package stream

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// JSON encodes a message on one line, with snake_case names and with its false and zero values.
func JSON(m proto.Message) ([]byte, error) {
	loose, err := protojson.MarshalOptions{UseProtoNames: true, EmitDefaultValues: true}.Marshal(m)
	if err != nil {
		return nil, err
	}
	// protojson varies its spacing from build to build on purpose, which would break people's grep.
	compact := bytes.NewBuffer(make([]byte, 0, len(loose)+1))
	err = json.Compact(compact, loose)
	return compact.Bytes(), err
}

// ReadPost decodes and checks a message of posts.raw.
func ReadPost(m bus.Message) (*v1.Post, error) {
	p := &v1.Post{}
	var err error
	if binary(m) || len(m.Value) == 0 {
		err = Read(m, p)
	} else {
		p, err = post.Decode(m.Value)
	}
	if err != nil {
		return nil, err
	}
	return p, post.Check(p)
}

// ReadEnvelope decodes a message of posts.clean or posts.labeled.
func ReadEnvelope(m bus.Message) (Envelope, error) {
	e := Envelope{Post: &v1.LabeledPost{}}
	if err := Read(m, e.Post); err != nil {
		return e, err
	}
	if e.Post.Course == "" || e.Post.Id == "" {
		return e, errors.New("the post has no course or no id")
	}
	if micros, err := strconv.ParseInt(m.Headers[HeaderSent], 10, 64); err == nil {
		e.Sent = time.UnixMicro(micros)
	}
	return e, nil
}

// Read decodes a message in the encoding that its header names. Its errors do
// not quote the message, since they are logged.
func Read(m bus.Message, into proto.Message) error {
	name := string(into.ProtoReflect().Descriptor().Name())
	switch {
	case len(m.Value) == 0:
		return errors.New(`the message is empty; to delete a post, send it with "deleted": true`)
	case binary(m):
		if (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(m.Value, into) != nil {
			return errors.New("the message is marked as protobuf but is not a " + name)
		}
	case (protojson.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(m.Value, into) != nil:
		return errors.New("the message is not a " + name + " in JSON")
	}
	return nil
}

// binary accepts every spelling of the protobuf media type, and of the header's name.
func binary(m bus.Message) bool {
	for name, value := range m.Headers {
		if strings.EqualFold(name, HeaderContentType) {
			value = strings.ToLower(value)
			return strings.Contains(value, "proto") && !strings.Contains(value, "json")
		}
	}
	return false
}

// Text makes any bytes fit a protobuf string.
func Text(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }
