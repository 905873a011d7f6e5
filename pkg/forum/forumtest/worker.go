package forumtest

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing/synctest"

	"github.com/handraise/handraise/pkg/store"
)

// Worker is a running source.
type Worker struct {
	link   *link
	cancel func()
	// Stop ends the worker, and waits for it.
	Stop func()
}

// Start starts a worker, and lets it run until it first waits.
func (w *World) Start() Worker {
	ctx, cancel := context.WithCancel(w.T.Context())
	source, l := w.Source(), &link{Store: w.Store}
	source.Store = l
	var running sync.WaitGroup
	running.Go(func() { source.Run(ctx) })
	stop := func() {
		cancel()
		running.Wait()
	}
	w.T.Cleanup(stop)
	synctest.Wait()
	return Worker{l, cancel, stop}
}

// Kill cuts the worker off from the store at once, so that it releases nothing.
func (w Worker) Kill() {
	w.link.cut.Store(true)
	w.cancel()
}

// Stall holds up the worker's writes, as a paused machine would. When resumed, they are sent as if no time had passed.
func (w Worker) Stall() (resume func()) {
	stall := make(chan struct{})
	w.link.stall.Store(&stall)
	return func() { close(stall) }
}

// link is one worker's way to the store.
type link struct {
	store.Store
	cut   atomic.Bool
	stall atomic.Pointer[chan struct{}]
}

func (l *link) Commit(ctx context.Context, space string, change *store.Change) error {
	if stall := l.stall.Load(); stall != nil {
		<-*stall
		ctx = context.WithoutCancel(ctx)
	}
	if l.cut.Load() {
		return errors.New("killed")
	}
	return l.Store.Commit(ctx, space, change)
}
