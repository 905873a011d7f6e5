package forum

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// Kind says what a failure means for the poll.
type Kind int

// The kinds. The first three concern a whole source, and the others perhaps only one request.
const (
	Unreachable Kind = iota + 1
	Throttled
	Unauthorized
	// Broken is a server's error, or an answer of the wrong shape.
	Broken
	Forbidden
	Missing
)

// Error is a failure in words that an instructor can act on. It holds no
// credential and nothing that a forum's user wrote, so it is safe to log.
type Error struct {
	Kind    Kind
	Message string
	// Wait is how long the platform asks to be left alone.
	Wait time.Duration
	// Passing failures are worth another try at once.
	Passing bool
}

func (e *Error) Error() string { return e.Message }

// Errorf makes an *Error.
func Errorf(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...), Passing: kind == Unreachable || kind == Throttled}
}

// Is reports whether err is an *Error of one of the kinds.
func Is(err error, kinds ...Kind) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(kinds, failure.Kind)
}

func passing(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Passing
}

// Refused reports whether a platform will not answer a request, however often it is asked.
func Refused(err error) bool { return Is(err, Forbidden, Missing) }

// Explain replaces the message of a refusal with one that fits the request.
func Explain(err error, format string, args ...any) error {
	if Refused(err) {
		return Errorf(Forbidden, format, args...)
	}
	return err
}

// Gone turns a platform's "not found" for a thread into ErrGone.
func Gone(err error) error {
	if Is(err, Missing) {
		return ErrGone
	}
	return err
}
