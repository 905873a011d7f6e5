package email

import (
	"errors"
	"fmt"
	"net/textproto"
	"strings"

	"github.com/wneessen/go-mail"

	"github.com/handraise/handraise/pkg/channel"
)

func refusedRecipient(err error) bool {
	failure, ok := errors.AsType[*mail.SendError](err)
	return ok && failure.Reason == mail.ErrSMTPRcptTo && failure.ErrorCode() >= 400
}

// failureOf keeps only the code of a server's reply, since its words may quote the message.
func failureOf(err error) error {
	if err == nil {
		return nil
	}
	code, content := 0, false
	if failure, ok := errors.AsType[*mail.SendError](err); ok {
		code, content = failure.ErrorCode(), failure.Reason == mail.ErrSMTPDataClose
	} else if reply, ok := errors.AsType[*textproto.Error](err); ok {
		code = reply.Code
	}
	problem := "the mail server refused the message"
	switch {
	// go-mail has no error value for this.
	case strings.Contains(err.Error(), "does not support STARTTLS"):
		return &channel.Failure{Problem: "the mail server offers no encryption; try smtps:// in its url"}
	case code == 0 && strings.Contains(err.Error(), "SMTP AUTH"), code == 530, code == 534, code == 535:
		return &channel.Failure{Problem: "signing in to the mail server failed; check username and password"}
	case code == 0:
		return channel.Unreachable(err)
	case code/100 == 4:
		problem = "the mail server cannot take mail for now"
	}
	return &channel.Failure{Problem: fmt.Sprintf("%s (SMTP %d)", problem, code), Refused: content && code/100 == 5}
}
