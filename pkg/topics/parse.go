package topics

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"
)

// Read reads a topics file.
func Read(path string) (*List, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("reading topics: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("reading topics: %w", err)
	}
	list, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("reading the topics in %s: %w", path, err)
	}
	return list, nil
}

// Parse reads a YAML list, by itself or under the key "topics". Each entry is a name, or a mapping
// with a name and perhaps a description and examples.
func Parse(data []byte) (*List, error) {
	entries, err := topicNodes(data)
	if err != nil {
		return nil, err
	}
	list := &List{}
	for _, entry := range entries {
		t, err := parseTopic(entry)
		if err != nil {
			return nil, err
		}
		list.Topics = append(list.Topics, t)
	}
	if err := list.check(); err != nil {
		return nil, err
	}
	return list, nil
}

func topicNodes(data []byte) ([]*yaml.Node, error) {
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxFileBytes>>20)
	}
	if utf8.Valid(data) {
		// Text pasted from a web page has no-break spaces, which YAML takes for letters.
		data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" "))
	}
	var document, extra yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("it must be YAML, saved as UTF-8, indented with spaces, with quotes around text that has punctuation: %w", err)
	}
	if !errors.Is(decoder.Decode(&extra), io.EOF) {
		return nil, errors.New("it holds more than one YAML document")
	}
	root := document.Content[0]
	if root.Kind == yaml.MappingNode {
		values, err := fields(root, "topics")
		if err != nil {
			return nil, err
		}
		root = values[0]
	}
	if root.Kind != yaml.SequenceNode && !blank(root) {
		return nil, fmt.Errorf(`line %d: expected a list, with "- " before each topic`, root.Line)
	}
	return root.Content, nil
}

func parseTopic(node *yaml.Node) (t Topic, err error) {
	if node.Kind != yaml.MappingNode {
		t.Name, err = text(node, "a topic's name")
		return t, err
	}
	values, err := fields(node, "name", "description", "examples")
	if err != nil {
		return t, err
	}
	if t.Name, err = text(values[0], "a topic's name"); err != nil {
		return t, err
	}
	if t.Description, err = text(values[1], "a description"); err != nil {
		return t, err
	}
	examples := values[2:]
	if values[2].Kind == yaml.SequenceNode {
		examples = values[2].Content
	}
	for _, node := range examples {
		example, err := text(node, "an example")
		if err != nil {
			return t, err
		}
		if example != "" {
			t.Examples = append(t.Examples, example)
		}
	}
	return t, nil
}

// fields returns a mapping's value for each key, in order. That of a missing key is blank.
func fields(mapping *yaml.Node, keys ...string) ([]*yaml.Node, error) {
	missing := &yaml.Node{Kind: yaml.ScalarNode}
	values := slices.Repeat([]*yaml.Node{missing}, len(keys))
	for pair := range slices.Chunk(mapping.Content, 2) {
		key := pair[0]
		i := slices.Index(keys, key.Value)
		if i < 0 {
			return nil, fmt.Errorf("line %d: unknown key %.40q: expected %s (text with a colon in it needs quotes)",
				key.Line, key.Value, strings.Join(keys, ", "))
		}
		if values[i] != missing {
			return nil, fmt.Errorf("line %d: the key %q is given twice", key.Line, key.Value)
		}
		values[i] = pair[1]
	}
	return values, nil
}

func blank(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Value == "" }

// In "homework #3" without quotes, YAML takes "#3" for a comment.
var numberSign = regexp.MustCompile(`^#\d`)

// text returns a value as it was written, so that "no", "null" and "3.10" are names like any other.
func text(node *yaml.Node, what string) (string, error) {
	if node.Kind != yaml.ScalarNode || node.Style&yaml.TaggedStyle != 0 || node.Anchor != "" {
		return "", fmt.Errorf("line %d: %s must be plain text: put it in quotes", node.Line, what)
	}
	if node.Style == 0 && numberSign.MatchString(node.LineComment) {
		return "", fmt.Errorf("line %d: %.20q would be dropped as a comment: put %s in quotes", node.Line, node.LineComment, what)
	}
	return norm.NFC.String(strings.Join(strings.Fields(node.Value), " ")), nil
}
