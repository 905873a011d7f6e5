package endpoint

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
)

// Mark gives err a Temporary method that reports whether waiting may cure it.
func Mark(err error, temporary bool) error {
	if err == nil {
		return nil
	}
	return &failure{err, temporary}
}

type failure struct {
	err       error
	temporary bool
}

func (f *failure) Error() string   { return f.err.Error() }
func (f *failure) Temporary() bool { return f.temporary }

// Is stands in for Unwrap. Refused passwords and missing files have the methods
// of a net.Error, and must not be found by a caller who looks for one to retry.
func (f *failure) Is(target error) bool { return errors.Is(f.err, target) }

// Unreachable reports whether err is a failure of the network, and not a refusal.
func Unreachable(err error) bool {
	var op *net.OpError
	return TLSAdvice(err) == "" && (errors.As(err, &op) || errors.Is(err, context.DeadlineExceeded) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF))
}

// TLSAdvice says what to do about a failed TLS handshake, and is empty for other errors.
func TLSAdvice(err error) string {
	var (
		untrusted *tls.CertificateVerificationError
		plain     tls.RecordHeaderError
		op        *net.OpError
	)
	switch {
	case errors.As(err, &untrusted):
		return "set tls.ca_file to the authority that signed the server's certificate, and use a host name that it lists"
	case errors.As(err, &plain):
		return "this port does not speak TLS"
	case errors.As(err, &op) && op.Op == "remote error":
		return "the server refused the TLS handshake; check tls.cert_file and tls.key_file"
	}
	return ""
}
