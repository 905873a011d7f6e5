package web

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/httpapi"
)

const (
	// One address may try visitorBurst times at once, and then once a second. A whole office may share it.
	visitorBurst = 30
	// flowCookie holds a sign-in by OpenID Connect while the browser is at the provider.
	flowCookie, flowTime = "handraise_oidc", 10 * time.Minute
)

// entrance is a form that signs someone in.
type entrance struct {
	Name     string `json:"name"`
	Password string `json:"password"`
	// Next is the page to go on to, and Key the secret of a one-time link.
	Next string `json:"next"`
	Key  string `json:"key"`
	// First is set when the link makes the first admin.
	First bool `json:"-"`
	// Provider names the OpenID Connect provider, if there is one.
	Provider string `json:"-"`
}

// MinPassword is the fewest characters in a password.
func (entrance) MinPassword() int { return access.MinPassword }

func (r *request) entrance() entrance {
	e := entrance{Next: r.query.Get("next"), Key: r.query.Get("key")}
	if r.site.provider != nil {
		e.Provider = cmp.Or(r.site.provider.Name, "single sign-on")
	}
	return e
}

// attempt limits how fast one address, or one IPv6 network, may try to sign in.
func (r *request) attempt() error {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // Peers with no address share one limit.
	address := peer.Addr().Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64))
	limiter := rate.NewLimiter(1, visitorBurst)
	if kept, found, _ := r.site.visitors.PeekOrAdd(network.String(), limiter); found {
		limiter = kept
	}
	if !limiter.AllowN(r.now(), 1) {
		r.w.Header().Set("Retry-After", "30")
		return httpapi.Errorf(http.StatusTooManyRequests, "too many attempts from your address: wait a moment")
	}
	return nil
}

// setCookie sets a cookie that no script can read, or with a negative lifetime deletes it.
func (r *request) setCookie(name, value string, lifetime time.Duration) {
	http.SetCookie(r.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lifetime.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.secure(),
	})
}

// secure tells whether the browser is using HTTPS, which a proxy in front provides.
func (r *request) secure() bool {
	return strings.HasPrefix(r.site.URL, "https:") || r.Header.Get("X-Forwarded-Proto") == "https"
}

func (r *request) enter(session access.Session, next string) redirect {
	r.setCookie(access.SessionCookie, session.Secret, access.SessionLifetime)
	return redirect(localPath(next))
}

func signInForm(r *request) (any, error) { return r.entrance(), nil }

func signIn(r *request) (any, error) {
	in := r.entrance()
	if err := cmp.Or(r.input(&in), r.attempt()); err != nil {
		return in, err
	}
	session, err := r.site.Accounts.SignIn(r.Context(), in.Name, in.Password)
	if err != nil {
		return in, err
	}
	return r.enter(session, in.Next), nil
}

// welcomeForm leaves the link unused, since a mail program may fetch it before its owner does.
func welcomeForm(r *request) (any, error) {
	e := r.entrance()
	name, err := r.site.Accounts.Invited(r.Context(), e.Key)
	if err != nil {
		return nil, err
	}
	e.Name, e.First = name, name == ""
	return e, nil
}

func welcome(r *request) (any, error) {
	in := r.entrance()
	if err := cmp.Or(r.input(&in), r.attempt()); err != nil {
		return nil, err
	}
	name, err := r.site.Accounts.Invited(r.Context(), in.Key)
	if err != nil {
		return nil, err
	}
	in.Name, in.First = cmp.Or(name, in.Name), name == ""
	session, err := r.site.Accounts.Accept(r.Context(), in.Key, in.Name, in.Password)
	if err != nil {
		return in, err
	}
	return r.enter(session, "/"), nil
}

func (r *request) attemptOIDC() error {
	if r.site.provider == nil {
		return httpapi.Errorf(http.StatusNotFound, "this server has no OpenID Connect provider")
	}
	return r.attempt()
}

func startOIDC(r *request) (any, error) {
	if err := r.attemptOIDC(); err != nil {
		return nil, err
	}
	flow := access.NewFlow()
	address, err := r.site.provider.Start(r.Context(), flow)
	r.setCookie(flowCookie, url.Values{"flow": {flow}, "next": {localPath(r.query.Get("next"))}}.Encode(), flowTime)
	return redirect(address), err
}

func finishOIDC(r *request) (any, error) {
	if err := r.attemptOIDC(); err != nil {
		return nil, err
	}
	var started url.Values
	if cookie, err := r.Cookie(flowCookie); err == nil {
		started, _ = url.ParseQuery(cookie.Value) // Finish refuses a flow that is missing.
	}
	r.setCookie(flowCookie, "", -time.Second)
	name, subject, err := r.site.provider.Finish(r.Context(), started.Get("flow"), r.query.Get("state"), r.query.Get("code"))
	if err != nil {
		return nil, err
	}
	session, err := r.site.Accounts.SignInAs(r.Context(), name, subject)
	if err != nil {
		return nil, err
	}
	return r.enter(session, started.Get("next")), nil
}

func signOut(r *request) (any, error) {
	for _, cookie := range r.CookiesNamed(access.SessionCookie) {
		if err := r.site.Accounts.SignOut(r.Context(), cookie.Value); err != nil {
			return nil, err
		}
	}
	r.setCookie(access.SessionCookie, "", -time.Second)
	return redirect("/sign-in"), nil
}

func account(r *request) (any, error) { return r.caller, nil }

func changePassword(r *request) (any, error) {
	var in struct {
		Old      string `json:"old"`
		Password string `json:"password"`
	}
	if err := cmp.Or(r.input(&in), r.attempt()); err != nil {
		return nil, err
	}
	session, err := r.site.Accounts.ChangePassword(r.Context(), r.caller.Name, in.Old, in.Password)
	if err != nil {
		return nil, err
	}
	r.enter(session, "")
	return outcome{Message: "Changed your password, and signed you out everywhere else."}, nil
}
