package postfile_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/postfile"
)

func object(body string) string { return `{"course": "c", "id": 1, "body": "` + body + `"}` }

// expectJSON reads content both as a file and as a request that arrives in small pieces.
func expectJSON(t *testing.T, content string, want ...string) {
	t.Helper()
	rows, err := read(t, content, postfile.Options{})
	expectRows(t, rows, err, want...)
	rows = nil
	err = postfile.ReadJSON(iotest.HalfReader(strings.NewReader(content)), collect(&rows))
	expectRows(t, rows, err, want...)
}

func TestPostsAreFoundInAnyLayoutOfJSON(t *testing.T) {
	a, b := object(`a}\"]`), object("b")
	expectJSON(t, a+"\r\n\r\n"+b, `1:a}"]`, "3:b")
	expectJSON(t, "\ufeff[\n"+a+",\n"+b+"\n]\n", "2:a", "3:b")
	expectJSON(t, strings.ReplaceAll(a+b, ", ", ",\n  "), "1:a", "3:b")
	expectJSON(t, `{"open": [`+a+`], "n": 2, "closed": [`+b+`]}`, "1:a", "1:b")
	expectJSON(t, `{"posts": [`+a+"]}\n"+`{"posts": [`+b+"]}", "1:a", "2:b")
	expectJSON(t, "[]")
	expectJSON(t, `{"posts": []}`)
	expectJSON(t, `{"course": "c", "id": 1, "deleted": true}`, "1:")
}

func TestABadJSONPostCostsOnlyItself(t *testing.T) {
	good := object("good")
	for bad, want := range map[string]string{
		`{"course": "c", "id": 2, "body": "cut sho`:                        "!the JSON is not valid",
		`{"course": "c", "author": {"id": `:                                "!the JSON is not valid",
		`{"body": nope}`:                                                   "!the JSON is not valid",
		`not JSON {"at all"`:                                               "!a post must be a JSON object",
		`{"course": "c", "id": 2, "body": {}}`:                             "!body must be a string",
		`{"x": ` + strings.Repeat("[", 99) + strings.Repeat("]", 99) + "}": "!the JSON nests deeper",
		object(strings.Repeat("x", post.MaxBytes+1)):                       "!title and body are",
		object(strings.Repeat("x", 2*post.MaxJSONBytes)):                   "!the post is over the limit",
	} {
		expectJSON(t, good+"\n"+bad+"\n"+good, "1:good", "2:"+want, "3:good")
	}
	expectJSON(t, "["+good+", 5, null, "+good+"]", "1:good", "1:!a post must be", "1:!a post must be", "1:good")
}

func TestAWrapperMayBeLargerThanAnyPost(t *testing.T) {
	large := object(strings.Repeat("x", post.MaxBytes))
	const posts = post.MaxJSONBytes/post.MaxBytes + 2
	for _, gap := range []string{",", ",\n"} {
		rows, err := read(t, `{"data": {"threads": [`+strings.Repeat(large+gap, posts)+object("last")+"]}}", postfile.Options{})
		if err != nil || len(rows) != posts+1 || rows[posts].Post.GetBody() != "last" {
			t.Errorf("got %d rows, %v", len(rows), err)
		}
	}
}

func TestNestedRepliesAreNotDroppedInSilence(t *testing.T) {
	rows, err := read(t, `[{"text": "a", "replies": [{"text": "b"}]}, {"text": "c", "replies": []}]`, postfile.Options{})
	expectRows(t, rows, err, "1:a", `1:!the replies nested under "replies" were not read`, "1:c")
}

func TestAnArrayThatIsCutShortIsAnError(t *testing.T) {
	if rows, err := read(t, "["+object("a")+",", postfile.Options{}); len(rows) != 1 || err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestARequestGetsNoDefaults(t *testing.T) {
	var rows []postfile.Row
	err := postfile.ReadJSON(strings.NewReader(`{"id": 1, "body": "a"} {"course": "c", "body": "a"}`), collect(&rows))
	expectRows(t, rows, err, "1:!course is missing", "1:!id is missing")
	if err := postfile.ReadJSON(strings.NewReader(" \n"), collect(&rows)); err == nil {
		t.Error("an empty request was accepted")
	}
}

func TestARequestsReadErrorIsReturnedNotBlamedOnAPost(t *testing.T) {
	broken := errors.New("too large")
	var rows []postfile.Row
	err := postfile.ReadJSON(io.MultiReader(strings.NewReader(object("a")+"\n{\"id"), iotest.ErrReader(broken)), collect(&rows))
	if expectRows(t, rows, nil, "1:a"); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
