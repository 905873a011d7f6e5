package access

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/bcrypt"

	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
)

const password = "correct horse"

// world is accounts on a real store, with a clock and a copy of all that was written.
type world struct {
	Accounts
	now     time.Time
	written strings.Builder
	keys    map[string]bool
}

type tap struct {
	store.Store
	w *world
}

func (t tap) Commit(ctx context.Context, space string, c *store.Change) error {
	for key, value := range c.Put {
		t.w.written.WriteString(key + string(value))
		t.w.keys[key] = value != nil
	}
	for entry := range c.Index {
		t.w.written.WriteString(entry.Member)
	}
	return t.Store.Commit(ctx, space, c)
}

func newWorld(t *testing.T) *world {
	s, err := sqlitestore.Open(t.Context(), t.TempDir(), true)
	require.NoError(t, err)
	t.Cleanup(func() { s.Close() })
	w := &world{now: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), keys: map[string]bool{}}
	w.Accounts = Accounts{tap{s, w}, func() time.Time { return w.now }}
	return w
}

func (w *world) link(t *testing.T, name string) string {
	link, err := w.Link(t.Context(), name)
	require.NoError(t, err)
	return link
}

func (w *world) join(t *testing.T, name string, role Role) Session {
	require.NoError(t, w.Add(t.Context(), name, Roles{EveryCourse: role}))
	s, err := w.Accept(t.Context(), w.link(t, name), "", password)
	require.NoError(t, err)
	return s
}

func (w *world) signedIn(t *testing.T, s Session) bool {
	u, err := w.session(t.Context(), s.Secret)
	require.NoError(t, err)
	return u != nil
}

func TestNoSecretIsStored(t *testing.T) {
	w := newWorld(t)
	session := w.join(t, "dana", Staff)
	token, err := Tokens{w.Store}.Add(t.Context(), Grant{Name: "script", Role: Crawler})
	require.NoError(t, err)
	_, err = w.SignIn(t.Context(), "a password in the wrong field", "")
	require.ErrorContains(t, err, "wrong")
	for _, secret := range []string{password, session.Secret, token, w.link(t, "dana"), "wrong field"} {
		require.NotContains(t, w.written.String(), secret)
	}
}

func TestAnUnknownNameCostsAsMuchAsAWrongPassword(t *testing.T) {
	cost, err := bcrypt.Cost([]byte(decoy))
	require.NoError(t, err)
	require.Equal(t, passwordCost, cost)
	require.ErrorIs(t, bcrypt.CompareHashAndPassword([]byte(decoy), nil), bcrypt.ErrMismatchedHashAndPassword)
}

func TestANameIsLockedForAWhileAfterTooManyAttempts(t *testing.T) {
	w := newWorld(t)
	w.join(t, "dana", Staff)
	for range MaxAttempts {
		_, err := w.SignIn(t.Context(), "Dana", "a guess")
		require.ErrorContains(t, err, "wrong")
	}
	_, err := w.SignIn(t.Context(), "dana", password)
	require.ErrorContains(t, err, "too many attempts")
	w.now = w.now.Add(AttemptWindow)
	_, err = w.SignIn(t.Context(), "dana", password)
	require.NoError(t, err)
}

func TestALinkEndsWhenItIsOldOrAnotherIsUsed(t *testing.T) {
	w := newWorld(t)
	first, err := w.FirstLink(t.Context())
	require.NoError(t, err)
	session := w.join(t, "ada", Admin)
	none, err := w.FirstLink(t.Context())
	require.NoError(t, err)
	require.Empty(t, none)

	spare := w.link(t, "ada")
	_, err = w.Accept(t.Context(), w.link(t, "ada"), "", password)
	require.NoError(t, err)
	require.False(t, w.signedIn(t, session))
	gone := func(link string) {
		_, err := w.Accept(t.Context(), link, "eve", password)
		require.ErrorContains(t, err, "used or has expired")
	}
	gone(first)
	gone(spare)
	old := w.link(t, "ada")
	w.now = w.now.Add(LinkLifetime)
	gone(old)
}

func TestRemovingAnAccountEndsItsSessionsEvenIfTheNameReturns(t *testing.T) {
	w := newWorld(t)
	session := w.join(t, "dana", Staff)
	require.NoError(t, w.Remove(t.Context(), "dana"))
	require.NoError(t, w.Add(t.Context(), "dana", nil))
	require.False(t, w.signedIn(t, session))
}

func TestTheLastAdminOfAllCoursesStays(t *testing.T) {
	w := newWorld(t)
	require.NoError(t, w.Add(t.Context(), "ada", Roles{EveryCourse: Admin}))
	require.ErrorContains(t, w.SetRole(t.Context(), "ada", EveryCourse, Staff), "only admin")
	require.NoError(t, w.Add(t.Context(), "bo", Roles{EveryCourse: Admin}))
	require.NoError(t, w.Remove(t.Context(), "ada"))
	require.ErrorContains(t, w.Remove(t.Context(), "bo"), "only admin")
}

func TestSweepingLeavesOnlyTheAccountsAndTheRecentEvents(t *testing.T) {
	w := newWorld(t)
	w.join(t, "dana", Staff)
	w.link(t, "dana")
	_, err := w.SignIn(t.Context(), "nobody", "")
	require.Error(t, err)
	require.NoError(t, w.Record(t.Context(), Event{Action: Exported, Course: "c"}))
	w.now = w.now.Add(AuditRetention + time.Second)
	require.NoError(t, w.Record(t.Context(), Event{Action: Erased, Course: "c"}))
	require.NoError(t, w.Sweep(t.Context()))
	for key, present := range w.keys {
		require.Equal(t, key == "user:dana", present, key)
	}
	for _, scope := range []string{EveryCourse, "c"} {
		events, _, err := w.Audit(t.Context(), scope, "", 10)
		require.NoError(t, err)
		require.Equal(t, []Event{{At: w.now, Action: Erased, Course: "c"}}, events)
	}
}

func TestRevokingEndsEveryTokenOfANameAndNoOther(t *testing.T) {
	tokens := Tokens{newWorld(t).Store}
	var secrets []string
	for _, name := range []string{"script", "script", "other"} {
		secret, err := tokens.Add(t.Context(), Grant{Name: name, Role: Crawler})
		require.NoError(t, err)
		secrets = append(secrets, secret)
	}
	revoked, err := tokens.Revoke(t.Context(), "script")
	require.NoError(t, err)
	require.Equal(t, 2, revoked)
	for i, secret := range secrets {
		grant, err := tokens.Find(t.Context(), secret)
		require.NoError(t, err)
		require.Equal(t, i == 2, grant != nil)
	}
	left, err := tokens.List(t.Context())
	require.NoError(t, err)
	require.Len(t, left, 1)
}
