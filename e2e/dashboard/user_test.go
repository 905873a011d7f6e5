package dashboard

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/harness"
)

func TestTheLinkIsPrintedUntilThereIsAnAdmin(t *testing.T) {
	d := harness.Embedded(t).Configured("web: {url: 'https://handraise.example.edu/'}")
	const link = "https://handraise.example.edu/welcome?key="
	first := d.Serve("--roles", "web")
	require.Contains(t, first.Log(), link)
	require.Contains(t, d.Run("user", "link"), link)

	key := strings.TrimSpace(strings.TrimPrefix(d.Run("user", "add", "Ada", "--role", "admin"), link))
	status, page := first.Do(http.MethodGet, "/welcome?key="+key, "", "")
	require.Equal(t, http.StatusOK, status)
	require.Contains(t, page, `value="ada"`)
	require.Contains(t, d.Try("user", "link").Stderr, "an admin already")
	require.NotContains(t, d.Serve("--roles", "web").Log(), link)
}

func TestAccountsAreManagedFromTheCommandLine(t *testing.T) {
	d := harness.Embedded(t)
	d.Run("user", "add", "mei", "--course", "a", "--course", "b")
	d.Run("user", "role", "mei", "analyst", "--course", "a")
	d.Run("user", "role", "mei", "none", "--course", "b")
	require.Equal(t, []any{harness.Row{"a": "analyst"}}, harness.Column(harness.Rows(t, d.Run("user", "list", "--format", "jsonl")), "roles"))
	for _, args := range [][]string{{"add", "mei"}, {"add", "x", "--course", ""}, {"role", "mei", "crawler"}, {"role", "mei", "admin", "--course", ""}, {"link", "x"}} {
		require.NotZero(t, d.Try(append([]string{"user"}, args...)...).Status, args)
	}
	d.Run("user", "remove", "mei")
	require.Empty(t, d.Run("user", "list", "--format", "jsonl"))
}

func TestExportsAndErasuresAreInTheAuditLogWithoutTheLearnersName(t *testing.T) {
	d := harness.Embedded(t)
	d.Run("scan", harness.File(t, "c.csv", "id,author,text\n1,samwise,Why divide by n-1?\n"))
	d.Run("export", "--course", "c")
	d.Run("forget", "samwise")
	_, log := d.Serve("--roles", "web").Do(http.MethodGet, "/v1/courses/c/audit", d.Token("--role", "admin"), "")
	require.Regexp(t, `"action":"erased".*"action":"exported"`, log)
	require.NotContains(t, log, "samwise")
}
