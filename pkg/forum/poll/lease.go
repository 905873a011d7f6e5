package poll

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"github.com/handraise/handraise/pkg/store"
)

const (
	leaseTime    = 12 * time.Second
	leaseRenewal = 3 * time.Second
)

var errLeaseLost = errors.New("its lease ran out or passed to another worker")

type lease struct {
	Holder string    `json:"holder"`
	Until  time.Time `json:"until"`
}

// whileLeased runs work if no other worker has the source, and ends its context before another can take over.
func (s *Source) whileLeased(ctx context.Context, work func(context.Context, ledger) error) error {
	l, err := s.ledger(ctx)
	if err != nil {
		return err
	}
	holder, taken := rand.Text(), false
	until := time.Now().Add(leaseTime)
	err = l.update(ctx, func(tx *store.Tx) {
		if taken = !get[lease](tx, leaseKey).Until.After(time.Now()); taken {
			tx.PutJSON(leaseKey, lease{holder, until})
		}
	})
	if err != nil || !taken {
		return err
	}
	l.holder = holder

	held, stop := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() {
		defer stop()
		l.renew(held, until)
	})
	err = work(held, l)
	stop()
	renewing.Wait()

	leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaseRenewal)
	defer cancel()
	_ = l.save(leaving, leaseKey, lease{}) // If this fails, the lease runs out.
	return err
}

// renew extends the lease until it is lost, or cannot be extended in time.
func (l ledger) renew(ctx context.Context, until time.Time) {
	for sleep(ctx, leaseRenewal); ctx.Err() == nil; sleep(ctx, leaseRenewal) {
		inTime, cancel := context.WithDeadline(ctx, until.Add(-leaseRenewal))
		extended := time.Now().Add(leaseTime)
		err := l.save(inTime, leaseKey, lease{l.holder, extended})
		late := inTime.Err() != nil
		cancel()
		switch {
		case err == nil:
			until = extended
		case late, errors.Is(err, errLeaseLost):
			return
		}
	}
}
