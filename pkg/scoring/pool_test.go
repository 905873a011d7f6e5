package scoring

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestEveryStepRunsOnceOnAtMostTheWorkers(t *testing.T) {
	p := newPool(3)
	defer p.close()
	var runs [500]atomic.Int32
	var running atomic.Int32
	err := p.each(t.Context(), len(runs), func(i int) error {
		defer running.Add(-1)
		if running.Add(1) > 3 {
			return errors.New("more steps at once than workers")
		}
		runs[i].Add(1)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for i := range runs {
		if n := runs[i].Load(); n != 1 {
			t.Fatalf("step %d ran %d times", i, n)
		}
	}
}

// gated starts a job each of whose steps waits for a value from gate.
func gated(ctx context.Context, p *pool, steps int, gate <-chan struct{}) <-chan error {
	result := make(chan error, 1)
	go func() { result <- p.each(ctx, steps, func(int) error { <-gate; return nil }) }()
	synctest.Wait()
	return result
}

func allow(gate chan<- struct{}, steps int) {
	for range steps {
		gate <- struct{}{}
	}
	synctest.Wait()
}

func TestASmallJobOvertakesABacklog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, gate := newPool(1), make(chan struct{})
		defer p.close()
		defer close(gate)
		for range 3 {
			gated(t.Context(), p, 10_000, gate)
		}
		live := gated(t.Context(), p, 5, gate)
		allow(gate, 11)
		if len(live) == 0 {
			t.Fatal("5 live steps were not done after 11 turns")
		}
	})
}

func TestAStreamOfSmallJobsDoesNotStarveALargeOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, gate := newPool(1), make(chan struct{})
		defer p.close()
		defer close(gate)
		large := gated(t.Context(), p, 20, gate)
		for range 100 {
			gated(t.Context(), p, 1, gate)
		}
		allow(gate, 41)
		if len(large) == 0 {
			t.Fatal("20 steps were not done after 41 turns")
		}
	})
}

func TestACancelledJobWaitsForItsRunningStepAndStartsNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, gate := newPool(1), make(chan struct{})
		defer p.close()
		ctx, cancel := context.WithCancel(t.Context())
		result := gated(ctx, p, 100, gate)
		cancel()
		synctest.Wait()
		if len(result) != 0 {
			t.Error("returned while a step was running")
		}
		allow(gate, 1)
		if err := <-result; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAFailedStepEndsItsJob(t *testing.T) {
	p := newPool(1)
	defer p.close()
	broken, ran := errors.New("broken"), 0
	err := p.each(t.Context(), 100, func(int) error { ran++; return broken })
	if !errors.Is(err, broken) || ran != 1 {
		t.Errorf("got %v after %d steps", err, ran)
	}
}

func TestClosingFailsUnfinishedAndLaterJobs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, gate := newPool(1), make(chan struct{})
		unfinished := gated(t.Context(), p, 100, gate)
		go p.close()
		synctest.Wait()
		allow(gate, 1)
		for _, result := range []<-chan error{unfinished, gated(t.Context(), p, 1, gate)} {
			if err := <-result; !errors.Is(err, errClosed) {
				t.Errorf("got %v", err)
			}
		}
	})
}
