package course

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/handraise/handraise/pkg/adapt"
	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

const (
	// adaptationKey, before a digest, is an adaptation that is in force or that Undo can bring back.
	adaptationKey = "adaptation:"
	fitsKey       = "fits"
	// fitRequestsIndex, in the global space, names the courses that have asked for a fit to their corrections.
	fitRequestsIndex = "fit-requests"
	// keptFits is how many fits a course remembers, and so how far Undo goes back.
	keptFits = 20
)

// Fit is one attempt to adapt the model to a course.
type Fit struct {
	At time.Time `json:"at"`
	// Source is "labels" or "corrections".
	Source  string         `json:"source"`
	Model   string         `json:"model"`
	Effects []adapt.Effect `json:"effects"`
	// Adaptation is the digest of what the fit put in force, or "" when it was no better.
	Adaptation string `json:"adaptation,omitempty"`
	Undone     bool   `json:"undone"`
}

// Stands tells whether a fit was kept and has not been undone. The latest that stands is in force.
func (f Fit) Stands() bool { return f.Adaptation != "" && !f.Undone }

// Fits lists the course's latest fits, the newest first.
func (c Course) Fits(ctx context.Context) ([]Fit, error) {
	fits, err := store.ReadJSON[[]Fit](ctx, c.all.store, c.Name, fitsKey)
	if fits == nil {
		return nil, err
	}
	return *fits, err
}

// Adaptation returns the adaptation in force, with its digest, which is "" when there is none.
func (c Course) Adaptation(ctx context.Context) (adapt.Adaptation, string, error) {
	tuning, err := c.Tuning(ctx)
	if err != nil || tuning.Adaptation == "" {
		return adapt.Adaptation{}, "", err
	}
	a, digest, err := document[adapt.Adaptation](ctx, c, adaptationKey+tuning.Adaptation)
	if a == nil {
		return adapt.Adaptation{}, "", err
	}
	return *a, digest, err
}

// RecordFit notes a fit and, unless better is nil, puts that in force. Past posts are then labelled again, quietly.
func (c Course) RecordFit(ctx context.Context, fit Fit, better *adapt.Adaptation) (Fit, error) {
	encoded, err := json.Marshal(better)
	if err != nil {
		return fit, err
	}
	if fit.At = c.all.now().UTC().Truncate(time.Second); better != nil {
		fit.Adaptation = digestOf(encoded)
	}
	return fit, c.editFits(ctx, func(l *ledger, fits []Fit) ([]Fit, error) {
		if better != nil {
			l.tx.Put(adaptationKey+fit.Adaptation, encoded)
		}
		fits = append([]Fit{fit}, fits...)
		if len(fits) <= keptFits {
			return fits, nil
		}
		// The one in force is never the one to go.
		oldest := len(fits) - 1
		if slices.IndexFunc(fits, Fit.Stands) == oldest {
			oldest--
		}
		return slices.Delete(fits, oldest, oldest+1), nil
	})
}

// UndoFit goes back to what was in force before the latest fit that stands. With none, it returns a *NotFoundError.
func (c Course) UndoFit(ctx context.Context) error {
	return c.editFits(ctx, func(_ *ledger, fits []Fit) ([]Fit, error) {
		latest := slices.IndexFunc(fits, Fit.Stands)
		if latest < 0 {
			return nil, &NotFoundError{"it has no adaptation to undo"}
		}
		// Fitting the same labels twice is one step.
		for i, undone := latest, fits[latest].Adaptation; i < len(fits) && (!fits[i].Stands() || fits[i].Adaptation == undone); i++ {
			fits[i].Undone = fits[i].Adaptation != ""
		}
		return fits, nil
	})
}

// forgetFits drops every adaptation, since each was made from the course's posts.
func (c Course) forgetFits(ctx context.Context) error {
	return c.editFits(ctx, func(*ledger, []Fit) ([]Fit, error) { return nil, nil })
}

func (c Course) editFits(ctx context.Context, edit func(*ledger, []Fit) ([]Fit, error)) error {
	return c.revise(ctx, func(l *ledger, s *storev1.Settings) error {
		var old []Fit
		if stored := store.GetJSON[[]Fit](l.tx, fitsKey); stored != nil {
			old = *stored
		}
		fits, err := edit(l, slices.Clone(old))
		if err != nil {
			return err
		}
		for _, f := range old {
			if f.Stands() && !slices.ContainsFunc(fits, func(kept Fit) bool { return kept.Stands() && kept.Adaptation == f.Adaptation }) {
				l.tx.Put(adaptationKey+f.Adaptation, nil)
			}
		}
		s.Adaptation = ""
		if i := slices.IndexFunc(fits, Fit.Stands); i >= 0 {
			s.Adaptation = fits[i].Adaptation
		}
		if len(fits) == 0 {
			l.tx.Put(fitsKey, nil)
		} else {
			l.tx.PutJSON(fitsKey, fits)
		}
		return nil
	})
}

// RequestFit asks a classifier to fit the course to its corrections. The outcome appears in Fits.
func (c Course) RequestFit(ctx context.Context) error { return c.enter(ctx, fitRequestsIndex, true) }

// FitRequests lists the courses that wait for a fit.
func (cs *Courses) FitRequests(ctx context.Context) ([]string, error) {
	return cs.store.Range(ctx, store.Global, fitRequestsIndex, store.Range{})
}

// TakeFitRequest takes the course off that list, as its fit starts.
func (c Course) TakeFitRequest(ctx context.Context) error {
	return c.enter(ctx, fitRequestsIndex, false)
}
