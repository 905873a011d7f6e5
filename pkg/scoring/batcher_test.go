package scoring

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"
)

func windowsOf(lengths ...int) []*window {
	windows := make([]*window, len(lengths))
	for i, n := range lengths {
		windows[i] = &window{pieces: make([]uint32, n)}
	}
	return windows
}

// card stands in for a GPU. It answers each window with its length, and holds at most memory windows.
type card struct {
	memory  int
	batches []int
}

func (c *card) run(batch []*window) error {
	if len(batch) > c.memory {
		return errors.New("Failed to allocate memory for requested buffer of size 1048576")
	}
	c.batches = append(c.batches, len(batch))
	for _, w := range batch {
		w.row = []float32{float32(len(w.pieces))}
	}
	return nil
}

func (c *card) batcher(t *testing.T) *batcher {
	b := newBatcher(batching{tokens: 100, deadline: time.Second, streams: 1}, c.run)
	t.Cleanup(b.close)
	return b
}

// inferTogether makes one concurrent call for each set of windows, and returns the fake time taken.
func inferTogether(t *testing.T, b *batcher, calls ...[]*window) time.Duration {
	start := time.Now()
	var callers sync.WaitGroup
	for _, windows := range calls {
		callers.Go(func() {
			if err := b.infer(t.Context(), windows); err != nil {
				t.Error(err)
			}
			for _, w := range windows {
				if len(w.row) != 1 || int(w.row[0]) != len(w.pieces) {
					t.Errorf("a window of %d pieces got the row %v", len(w.pieces), w.row)
				}
			}
		})
	}
	callers.Wait()
	return time.Since(start)
}

func TestBatchesAreSortedFullAndWithinTheBudget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		windows := windowsOf(rapid.SliceOf(rapid.IntRange(1, 200)).Draw(t, "lengths")...)
		budget := rapid.IntRange(1, 2000).Draw(t, "budget")
		batches := cutBatches(slices.Clone(windows), budget)
		for i, batch := range batches {
			longest := len(batch[0].pieces)
			if len(batch) > 1 && len(batch)*longest > budget {
				t.Fatalf("%d windows of %d pieces exceed the budget", len(batch), longest)
			}
			if i < len(batches)-1 && (len(batch)+1)*longest <= budget {
				t.Fatalf("batch %d had room for another window", i)
			}
		}
		all := slices.Concat(batches...)
		if !slices.IsSortedFunc(all, func(a, b *window) int { return len(b.pieces) - len(a.pieces) }) {
			t.Fatal("the windows are not longest first")
		}
		if len(all) != len(windows) || slices.ContainsFunc(windows, func(w *window) bool { return !slices.Contains(all, w) }) {
			t.Fatal("a window was lost or repeated")
		}
	})
}

func TestCallsWaitOnlyUntilABatchFillsOrTheDeadlinePasses(t *testing.T) {
	for name, c := range map[string]struct {
		calls   [][]*window
		wait    time.Duration
		batches []int
	}{
		"small calls share a batch at the deadline": {[][]*window{windowsOf(10), windowsOf(12, 5), windowsOf(7)}, time.Second, []int{4}},
		"small calls that fill a batch go at once":  {[][]*window{windowsOf(25, 25), windowsOf(25, 25)}, 0, []int{4}},
		"a large call goes at once":                 {[][]*window{windowsOf(5, 50, 5, 50, 5)}, 0, []int{2, 3}},
		"an empty call runs nothing":                {[][]*window{nil}, 0, nil},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				gpu := &card{memory: 100}
				if wait := inferTogether(t, gpu.batcher(t), c.calls...); wait != c.wait || !slices.Equal(gpu.batches, c.batches) {
					t.Errorf("ran batches of %v after %v, want %v after %v", gpu.batches, wait, c.batches, c.wait)
				}
			})
		})
	}
}

func TestACallerThatGivesUpDoesNotFailItsBatchMates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := (&card{memory: 100}).batcher(t)
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if err := b.infer(ctx, windowsOf(3)); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		inferTogether(t, b, windowsOf(4))
	})
}

func TestOutOfMemorySplitsTheBatch(t *testing.T) {
	gpu := &card{memory: 3}
	inferTogether(t, gpu.batcher(t), windowsOf(slices.Repeat([]int{10}, 10)...))
	if want := []int{2, 3, 2, 3}; !slices.Equal(gpu.batches, want) {
		t.Errorf("ran batches of %v, want %v", gpu.batches, want)
	}
}

func TestOneWindowThatDoesNotFitIsAnError(t *testing.T) {
	if err := (&card{}).batcher(t).infer(t.Context(), windowsOf(50, 50)); err == nil || !outOfMemory(err) {
		t.Errorf("got %v", err)
	}
}

func TestOtherFailuresAreNotRetried(t *testing.T) {
	broken, calls := errors.New("an illegal instruction was encountered"), 0
	b := newBatcher(batching{tokens: 100, streams: 1}, func([]*window) error { calls++; return broken })
	defer b.close()
	if err := b.infer(t.Context(), windowsOf(50, 50)); !errors.Is(err, broken) || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}
