package scoring

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/handraise/handraise/models"
)

const (
	encoderFile = "topics.json"

	embeddingKind = "embedding" // a text becomes a unit vector
	pairKind      = "pair"      // [CLS] label [SEP] text [SEP] becomes the log-odds that the label is true
)

// encoderManifest says what a topic model's graph does.
type encoderManifest struct {
	Format int    `json:"format"`
	Kind   string `json:"kind"`
	Window int    `json:"window"`
	Width  int    `json:"width"`
}

// Encoder is the model that reads posts for a course's own topics. It shares its Model's workers,
// and runs on the CPU whatever the Model's device, one text a call.
type Encoder struct {
	folder    folder
	manifest  encoderManifest
	network   *network // nil until first use
	tokenizer *tokenizer
	cores     *pool
}

// findEncoder checks a topic model's folder, so that a mistake shows at start-up, but loads nothing.
func findEncoder(dir string) (*Encoder, error) {
	e := &Encoder{folder: folder{name: "topics", files: models.Topics()}}
	if dir != "" {
		var err error
		if e.folder, err = findFolder(dir); err != nil {
			return nil, err
		}
	}
	if err := e.manifest.read(e.folder.files); err != nil {
		return nil, fmt.Errorf("loading topic model %s: %w", e.folder.name, err)
	}
	return e, nil
}

// withTopicModel lets Model name a topic model, which then works beside the default model.
func (o Options) withTopicModel() (Options, error) {
	if _, err := os.Stat(filepath.Join(o.Model, encoderFile)); err == nil && o.Model != "" {
		if o.TopicModel != "" {
			return o, fmt.Errorf("two topic models are given: %s and %s", o.Model, o.TopicModel)
		}
		o.Model, o.TopicModel = "", o.Model
	}
	return o, nil
}

func (m *encoderManifest) read(files fs.FS) error {
	if err := readJSON(files, encoderFile, m); err != nil {
		return err
	}
	switch {
	case m.Format != 1:
		return fmt.Errorf("%s: format is %d, and this version of Handraise reads format 1", encoderFile, m.Format)
	case m.Kind != embeddingKind && m.Kind != pairKind:
		return fmt.Errorf("%s: kind is %q, and must be %s or %s", encoderFile, m.Kind, embeddingKind, pairKind)
	case m.Window < minWindow || m.Window > maxWindow:
		return fmt.Errorf("%s: window is %d, and must be from %d to %d", encoderFile, m.Window, minWindow, maxWindow)
	case m.Kind == embeddingKind && (m.Width < 1 || m.Width > maxWidth):
		return fmt.Errorf("%s: width is %d, and must be from 1 to %d", encoderFile, m.Width, maxWidth)
	}
	return nil
}

// Encoder returns the topic model, and loads it on the first call. Unlike Open, it leaves the
// working directory alone.
func (m *Model) Encoder() (*Encoder, error) {
	m.encoderLock.Lock()
	defer m.encoderLock.Unlock()
	e := m.encoder
	if e == nil {
		return nil, errClosed
	}
	if e.network == nil {
		if err := e.load(); err != nil {
			return nil, errors.Join(fmt.Errorf("loading topic model %s: %w", e.folder.name, err), e.close())
		}
		e.cores = m.cores
	}
	return e, nil
}

func (e *Encoder) load() error {
	reserved, err := reservedWords(e.folder.files)
	if err != nil {
		return err
	}
	e.network = newNetwork()
	err = e.folder.onDisk(cpuGraph, func(dir string) error { return e.network.loadBeside(dir, cpuGraph, cmp.Or(e.manifest.Width, 1)) })
	if err != nil {
		return err
	}
	if e.tokenizer, err = newTokenizer(e.network.encode, reserved); err != nil {
		return err
	}
	if err := e.network.run([]*window{e.tokenizer.fullWindow(e.manifest.Window)}); err != nil {
		return fmt.Errorf("%s does not have the window and width that %s gives: %w", cpuGraph, encoderFile, err)
	}
	return nil
}

func (e *Encoder) close() error {
	if e == nil || e.network == nil {
		return nil
	}
	net := e.network
	e.network = nil
	return net.close()
}

// Judges reports whether the model reads a label and a text together, as L-ALBERT-FiT does.
func (e *Encoder) Judges() bool { return e.manifest.Kind == pairKind }

// Embed returns a unit vector for each text, or nil for one with nothing to read.
func (e *Encoder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	if e.Judges() {
		return nil, fmt.Errorf("topic model %s judges labels, and embeds nothing", e.folder.name)
	}
	t := e.tokenizer
	vectors := make([][]float32, len(texts))
	err := e.cores.each(ctx, len(texts), func(i int) error {
		pieces, err := t.pieces(texts[i])
		if err != nil || len(pieces) == 0 {
			return err
		}
		w := t.window(abridge(pieces, e.manifest.Window-len(t.open)-len(t.close)))
		err = e.network.run([]*window{w})
		vectors[i] = w.row
		return err
	})
	if err != nil {
		return nil, err
	}
	return vectors, nil
}

// abridge keeps the start of a long post, with its title, and more of its end, where the question
// tends to be. One pass then bounds the cost of any post.
func abridge(pieces []uint32, room int) []uint32 {
	if len(pieces) <= room {
		return pieces
	}
	start := room / 3
	return slices.Concat(pieces[:start], pieces[len(pieces)-(room-start):])
}
