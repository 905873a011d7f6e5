package channeltest

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/mail"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

// Mailpit is a real SMTP server, which scripts/tool.sh builds the first time.
type Mailpit struct {
	Settings channel.Settings

	t   testing.TB
	api string
}

// NewMailpit starts a server with some of Mailpit's flags. It is stopped when the test ends.
func NewMailpit(t testing.TB, flags ...string) *Mailpit {
	_, file, _, _ := runtime.Caller(0)
	tool := exec.Command(filepath.Join(filepath.Dir(file), "..", "..", "..", "scripts", "tool.sh"), "mailpit")
	tool.Stderr = os.Stderr
	path, err := tool.Output()
	require.NoError(t, err)

	ports := endpointtest.Ports(t, 2)
	server := exec.Command(strings.TrimSpace(string(path)), append([]string{
		"--smtp", "127.0.0.1:" + ports[0], "--listen", "127.0.0.1:" + ports[1], "--database", filepath.Join(t.TempDir(), "mail.db"),
		"--disable-version-check", "--smtp-disable-rdns", "--smtp-strict-rfc-headers", "--quiet",
	}, flags...)...)
	require.NoError(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Kill() // It may have ended already.
		_ = server.Wait()         // It was killed.
	})
	m := &Mailpit{t: t, api: "http://127.0.0.1:" + ports[1], Settings: channel.Settings{
		Type: "email", URL: "smtp://127.0.0.1:" + ports[0], From: "Handraise <handraise@school.example>", To: []string{"staff@school.example"},
	}}
	require.Eventually(t, func() bool {
		response, err := http.Get(m.api + "/readyz")
		if err != nil {
			return false
		}
		defer response.Body.Close()
		smtp, err := net.Dial("tcp", "127.0.0.1:"+ports[0])
		return err == nil && smtp.Close() == nil && response.StatusCode == http.StatusOK
	}, time.Minute, 20*time.Millisecond, "Mailpit did not start")
	return m
}

func (m *Mailpit) get(path string) []byte {
	response, err := http.Get(m.api + "/api/v1/" + path)
	require.NoError(m.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(m.t, err)
	return body
}

// Messages returns what the server has taken, in order. A Body is the whole mail as it arrived.
func (m *Mailpit) Messages() (messages []Message) {
	var list struct{ Messages []struct{ ID string } }
	require.NoError(m.t, json.Unmarshal(m.get("messages?limit=500"), &list))
	for _, listed := range slices.Backward(list.Messages) {
		var parsed struct{ Subject, Text string }
		require.NoError(m.t, json.Unmarshal(m.get("message/"+listed.ID), &parsed))
		text := parsed.Subject + "\n" + parsed.Text
		messages = append(messages, Message{Text: text, Links: bareLinks(text), Body: m.get("message/" + listed.ID + "/raw")})
	}
	return messages
}

// Header returns the headers of a mail. Mailpit lists under Bcc any recipient that they do not name.
func (m *Mailpit) Header(message Message) mail.Header {
	parsed, err := mail.ReadMessage(strings.NewReader(string(message.Body)))
	require.NoError(m.t, err)
	return parsed.Header
}
