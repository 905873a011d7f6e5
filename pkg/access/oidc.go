package access

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/handraise/handraise/pkg/httpapi"
)

// OIDC is the settings of an OpenID Connect provider.
type OIDC struct {
	// Issuer is the provider's address. Without it, sign-in is by password alone.
	Issuer string `yaml:"issuer" env:"ISSUER"`
	// ClientID and ClientSecret are what the provider issued to Handraise.
	ClientID     string `yaml:"client_id" env:"CLIENT_ID"`
	ClientSecret string `yaml:"client_secret" env:"CLIENT_SECRET"`
	// Claim holds the account's name. The default is email, which the provider must say is verified.
	Claim string `yaml:"claim" env:"CLAIM"`
	// Name is what the sign-in page calls the provider.
	Name string `yaml:"name" env:"NAME"`
}

// Provider signs people in by the authorization code flow. It contacts nobody until the first sign-in.
type Provider struct {
	OIDC
	// Callback is where the provider sends the browser back to.
	Callback   string
	discovered atomic.Pointer[oidc.Provider]
}

// NewFlow returns the secret of one attempt, which the browser keeps until it comes back.
// It is the PKCE verifier, and the state and the nonce are derived from it.
func NewFlow() string { return oauth2.GenerateVerifier() }

func withClient(ctx context.Context) context.Context {
	return oidc.ClientContext(ctx, &http.Client{Timeout: 15 * time.Second})
}

func (p *Provider) discover(ctx context.Context) (*oidc.Provider, *oauth2.Config, error) {
	found := p.discovered.Load()
	if found == nil {
		var err error
		if found, err = oidc.NewProvider(withClient(ctx), p.Issuer); err != nil {
			return nil, nil, failed(http.StatusBadGateway, "the sign-in provider did not answer as it should", err)
		}
		p.discovered.Store(found)
	}
	return found, &oauth2.Config{
		ClientID: p.ClientID, ClientSecret: p.ClientSecret, Endpoint: found.Endpoint(),
		RedirectURL: p.Callback, Scopes: []string{oidc.ScopeOpenID, "email", "profile"},
	}, nil
}

// failed tells the visitor what went wrong, and keeps the cause for the log.
func failed(status int, message string, cause error) error {
	return errors.Join(httpapi.Errorf(status, "%s", message), cause)
}

// Start returns where to send the browser.
func (p *Provider) Start(ctx context.Context, flow string) (string, error) {
	_, client, err := p.discover(ctx)
	if err != nil {
		return "", err
	}
	return client.AuthCodeURL(digest("state"+flow), oidc.Nonce(digest("nonce"+flow)), oauth2.S256ChallengeOption(flow)), nil
}

// Finish checks what the browser came back with, and returns who the provider says it is.
func (p *Provider) Finish(ctx context.Context, flow, state, code string) (name, subject string, err error) {
	if flow == "" || state != digest("state"+flow) {
		return "", "", refusal("that sign-in was not started in this browser, or took too long: try again")
	} else if code == "" {
		return "", "", httpapi.Errorf(http.StatusForbidden, "the provider did not sign you in")
	}
	provider, client, err := p.discover(ctx)
	if err != nil {
		return "", "", err
	}
	token, err := client.Exchange(withClient(ctx), code, oauth2.VerifierOption(flow))
	if err != nil {
		return "", "", failed(http.StatusBadGateway, "the provider did not confirm the sign-in", err)
	}
	raw, _ := token.Extra("id_token").(string)
	id, err := provider.Verifier(&oidc.Config{ClientID: p.ClientID}).Verify(withClient(ctx), raw)
	var claims map[string]any
	if err == nil {
		err = id.Claims(&claims)
	}
	if err != nil || id.Nonce != digest("nonce"+flow) {
		return "", "", failed(http.StatusBadGateway, "the provider's proof of who you are is not valid", err)
	}
	claim := cmp.Or(p.Claim, "email")
	if name, _ = claims[claim].(string); name == "" {
		return "", "", httpapi.Errorf(http.StatusForbidden, "the provider did not give your %s", claim)
	} else if verified := claims["email_verified"]; claim == "email" && verified != true && verified != "true" {
		return "", "", httpapi.Errorf(http.StatusForbidden, "the provider has not verified the address %s", name)
	}
	return name, id.Issuer + " " + id.Subject, nil
}
