package catalog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/channel/channeltest"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

func TestALineBreakInATitleInjectsNoHeader(t *testing.T) {
	server := channeltest.NewMailpit(t)
	a := alert("help\r\n.\r\nRCPT TO:<other@school.example>")
	a.Title = "urgent\r\nBcc: other@school.example\r\nX-Forged: yes"
	require.NoError(t, open(t, server.Settings).Send(t.Context(), a))
	header := server.Header(server.Messages()[0])
	require.Empty(t, header.Get("Bcc")+header.Get("X-Forged"))
	require.Equal(t, "<msg_1@school.example>", header.Get("Message-Id"))
	require.Contains(t, server.Messages()[0].Text, "Open the queue")
}

func TestOneUnknownRecipientDoesNotSilenceTheOthers(t *testing.T) {
	server := channeltest.NewMailpit(t, "--smtp-allowed-recipients", "^staff@")
	settings := server.Settings
	settings.To = []string{"left@school.example", "staff@school.example"}
	f := failure(t, open(t, settings).Send(t.Context(), alert("help")))
	require.True(t, f.Delivered)
	require.Equal(t, "the mail server takes no mail for left@school.example", f.Problem)
	require.Len(t, server.Messages(), 1)

	settings.To = settings.To[:1]
	require.False(t, failure(t, open(t, settings).Send(t.Context(), alert("help"))).Delivered)
}

func TestMailSignsInAndNamesAWrongPassword(t *testing.T) {
	users := filepath.Join(t.TempDir(), "users")
	require.NoError(t, os.WriteFile(users, []byte("handraise:"+channeltest.Token+"\n"), 0o600))
	settings := channeltest.NewMailpit(t, "--smtp-auth-file", users, "--smtp-auth-allow-insecure").Settings
	require.Contains(t, failure(t, open(t, settings).Send(t.Context(), alert("help"))).Problem, "username and password")
	settings.Username, settings.Password = "handraise", "wrong"
	require.Contains(t, failure(t, open(t, settings).Send(t.Context(), alert("help"))).Problem, "username and password")
	settings.Password = channeltest.Token
	require.NoError(t, open(t, settings).Send(t.Context(), alert("help")))
}

func TestMailNeverFallsBackFromEncryption(t *testing.T) {
	files := endpointtest.Certificates(t)
	for want, flags := range map[string][]string{
		"offers no encryption":       nil,
		"certificate is not trusted": {"--smtp-tls-cert", files.CertFile, "--smtp-tls-key", files.KeyFile},
	} {
		server := channeltest.NewMailpit(t, flags...)
		settings := server.Settings
		settings.URL = strings.Replace(settings.URL, "smtp:", "smtp+starttls:", 1)
		require.Contains(t, failure(t, open(t, settings).Send(t.Context(), alert("help"))).Problem, want)
		require.Empty(t, server.Messages())
	}
}

func TestABusyMailServerIsTriedAgain(t *testing.T) {
	settings := channeltest.NewMailpit(t, "--enable-chaos", "--chaos-triggers", "Recipient:451:100").Settings
	f := failure(t, open(t, settings).Send(t.Context(), alert("help")))
	require.Equal(t, "the mail server cannot take mail for now (SMTP 451)", f.Problem)
	require.False(t, f.Delivered || f.Gone || f.Refused)
}
