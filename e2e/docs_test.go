package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	h "github.com/handraise/handraise/e2e/harness"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

// manual returns the text of every page, by its path.
func manual(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md", "examples/*.md", "models/*/*.md"} {
		paths, err := filepath.Glob(h.Root(pattern))
		require.NoError(t, err)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			pages[path] = string(text)
		}
	}
	return pages
}

func blocks(page, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		found = append(found, match[1])
	}
	return found
}

// shell runs a script in a folder that holds only the examples, with the binary on the PATH.
func shell(t *testing.T, script string) {
	address, dir := "127.0.0.1:"+endpointtest.Ports(t, 1)[0], t.TempDir()
	require.NoError(t, os.Symlink(h.Root("examples"), filepath.Join(dir, "examples")))
	bin := t.TempDir() // The binary under test may have another name.
	require.NoError(t, os.Symlink(h.Binary(t), filepath.Join(bin, "handraise")))
	// A server that the script leaves running must not hold the output open.
	cmd := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", "exec >output 2>&1\n"+strings.ReplaceAll(script, "127.0.0.1:8080", address))
	cmd.Dir, cmd.SysProcAttr = dir, &syscall.SysProcAttr{Setpgid: true}
	cmd.Env = h.Command(t).Env
	cmd.Env = append(cmd.Env, "HANDRAISE_LISTEN="+address, "PATH="+bin+":"+os.Getenv("PATH"))
	failure := cmd.Run()
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // Usually nothing is left.
	output, err := os.ReadFile(filepath.Join(dir, "output"))
	require.NoError(t, err)
	require.NoError(t, failure, "%s", output[max(len(output)-1500, 0):])
}

func TestTheManualsCommandsRun(t *testing.T) {
	for path, page := range manual(t) {
		script := strings.Join(blocks(page, "sh"), "")
		if script == "" {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			for _, tool := range []string{"duckdb", "curl"} {
				if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" && strings.Contains(script, tool+" ") {
					t.Skipf("%s is not installed", tool)
				}
			}
			shell(t, script)
		})
	}
}

func TestTheManualsOtherCommandsParse(t *testing.T) {
	command := regexp.MustCompile(`(?m)^(?:bin/)?handraise ((?:.*\\\n)*[^|#>&\n]*)`)
	var script string
	for _, page := range manual(t) {
		for _, match := range command.FindAllStringSubmatch(strings.Join(blocks(page, "shell"), ""), -1) {
			script += "handraise " + match[1] + " --help >/dev/null\n"
		}
	}
	require.NotEmpty(t, script)
	shell(t, "set -x +u\n"+script)
}

func TestTheManualsConfigsLoad(t *testing.T) {
	for path, page := range manual(t) {
		for _, yaml := range blocks(page, "yaml") {
			if regexp.MustCompile(`(?m)^topics:`).MatchString(yaml) {
				h.Run(t, "scan", h.File(t, "one.csv", "text\nhello\n"), "--topics", h.File(t, "topics.yaml", yaml))
				continue
			}
			// This command loads the config and connects to nothing.
			cmd := h.Command(t, "prerequisites", "mean", "--ontology", "statistics", "--config", h.File(t, "handraise.yaml", yaml))
			for _, variable := range regexp.MustCompile(`\$\{(\w+)\}`).FindAllStringSubmatch(yaml, -1) {
				value := "whsec_" + strings.Repeat("A", 32)
				if strings.HasSuffix(variable[1], "URL") {
					value = "http://127.0.0.1:1/hook"
				}
				cmd.Env = append(cmd.Env, variable[1]+"="+value)
			}
			// An example may name channels that another defines.
			for line := range strings.Lines(h.Finish(t, cmd).Stderr) {
				require.Contains(t, line, "there is no channel", path)
			}
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manual(t)
	for path, page := range pages {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`).FindAllStringSubmatch(regexp.MustCompile("`[^`]*`").ReplaceAllString(page, ""), -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			_, err := os.Stat(target)
			require.NoError(t, err, path)
			if link[2] != "" {
				require.Regexp(t, `(?im)^#+ \W*`+strings.ReplaceAll(link[2], "-", `\W+`)+`\W*$`, pages[target], "%s links to %s", path, link[0])
			}
		}
	}
}
