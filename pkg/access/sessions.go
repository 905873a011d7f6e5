package access

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"

	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/store"
)

const (
	sessionKey  = "session:"
	attemptsKey = "attempts:"
)

const (
	// SessionLifetime is how long a sign-in lasts.
	SessionLifetime = 30 * 24 * time.Hour
	// MaxAttempts is how many passwords may be tried for one name in AttemptWindow, on all servers together.
	MaxAttempts = 10
	// AttemptWindow runs from the first of those attempts.
	AttemptWindow = 15 * time.Minute
	// MinPassword is the fewest characters in a password.
	MinPassword = 10

	passwordCost = 11
	// decoy is compared with where there is no password, so that the time taken does not show which names exist.
	decoy = "$2a$11$" + "....................................................."
)

// Session is a sign-in. Its secret goes in a cookie.
type Session struct{ User, Secret string }

func hashPassword(password string) ([]byte, error) {
	if utf8.RuneCountInString(password) < MinPassword {
		return nil, refusal("a password needs at least %d characters", MinPassword)
	} else if len(password) > 72 {
		return nil, refusal("a password can have at most 72 bytes")
	}
	return bcrypt.GenerateFromPassword([]byte(password), passwordCost)
}

// start saves an account, with a new session and its entry in the audit log.
func (a Accounts) start(tx *store.Tx, u *account, how string) (Session, error) {
	u.SignedIn = a.Now().UTC().Truncate(time.Second)
	tx.Put(attemptsKey+digest(u.Name), nil)
	a.note(tx, Event{Who: u.Name, Action: SignedIn, Detail: how})
	return Session{u.Name, a.issue(tx, sessionKey, u, SessionLifetime)}, save(tx, u)
}

type attempts struct {
	expiry
	Count int `json:"count"`
}

// verify returns the account with a name and a password. The attempt is counted first, so trying many at once gains nothing.
func (a Accounts) verify(ctx context.Context, name, password string) (u *account, err error) {
	err = a.update(ctx, func(tx *store.Tx) error {
		key := attemptsKey + digest(normal(name))
		tried := store.GetJSON[attempts](tx, key)
		if tried == nil || tried.over(a.Now()) {
			tried = &attempts{expiry: expiry{a.Now().Add(AttemptWindow)}}
			tried.schedule(tx, key)
		}
		if tried.Count++; tried.Count > MaxAttempts {
			return httpapi.Errorf(http.StatusTooManyRequests, "too many attempts: try again in %d min", int(tried.Expires.Sub(a.Now()).Minutes())+1)
		}
		tx.PutJSON(key, tried)
		u = store.GetJSON[account](tx, userKey+normal(name))
		return nil
	})
	if err != nil {
		return nil, err
	}
	// A name that nobody has may be a password typed in the wrong place, so it is not logged.
	hash, failure := []byte(decoy), Event{Who: "an unknown name", Action: SignInFailed, Detail: "password"}
	if u != nil {
		if failure.Who = u.Name; u.Password != nil {
			hash = u.Password
		}
	}
	if bcrypt.CompareHashAndPassword(hash, []byte(password)) == nil && u != nil {
		return u, nil
	}
	if err := a.Record(ctx, failure); err != nil {
		return nil, err
	}
	return nil, wrongPassword()
}

func wrongPassword() error {
	return httpapi.Errorf(http.StatusUnauthorized, "the name or the password is wrong")
}

// SignIn starts a session for a name and a password.
func (a Accounts) SignIn(ctx context.Context, name, password string) (Session, error) {
	return a.withPassword(ctx, name, password, "password", func(*account) {})
}

// ChangePassword ends all of someone's sessions, and starts a new one.
func (a Accounts) ChangePassword(ctx context.Context, name, old, password string) (Session, error) {
	hash, err := hashPassword(password)
	if err != nil {
		return Session{}, err
	}
	return a.withPassword(ctx, name, old, "new password", func(u *account) { u.Password, u.Epoch = hash, rand.Text() })
}

func (a Accounts) withPassword(ctx context.Context, name, password, how string, change func(*account)) (s Session, err error) {
	verified, err := a.verify(ctx, name, password)
	if err != nil {
		return s, err
	}
	err = a.edit(ctx, name, func(tx *store.Tx, u *account) (err error) {
		if u.Epoch != verified.Epoch {
			return wrongPassword()
		}
		change(u)
		s, err = a.start(tx, u, how)
		return err
	})
	return s, err
}

// SignInAs starts a session for someone whom a provider vouches for. The first time ties the account
// to the subject, so that an address which passes to another person does not take the account with it.
func (a Accounts) SignInAs(ctx context.Context, name, subject string) (s Session, err error) {
	err = a.update(ctx, func(tx *store.Tx) (err error) {
		s = Session{}
		u := store.GetJSON[account](tx, userKey+normal(name))
		if u == nil || u.Subject != "" && u.Subject != subject {
			a.note(tx, Event{Who: normal(name), Action: SignInFailed, Detail: "OpenID Connect"})
			return nil
		}
		u.Subject = subject
		s, err = a.start(tx, u, "OpenID Connect")
		return err
	})
	if err == nil && s.Secret == "" {
		err = httpapi.Errorf(http.StatusForbidden, "%s has no account here: ask an admin to add one", name)
	}
	return s, err
}

// SignOut ends a session.
func (a Accounts) SignOut(ctx context.Context, secret string) error {
	return a.update(ctx, func(tx *store.Tx) error {
		tx.Put(sessionKey+digest(secret), nil)
		return nil
	})
}

// session returns who is signed in, or nil.
func (a Accounts) session(ctx context.Context, secret string) (*account, error) {
	p, err := store.ReadJSON[pass](ctx, a.Store, store.Global, sessionKey+digest(secret))
	if p == nil || p.over(a.Now()) {
		return nil, err
	}
	u, err := store.ReadJSON[account](ctx, a.Store, store.Global, userKey+p.User)
	if u == nil || u.Epoch != p.Epoch {
		return nil, err
	}
	return u, err
}
