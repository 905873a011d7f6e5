package scoring

import (
	"context"
	"errors"
	"slices"
	"sync"
)

var errClosed = errors.New("the model is closed")

// pool shares a fixed number of workers among concurrent jobs, one step at a time.
type pool struct {
	mu      sync.Mutex
	wake    *sync.Cond
	jobs    []*job // those with steps left to start, oldest first
	turn    uint
	closed  bool
	workers sync.WaitGroup
}

type job struct {
	step        func(i int) error
	next, steps int
	running     int
	err         error
	done        chan struct{}
}

func newPool(workers int) *pool {
	p := &pool{}
	p.wake = sync.NewCond(&p.mu)
	for range workers {
		p.workers.Go(p.work)
	}
	return p
}

// each runs step for 0 to n-1 on the workers. It starts no more steps after an error or the end of
// ctx, and returns only when none is running.
func (p *pool) each(ctx context.Context, n int, step func(i int) error) error {
	if err := ctx.Err(); err != nil || n == 0 {
		return err
	}
	j := &job{step: step, steps: n, done: make(chan struct{})}
	p.mu.Lock()
	if p.closed {
		p.mu.Unlock()
		return errClosed
	}
	p.jobs = append(p.jobs, j)
	p.mu.Unlock()
	p.wake.Broadcast()

	select {
	case <-j.done:
	case <-ctx.Done():
		p.mu.Lock()
		p.withdraw(j, ctx.Err())
		p.mu.Unlock()
		<-j.done
	}
	return j.err
}

func (p *pool) work() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for !p.closed {
		if len(p.jobs) == 0 {
			p.wake.Wait()
			continue
		}
		j := p.pick()
		i := j.next
		j.next++
		j.running++
		if j.next == j.steps {
			p.withdraw(j, nil)
		}
		p.mu.Unlock()
		err := j.step(i)
		p.mu.Lock()
		if err != nil {
			j.err = err
			p.withdraw(j, err)
		}
		if j.running--; j.running == 0 && j.next == j.steps {
			close(j.done)
		}
	}
}

// pick gives alternate turns to the oldest job, so that none starves, and to the one nearest its
// end, so that a live post overtakes a backlog.
func (p *pool) pick() *job {
	if p.turn++; p.turn%2 == 0 {
		return p.jobs[0]
	}
	return slices.MinFunc(p.jobs, func(a, b *job) int { return (a.steps - a.next) - (b.steps - b.next) })
}

// withdraw starts no more of a job's steps, and fails it with err if any were left.
func (p *pool) withdraw(j *job, err error) {
	i := slices.Index(p.jobs, j)
	if i < 0 {
		return
	}
	p.jobs = slices.Delete(p.jobs, i, i+1)
	j.steps, j.err = j.next, err
	if j.running == 0 {
		close(j.done)
	}
}

// close fails the unfinished jobs and waits for the steps that are running.
func (p *pool) close() {
	p.mu.Lock()
	p.closed = true
	for len(p.jobs) > 0 {
		p.withdraw(p.jobs[0], errClosed)
	}
	p.mu.Unlock()
	p.wake.Broadcast()
	p.workers.Wait()
}
