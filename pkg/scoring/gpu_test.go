//go:build cgo && ORT

package scoring

import (
	"math"
	"os"
	"path/filepath"
	"testing"
)

// gpuDevice is the real GPU if HANDRAISE_TEST_GPU is set. Otherwise it is the GPU's graph and
// batching on the CPU.
func gpuDevice(t testing.TB) device {
	t.Helper()
	if os.Getenv("HANDRAISE_TEST_GPU") != "" {
		d, err := chooseDevice(Options{Device: "cuda", Runtime: runtimeDir})
		must(t, err)
		return d
	}
	d, err := chooseDevice(Options{Runtime: runtimeDir})
	must(t, err)
	d.graph, d.batching = gpuGraph, &batching{tokens: 2048, streams: 2}
	return d
}

// gaps returns the mean and the largest difference between two sets of probabilities for the same posts.
func gaps(a, b []Result) (mean, largest float64) {
	probabilities := func(r Result) []float64 {
		return []float64{r.Urgency.Probability, r.Confusion.Unconfused, r.Confusion.Neutral, r.Confusion.Confused, r.Sentiment.Negative, *r.Question, *r.Blocked, *r.Distress}
	}
	for i := range a {
		others := probabilities(b[i])
		for j, p := range probabilities(a[i]) {
			gap := math.Abs(p - others[j])
			mean, largest = mean+gap/float64(len(a)*len(others)), max(largest, gap)
		}
	}
	return mean, largest
}

func TestPaddedBatchesScoreAsPostsDoAlone(t *testing.T) {
	m, err := open("", gpuDevice(t))
	keep(t, m, err)
	posts := forum(34)
	var alone []Result
	for _, post := range posts {
		alone = append(alone, score(t, m, post)...)
	}
	if _, largest := gaps(alone, score(t, m, posts...)); largest > 0.01 {
		t.Errorf("batch-mates moved a probability by %.4f", largest)
	}
}

// The CPU graph rounds its activations to eight bits, which moves a doubtful probability by a few hundredths.
func TestTheHalfPrecisionGraphAgreesWithTheCPUGraph(t *testing.T) {
	posts, cpu := forum(34), openDefault(t)
	want, name := score(t, cpu, posts...), cpu.Name()
	must(t, cpu.Close())
	m, err := open("", gpuDevice(t))
	mean, largest := gaps(want, score(t, keep(t, m, err), posts...))
	if mean > 0.01 || largest > 0.1 || m.Name() != name {
		t.Errorf("%s differs from %s by %.4f on average and %.4f at most", m.Name(), name, mean, largest)
	}
}

func TestAGPUThatCannotBeUsedIsAnErrorNotARunOnTheCPU(t *testing.T) {
	dir := t.TempDir()
	library, err := filepath.Abs(filepath.Join(runtimeDir, runtimeLibrary()))
	must(t, err)
	must(t, os.Symlink(library, filepath.Join(dir, runtimeLibrary())))
	must(t, os.WriteFile(filepath.Join(dir, "libonnxruntime_providers_cuda.so"), nil, 0o600))
	t.Setenv("CUDA_VISIBLE_DEVICES", "")
	wantRefusal(t, Options{Device: "cuda", Runtime: dir}, "cannot use the GPU")
}

func BenchmarkScoreOnGPU(b *testing.B) {
	d := gpuDevice(b)
	if d.cuda == nil {
		b.Skip("set HANDRAISE_TEST_GPU=1 on a machine with a GPU")
	}
	m, err := open("", d)
	benchmark(b, keep(b, m, err), forum(16384))
}
