// Package scoring runs a model over the cleaned text of posts, with hugot on ONNX Runtime.
//
// A post is cut into windows that fit the model, every window is scored, and the scores are folded
// into one Result. On a CPU each window is one single-threaded call, so a score never depends on
// what else was being scored. On a GPU windows of like length share a call.
//
// The package needs the ORT build tag and the libraries that scripts/native.sh provides.
package scoring

import (
	"context"
	"errors"
	"fmt"
	"sync"
)

// Options chooses a model and where it runs. The zero value runs the default model on every core.
type Options struct {
	// Model is a built-in model, a folder, or org/name on Hugging Face. Empty means "default".
	Model string
	// TopicModel is the folder of the model that sorts posts into a course's own topics. Empty means
	// the built-in one.
	TopicModel string
	// Device is "cpu" or "cuda". Empty means "cpu".
	Device string
	// Workers is how many cores to use. Zero means all.
	Workers int
	// Runtime is the folder that holds libonnxruntime. Empty looks beside the executable.
	Runtime string
}

// Model is a loaded model. ONNX Runtime allows a process one at a time.
type Model struct {
	name      string
	manifest  *manifest
	network   *network
	tokenizer *tokenizer
	cores     *pool
	batcher   *batcher // nil when windows run one at a time on the cores
	batchSize int

	classifier *classifier // nil unless a Hugging Face classifier gives one of the labels

	encoderLock sync.Mutex
	encoder     *Encoder // nil once closed
}

// Open loads a model. hugot changes the process's working directory while it does so, so no other
// goroutine may use a relative path until Open returns.
func Open(o Options) (*Model, error) {
	d, err := chooseDevice(o)
	if err != nil {
		return nil, err
	}
	if o, err = o.withTopicModel(); err != nil {
		return nil, err
	}
	encoder, err := findEncoder(o.TopicModel)
	if err != nil {
		return nil, err
	}
	o, extra, err := o.withClassifier()
	if err != nil {
		return nil, err
	}
	m, err := open(o.Model, d)
	if err != nil {
		return nil, err
	}
	if err := m.attach(extra); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	m.encoder = encoder
	return m, nil
}

func open(model string, d device) (*Model, error) {
	f, err := findFolder(model)
	if err != nil {
		return nil, err
	}
	net, err := startRuntime(d)
	if err != nil {
		return nil, err
	}
	m := &Model{network: net, batchSize: d.batchSize}
	if err := m.load(f, d.graph); err != nil {
		return nil, errors.Join(fmt.Errorf("loading model %s: %w", f.name, err), net.close())
	}
	m.cores = newPool(d.cores)
	if d.batching != nil {
		m.batcher = newBatcher(*d.batching, net.run)
	}
	return m, nil
}

func (m *Model) load(f folder, graph string) (err error) {
	if m.manifest, err = readManifest(f.files); err != nil {
		return err
	}
	reserved, err := reservedWords(f.files)
	if err != nil {
		return err
	}
	digest, err := f.digest()
	if err != nil {
		return err
	}
	m.name = m.manifest.Name + "@" + digest
	if err := f.onDisk(graph, func(dir string) error { return m.network.load(dir, graph, m.manifest.width()) }); err != nil {
		return err
	}
	if m.tokenizer, err = newTokenizer(m.network.encode, reserved); err != nil {
		return err
	}
	// A full window shows now, not at the first long post, whether the graph matches its manifest.
	if err := m.network.run([]*window{m.tokenizer.fullWindow(m.manifest.Window)}); err != nil {
		return fmt.Errorf("%s cannot turn a window of %d word pieces into the %d numbers that %s lists: %w",
			graph, m.manifest.Window, m.manifest.width(), manifestFile, err)
	}
	return nil
}

// Close frees the model. Calls to Score that are still running fail.
func (m *Model) Close() error {
	m.cores.close()
	if m.batcher != nil {
		m.batcher.close()
	}
	m.encoderLock.Lock()
	defer m.encoderLock.Unlock()
	err := m.encoder.close()
	m.encoder = nil
	return errors.Join(err, m.classifier.close(), m.network.close())
}

// Name is the model's name and a digest of its files, such as default@1c9e.
func (m *Model) Name() string { return m.name }

// BatchSize is how many posts to give Score at once to keep the device busy.
func (m *Model) BatchSize() int { return m.batchSize }

// Score returns one Result for each text, in order. Concurrent calls share the device, and a small
// call does not wait for a large one to finish.
func (m *Model) Score(ctx context.Context, texts []string) ([]Result, error) {
	results := make([]Result, len(texts))
	for done := 0; done < len(texts); {
		n := nextPart(texts[done:])
		if err := m.score(ctx, texts[done:done+n], results[done:done+n]); err != nil {
			return nil, fmt.Errorf("scoring %d posts: %w", len(texts), err)
		}
		done += n
	}
	return results, nil
}

// nextPart is how many texts to take at once, so that a call with many huge posts holds the
// windows of only a few.
func nextPart(texts []string) int {
	const partBytes = 4 << 20
	size := 0
	for i, text := range texts {
		if size += len(text); size >= partBytes {
			return i + 1
		}
	}
	return len(texts)
}

func (m *Model) score(ctx context.Context, texts []string, results []Result) error {
	posts := make([][]*window, len(texts))
	err := m.cores.each(ctx, len(texts), func(i int) error {
		posts[i], results[i].Unscored = m.read(texts[i])
		return nil
	})
	if err != nil {
		return err
	}
	windows := make([]*window, 0, len(posts))
	for _, post := range posts {
		windows = append(windows, post...)
	}
	if err := m.infer(ctx, windows); err != nil {
		return err
	}
	for i, post := range posts {
		if len(post) > 0 {
			results[i] = m.manifest.result(post)
		}
	}
	return m.classifier.revise(ctx, m.cores, texts, results)
}

// read returns a post's windows, or the reason why the model cannot read it.
func (m *Model) read(text string) (windows []*window, unscored string) {
	if reason := unreadable(text, m.manifest.Multilingual, m.tokenizer.knows); reason != "" {
		return nil, reason
	}
	pieces, err := m.tokenizer.pieces(text)
	if err != nil || len(pieces) == 0 {
		return nil, reasonNoText
	}
	return m.tokenizer.windows(pieces, m.manifest.Window), ""
}

func (m *Model) infer(ctx context.Context, windows []*window) error {
	if m.batcher != nil {
		return m.batcher.infer(ctx, windows)
	}
	return m.cores.each(ctx, len(windows), func(i int) error { return m.network.run(windows[i : i+1]) })
}
