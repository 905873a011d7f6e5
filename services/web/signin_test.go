package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/oauth2-proxy/mockoidc"
	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/access"
)

const password = "correct horse"

// carrying is a visitor with the cookies that an answer set.
func (w *world) carrying(answer *httptest.ResponseRecorder) visitor {
	var cookies []string
	for _, line := range answer.Header().Values("Set-Cookie") {
		cookies = append(cookies, line[:strings.IndexByte(line, ';')])
	}
	return w.nobody().with("Cookie", strings.Join(cookies, "; "))
}

func (v visitor) signedIn() bool {
	return v.do(http.MethodGet, "/v1/account", "", "").Code == http.StatusOK
}

func TestTheFirstLinkMakesAnAdminWhoSignsInAndOut(t *testing.T) {
	w := newWorld(t, embedded(t), func(o *Options) { o.URL = "https://handraise.test" })
	key, err := w.site.Accounts.FirstLink(t.Context())
	require.NoError(t, err)
	require.Contains(t, w.nobody().text("/welcome?key="+key), "first account")
	require.Contains(t, w.nobody().submit("/welcome", "key", key, "name", "Ada", "password", "short").Body.String(), "at least 10 characters.")
	answer := w.nobody().submit("/welcome", "key", key, "name", "Ada", "password", password)
	require.Regexp(t, "HttpOnly; Secure; SameSite=Lax", answer.Header().Get("Set-Cookie"))
	first := w.carrying(answer)
	require.Equal(t, access.Roles{"": access.Admin}, get[access.Caller](first, "/account").Roles)
	require.Equal(t, http.StatusGone, w.nobody().submit("/welcome", "key", key, "name", "eve", "password", password).Code)

	wrong := w.nobody().submit("/sign-in", "name", "ada", "password", "not the password")
	require.Equal(t, http.StatusUnauthorized, wrong.Code)
	require.NotContains(t, wrong.Body.String(), "not the password")
	answer = w.nobody().submit("/sign-in", "name", "ADA", "password", password, "next", here+"/queue?q=x")
	require.Equal(t, here+"/queue?q=x", answer.Header().Get("Location"))
	second := w.carrying(answer)
	second.submit("/sign-out")
	require.False(t, second.signedIn())
	require.True(t, first.signedIn())

	third := w.carrying(first.submit("/account/password", "old", password, "password", "another password"))
	require.False(t, first.signedIn())
	require.True(t, third.signedIn())
	w.Now = w.Now.Add(access.SessionLifetime)
	require.False(t, third.signedIn())
}

func TestASignInNeverLeadsToAnotherSite(t *testing.T) {
	for _, next := range []string{"", "https://elsewhere.example", "//elsewhere.example", "///elsewhere.example", `/\elsewhere.example`, "/\t/elsewhere.example", "elsewhere"} {
		require.Equal(t, "/", localPath(next), next)
	}
}

func TestOneAddressCannotTryWithoutEnd(t *testing.T) {
	w := newWorld(t, embedded(t))
	try := func(i int) int { return w.nobody().submit("/welcome", "key", fmt.Sprint(i)).Code }
	for i := range visitorBurst {
		require.Equal(t, http.StatusGone, try(i))
	}
	require.Equal(t, http.StatusTooManyRequests, w.nobody().submit("/sign-in", "name", "ada").Code)
	w.Now = w.Now.Add(time.Second)
	require.Equal(t, http.StatusGone, try(0))
}

func TestOpenIDConnectSignsInThoseWhoHaveAnAccount(t *testing.T) {
	provider, err := mockoidc.Run()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, provider.Shutdown()) })
	w := newWorld(t, embedded(t), func(o *Options) {
		o.OIDC = access.OIDC{Issuer: provider.Issuer(), ClientID: provider.ClientID, ClientSecret: provider.ClientSecret, Name: "Campus"}
	})
	require.NoError(t, w.site.Accounts.Add(t.Context(), "dana@example.edu", access.Roles{ours: access.Staff}))
	require.Contains(t, w.nobody().text("/sign-in"), "Continue with Campus")

	// visit goes to the provider, and returns the browser and where the provider sends it.
	visit := func(user *mockoidc.MockUser) (visitor, string) {
		provider.QueueUser(user)
		started := w.nobody().do(http.MethodGet, "/oidc/start?next=/account", "", "")
		require.Contains(t, started.Header().Get("Location"), "code_challenge=")
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, started.Header().Get("Location"), nil)
		require.NoError(t, err)
		back, err := http.DefaultTransport.RoundTrip(request)
		require.NoError(t, err)
		defer back.Body.Close()
		return w.carrying(started), strings.TrimPrefix(back.Header.Get("Location"), origin)
	}
	dana := &mockoidc.MockUser{Subject: "1", Email: "Dana@example.edu", EmailVerified: true}
	browser, callback := visit(dana)
	stranger, _ := visit(dana)
	require.Equal(t, http.StatusBadRequest, stranger.do(http.MethodGet, callback, "", "").Code)
	answer := browser.do(http.MethodGet, callback, "", "")
	require.Equal(t, "/account", answer.Header().Get("Location"), answer.Body.String())
	require.Equal(t, "dana@example.edu", get[access.Caller](w.carrying(answer), "/account").Name)

	for why, user := range map[string]*mockoidc.MockUser{
		"has no account":   {Subject: "2", Email: "eve@example.edu", EmailVerified: true},
		"has not verified": {Subject: "1", Email: "dana@example.edu"},
		"ask an admin":     {Subject: "3", Email: "dana@example.edu", EmailVerified: true},
	} {
		browser, callback := visit(user)
		answer := browser.do(http.MethodGet, callback, "", "")
		require.Equal(t, http.StatusForbidden, answer.Code, why)
		require.Contains(t, answer.Body.String(), why)
	}
}
