package forum

import (
	"context"
	"sync/atomic"
	"time"
)

// mostLookupFaults is how many faults of the site in a row count as a refusal.
const mostLookupFaults = 3

// Lookup remembers for a while something that seldom changes, such as who is
// staff. Posts are worth having without it, so a refusal is not a failure.
type Lookup[T any] struct {
	For  time.Duration
	Load func(context.Context) (T, error)
	// Needed makes a refusal a failure after all.
	Needed bool

	last   atomic.Pointer[lookedUp[T]]
	faults atomic.Int32
}

type lookedUp[T any] struct {
	value   T
	refused bool
	at      time.Time
}

// Get returns the value. If the site refuses it, that is the last one that it gave, or zero.
func (l *Lookup[T]) Get(ctx context.Context) (T, error) {
	if last := l.last.Load(); last != nil && time.Since(last.at) < l.For {
		return last.value, nil
	}
	return l.Refresh(ctx)
}

// Refresh is like Get, but asks the site however recent the value is.
func (l *Lookup[T]) Refresh(ctx context.Context) (value T, err error) {
	last := l.last.Load()
	if last != nil {
		value = last.value
	}
	fresh, err := l.Load(ctx)
	switch {
	case err == nil:
		value = fresh
	// A caller that stops waiting has learned nothing about the site.
	case l.Needed, !Local(err), ctx.Err() != nil:
		return value, err
	// Posts that went out now would have to be corrected, so they wait a little for a fault to pass.
	case last == nil && passing(err) && l.faults.Add(1) < mostLookupFaults:
		return value, err
	}
	l.last.Store(&lookedUp[T]{value, err != nil, time.Now()})
	return value, nil
}

// Advise returns advice if the site refuses the lookup.
func (l *Lookup[T]) Advise(ctx context.Context, advice string) ([]string, error) {
	if _, err := l.Get(ctx); err != nil || !l.last.Load().refused {
		return nil, err
	}
	return []string{advice}, nil
}
