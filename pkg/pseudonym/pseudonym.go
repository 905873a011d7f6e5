// Package pseudonym derives the keyed names that stand in for an author.
package pseudonym

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strings"

	"github.com/handraise/handraise/pkg/store"
)

// Secret keys every name. It is created once, in the store.
type Secret struct{ key []byte }

// Load returns the store's secret, creating it if there is none.
func Load(ctx context.Context, s store.Store) (Secret, error) {
	var secret Secret
	err := store.Update(ctx, s, store.Global, func(tx *store.Tx) error {
		if secret.key = tx.Get("secret"); secret.key == nil {
			secret.key = []byte(rand.Text())
			tx.Put("secret", secret.key)
		}
		return nil
	})
	if err != nil {
		return Secret{}, fmt.Errorf("loading the pseudonym secret: %w", err)
	}
	return secret, nil
}

// Learner is an author's pseudonym in one course.
func (s Secret) Learner(course, author string) string { return s.name("learner", course, author) }

// Owner ties an author to their posts, anonymous ones included. It cannot be linked to Learner without the secret.
func (s Secret) Owner(course, author string) string { return s.name("owner", course, author) }

// Version names one version of a post without letting anyone test guesses at its content or author.
func (s Secret) Version(course string, digest []byte) string {
	return s.name("version", course, string(digest))
}

// name is 80 bits in letters and digits, so it is never taken for a flag or a formula.
func (s Secret) name(purpose, course, subject string) string {
	mac := hmac.New(sha256.New, s.key)
	mac.Write([]byte(purpose + "\x00" + course + "\x00" + subject))
	return strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:10]))
}
