package config

import (
	"errors"
	"net/url"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/endpoint"
)

// Web is the settings of the dashboard.
type Web struct {
	// URL is the dashboard's address as staff reach it, for links in alerts and sign-ins.
	URL string `yaml:"url" env:"URL"`
	// OIDC, when it has an issuer, lets people sign in through an OpenID Connect provider.
	OIDC access.OIDC `yaml:"oidc" envPrefix:"OIDC_"`
}

func (w Web) check() error {
	if u, err := url.Parse(w.URL); w.URL != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || len(u.Path) > 1 || u.RawQuery != "") {
		return errors.New("web.url must be an address with no path, such as https://handraise.example.edu")
	}
	if w.OIDC == (access.OIDC{}) {
		return nil
	}
	issuer, err := url.Parse(w.OIDC.Issuer)
	switch {
	case err != nil || issuer.Host == "" || w.OIDC.ClientID == "":
		return errors.New("web.oidc needs an issuer, such as https://login.example.edu, and a client_id")
	case issuer.Scheme != "https" && !endpoint.Loopback(issuer.Hostname()):
		return errors.New("web.oidc.issuer must start with https://, unless it is on this machine")
	}
	return nil
}
