// Package forum invents a busy forum from the example course's posts, for tests and benchmarks.
package forum

import (
	"encoding/csv"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/harness"
)

// Example is the invented statistics course.
func Example() string { return harness.Root("examples", "stats101.csv") }

// Texts returns the bodies in one column of a CSV file.
func Texts(t testing.TB, path, column string) (texts []string) {
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	require.NoError(t, err)
	for _, row := range rows[1:] {
		texts = append(texts, row[slices.Index(rows[0], column)])
	}
	return texts
}

// Courses are the names of the courses that Traffic uses.
func Courses() []string { return []string{"stats101", "Uni/Stats+2{a}", "bio"} }

// Traffic returns n messages: posts in threads, from the last three days, and edits and
// deletions of them, shuffled so that an edit or a reply may come before its post.
func Traffic(t testing.TB, seed uint64, n int) (messages []harness.Row) {
	random, texts := rand.New(rand.NewPCG(seed, 0)), Texts(t, Example(), "body")
	chance := func(p float64) bool { return random.Float64() < p }
	start := time.Now().Add(-72 * time.Hour)
	var posts []harness.Row
	for i := range n {
		at := start.Add(time.Duration(i) * 71 * time.Hour / time.Duration(n)).UTC().Format(time.RFC3339)
		if len(posts) > 0 && chance(0.2) {
			edit := maps.Clone(posts[random.IntN(len(posts))])
			edit["updated_at"], edit["body"], edit["resolved"] = at, texts[random.IntN(len(texts))], chance(0.2)
			if chance(0.3) {
				edit = harness.Row{"course": edit["course"], "id": edit["id"], "updated_at": at, "deleted": true}
			}
			messages = append(messages, edit)
			continue
		}
		author := random.IntN(n/10 + 5)
		post := harness.Row{
			"course": Courses()[random.IntN(3)], "id": fmt.Sprint("p", i), "thread": fmt.Sprint("t", i), "created_at": at,
			"author": harness.Row{"id": fmt.Sprint("u", author), "name": fmt.Sprint("Person", author), "role": map[bool]string{true: "staff", false: "learner"}[author%10 == 0]},
			"body":   texts[random.IntN(len(texts))], "anonymous": chance(0.05), "private": chance(0.05),
		}
		if len(posts) > 0 && chance(0.6) {
			above := posts[len(posts)-1-random.IntN(min(len(posts), 200))]
			if post["course"], post["thread"] = above["course"], above["thread"]; chance(0.7) {
				post["parent"] = above["id"]
			}
		}
		posts, messages = append(posts, post), append(messages, post)
	}
	random.Shuffle(n, func(i, j int) { messages[i], messages[j] = messages[j], messages[i] })
	return messages
}

// Posts that any model worth shipping gets right.
const (
	Plea   = "I cannot submit the final exam, the page shows an error and the deadline is in one hour. Please help!"
	Puzzle = "I don't understand the standard error at all. Why do we divide by the square root of n? Can someone explain?"
	Thanks = "Thank you all, I really enjoyed this week's lectures."
)
