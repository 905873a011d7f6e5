//go:build !cgo || !ORT

package scoring

import (
	"errors"
	"testing"
)

func TestABuildWithoutTheRuntimeRefusesToScore(t *testing.T) {
	if _, err := open("", device{graph: cpuGraph, cores: 1}); !errors.Is(err, errNoRuntime) {
		t.Errorf("got %v", err)
	}
}
