package channel

import (
	"context"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

type room struct {
	hook   Hook
	encode Encoder
}

// NewRoom checks the settings of a chat service that differs from others only in the body that it takes.
func NewRoom(s Settings, encode Encoder) (Channel, error) {
	hook, err := NewHook(s)
	return room{hook, encode}, err
}

func (room) Audience() Audience { return Room }

func (r room) Send(ctx context.Context, a *v1.Alert) error {
	body, err := Fit(a, r.encode)
	if err == nil {
		_, err = r.hook.Post(ctx, body, nil)
	}
	return err
}
