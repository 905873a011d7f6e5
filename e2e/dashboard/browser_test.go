//go:build browser

package dashboard

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/harness"
)

const password = "correct horse"

// browser is one person's Chromium. A script error, or anything that the content security policy blocks, fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WindowSize(1280, 900), chromedp.WSURLReadTimeout(harness.Patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocated, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(allocated)
	t.Cleanup(closeTab)
	require.NoError(t, chromedp.Do(ctx), "install chromium")
	b := browser{t, ctx}
	t.Cleanup(func() {
		if t.Failed() {
			text, _ := chromedp.Run(ctx, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText`))
			t.Log(text)
		}
	})
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, harness.Patience)
	defer cancel()
	require.NoError(b.t, chromedp.Do(ctx, steps...))
}

func evaluate[T any](b browser, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	require.NoError(b.t, err)
	return value
}

// await waits until a script's expression is true. While a page loads, it cannot be asked.
func (b browser) await(format string, args ...any) {
	b.t.Helper()
	script := fmt.Sprintf(format, args...)
	harness.Await(b.t, script, func() bool {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+script+")"))
		return err == nil && holds
	})
}

// sees waits until an element holds some text.
func (b browser) sees(selector, text string) {
	b.t.Helper()
	b.await(`document.querySelector(%q)?.innerText.includes(%q)`, selector, text)
}

// open goes to a page, and from then on notes what goes wrong in it.
func (b browser) open(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
	evaluate[bool](b, `window.faults = [];
		addEventListener("error", (e) => faults.push(e.message));
		addEventListener("unhandledrejection", (e) => faults.push(String(e.reason)));
		new ReportingObserver((reports) => faults.push(...reports.map((r) => r.body.effectiveDirective)), {buffered: true, types: ["csp-violation"]}).observe();
		true`)
}

func (b browser) requireNoFaults() {
	b.t.Helper()
	require.Empty(b.t, evaluate[[]string](b, "faults"))
}

func (b browser) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// welcomed opens a one-time link in a new browser, and chooses a password by keyboard. Only the first admin types a name.
func welcomed(t *testing.T, link, name string) browser {
	b := newBrowser(t)
	b.open(link)
	b.await(`document.activeElement.matches("input")`)
	if name != "" {
		b.press(name + "\t")
	}
	b.press(password + "\r")
	b.await(`document.querySelector(".side")`)
	return b
}

// started is a new server, with the browser of its first admin, ruth.
func started(t *testing.T) (*harness.Deployment, *harness.Server, browser) {
	d := harness.Embedded(t)
	server, b := startedOn(t, d)
	return d, server, b
}

func startedOn(t *testing.T, d *harness.Deployment) (*harness.Server, browser) {
	server := d.Serve()
	link := regexp.MustCompile(`http://\S+/welcome\?key=\w+`).FindString(server.Log())
	require.NotEmpty(t, link, "the first start prints a link")
	return server, welcomed(t, link, "ruth")
}

// invited adds a person from the command line, and returns their browser.
func invited(t *testing.T, d *harness.Deployment, server *harness.Server, args ...string) browser {
	link := d.Run(append([]string{"user", "add", "--listen", strings.TrimPrefix(server.URL, "http://")}, args...)...)
	return welcomed(t, strings.TrimSpace(link), "")
}
