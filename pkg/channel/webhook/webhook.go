// Package webhook sends alerts to any program, signed as Standard Webhooks specifies.
package webhook

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// longestBody is what the standard advises, in bytes.
const longestBody = 20_000

// Channel implements channel.Channel.
type Channel struct {
	hook    channel.Hook
	signers []*standardwebhooks.Webhook
}

// New checks the settings.
func New(s channel.Settings) (channel.Channel, error) {
	var c Channel
	for secret := range strings.FieldsSeq(s.Secret) {
		key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
		if err != nil || len(key) < 24 || len(key) > 64 {
			return nil, errors.New("its secret must be whsec_ and then 24 to 64 random bytes in base64, as `openssl rand -base64 32` prints")
		}
		signer, err := standardwebhooks.NewWebhookRaw(key)
		if err != nil {
			return nil, err
		}
		c.signers = append(c.signers, signer)
	}
	s.Secret = ""
	var err error
	c.hook, err = channel.NewHook(s)
	return c, err
}

// Audience implements channel.Channel. A webhook often ends in a chat.
func (Channel) Audience() channel.Audience { return channel.Room }

// Send implements channel.Channel.
func (c Channel) Send(ctx context.Context, a *v1.Alert) error {
	body, err := channel.Fit(a, encode)
	if err != nil {
		return err
	}
	now, header := time.Now(), http.Header{}
	header.Set(standardwebhooks.HeaderWebhookID, a.Id)
	header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	signatures := make([]string, len(c.signers))
	for i, signer := range c.signers {
		if signatures[i], err = signer.Sign(a.Id, now, body); err != nil {
			return &channel.Failure{Problem: "the message cannot be signed"}
		}
	}
	if len(signatures) > 0 {
		header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	}
	_, err = c.hook.Post(ctx, body, header)
	return err
}

func encode(a *v1.Alert) ([]byte, bool, error) {
	data, err := stream.JSON(a)
	if err != nil {
		return nil, false, err
	}
	body, err := json.Marshal(map[string]any{"type": "alert." + a.Kind, "timestamp": a.CreatedAt.AsTime(), "data": json.RawMessage(data)})
	return body, len(body) <= longestBody, err
}
