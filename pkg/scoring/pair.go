package scoring

import (
	"context"
	"fmt"
	"slices"
)

// Judge returns, for each text, the log-odds that each label is true of it, or nil for a text with
// nothing to read. It costs one pass for each label and text.
func (e *Encoder) Judge(ctx context.Context, labels, texts []string) ([][]float32, error) {
	if !e.Judges() {
		return nil, fmt.Errorf("topic model %s embeds texts, and judges no labels", e.folder.name)
	}
	all := slices.Concat(labels, texts)
	pieces := make([][]uint32, len(all))
	odds := make([][]float32, len(all))
	err := e.cores.each(ctx, len(all), func(i int) error {
		whole, err := e.tokenizer.pieces(all[i])
		if pieces[i] = whole; len(whole) > 0 {
			odds[i] = make([]float32, len(labels))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	err = e.cores.each(ctx, len(texts)*len(labels), func(step int) error {
		text, label := len(labels)+step/len(labels), step%len(labels)
		if odds[text] == nil {
			return nil
		}
		w := e.tokenizer.pair(pieces[label], pieces[text], e.manifest.Window)
		if err := e.network.run([]*window{w}); err != nil {
			return err
		}
		odds[text][label] = w.row[0]
		return nil
	})
	if err != nil {
		return nil, err
	}
	return odds[len(labels):], nil
}

// pair lays out [CLS] label [SEP] text [SEP] from word pieces. hugot would join the two strings with
// a literal "[SEP]", which a post can hold too.
func (t *tokenizer) pair(label, text []uint32, size int) *window {
	room := max(size-len(t.open)-2*len(t.close), 0)
	label = label[:min(len(label), room/2)]
	text = abridge(text, room-len(label))
	return &window{pieces: slices.Concat(t.open, label, t.close, text, t.close), second: len(text) + len(t.close)}
}
