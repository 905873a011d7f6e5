package forum

import (
	"cmp"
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
	// Native is set where Missing is the platform's own answer, and not that of a proxy or a maintenance page.
	Native bool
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

// Local reports whether a failure may concern just one request, so that others should go on.
func Local(err error) bool { return Is(err, Broken, Forbidden, Missing) }

// Refused reports whether a platform will not answer a request, however often it is asked.
func Refused(err error) bool { return Is(err, Forbidden, Missing) }

// Explain replaces the message of a refusal with one that fits the request.
func Explain(err error, format string, args ...any) error {
	if Refused(err) {
		return Errorf(Forbidden, format, args...)
	}
	return err
}

// Gone turns the platform's own "not found" for a thread into ErrGone. Platforms give that answer
// for what an account may no longer see too, so inSight must first find that it has lost nothing.
func Gone(err error, inSight func() error) error {
	switch failure, ok := errors.AsType[*Error](err); {
	case !ok || failure.Kind != Missing:
		return err
	case !failure.Native:
		return Errorf(Missing, `something in front of the forum, such as a proxy or a maintenance page, answers "not found", which is not taken for a deletion`)
	}
	return cmp.Or(inSight(), ErrGone)
}
