//go:build cgo && ORT

package scoring

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/knights-analytics/hugot"
	"github.com/knights-analytics/hugot/backends"
	"github.com/knights-analytics/hugot/options"
	ort "github.com/yalue/onnxruntime_go"
)

// network is a graph and its tokenizer, loaded by hugot.
type network struct {
	session *hugot.Session // nil for a network that is loaded beside another
	model   *backends.Model
	width   int
	mask    []uint32 // all ones, and at least as long as any window
	types   []uint32 // that many zeros, then that many ones
}

func newNetwork() *network {
	ones := slices.Repeat([]uint32{1}, maxWindow)
	return &network{mask: ones, types: append(make([]uint32, maxWindow), ones...)}
}

func startRuntime(d device) (*network, error) {
	if ort.IsInitialized() {
		return nil, errors.New("a model is already open, and ONNX Runtime allows a process only one")
	}
	// ONNX Runtime's official builds report usage to their maker and keep a device ID in the home folder.
	// hugot's switch acts only after both have begun.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return nil, fmt.Errorf("turning off ONNX Runtime's telemetry: %w", err)
	}
	n := newNetwork()
	settings := []options.WithOption{
		options.WithOnnxLibraryPath(d.runtime),
		options.WithIntraOpNumThreads(1),
		options.WithInterOpNumThreads(1),
		options.WithLogSeverityLevel(options.LoggingLevelFatal), // failures come back as errors
		options.WithMemPattern(false),                           // a plan is kept for each shape of input, and there are too many
	}
	if d.cuda != nil {
		settings = append(settings, options.WithCuda(d.cuda))
	}
	var err error
	if n.session, err = hugot.NewORTSession(context.Background(), settings...); err != nil {
		if d.cuda != nil {
			return nil, fmt.Errorf("cannot use the GPU, which needs an NVIDIA card, its driver and the CUDA 13 libraries (see docs/gpu.md): %w", err)
		}
		return nil, fmt.Errorf("starting ONNX Runtime from %s: %w", d.runtime, err)
	}
	return n, nil
}

func (n *network) load(dir, graph string, width int) error {
	// hugot enters the model's folder, and stays there if the load fails.
	if here, err := os.Getwd(); err == nil {
		defer func() { _ = os.Chdir(here) }()
	}
	pipeline, err := hugot.NewPipeline(n.session, hugot.FeatureExtractionConfig{Name: "scores", ModelPath: dir, OnnxFilename: graph})
	if err != nil {
		return fmt.Errorf("reading %s: %w", graph, err)
	}
	n.model, n.width = pipeline.Model, width
	return n.checkOutput(graph)
}

// loadBeside loads a graph for the CPU while another network's session is open. Given the graph as
// a stream, hugot does not change the working directory, but the graph must hold its own weights.
func (n *network) loadBeside(dir, graph string, width int) error {
	file, err := os.Open(filepath.Join(dir, graph))
	if err != nil {
		return err
	}
	defer file.Close()
	settings, err := ort.NewSessionOptions()
	if err != nil {
		return err
	}
	defer func() { _ = settings.Destroy() }()
	if err := errors.Join(settings.SetIntraOpNumThreads(1), settings.SetInterOpNumThreads(1),
		settings.SetLogSeverityLevel(ort.LoggingLevelFatal)); err != nil {
		return err
	}
	backend := &options.Options{Backend: "ORT", BackendOptions: settings}
	n.model, n.width = &backends.Model{Path: dir, OnnxFilename: graph, OnnxReader: file}, width
	if err := backends.CreateModelBackend(context.Background(), n.model, backend); err != nil {
		return fmt.Errorf("reading %s: %w", graph, err)
	}
	if err := backends.LoadTokenizer(context.Background(), n.model, backend); err != nil {
		return fmt.Errorf("reading %s: %w", tokenizerFile, err)
	}
	return n.checkOutput(graph)
}

func (n *network) checkOutput(graph string) error {
	if outputs := n.model.OutputsMeta; len(outputs) != 1 || len(outputs[0].Dimensions) != 2 {
		return fmt.Errorf("%s must have one output, of one row of scores for each text, but has %v", graph, outputs)
	}
	return nil
}

// encode returns a text's word pieces, with the opening and closing marks if marked.
func (n *network) encode(text string, marked bool) ([]uint32, error) {
	encoding, err := n.model.Tokenizer.RustTokenizer.Tokenizer.EncodeWithOptionsErr(text, marked)
	return encoding.IDs, err
}

// run fills in the row of each window, in one call of the graph.
func (n *network) run(windows []*window) (err error) {
	batch := backends.NewBatch(len(windows))
	batch.Input = make([]backends.TokenizedInput, len(windows))
	for i, w := range windows {
		types := n.types[maxWindow-len(w.pieces)+w.second:]
		batch.Input[i] = backends.TokenizedInput{TokenIDs: w.pieces, AttentionMask: n.mask, TypeIDs: types}
		batch.MaxSequenceLength = max(batch.MaxSequenceLength, len(w.pieces))
	}
	if err := backends.CreateInputTensors(batch, n.model, "ORT"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, batch.Destroy()) }()

	// backends.RunSessionOnBatch never frees the output tensor that it has ONNX Runtime make, which
	// leaks memory on every call, so the output is supplied here.
	rows := make([]float32, len(windows)*n.width)
	output, err := ort.NewTensor(ort.NewShape(int64(len(windows)), int64(n.width)), rows)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, output.Destroy()) }()
	// Go takes the processor from a goroutine that has run for 10 ms without yielding, at every C call from then on,
	// and its monitor wakes thousands of times a second to do so. That costs a sixth of the speed.
	runtime.Gosched()
	if err := n.model.ORTModel.Session.Run(batch.InputValues.([]ort.Value), []ort.Value{output}); err != nil {
		return err
	}
	for i, w := range windows {
		w.row = slices.Clip(rows[i*n.width : (i+1)*n.width])
	}
	return nil
}

func (n *network) close() error {
	session, model := n.session, n.model
	n.session, n.model = nil, nil
	if session != nil {
		return session.Destroy()
	}
	var err error
	if model != nil && model.Tokenizer != nil {
		err = model.Tokenizer.Destroy()
	}
	if model != nil && model.ORTModel != nil {
		err = errors.Join(err, model.ORTModel.Destroy())
	}
	return err
}
