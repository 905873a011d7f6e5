//go:build cgo && ORT

package scoring

import (
	"encoding/binary"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
)

// countingModel returns the files of a real text-classification export, in which logit i is twice the
// count of cues[i] in the text. Its tokenizer pads and cuts, as one saved after training does.
func countingModel(t *testing.T, labels, cues []string, config map[string]any) map[string][]byte {
	t.Helper()
	vocabulary, table := map[string]int{"[UNK]": 0}, make([]float32, (len(cues)+1)*len(cues))
	for i, cue := range cues {
		vocabulary[cue], table[(i+1)*len(cues)+i] = i+1, 2
	}
	id2label := map[string]string{}
	for i, label := range labels {
		id2label[strconv.Itoa(i)] = label
	}
	settings := map[string]any{"id2label": id2label, "max_position_embeddings": 64}
	maps.Copy(settings, config)
	encoded := func(value any) []byte {
		data, err := json.Marshal(value)
		must(t, err)
		return data
	}
	return map[string][]byte{
		cpuGraph:   sumOfRows(t, table, len(cues)),
		configFile: encoded(settings),
		tokenizerFile: encoded(map[string]any{
			"truncation":    map[string]any{"max_length": 4, "strategy": "LongestFirst", "stride": 0},
			"padding":       map[string]any{"strategy": map[string]int{"Fixed": 4}, "direction": "Right", "pad_id": 1, "pad_type_id": 0, "pad_token": cues[0]},
			"pre_tokenizer": map[string]string{"type": "Whitespace"},
			"model":         map[string]any{"type": "WordLevel", "unk_token": "[UNK]", "vocab": vocabulary},
		}),
	}
}

// sumOfRows is the ONNX for ReduceSum(Gather(table, input_ids)). The numbers are the fields of onnx.proto.
func sumOfRows(t *testing.T, table []float32, width int) []byte {
	const float, int64s, intAttribute, intsAttribute = 1, 7, 2, 7
	number := func(field protowire.Number, n int) []byte {
		return protowire.AppendVarint(protowire.AppendTag(nil, field, protowire.VarintType), uint64(n))
	}
	message := func(field protowire.Number, parts ...[]byte) []byte {
		return protowire.AppendBytes(protowire.AppendTag(nil, field, protowire.BytesType), slices.Concat(parts...))
	}
	text := func(field protowire.Number, s string) []byte { return message(field, []byte(s)) }
	matrix := func(field protowire.Number, name string, element int, columns []byte) []byte {
		shape := message(2, message(1, text(2, "batch")), message(1, columns))
		return message(field, text(1, name), message(2, message(1, number(1, element), shape)))
	}
	raw, err := binary.Append(nil, binary.LittleEndian, table)
	must(t, err)
	return slices.Concat(number(1, 8), message(8, number(2, 11)), message(7,
		message(1, text(1, "table"), text(1, "input_ids"), text(2, "rows"), text(4, "Gather")),
		message(1, text(1, "rows"), text(2, "logits"), text(4, "ReduceSum"),
			message(5, text(1, "axes"), number(8, 1), number(20, intsAttribute)),
			message(5, text(1, "keepdims"), number(3, 0), number(20, intAttribute))),
		text(2, "counting"),
		message(5, number(1, len(table)/width), number(1, width), number(2, float), text(8, "table"), message(9, raw)),
		matrix(11, "input_ids", int64s, text(2, "tokens")),
		matrix(11, "token_type_ids", int64s, text(2, "tokens")),
		matrix(12, "logits", float, number(1, width))))
}

func confusionModel(t *testing.T, config map[string]any) map[string][]byte {
	return countingModel(t, []string{"Confused", "unconfused", "NEUTRAL"}, []string{"fog", "sun", "cloud"}, config)
}

func saved(t *testing.T, files map[string][]byte) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "weather")
	for name, data := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o750))
		must(t, os.WriteFile(path, data, 0o600))
	}
	return dir
}

// scoredBy opens a model for one call, since a process can hold only one at a time.
func scoredBy(t *testing.T, model string, texts ...string) (name string, results []Result) {
	t.Helper()
	m, err := Open(Options{Runtime: runtimeDir, Model: model})
	must(t, err)
	defer func() { must(t, m.Close()) }()
	return m.Name(), score(t, m, texts...)
}
