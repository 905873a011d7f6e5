// Package access says who may do what. It keeps accounts, sessions and bearer
// tokens, guards HTTP handlers with them, and holds the audit log.
package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/store"
)

// Grant is what a token allows.
type Grant struct {
	// ID names the token without giving it away.
	ID   string `json:"id"`
	Name string `json:"name"`
	Role Role   `json:"role"`
	// Courses are the ones allowed; none means all.
	Courses []string  `json:"courses"`
	Created time.Time `json:"created_at"`
}

// Covers tells whether the grant holds in a course.
func (g Grant) Covers(course string) bool {
	return len(g.Courses) == 0 || slices.Contains(g.Courses, course)
}

const (
	tokenKey    = "token:"
	tokensIndex = "tokens"
)

// Tokens is the tokens of a deployment.
type Tokens struct{ Store store.Store }

// A token is 130 random bits, so a fast hash protects it.
func digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// Add makes a token for a grant's name, role and courses. Only its hash is kept.
func (t Tokens) Add(ctx context.Context, g Grant) (string, error) {
	if !slices.Contains([]Role{Admin, Staff, Analyst, Crawler}, g.Role) {
		return "", refusal("there is no role %q: use admin, staff, analyst or crawler", g.Role)
	}
	if strings.TrimSpace(g.Name) == "" || slices.Contains(g.Courses, "") {
		return "", refusal("a token's name and courses cannot be empty")
	}
	token := "hr_" + rand.Text()
	hash := digest(token)
	g.ID, g.Created = hash[:8], time.Now().UTC().Truncate(time.Second)
	return token, store.Update(ctx, t.Store, store.Global, func(tx *store.Tx) error {
		tx.PutJSON(tokenKey+hash, g)
		tx.Index(tokensIndex, hash, true)
		return nil
	})
}

// Find returns what a token allows, or nil for a token that is unknown or revoked.
func (t Tokens) Find(ctx context.Context, token string) (*Grant, error) {
	return store.ReadJSON[Grant](ctx, t.Store, store.Global, tokenKey+digest(token))
}

// List returns every grant, the oldest first.
func (t Tokens) List(ctx context.Context) ([]Grant, error) {
	grants, err := store.List[Grant](ctx, t.Store, store.Global, tokensIndex, tokenKey)
	slices.SortStableFunc(grants, func(a, b Grant) int { return a.Created.Compare(b.Created) })
	return grants, err
}

// Revoke ends every token with a name or an ID, and returns how many there were.
func (t Tokens) Revoke(ctx context.Context, nameOrID string) (revoked int, err error) {
	hashes, err := t.Store.Range(ctx, store.Global, tokensIndex, store.Range{})
	if err != nil {
		return 0, err
	}
	err = store.Update(ctx, t.Store, store.Global, func(tx *store.Tx) error {
		revoked = 0
		for _, hash := range hashes {
			if g := store.GetJSON[Grant](tx, tokenKey+hash); g != nil && (g.Name == nameOrID || g.ID == nameOrID) {
				revoked++
				tx.Put(tokenKey+hash, nil)
				tx.Index(tokensIndex, hash, false)
			}
		}
		return nil
	})
	return revoked, err
}
