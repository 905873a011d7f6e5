package scoring

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"
)

// batching is how windows are grouped for a GPU.
type batching struct {
	tokens   int           // the most word pieces in one call, padding included
	deadline time.Duration // how long windows wait for others to fill a call
	streams  int           // calls in flight, so that one is copied while another computes
}

// batcher gathers the windows of concurrent calls and runs them in batches of like length.
type batcher struct {
	batching
	run    func([]*window) error
	device *pool

	mu        sync.Mutex
	gathering *gathering // nil when no window is waiting
}

// gathering is the windows that are sorted and run together.
type gathering struct {
	windows []*window
	tokens  int
	full    chan struct{}
	done    chan struct{}
	err     error
}

func newBatcher(b batching, run func([]*window) error) *batcher {
	return &batcher{batching: b, run: run, device: newPool(b.streams)}
}

// infer fills in the rows of windows.
func (b *batcher) infer(ctx context.Context, windows []*window) error {
	tokens := 0
	for _, w := range windows {
		tokens += len(w.pieces)
	}
	// A call that fills a batch has no need of company, and must not hold up the small ones.
	if tokens == 0 || tokens >= b.tokens {
		return b.runSorted(ctx, windows)
	}
	g := b.join(windows, tokens)
	select {
	case <-g.done:
		return g.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (b *batcher) join(windows []*window, tokens int) *gathering {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.gathering == nil {
		b.gathering = &gathering{full: make(chan struct{}), done: make(chan struct{})}
		go b.runWhenReady(b.gathering)
	}
	g := b.gathering
	g.windows = append(g.windows, windows...)
	if g.tokens += tokens; g.tokens >= b.tokens {
		b.gathering = nil
		close(g.full)
	}
	return g
}

// runWhenReady outlives a caller that gives up, because other callers may share the gathering.
func (b *batcher) runWhenReady(g *gathering) {
	select {
	case <-g.full:
	case <-time.After(b.deadline):
	}
	b.mu.Lock()
	if b.gathering == g {
		b.gathering = nil
	}
	b.mu.Unlock()
	g.err = b.runSorted(context.Background(), g.windows)
	close(g.done)
}

func (b *batcher) runSorted(ctx context.Context, windows []*window) error {
	batches := cutBatches(windows, b.tokens)
	return b.device.each(ctx, len(batches), func(i int) error { return b.runOrSplit(batches[i]) })
}

// cutBatches sorts windows, longest first, and cuts them into batches that hold at most tokens
// pieces once padded. A window longer than that goes alone.
func cutBatches(windows []*window, tokens int) [][]*window {
	slices.SortFunc(windows, func(a, b *window) int { return len(b.pieces) - len(a.pieces) })
	var batches [][]*window
	for len(windows) > 0 {
		n := min(len(windows), max(1, tokens/len(windows[0].pieces)))
		batches, windows = append(batches, windows[:n]), windows[n:]
	}
	return batches
}

func (b *batcher) runOrSplit(batch []*window) error {
	err := b.run(batch)
	if err == nil || len(batch) == 1 || !outOfMemory(err) {
		return err
	}
	half := len(batch) / 2
	if err := b.runOrSplit(batch[:half]); err != nil {
		return err
	}
	return b.runOrSplit(batch[half:])
}

// outOfMemory goes by the message, since ONNX Runtime has no code for it. These are the words of
// its arena, of CUDA, and of cuBLAS and cuDNN.
func outOfMemory(err error) bool {
	return slices.ContainsFunc(
		[]string{"Failed to allocate memory", "is smaller than requested bytes", "out of memory", "ALLOC_FAILED"},
		func(words string) bool { return strings.Contains(err.Error(), words) })
}

func (b *batcher) close() { b.device.close() }
