package forum

import (
	"cmp"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"golang.org/x/oauth2"

	"github.com/handraise/handraise/pkg/store"
)

// Grant gets a new token from an endpoint. Its last argument is the latest refresh token, if any.
type Grant func(ctx context.Context, endpoint, refreshToken string) (*oauth2.Token, error)

// oauth keeps a client's token. On Canvas a new token ends the one before, so
// everything that has the same credential shares one, through the store.
type oauth struct {
	client           *Client
	scheme, endpoint string
	grant            Grant
	key              string
	// The store's copy is sealed with the credential, so a copy of the store opens no forum.
	seal    cipher.AEAD
	current *oauth2.Token
}

// UseOAuth makes the client get its tokens from a path of the site, and send them under a scheme such as Bearer.
func (c *Client) UseOAuth(s Settings, scheme, path string, grant Grant) error {
	secret := sha256.Sum256([]byte(strings.Join([]string{s.URL, s.ClientID, s.ClientSecret, s.RefreshToken}, "\x00")))
	block, err := aes.NewCipher(secret[:])
	if err != nil {
		return err
	}
	name := sha256.Sum256(secret[:])
	c.oauth = &oauth{
		client: c, scheme: scheme, endpoint: c.site.JoinPath(path).String(), grant: grant,
		key: "token/" + hex.EncodeToString(name[:16]), current: &oauth2.Token{RefreshToken: s.RefreshToken},
	}
	c.oauth.seal, err = cipher.NewGCMWithRandomNonce(block)
	return err
}

// token returns an access token other than the one that was refused.
func (o *oauth) token(ctx context.Context, refused string) (string, error) {
	usable := func() bool { return o.current.Valid() && o.current.AccessToken != refused }
	if usable() {
		return o.current.AccessToken, nil
	}
	if err := o.load(ctx); err != nil || usable() {
		return o.current.AccessToken, err
	}
	if o.client.Sent != nil {
		o.client.Sent()
	}
	fresh, err := o.grant(context.WithValue(ctx, oauth2.HTTPClient, o.client.http), o.endpoint, o.current.RefreshToken)
	if err != nil {
		return "", o.explain(err)
	}
	fresh.RefreshToken = cmp.Or(fresh.RefreshToken, o.current.RefreshToken)
	o.current = fresh
	return fresh.AccessToken, o.save(context.WithoutCancel(ctx))
}

// explain leaves out the endpoint's own words, which may repeat the credential.
func (o *oauth) explain(err error) *Error {
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case !ok && strings.HasPrefix(err.Error(), "oauth2:"):
		return Errorf(Unauthorized, "the site's sign-in address gave no token: check type and url")
	case !ok:
		return o.client.lost(err)
	}
	failure := o.client.judge(newReply(refusal.Response, string(refusal.Body)))
	if failure != nil && (failure.Passing || refusal.Response.StatusCode == http.StatusNotFound) {
		if failure.Kind != Throttled {
			failure.Kind = Unreachable
		}
		return failure
	}
	return Errorf(Unauthorized, "%s", o.client.BadCredential)
}

func (o *oauth) load(ctx context.Context) error {
	if o.client.Store == nil {
		return nil
	}
	records, err := o.client.Store.Records(ctx, space, []string{o.key})
	if err != nil {
		return fmt.Errorf("loading the access token: %w", err)
	}
	var stored oauth2.Token
	// A later expiry is what shows that the store's token is the newer one.
	if plain, err := o.seal.Open(nil, nil, records[0], nil); err == nil && json.Unmarshal(plain, &stored) == nil && !stored.Expiry.Before(o.current.Expiry) {
		o.current = &stored
	}
	return nil
}

func (o *oauth) save(ctx context.Context) error {
	if o.client.Store == nil {
		return nil
	}
	plain, err := json.Marshal(o.current)
	if err == nil {
		err = o.client.Store.Commit(ctx, space, &store.Change{Put: map[string][]byte{o.key: o.seal.Seal(nil, nil, plain, nil)}})
	}
	if err != nil {
		return fmt.Errorf("saving the access token: %w", err)
	}
	return nil
}
