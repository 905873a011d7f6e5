// Package topic is the built-in channel: it publishes every alert to the alerts topic, and notes it in the log.
package topic

import (
	"context"

	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// longestValue, in bytes, is well within what a Kafka broker takes by default.
const longestValue = 512 << 10

// loggedIDs is how many post ids a line of the log names.
const loggedIDs = 20

// Channel implements channel.Channel.
type Channel struct {
	Bus bus.Bus
	Log *zap.Logger
}

// Audience implements channel.Channel.
func (Channel) Audience() channel.Audience { return channel.Stream }

// Send implements channel.Channel.
func (c Channel) Send(ctx context.Context, a *v1.Alert) error {
	value, err := channel.Fit(a, func(a *v1.Alert) ([]byte, bool, error) {
		value, err := stream.JSON(a)
		return value, len(value) <= longestValue, err
	})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, channel.Timeout)
	defer cancel()
	err = c.Bus.Publish(ctx, []bus.Message{{
		Topic: bus.Alerts, Key: stream.Key(a.Course, a.Id), Value: value, Headers: map[string]string{stream.HeaderCourse: a.Course},
	}})
	if err != nil {
		return &channel.Failure{Problem: "the bus did not take the message; `handraise check` says why"}
	}
	c.Log.Info("alert", zap.String("title", a.Title), zap.String("kind", a.Kind), zap.String("course", a.Course), zap.String("id", a.Id),
		zap.Int32("count", a.Count), zap.Strings("posts", a.PostIds[:min(len(a.PostIds), loggedIDs)]), zap.String("queue", a.QueueUrl))
	return nil
}
