package web

import (
	"bytes"
	"errors"
	"mime"
	"net/http"
	"net/url"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/httpapi"
)

// policy lets a page load nothing but this site's own files, and run no script or style that is written in it.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// outcome is the answer to an action.
type outcome struct {
	Message string `json:"message"`
	// Details are what went less well, a line each.
	Details []string `json:"details,omitempty"`
	// Posts are the posts that were changed, at their new revisions.
	Posts []course.Seen `json:"posts,omitempty"`
	// Secret is a token or a one-time link, which is shown this once.
	Secret string `json:"secret,omitempty"`
	// Undo is the form that takes the action back.
	Undo *form `json:"-"`
	// Failed marks an outcome that is not, or not wholly, what was asked.
	Failed bool `json:"-"`
	// Next is the page to go on to.
	Next string `json:"-"`
}

type form struct {
	Action string
	Fields url.Values
}

// The other answers that are no page.
type (
	redirect  string
	unchanged struct{}
	download  struct {
		name    string
		content *bytes.Buffer
	}
)

func (rt route) serve(r *request) (any, error) {
	header := r.w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	if err := rt.admit(r); err != nil {
		return nil, err
	}
	answer, err := rt.answer(r)
	if missing, ok := errors.AsType[*course.NotFoundError](err); ok {
		err = httpapi.Errorf(http.StatusNotFound, "%v", missing)
	} else if stale, ok := errors.AsType[*course.StaleError](err); ok {
		err = httpapi.Errorf(http.StatusConflict, "%v", stale)
	} else if errors.Is(err, course.ErrCursor) {
		err = badRequest("after must be the `next` of the page before")
	}
	return answer, err
}

// sendPlain sends an answer that is the same for a page and for the API, if it is one.
func (r *request) sendPlain(answer any) bool {
	switch a := answer.(type) {
	case unchanged:
		r.w.WriteHeader(http.StatusNotModified)
	case download:
		r.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
		r.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.name}))
		_, _ = a.content.WriteTo(r.w) // It fails only when the caller has gone.
	default:
		return false
	}
	return true
}

func statusOf(answer any) int {
	if o, ok := answer.(outcome); ok && o.Failed {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

func (s *Site) api(rt route) httpapi.Handler {
	return func(w http.ResponseWriter, plain *http.Request) error {
		r := s.request(w, plain, true)
		answer, err := rt.serve(r)
		if err == nil && !r.sendPlain(answer) {
			httpapi.JSON(w, statusOf(answer), answer)
		}
		return err
	}
}

func (s *Site) page(rt route) http.HandlerFunc {
	return func(w http.ResponseWriter, plain *http.Request) {
		r := s.request(w, plain, false)
		answer, err := rt.serve(r)
		if err != nil {
			r.refuse(rt, answer, err)
			return
		}
		switch a := answer.(type) {
		case redirect:
			http.Redirect(w, plain, string(a), http.StatusSeeOther)
		case outcome:
			if a.Next != "" {
				http.Redirect(w, plain, a.Next, http.StatusSeeOther)
			} else {
				r.render(statusOf(a), "outcome", a, "")
			}
		default:
			if !r.sendPlain(answer) {
				r.render(http.StatusOK, rt.template, answer, "")
			}
		}
	}
}

// refuse shows why a request failed. A form that was filled in wrongly comes with its error, and is shown again.
func (r *request) refuse(rt route, answer any, err error) {
	refusal := httpapi.Refusal(r.Request, r.site.Log, err)
	switch _, again := answer.(entrance); {
	case again:
		r.render(refusal.Status, rt.template, answer, refusal.Message)
	case refusal.Status == http.StatusUnauthorized && r.caller == nil:
		to := "/sign-in"
		if r.Method == http.MethodGet && r.URL.Path != "/" {
			to += "?next=" + url.QueryEscape(r.URL.RequestURI())
		}
		http.Redirect(r.w, r.Request, to, http.StatusSeeOther)
	default:
		r.render(refusal.Status, "outcome", outcome{Message: sentence(refusal.Message), Failed: true}, "")
	}
}
