package e2e_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/harness"
)

// discourseSite is a Discourse on which every post opens a topic.
type discourseSite struct {
	*httptest.Server
	sync.Mutex
	posts []harness.Row
}

func newDiscourseSite(t *testing.T) *discourseSite {
	site := &discourseSite{}
	site.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.Lock()
		defer site.Unlock()
		switch {
		case r.Header.Get("Api-Key") != "right-secret":
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Path == "/categories.json":
			_, _ = w.Write([]byte(`{"category_list": {"categories": [{"id": 5, "name": "Labs"}]}}`))
		case r.URL.Path == "/posts.json":
			_ = json.NewEncoder(w).Encode(harness.Row{"latest_posts": site.posts}) // The poller may have been killed.
		case r.URL.Path == "/t/1.json":
			_ = json.NewEncoder(w).Encode(harness.Row{"title": "Lab report", "category_id": 5, "post_stream": harness.Row{"posts": site.posts[len(site.posts)-1:], "stream": []int{1}}})
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	t.Cleanup(site.Close)
	site.add(discoursePost(1, time.Now().Add(-time.Hour)))
	return site
}

func (site *discourseSite) add(post harness.Row) {
	site.Lock()
	defer site.Unlock()
	site.posts = append([]harness.Row{post}, site.posts...)
}

func discoursePost(id int, at time.Time) harness.Row {
	return harness.Row{
		"id": id, "topic_id": id, "post_number": 1, "post_type": 1, "topic_title": "Lab report", "topic_archetype": "regular",
		"category_id": 5, "user_id": 7, "name": "Pell Arden", "cooked": "<p>The upload page fails and the report is due in an hour.</p>", "created_at": at,
	}
}

func (site *discourseSite) config() string {
	return fmt.Sprintf(`sources:
  good: {type: discourse, url: %[1]q, course: bio210, token: right-secret, username: monitor, webhook_secret: hook-secret, interval: 200ms, review: 1h, requests_per_minute: 6000}
  revoked: {type: discourse, url: %[1]q, course: chem101, token: wrong-secret, username: monitor}
`, site.URL)
}

func TestSourcesArePolledAndPushedWhileOneFails(t *testing.T) {
	site := newDiscourseSite(t)
	d := harness.Embedded(t).Configured(site.config())
	server := d.Serve()
	labeled := func(id string) (row harness.Row) {
		harness.Await(t, id+" is labelled", func() bool { row = d.Labeled()[id]; return row != nil })
		return row
	}
	require.Equal(t, true, labeled("1/1")["backfill"])
	harness.Await(t, "each source has been polled once", func() bool { return slices.Equal(server.Metric("handraise_source_up"), []float64{1, 0}) })
	site.add(discoursePost(2, time.Now()))
	require.NotEqual(t, true, labeled("2/1")["backfill"])

	body := harness.Lines(t, harness.Row{"post": discoursePost(3, time.Now())})
	deliver := func(source, secret, body string) int {
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write([]byte(body))
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/v1/sources/"+source+"/webhook", strings.NewReader(body))
		require.NoError(t, err)
		request.Header.Set("X-Discourse-Event-Signature", fmt.Sprintf("sha256=%x", mac.Sum(nil)))
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		return response.StatusCode
	}
	require.Equal(t, http.StatusUnauthorized, deliver("good", "guess", body))
	require.Equal(t, http.StatusNotFound, deliver("revoked", "", body))
	require.Equal(t, http.StatusBadRequest, deliver("good", "hook-secret", "payload=form"))
	require.Equal(t, http.StatusOK, deliver("good", "hook-secret", body))
	require.Equal(t, "bio210", labeled("3/1")["course"])

	require.Equal(t, []float64{1, 0}, server.Metric("handraise_source_up"))
	harness.Await(t, "the log has the refusal", func() bool { return strings.Contains(server.Log(), "Discourse refused the credential") })
	require.Zero(t, server.Stop())
	require.NotContains(t, server.Log(), "-secret")
}

func TestCheckSaysWhatIsWrongWithEachSource(t *testing.T) {
	config := newDiscourseSite(t).config() + "  plain: {type: moodle, url: 'http://moodle.invalid', course: '310', token: a-secret}\n"
	result := harness.Embedded(t).Configured(config).Try("check")
	require.NotZero(t, result.Status)
	require.Regexp(t, `ok +source +good: connected`, result.Stdout)
	require.Regexp(t, `FAILED +source +revoked: Discourse refused the credential`, result.Stdout)
	require.Regexp(t, `FAILED +source .*"plain": url must start with https`, result.Stdout)
	require.NotContains(t, result.Stdout+result.Stderr, "-secret")
}
