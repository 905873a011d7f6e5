package scoring

import (
	"testing"

	"pgregory.net/rapid"
)

func TestWindowsFitOverlapAndCoverThePost(t *testing.T) {
	const opening, closing = 1 << 20, 1 << 21
	tk := &tokenizer{open: []uint32{opening}, close: []uint32{closing}}
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(minWindow, 512).Draw(t, "size")
		pieces := make([]uint32, rapid.IntRange(1, 5000).Draw(t, "length"))
		for i := range pieces {
			pieces[i] = uint32(i)
		}
		windows, covered := tk.windows(pieces, size), 0
		if len(pieces) <= size-2 && len(windows) != 1 {
			t.Fatalf("a post that fits has %d windows", len(windows))
		}
		for i, w := range windows {
			last := len(w.pieces) - 1
			if len(w.pieces) > size || w.pieces[0] != opening || w.pieces[last] != closing {
				t.Fatalf("window %d is %v", i, w.pieces)
			}
			if start := int(w.pieces[1]); start > max(0, covered-(size-2)/8) {
				t.Fatalf("window %d starts at %d, after %d were covered", i, start, covered)
			}
			covered = int(w.pieces[last-1]) + 1
		}
		if covered != len(pieces) {
			t.Fatalf("the last window ends at %d", covered)
		}
	})
}
