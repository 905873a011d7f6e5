package access

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/store"
)

const linkKey = "link:"

// LinkLifetime is how long a one-time link works.
const LinkLifetime = 72 * time.Hour

// pass is the record of a session or a link, which is kept under the hash of its secret.
type pass struct {
	expiry
	// User is "" in a link that makes the first admin.
	User  string `json:"user"`
	Epoch string `json:"epoch"`
}

func (a Accounts) issue(tx *store.Tx, prefix string, u *account, lifetime time.Duration) string {
	secret := rand.Text()
	p := pass{expiry{a.Now().Add(lifetime)}, u.Name, u.Epoch}
	tx.PutJSON(prefix+digest(secret), p)
	p.schedule(tx, prefix+digest(secret))
	return secret
}

// Link returns the secret of a one-time link, by which someone chooses a password and signs in.
func (a Accounts) Link(ctx context.Context, name string) (secret string, err error) {
	err = a.edit(ctx, name, func(tx *store.Tx, u *account) error {
		secret = a.issue(tx, linkKey, u, LinkLifetime)
		return nil
	})
	return secret, err
}

// FirstLink returns the secret of a one-time link that makes the first admin of every course, or "" if there is one.
func (a Accounts) FirstLink(ctx context.Context) (secret string, err error) {
	err = a.update(ctx, func(tx *store.Tx) error {
		if secret = ""; len(admins(tx)) == 0 {
			secret = a.issue(tx, linkKey, &account{}, LinkLifetime)
		}
		return nil
	})
	return secret, err
}

// follow returns the account that a link is for, or nil if it makes the first admin.
func (a Accounts) follow(tx *store.Tx, secret string) (*account, error) {
	if p := store.GetJSON[pass](tx, linkKey+digest(secret)); p != nil && !p.over(a.Now()) {
		if p.User == "" && len(admins(tx)) == 0 {
			return nil, nil
		} else if u := store.GetJSON[account](tx, userKey+p.User); u != nil && u.Epoch == p.Epoch {
			return u, nil
		}
	}
	return nil, httpapi.Errorf(http.StatusGone, "this link has been used or has expired; an admin, or `handraise user link`, can make a new one")
}

// Invited returns the name that a link is for, or "" if it makes the first admin. It does not use the link up.
func (a Accounts) Invited(ctx context.Context, secret string) (name string, err error) {
	err = a.update(ctx, func(tx *store.Tx) error {
		u, err := a.follow(tx, secret)
		if u != nil {
			name = u.Name
		}
		return err
	})
	return name, err
}

// Accept uses a link up to set a password, and starts a session. Only the first admin chooses a name.
func (a Accounts) Accept(ctx context.Context, secret, name, password string) (s Session, err error) {
	if _, err := a.Invited(ctx, secret); err != nil {
		return s, err
	}
	hash, err := hashPassword(password)
	if err != nil {
		return s, err
	}
	err = a.update(ctx, func(tx *store.Tx) error {
		u, err := a.follow(tx, secret)
		if u == nil && err == nil {
			u, err = a.create(tx, name, Roles{EveryCourse: Admin})
		}
		if err != nil {
			return err
		}
		tx.Put(linkKey+digest(secret), nil)
		u.Password, u.Epoch = hash, rand.Text()
		s, err = a.start(tx, u, "one-time link")
		return err
	})
	return s, err
}
