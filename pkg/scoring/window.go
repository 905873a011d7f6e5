package scoring

import "slices"

// window is as much of a post as the model reads in one pass.
type window struct {
	pieces []uint32  // with the opening and closing marks
	second int       // how many of the last pieces belong to the second text of a pair
	row    []float32 // the model's output
}

// windows covers a post with the fewest windows of at most size pieces. They are of equal length,
// because a short last window would cost a pass and say little, and they overlap, so that a short
// sentence on a boundary is whole in one of them.
func (t *tokenizer) windows(pieces []uint32, size int) []*window {
	room := size - len(t.open) - len(t.close)
	if len(pieces) <= room {
		return []*window{t.window(pieces)}
	}
	overlap := room / 8
	count := ceilDiv(len(pieces)-overlap, room-overlap)
	length := ceilDiv(len(pieces)-overlap, count) + overlap
	windows := make([]*window, count)
	for i := range windows {
		start := i * (len(pieces) - length) / (count - 1)
		windows[i] = t.window(pieces[start : start+length])
	}
	return windows
}

func (t *tokenizer) window(pieces []uint32) *window {
	return &window{pieces: slices.Concat(t.open, pieces, t.close)}
}

// fullWindow is a meaningless window of exactly size pieces.
func (t *tokenizer) fullWindow(size int) *window {
	return t.window(slices.Repeat([]uint32{t.filler}, size-len(t.open)-len(t.close)))
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
