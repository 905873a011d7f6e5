//go:build dist

package e2e_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	h "github.com/handraise/handraise/e2e/harness"
)

func TestAnInstalledCopyNeedsNothingElse(t *testing.T) {
	unpacked, installed := t.TempDir(), filepath.Join(t.TempDir(), "a prefix")
	for prefix, cmd := range map[string]*exec.Cmd{
		unpacked:  exec.Command("tar", "-xzf", os.Getenv("ARCHIVE"), "--strip-components=1", "-C", unpacked),
		installed: exec.Command("make", "-C", h.Root(), "install", "PREFIX="+installed),
	} {
		result := h.Finish(t, cmd)
		require.Zero(t, result.Status, result.Stderr)
		doc := filepath.Join(prefix, "share", "doc", "handraise")
		for _, file := range []string{"LICENSE", "licenses/onnxruntime-LICENSE", "licenses/github.com_knights-analytics_hugot.txt"} {
			require.FileExists(t, filepath.Join(doc, file))
		}

		// With an empty environment there is no toolchain on the PATH, no home and no hint of the checkout.
		d := h.Embedded(t)
		bare := func(args ...string) *exec.Cmd {
			cmd := exec.CommandContext(t.Context(), filepath.Join(prefix, "bin", "handraise"), args...)
			cmd.Dir, cmd.Env = t.TempDir(), []string{}
			return cmd
		}
		result = h.Finish(t, bare("scan", filepath.Join(doc, "examples", "stats101.csv"), "--data", d.Data))
		require.Contains(t, result.Stdout, "Needs staff now", result.Stderr)
		status, page := d.Launch(bare("serve", "--data", d.Data, "--listen", "127.0.0.1:0")).Ready().Do(http.MethodGet, "/", "", "")
		require.Equal(t, http.StatusOK, status)
		require.Contains(t, page, "Sign in")
	}
}
