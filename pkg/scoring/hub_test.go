//go:build cgo && ORT

package scoring

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/handraise/handraise/models"
)

const hubName = "acme/weather"

// mockHub serves one repository as Hugging Face does, to a user with an empty cache.
type mockHub struct {
	*httptest.Server
	requests, graphRequests atomic.Int64
	failGraphs              atomic.Bool
}

func newMockHub(t *testing.T, files map[string][]byte) *mockHub {
	h, routes := &mockHub{}, http.NewServeMux()
	routes.HandleFunc("/api/models/"+hubName+"/revision/main", func(w http.ResponseWriter, _ *http.Request) {
		var siblings []map[string]string
		for name := range files {
			siblings = append(siblings, map[string]string{"rfilename": name})
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"sha": "c0ffee", "siblings": siblings})
	})
	routes.HandleFunc("/"+hubName+"/resolve/c0ffee/{file...}", func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("file")
		if strings.HasSuffix(name, ".onnx") {
			if h.graphRequests.Add(1); h.failGraphs.Load() {
				http.Error(w, "try later", http.StatusServiceUnavailable)
				return
			}
		}
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(files[name])))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(files[name]))
	})
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.requests.Add(1)
		routes.ServeHTTP(w, r)
	}))
	t.Cleanup(h.Close)
	t.Setenv("HF_ENDPOINT", h.URL)
	t.Setenv("HF_TOKEN", "")
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	return h
}

func TestAHubModelIsFetchedOnceAndThenNeedsNoNetwork(t *testing.T) {
	files := confusionModel(t, nil)
	files["onnx/model.onnx"], files["onnx/model_fp16.onnx"] = files[cpuGraph], []byte("another precision")
	delete(files, cpuGraph)
	hub := newMockHub(t, files)

	first, _ := scoredBy(t, hubName, thanks)
	hub.Close()
	second, got := scoredBy(t, hubName, thanks+" fog")
	if first != second || !strings.HasPrefix(first, "weather@") || got[0].Confusion.Level != "confused" {
		t.Errorf("got %s, then %s and %v", first, second, got[0].Confusion)
	}
}

func TestAHandraiseModelOnTheHubWorksAlone(t *testing.T) {
	builtIn, _ := models.BuiltIn("default")
	entries, err := fs.ReadDir(builtIn, ".")
	must(t, err)
	files := map[string][]byte{}
	for _, entry := range entries {
		files[entry.Name()], err = fs.ReadFile(builtIn, entry.Name())
		must(t, err)
	}
	newMockHub(t, files)
	want, _ := scoredBy(t, "default", plea)
	if name, _ := scoredBy(t, hubName, plea); name != want {
		t.Errorf("the name is %s, want %s", name, want)
	}
}

func TestAnUnsuitableHubModelIsRefusedBeforeItsWeightsAreFetched(t *testing.T) {
	hub := newMockHub(t, confusionModel(t, map[string]any{"id2label": nil}))
	wantRefusal(t, Options{Runtime: runtimeDir, Model: hubName}, "is no text classifier")
	wantRefusal(t, Options{Runtime: runtimeDir, Model: "acme/missing"}, "no such folder, and Hugging Face did not give it")
	if n := hub.graphRequests.Load(); n != 0 {
		t.Errorf("the graph was asked for %d times", n)
	}
}

func TestAFailedDownloadLeavesNothingInTheWayOfTheNext(t *testing.T) {
	hub := newMockHub(t, confusionModel(t, nil))
	hub.failGraphs.Store(true)
	wantRefusal(t, Options{Runtime: runtimeDir, Model: hubName}, "503")
	hub.failGraphs.Store(false)
	if _, got := scoredBy(t, hubName, thanks+" fog"); got[0].Confusion.Level != "confused" {
		t.Errorf("got %v", got[0].Confusion)
	}
}

func TestAMistypedPathIsNotSentToTheHub(t *testing.T) {
	hub := newMockHub(t, confusionModel(t, nil))
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("acme", 0o750))
	for _, path := range []string{hubName, "./other/weather", "../weather", "/weather", "a/b/c", "other/.."} {
		if isHubName(path) {
			t.Errorf("%s is taken for a name on the hub", path)
		}
	}
	if _, err := findFolder(hubName); err == nil || hub.requests.Load() != 0 {
		t.Errorf("got %v after %d requests", err, hub.requests.Load())
	}
}
