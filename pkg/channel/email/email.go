// Package email sends alerts through an SMTP server.
package email

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	netmail "net/mail"
	"net/url"
	"strconv"
	"strings"

	"github.com/wneessen/go-mail"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/endpoint"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Channel implements channel.Channel.
type Channel struct {
	client *mail.Client
	from   *netmail.Address
	to     []string
}

// New checks the settings.
func New(s channel.Settings) (channel.Channel, error) {
	from, err := netmail.ParseAddress(s.From)
	switch {
	case err != nil:
		return nil, fmt.Errorf("its from, %q, is not an e-mail address", s.From)
	case len(s.To) == 0:
		return nil, errors.New("it needs to, a list of e-mail addresses")
	case s.Secret != "":
		return nil, errors.New("an email channel has a password, and no secret")
	}
	for _, to := range s.To {
		if _, err := netmail.ParseAddress(to); err != nil {
			return nil, fmt.Errorf("its recipient %q is not an e-mail address", to)
		}
	}
	client, err := clientFor(s)
	return Channel{client, from, s.To}, err
}

func clientFor(s channel.Settings) (*mail.Client, error) {
	malformed := errors.New("its url must be smtp://HOST:PORT, smtp+starttls://HOST:PORT or smtps://HOST:PORT")
	server, err := url.Parse(s.URL)
	if err != nil || server.Hostname() == "" {
		return nil, malformed
	}
	port, security, auth := "587", mail.WithTLSPolicy(mail.TLSMandatory), mail.SMTPAuthAutoDiscover
	switch server.Scheme {
	case "smtps":
		port, security = "465", mail.WithSSL()
	case "smtp":
		if endpoint.Loopback(server.Hostname()) {
			port, security, auth = "25", mail.WithTLSPolicy(mail.NoTLS), mail.SMTPAuthPlainNoEnc
		}
	case "smtp+starttls":
	default:
		return nil, malformed
	}
	number, _ := strconv.Atoi(cmp.Or(server.Port(), port)) // WithPort refuses what is out of range.
	options := []mail.Option{security, mail.WithPort(number), mail.WithTimeout(channel.Timeout), mail.WithoutNoop(), mail.WithoutRset()}
	if user := cmp.Or(s.Username, server.User.Username()); user != "" {
		password, _ := server.User.Password()
		options = append(options, mail.WithSMTPAuth(auth), mail.WithUsername(user), mail.WithPassword(cmp.Or(s.Password, password)))
	}
	client, err := mail.NewClient(server.Hostname(), options...)
	if err != nil {
		return nil, malformed
	}
	return client, nil
}

// Audience implements channel.Channel.
func (Channel) Audience() channel.Audience { return channel.Staff }

// Send implements channel.Channel.
func (c Channel) Send(ctx context.Context, a *v1.Alert) error {
	err := c.send(ctx, a, c.to)
	if !refusedRecipient(err) {
		return failureOf(err)
	}
	// One address that is full or has ceased to exist must not silence the others.
	var unknown []string
	for _, to := range c.to {
		if err := c.send(ctx, a, []string{to}); refusedRecipient(err) {
			unknown = append(unknown, to)
		} else if err != nil {
			return failureOf(err)
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	// A server that turns everybody away for now will take the message later.
	if failure, _ := errors.AsType[*mail.SendError](err); len(unknown) == len(c.to) && failure.ErrorCode()/100 == 4 {
		return failureOf(err)
	}
	return &channel.Failure{Problem: "the mail server takes no mail for " + strings.Join(unknown, ", "), Delivered: len(unknown) < len(c.to)}
}

func (c Channel) send(ctx context.Context, a *v1.Alert, to []string) error {
	m := mail.NewMsg(mail.WithNoDefaultUserAgent())
	m.FromMailAddress(c.from)
	if err := m.To(to...); err != nil {
		return err
	}
	// Mail programs show one of two messages that share an id.
	m.SetMessageIDWithValue(a.Id + c.from.Address[strings.LastIndexByte(c.from.Address, '@'):])
	m.SetGenHeader("Auto-Submitted", "auto-generated")
	m.Subject(a.Title)
	m.SetBodyString(mail.TypeTextPlain, body(a))
	// A connection that breaks while saying goodbye has still delivered.
	if err := c.client.DialAndSendWithContext(ctx, m); !m.IsDelivered() {
		return err
	}
	return nil
}

// body is plain text, so that nothing in a post can pass for anything else.
func body(a *v1.Alert) string {
	text := a.Title + "\n"
	for _, b := range channel.Layout(a) {
		text += "\n" + b.Text + "\n"
		if b.Quote != "" {
			text += "> " + b.Quote + "\n"
		}
		for _, link := range b.Links {
			text += link.Label + ": " + link.URL + "\n"
		}
	}
	return text
}
