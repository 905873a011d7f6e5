package stream_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func FuzzAKeyNamesOnePost(f *testing.F) {
	f.Add("a/b", "c")
	f.Add("a", "b/c")
	f.Add("2:", "")
	f.Fuzz(func(t *testing.T, course, id string) {
		stream.ParseKey([]byte(course))
		gotCourse, gotID, ok := stream.ParseKey(stream.Key(course, id))
		require.Equal(t, []any{course, id, true}, []any{gotCourse, gotID, ok})
	})
}

func FuzzAPostThatIsReadCanBePublished(f *testing.F) {
	f.Add([]byte(`{"course":"c","id":1,"body":"x","created_at":1800869400}`), false)
	f.Add([]byte("\x0a\x01c\x12\x01i\x52\x01b\x6a\x02\x10\x7f"), true)
	f.Fuzz(func(t *testing.T, value []byte, binary bool) {
		m := bus.Message{Value: value}
		if binary {
			m.Headers = map[string]string{"content-type": "application/x-protobuf"}
		}
		p, err := stream.ReadPost(m)
		if err != nil {
			return
		}
		line, err := stream.JSON(p)
		require.NoError(t, err)
		again, err := post.Decode(line)
		require.NoError(t, err)
		require.Equal(t, p.Body, again.Body)
	})
}

func TestJSONHasSnakeCaseNamesAndItsFalseValues(t *testing.T) {
	line, err := stream.JSON(&v1.LabeledPost{Text: new("a < b"), Urgency: &v1.Urgency{Rating: 1.5}, CreatedAt: timestamppb.New(time.Unix(0, 0))})
	require.NoError(t, err)
	require.Contains(t, string(line), `"created_at":"1970-01-01T00:00:00Z","text":"a < b","concepts":[],"urgency":{"rating":1.5,"probability":0,"urgent":false}`)
}
