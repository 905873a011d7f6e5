//go:build cgo && ORT

package scoring

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/handraise/handraise/models"
)

// editedModel copies the default model to a folder and passes one file through edit. A nil result removes it.
func editedModel(t *testing.T, name string, edit func(*testing.T, []byte) []byte) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my model")
	files, _ := models.BuiltIn("default")
	must(t, os.CopyFS(dir, files))
	path := filepath.Join(dir, name)
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, os.Remove(path))
	if data = edit(t, data); data != nil {
		must(t, os.WriteFile(path, data, 0o600))
	}
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func set(key string, value any) func(*testing.T, []byte) []byte {
	return func(t *testing.T, data []byte) []byte {
		var object map[string]any
		must(t, json.Unmarshal(data, &object))
		object[key] = value
		data, err := json.Marshal(object)
		must(t, err)
		return data
	}
}

func become(data []byte) func(*testing.T, []byte) []byte {
	return func(*testing.T, []byte) []byte { return data }
}

func wantRefusal(t *testing.T, o Options, words string) {
	t.Helper()
	m, err := Open(o)
	if err == nil {
		must(t, m.Close())
	}
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

func TestAnIncompatibleFolderIsRefusedWithTheReason(t *testing.T) {
	here, err := os.Getwd()
	must(t, err)
	for _, c := range []struct {
		file   string
		edit   func(*testing.T, []byte) []byte
		reason string
	}{
		{manifestFile, become(nil), "has no handraise.json"},
		{manifestFile, become([]byte("{")), "handraise.json: unexpected end"},
		{manifestFile, set("format", 2), "format is 2"},
		{manifestFile, set("urgent_threshold", 4), "urgent_threshold is 4"},
		{manifestFile, set("columns", []string{"urgency_rating"}), "columns lacks urgent, confusion_rating"},
		{manifestFile, set("features", 7), "numbers that handraise.json lists"},
		{manifestFile, set("window", 2000), "a window of 2000 word pieces"},
		{tokenizerFile, become(nil), "has no tokenizer.json"},
		{tokenizerFile, set("truncation", map[string]int{"max_length": 128}), "pads or cuts"},
		{cpuGraph, become(nil), "has no model.onnx"},
		{cpuGraph, become([]byte("version https://git-lfs.example/spec/v1")), "reading model.onnx"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			wantRefusal(t, Options{Runtime: runtimeDir, Model: editedModel(t, c.file, c.edit)}, c.reason)
			if now, _ := os.Getwd(); now != here {
				t.Errorf("the working directory is now %s", now)
			}
		})
	}
}

func TestBadOptionsSayWhatToDo(t *testing.T) {
	wantRefusal(t, Options{Runtime: runtimeDir, Model: "no-such-model"}, "neither a folder nor built in (default")
	wantRefusal(t, Options{Runtime: runtimeDir, Device: "gpu"}, "use cpu or cuda")
	wantRefusal(t, Options{Runtime: runtimeDir, Workers: -1}, "0 for every core")
	wantRefusal(t, Options{Runtime: t.TempDir()}, `run "scripts/native.sh"`)
	wantRefusal(t, Options{Runtime: t.TempDir(), Device: "cuda"}, `run "scripts/native.sh cuda"`)
}

func TestASecondModelIsRefusedAndTheFirstStillWorks(t *testing.T) {
	m := openDefault(t)
	wantRefusal(t, Options{Runtime: runtimeDir}, "already open")
	if r := score(t, m, plea)[0]; !r.Urgency.GetUrgent() {
		t.Errorf("got %v", r.Urgency)
	}
}

func TestTheNameChangesWithTheModelButNotItsCard(t *testing.T) {
	name := func(model string) string {
		m, err := Open(Options{Runtime: runtimeDir, Model: model})
		must(t, err)
		must(t, m.Close())
		return m.Name()
	}
	builtIn := name("")
	if !regexp.MustCompile(`^default@[0-9a-f]{4}$`).MatchString(builtIn) {
		t.Errorf("the name is %s", builtIn)
	}
	if got := name(editedModel(t, "README.md", become(nil))); got != builtIn {
		t.Errorf("without its card, %s is %s", builtIn, got)
	}
	if got := name(editedModel(t, manifestFile, set("urgent_threshold", 0.987))); got == builtIn {
		t.Errorf("with another threshold, it is still %s", got)
	}
}

// The program is this test binary, installed beside the runtime and started through a link. ONNX
// Runtime's telemetry, if it were on, would leave a device ID in the home folder.
func TestAnInstalledProgramFindsItsRuntimeAndLeavesNothingBehind(t *testing.T) {
	if os.Getenv("SCORING_TEST_INSTALLED") != "" {
		m, err := Open(Options{})
		score(t, keep(t, m, err), plea)
		return
	}
	self, err := os.Executable()
	must(t, err)
	program, err := os.ReadFile(self)
	must(t, err)
	libraries, err := filepath.Abs(runtimeDir)
	must(t, err)
	for _, lib := range []string{"bin/lib", "lib/handraise"} {
		prefix, home, link := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "link")
		must(t, os.Mkdir(filepath.Join(prefix, "bin"), 0o700))
		must(t, os.Mkdir(filepath.Join(prefix, "lib"), 0o700))
		must(t, os.WriteFile(filepath.Join(prefix, "bin", "program"), program, 0o700))
		must(t, os.Symlink(libraries, filepath.Join(prefix, lib)))
		must(t, os.Symlink(filepath.Join(prefix, "bin", "program"), link))

		run := exec.CommandContext(t.Context(), link, "-test.run=^"+t.Name()+"$")
		run.Dir, run.Env = home, []string{"SCORING_TEST_INSTALLED=1", "HOME=" + home, "TMPDIR=" + home}
		if out, err := run.CombinedOutput(); err != nil || !strings.HasPrefix(string(out), "PASS\n") {
			t.Errorf("with the runtime in %s, printed %q (error: %v)", lib, out, err)
		}
		if left, err := os.ReadDir(home); err != nil || len(left) > 0 {
			t.Errorf("left %v (error: %v)", left, err)
		}
	}
}
