package access

import (
	"context"
	"crypto/rand"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/store"
)

const (
	userKey    = "user:"
	usersIndex = "users"
	// adminsKey lists the admins of every course, so that two of them cannot remove each other at once.
	adminsKey = "admins"
)

// Accounts is the people who may sign in to a deployment, and what they have done.
type Accounts struct {
	Store store.Store
	Now   func() time.Time
}

// User is a person who may sign in.
type User struct {
	// Name is in lower case. For OpenID Connect it is the person's e-mail address.
	Name     string    `json:"name"`
	Roles    Roles     `json:"roles"`
	Created  time.Time `json:"created_at"`
	SignedIn time.Time `json:"signed_in_at,omitzero"`
}

type account struct {
	User
	Password []byte `json:"password,omitempty"`
	// Subject is the identity that the account was tied to at its first sign-in by OpenID Connect.
	Subject string `json:"subject,omitempty"`
	// Epoch is in each of the account's sessions and links, so changing it ends them all.
	Epoch string `json:"epoch"`
}

func (a Accounts) update(ctx context.Context, change func(*store.Tx) error) error {
	return store.Update(ctx, a.Store, store.Global, change)
}

func normal(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

var validName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN._@+' -]{0,99}$`)

func (a Accounts) create(tx *store.Tx, name string, roles Roles) (*account, error) {
	if name = normal(name); !validName.MatchString(name) {
		return nil, refusal("a name is up to 100 letters, digits, spaces and . _ @ + ' -, and starts with a letter or a digit")
	} else if tx.Get(userKey+name) != nil {
		return nil, httpapi.Errorf(http.StatusConflict, "there is already an account named %s", name)
	}
	tx.Index(usersIndex, name, true)
	if roles == nil {
		roles = Roles{}
	}
	return &account{User: User{Name: name, Roles: roles, Created: a.Now().UTC().Truncate(time.Second)}, Epoch: rand.Text()}, nil
}

// save writes an account, and sees to it that a deployment with an admin of every course keeps one.
func save(tx *store.Tx, u *account) error {
	for _, role := range u.Roles {
		if !slices.Contains([]Role{Admin, Staff, Analyst}, role) {
			return refusal("there is no role %q for a person: use admin, staff or analyst", role)
		}
	}
	admins := admins(tx)
	switch i := slices.Index(admins, u.Name); {
	case u.Roles[EveryCourse] == Admin && i < 0:
		tx.PutJSON(adminsKey, append(admins, u.Name))
	case u.Roles[EveryCourse] == Admin || i < 0:
	case len(admins) == 1:
		return httpapi.Errorf(http.StatusConflict, "%s is the only admin of all courses: make another first", u.Name)
	default:
		tx.PutJSON(adminsKey, slices.Delete(admins, i, i+1))
	}
	tx.PutJSON(userKey+u.Name, u)
	return nil
}

func admins(tx *store.Tx) []string {
	if names := store.GetJSON[[]string](tx, adminsKey); names != nil {
		return *names
	}
	return nil
}

// edit changes an account that exists.
func (a Accounts) edit(ctx context.Context, name string, change func(*store.Tx, *account) error) error {
	return a.update(ctx, func(tx *store.Tx) error {
		u := store.GetJSON[account](tx, userKey+normal(name))
		if u == nil {
			return httpapi.Errorf(http.StatusNotFound, "there is no account named %q", name)
		}
		return change(tx, u)
	})
}

// Add makes an account, which nobody can use until they follow a Link or sign in by OpenID Connect.
func (a Accounts) Add(ctx context.Context, name string, roles Roles) error {
	return a.update(ctx, func(tx *store.Tx) error {
		u, err := a.create(tx, name, maps.Clone(roles))
		if err != nil {
			return err
		}
		return save(tx, u)
	})
}

// SetRole gives someone a role in a course or in EveryCourse. An empty role takes it away.
func (a Accounts) SetRole(ctx context.Context, name, course string, role Role) error {
	return a.edit(ctx, name, func(tx *store.Tx, u *account) error {
		roles := Roles{}
		maps.Copy(roles, u.Roles)
		if roles[course] = role; role == "" {
			delete(roles, course)
		}
		u.Roles = roles
		return save(tx, u)
	})
}

// Remove deletes an account, which ends its sessions and links.
func (a Accounts) Remove(ctx context.Context, name string) error {
	return a.edit(ctx, name, func(tx *store.Tx, u *account) error {
		u.Roles = nil
		if err := save(tx, u); err != nil {
			return err
		}
		tx.Put(userKey+u.Name, nil)
		tx.Index(usersIndex, u.Name, false)
		return nil
	})
}

// Users lists the accounts by name.
func (a Accounts) Users(ctx context.Context) ([]User, error) {
	return store.List[User](ctx, a.Store, store.Global, usersIndex, userKey)
}
