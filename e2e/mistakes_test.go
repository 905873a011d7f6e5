package e2e_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
	"github.com/handraise/handraise/pkg/channel/channeltest"
)

func TestAConfigThatIsNotBeingReadIsPointedOut(t *testing.T) {
	file := h.File(t, "handraise.yaml", "data: elsewhere")
	check := func(flags ...string) h.Result {
		cmd := h.Command(t, append([]string{"check", "--send"}, flags...)...)
		cmd.Dir = filepath.Dir(file)
		return h.Finish(t, cmd)
	}
	unnamed := check()
	require.Contains(t, unnamed.Stderr, "handraise.yaml is not being read")
	require.Contains(t, unnamed.Stdout, "nobody is sent anything")
	require.Empty(t, check("--config", file).Stderr)
}

func TestADataFolderThatIsNotBeingUsedIsPointedOut(t *testing.T) {
	// The missing folder ends the command before it connects.
	d := h.Embedded(t).Configured("{kafka: '127.0.0.1:1', redis: 'redis://127.0.0.1:1'}")
	require.Regexp(t, `(?s)--data has no effect.*the folder of --output`, d.Try("report", "queue", "--output", "missing/queue.csv").Stderr)
}

func TestATestMessageLinksToTheConfigsAddress(t *testing.T) {
	hook := channeltest.New(t, "webhook")
	h.Embedded(t).Configured(h.Lines(t, h.Row{
		"listen": "127.0.0.1:8181", "channels": h.Row{"hook": h.Row{"type": "webhook", "url": hook.Settings.URL, "secret": hook.Settings.Secret}},
	})).Run("check", "--send")
	require.Contains(t, string(hook.Messages()[0].Body), "http://127.0.0.1:8181/")
}

func TestAMistypedNameIsPointedOut(t *testing.T) {
	d := h.Embedded(t)
	d.Run("scan", h.File(t, "bio.jsonl", h.Lines(t, h.Row{"id": "1", "body": forum.Plea})))
	for _, args := range [][]string{{"token", "add", "script"}, {"user", "add", "mei"}, {"user", "role", "mei", "admin"}} {
		result := d.Try(append(args, "--course", "boi")...)
		require.Zero(t, result.Status, result.Stderr)
		require.Contains(t, result.Stderr, `there is no course "boi"; the courses are ["bio"]`)
	}
	require.Empty(t, d.Try("token", "add", "script", "--course", "bio").Stderr)
	require.Contains(t, d.Try("tail", "--exit", "--course", "boi").Stderr, "the filters passed none of 1 message")
	require.Empty(t, d.Try("tail", "--exit", "--course", "bio").Stderr)
	require.Contains(t, h.Try(t, "scan").Stderr, "usage: handraise scan FILE...")
}

func TestAFileIsNotGivenTheNameOfAnotherFormat(t *testing.T) {
	posts, output := h.File(t, "bio.csv", "text\nhello\n"), filepath.Join(t.TempDir(), "labelled.xlsx")
	require.Contains(t, h.Try(t, "scan", posts, "--output", output).Stderr, "does not write .xlsx files")
	require.NoFileExists(t, output)

	h.Run(t, "scan", posts, "--output", output, "--format", "csv")
	written, err := os.ReadFile(output)
	require.NoError(t, err)
	require.Contains(t, string(written), "hello")
}
