// Package channel is the contract of a place to which alerts are sent, and what
// its implementations share. Each subpackage speaks to one service.
package channel

import (
	"context"
	"time"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Settings is one channel in the config.
type Settings struct {
	// Type is slack, teams, discord, email or webhook.
	Type string `yaml:"type"`
	// URL is the webhook's address or, for email, the server's, as smtp://HOST:587 or smtps://HOST:465.
	URL string `yaml:"url"`
	// Secret signs a webhook: whsec_ and then base64. Give two, with a space, while changing it.
	Secret string `yaml:"secret"`
	// From and To are the addresses of an email channel.
	From string   `yaml:"from"`
	To   []string `yaml:"to"`
	// Username and Password sign in to the mail server.
	Username string `yaml:"username"`
	Password string `yaml:"password"`
}

// Channel delivers alerts.
type Channel interface {
	// Send makes one attempt. It returns nil once the service has taken the alert, or else a *Failure.
	Send(context.Context, *v1.Alert) error
	Audience() Audience
}

// Audience is who reads a channel, which decides what an alert may hold.
type Audience int

// The audiences.
const (
	// Room is whoever can join a chat or reach what a webhook feeds. It gets no name,
	// and only a link for a private post or a post in distress.
	Room Audience = iota
	// Stream is programs on the bus. They get no name, and neither text nor link for a private post.
	Stream
	// Staff is people named in the config, who see what the dashboard shows.
	Staff
)

// Timeout bounds one attempt.
const Timeout = 15 * time.Second
