//go:build browser

package dashboard

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/harness"
)

// With SCREENSHOT set to a path, this also takes the README's picture.
func TestTheScannedDemoCourseOpensInTheDashboard(t *testing.T) {
	d := harness.Embedded(t)
	d.Run("scan", harness.Root("examples", "stats101.csv"), "--ontology", "statistics")
	server, b := startedOn(t, d)
	b.do(chromedp.EmulateViewport(1280, 990))
	b.sees(".switcher", "stats101")
	b.await(`document.querySelectorAll(".post").length > 5 && document.querySelector(".post mark")`)
	if path := os.Getenv("SCREENSHOT"); path != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path, picture, 0o644))
	}
	b.open(server.URL + "/courses/stats101/concepts?concept=confidence+interval")
	b.sees(".top", "starts with a prerequisite: standard error")
	b.requireNoFaults()
}
