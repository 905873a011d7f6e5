//go:build browser

package dashboard

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/harness"
)

const (
	// The course's name needs escaping in every address.
	course = "a/b+{c}"
	here   = "/courses/a%2Fb+%7Bc%7D"
	plea   = "I enjoyed the first lecture. The quiz will not submit and the deadline is tonight, can someone please help me urgently?"
)

func post(id, body string) harness.Row {
	return harness.Row{"course": course, "id": id, "body": body, "author": harness.Row{"id": "u1", "name": "Sam"}}
}

func TestANewPostArrivesAndIsAssignedCorrectedAndResolvedByKeyboard(t *testing.T) {
	d, server, b := started(t)
	b.do(chromedp.Click(".me summary"), chromedp.Click(`[action="/sign-out"] button`))
	b.sees("h1", "Sign in")
	b.open(server.URL + here + "/queue")
	b.await(`document.activeElement.name === "name"`)
	b.press("ruth\t" + password + "\r")
	b.sees("main", "No posts yet")
	b.open(server.URL + here + "/queue")

	server.Post(d.Token(), post("p/1", plea))
	b.sees(".post .body", plea)
	b.sees(".post mark", "The quiz will not submit")

	b.press("j")
	b.press("a")
	b.await(`document.activeElement.textContent === "To me"`)
	b.press("\r")
	b.sees(".post", "Assigned to you")

	pressed := `document.querySelector('[name="labels.distress"]').ariaPressed === %q`
	b.await(pressed, "false")
	b.press("4")
	b.await(pressed, "true")
	b.sees(".post .reason", "Distress")
	b.sees("#toast", "Corrected")

	b.press("e")
	b.sees("main", "Nothing is waiting")
	b.sees("#toast", "Resolved")
	require.Empty(t, d.Report("queue"))
	b.press("z")
	b.sees(".post", "Assigned to you")
	require.Equal(t, []any{"distress"}, harness.Column(d.Report("queue"), "reason"))
	b.requireNoFaults()

	b.open(server.URL + here + "/corrections")
	b.sees("tbody", "In distress")
}

func TestHostileTextIsShownAsText(t *testing.T) {
	d, server, b := started(t)
	const hostile = `"><img src=x onerror="document.title='owned'"><script>document.title='owned'</script>`
	p := post(hostile, plea+" "+hostile)
	p["title"], p["category"], p["format"], p["url"] = hostile, hostile, "text", "javascript:document.title='owned'"
	p["author"] = harness.Row{"id": "u1", "name": hostile}
	b.open(server.URL + here + "/queue")
	server.Post(d.Token(), p)

	requireInert := func() {
		require.Zero(t, evaluate[int](b, `document.querySelectorAll('main img, main script, [href^="javascript"]').length`))
		require.NotEqual(t, "owned", evaluate[string](b, "document.title"))
		b.requireNoFaults()
	}
	for _, part := range []string{".body", "h3", ".author"} {
		b.sees(".post "+part, hostile)
	}
	requireInert()
	for _, link := range evaluate[[]string](b, `[...document.querySelectorAll(".post h3 a, .post a.author")].map((a) => a.href)`) {
		b.open(link)
		b.sees("h1", hostile)
		requireInert()
	}
}

func TestTwoPeopleDoNotOverwriteEachOther(t *testing.T) {
	d, server, ruth := started(t)
	server.Post(d.Token(), post("1", plea))
	mei := invited(t, d, server, "mei", "--course", course)
	for _, b := range []browser{mei, ruth} {
		b.open(server.URL + here + "/queue")
		b.sees(".post", plea)
		b.press("j")
	}
	// While her menu is open, Mei's page holds still.
	mei.press("a")
	mei.await(`document.querySelector(".post .menu[open]")`)
	ruth.press("m")
	ruth.sees(".post", "Assigned to you")
	mei.press("\r")
	mei.sees("#toast", "Ruth has changed the post")
	mei.sees(".post", "Assigned to ruth")
}

func TestACourseIsSetUpWithoutATerminalAndEveryPageFitsAPhone(t *testing.T) {
	_, server, b := started(t)
	b.sees("main", "No courses yet")
	b.do(chromedp.SendKeys("main [name=name]", "stats101\r"))
	b.sees("h1", "Set-up")
	upload := func(step, path, outcome string) {
		b.do(chromedp.SetUploadFiles(step+" [type=file]", []string{path}), chromedp.Click(step+" button.primary"))
		b.sees("#toast", outcome)
	}
	upload("#ontology", harness.Root("examples", "statistics.ttl"), "Past posts are being tagged")
	upload("#posts", harness.File(t, "grades.csv", "a,b\n1,2\n"), "grades.csv")
	upload("#posts", harness.Root("examples", "stats101.csv"), "posts for stats101")
	server.Drain()
	b.await(`/✓ \d+ posts/.test(document.querySelector("#posts").innerText) && !document.querySelector("#posts .status progress")`)

	b.open(server.URL + "/courses/stats101/class")
	b.do(chromedp.Click(".heat td a"))
	b.sees("h1", "in the week of")
	b.await(`document.querySelector(".post")`)

	b.do(chromedp.EmulateViewport(360, 740))
	for _, page := range evaluate[[]string](b, `[...document.querySelectorAll(".side nav a, .post:first-child h3 a, .post a.author")].slice(0, 14).map((a) => a.href)`) {
		b.open(page)
		require.LessOrEqual(t, evaluate[int](b, "document.documentElement.scrollWidth"), 360, page)
		require.Empty(t, evaluate[[]string](b, `[...document.querySelectorAll("a[href], button, select, input:not([type=hidden]), summary")]
			.filter((e) => !e.textContent.trim() && !e.ariaLabel && !e.labels?.length).map((e) => e.outerHTML)`), "controls with no name on %s", page)
		b.requireNoFaults()
	}
}
