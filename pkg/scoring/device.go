package scoring

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const (
	cpuGraph = "model.onnx"
	gpuGraph = "model.fp16.onnx"
)

// device is where and how a model runs.
type device struct {
	runtime   string            // the folder that holds libonnxruntime
	graph     string            // the file to load
	cuda      map[string]string // settings of the CUDA provider; nil on a CPU
	cores     int
	batchSize int
	batching  *batching // nil runs one window a call
}

func chooseDevice(o Options) (d device, err error) {
	if o.Workers < 0 {
		return d, fmt.Errorf("the number of workers is %d: give a positive number, or 0 for every core", o.Workers)
	}
	d.cores = cmp.Or(o.Workers, runtime.GOMAXPROCS(0))
	switch o.Device {
	case "", "cpu":
		d.graph, d.batchSize = cpuGraph, min(64*d.cores, 1024)
		d.runtime, err = findRuntime(o.Runtime, "", "scripts/native.sh", runtimeLibrary())
	case "cuda":
		d.graph, d.batchSize = gpuGraph, 2048
		d.cuda = map[string]string{}
		d.batching = &batching{tokens: 32768, deadline: 2 * time.Millisecond, streams: 2}
		d.runtime, err = findRuntime(o.Runtime, "cuda", "scripts/native.sh cuda", "libonnxruntime_providers_cuda.so")
	default:
		err = fmt.Errorf("there is no device %q: use cpu or cuda", o.Device)
	}
	return d, err
}

func runtimeLibrary() string {
	if runtime.GOOS == "darwin" {
		return "libonnxruntime.dylib"
	}
	return "libonnxruntime.so"
}

// findRuntime returns the first of the runtime's possible folders that holds library, itself or in
// its subfolder sub.
func findRuntime(given, sub, command, library string) (string, error) {
	places, err := runtimePlaces(given)
	if err != nil {
		return "", fmt.Errorf("looking for ONNX Runtime: %w", err)
	}
	for _, place := range places {
		for _, dir := range []string{filepath.Join(place, sub), place} {
			if _, err := os.Stat(filepath.Join(dir, library)); err == nil {
				return dir, nil
			}
		}
	}
	return "", fmt.Errorf("cannot find ONNX Runtime's %s in %s: run %q in Handraise's source folder, "+
		"and keep the bin/lib folder that it makes beside the program", library, strings.Join(places, " or "), command)
}

func runtimePlaces(given string) ([]string, error) {
	if given != "" {
		dir, err := filepath.Abs(given)
		return []string{dir}, err
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if program, err = filepath.EvalSymlinks(program); err != nil {
		return nil, err
	}
	bin := filepath.Dir(program)
	return []string{filepath.Join(bin, "lib"), filepath.Join(bin, "..", "lib", "handraise")}, nil
}
