package forum

import (
	"context"
	"sync/atomic"
	"time"
)

// Lookup remembers for a while something that seldom changes, such as who is
// staff. Posts are worth having without it, so a refusal is not a failure.
type Lookup[T any] struct {
	For  time.Duration
	Load func(context.Context) (T, error)
	last atomic.Pointer[lookedUp[T]]
}

type lookedUp[T any] struct {
	value   T
	refused bool
	at      time.Time
}

// Get returns the value, which is zero if the site has always refused it.
func (l *Lookup[T]) Get(ctx context.Context) (value T, err error) {
	last := l.last.Load()
	if last != nil && time.Since(last.at) < l.For {
		return last.value, nil
	}
	value, err = l.Load(ctx)
	if err != nil && last != nil {
		value = last.value
	}
	// An old value beats holding up posts; with none, they would go out wrong and be corrected later.
	if err != nil && !Refused(err) && (last == nil || !Is(err, Broken)) {
		return value, err
	}
	l.last.Store(&lookedUp[T]{value, Refused(err), time.Now()})
	return value, nil
}

// Advise returns advice if the site refuses the lookup.
func (l *Lookup[T]) Advise(ctx context.Context, advice string) ([]string, error) {
	if _, err := l.Get(ctx); err != nil || !l.last.Load().refused {
		return nil, err
	}
	return []string{advice}, nil
}
