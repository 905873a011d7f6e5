// Package endpoint holds what clients share about reaching a server: TLS from
// files, when to do without it, and whether and how long to wait after a failure.
package endpoint

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
)

// TLS says how to secure a connection. Naming any file turns it on.
type TLS struct {
	// Enabled turns TLS on with no files, trusting the system's authorities.
	Enabled bool `yaml:"enabled" env:"ENABLED"`
	// CAFile holds the PEM certificates to trust in place of the system's.
	CAFile string `yaml:"ca_file" env:"CA_FILE"`
	// CertFile and KeyFile hold the client's own PEM certificate and key.
	CertFile string `yaml:"cert_file" env:"CERT_FILE"`
	KeyFile  string `yaml:"key_file" env:"KEY_FILE"`
}

// On reports whether connections use TLS.
func (t TLS) On() bool { return t != TLS{} }

// Apply loads the files into config.
func (t TLS) Apply(config *tls.Config) error {
	if t.CAFile != "" {
		pem, err := os.ReadFile(t.CAFile)
		if err != nil {
			return fmt.Errorf("reading tls.ca_file: %w", err)
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM(pem) {
			return fmt.Errorf("tls.ca_file %s holds no PEM certificate", t.CAFile)
		}
	}
	if (t.CertFile == "") != (t.KeyFile == "") {
		return errors.New("tls.cert_file and tls.key_file must be given together")
	}
	if t.CertFile != "" {
		pair, err := tls.LoadX509KeyPair(t.CertFile, t.KeyFile)
		if err != nil {
			return fmt.Errorf("loading tls.cert_file and tls.key_file: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return nil
}
