package scoring

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const configFile = "config.json"

// classifier is an ordinary Hugging Face text-classification export. It gives one label, and the
// default model beside it gives the others, so that every post is still scored for urgency.
type classifier struct {
	folder folder
	graph  string
	config classifierConfig

	network   *network // nil until loaded
	tokenizer *tokenizer
}

// classifierConfig is what Handraise reads of a Transformers config.json.
type classifierConfig struct {
	Labels      map[string]string `json:"id2label"`
	ProblemType string            `json:"problem_type"`
	Positions   int               `json:"max_position_embeddings"`
	Stems       bool              `json:"handraise_stems"`

	classes classes
}

func (c *classifierConfig) read(files fs.FS) (err error) {
	if err := readJSON(files, configFile, c); err != nil {
		return err
	}
	switch {
	case len(c.Labels) == 0:
		return fmt.Errorf("it has no %s, and is no text classifier either: its %s names no labels (id2label)", manifestFile, configFile)
	case c.ProblemType != "" && c.ProblemType != "single_label_classification":
		return fmt.Errorf("its problem_type is %q, and Handraise reads only single_label_classification", c.ProblemType)
	}
	c.classes, err = matchClasses(c.Labels)
	return err
}

// window leaves out two positions, which RoBERTa and its kin count but cannot use.
func (c *classifierConfig) window() int {
	const usual = 512
	return max(min(cmp.Or(c.Positions, usual), usual)-2, minWindow)
}

// classifierGraph picks the graph among a model's files. Exporters put it at the top, and the hub under onnx/.
func classifierGraph(has func(name string) bool) (string, error) {
	places := []string{cpuGraph, "onnx/" + cpuGraph, "model_quantized.onnx", "onnx/model_quantized.onnx"}
	if i := slices.IndexFunc(places, has); i != absent {
		return places[i], nil
	}
	return "", fmt.Errorf("it has no %s: export it to ONNX first", cpuGraph)
}

// withClassifier lets Model name a classifier, which is returned and then works beside the default model.
func (o Options) withClassifier() (Options, *classifier, error) {
	f, err := findFolder(o.Model)
	if err != nil {
		return o, nil, err
	}
	has := func(name string) bool {
		_, err := fs.Stat(f.files, name)
		return err == nil
	}
	if has(manifestFile) || !has(configFile) {
		return o, nil, nil
	}
	c := &classifier{folder: f}
	if err = c.config.read(f.files); err == nil {
		c.graph, err = classifierGraph(has)
	}
	if err == nil && o.Device == "cuda" {
		err = errors.New("a Hugging Face classifier runs only with --device cpu")
	}
	if err != nil {
		return o, nil, fmt.Errorf("loading model %s: %w", f.name, err)
	}
	o.Model = ""
	return o, c, nil
}

// attach loads a classifier, if there is one, and adds it to the model's name.
func (m *Model) attach(c *classifier) error {
	if m.classifier = c; c == nil {
		return nil
	}
	digest, err := c.load()
	if err != nil {
		return fmt.Errorf("loading model %s: %w", c.folder.name, err)
	}
	m.name = filepath.Base(c.folder.dir) + "@" + digest + "+" + m.name
	return nil
}

// load returns the digest of the files that it reads.
func (c *classifier) load() (digest string, err error) {
	dir, err := os.MkdirTemp("", "handraise-model-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	if err := c.stage(dir); err != nil {
		return "", err
	}
	staged := folder{files: os.DirFS(dir)}
	reserved, err := reservedWords(staged.files)
	if err != nil {
		return "", err
	}
	c.network = newNetwork()
	if err := c.network.loadBeside(dir, cpuGraph, c.config.classes.width()); err != nil {
		return "", err
	}
	if c.tokenizer, err = newTokenizer(c.network.encode, reserved); err != nil {
		return "", err
	}
	if err := c.network.run([]*window{c.tokenizer.fullWindow(c.config.window())}); err != nil {
		return "", fmt.Errorf("%s cannot turn %d word pieces into the %d logits that %s lists: %w",
			c.graph, c.config.window(), len(c.config.Labels), configFile, err)
	}
	return staged.digest()
}

// stage lays the model out in dir as hugot needs it. An export's tokenizer often keeps the padding and
// truncation of its training, which would hide the end of a long post.
func (c *classifier) stage(dir string) error {
	var settings map[string]json.RawMessage
	if err := readJSON(c.folder.files, tokenizerFile, &settings); err != nil {
		return err
	}
	delete(settings, "padding")
	delete(settings, "truncation")
	data, err := json.Marshal(settings)
	return errors.Join(err,
		os.WriteFile(filepath.Join(dir, tokenizerFile), data, 0o600),
		os.Symlink(filepath.Join(c.folder.dir, configFile), filepath.Join(dir, configFile)),
		os.Symlink(filepath.Join(c.folder.dir, c.graph), filepath.Join(dir, cpuGraph)))
}

// revise replaces the label that the classifier gives, in each result that has scores.
func (c *classifier) revise(ctx context.Context, cores *pool, texts []string, results []Result) error {
	if c == nil {
		return nil
	}
	posts := make([][]*window, len(texts))
	err := cores.each(ctx, len(texts), func(i int) (err error) {
		if results[i].Unscored == "" {
			posts[i], err = c.read(texts[i])
		}
		return err
	})
	if err != nil {
		return err
	}
	windows := slices.Concat(posts...)
	if err := cores.each(ctx, len(windows), func(i int) error { return c.network.run(windows[i : i+1]) }); err != nil {
		return err
	}
	for i, post := range posts {
		if len(post) == 0 {
			continue
		}
		if s, usable := c.config.classes.read(post); usable {
			c.config.classes.task.set(&results[i], s)
		} else {
			results[i] = Result{Unscored: reasonNoScore}
		}
	}
	return nil
}

func (c *classifier) read(text string) ([]*window, error) {
	if c.config.Stems {
		text = stems(text)
	}
	pieces, err := c.tokenizer.pieces(text)
	if len(pieces) == 0 {
		// A post of digits alone has no stems, and the default model's label stands.
		return nil, err
	}
	return c.tokenizer.windows(pieces, c.config.window()), err
}

func (c *classifier) close() error {
	if c == nil || c.network == nil {
		return nil
	}
	return c.network.close()
}
