package e2e_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
)

// queueOf scans a file, and returns its queue by post.
func queueOf(t *testing.T, file string) map[string]h.Row {
	t.Helper()
	d := h.Embedded(t)
	h.Run(t, "scan", file, "--data", d.Data)
	queue := map[string]h.Row{}
	for _, row := range d.Report("queue") {
		queue[row["id"].(string)] = row
	}
	return queue
}

// entries groups those of some posts that are in the queue by the entry that holds them.
func entries(queue map[string]h.Row, ids ...string) map[string][]string {
	grouped := map[string][]string{}
	for _, id := range ids {
		if row, ok := queue[id]; ok {
			entry, repeats := row["repeat_of"].(string)
			if !repeats {
				entry = id
			}
			grouped[entry] = append(grouped[entry], id)
		}
	}
	return grouped
}

// asked scans each text as a post, with the text for its id.
func asked(t *testing.T, texts ...string) map[string]h.Row {
	t.Helper()
	var posts []h.Row
	for i, text := range texts {
		posts = append(posts, h.Row{"id": text, "body": text, "author": h.Row{"id": fmt.Sprint("u", i)}})
	}
	return queueOf(t, h.File(t, "forum.jsonl", h.Lines(t, posts...)))
}

func TestFortyReportsOfOneBrokenQuizAreNearlyAllOneEntry(t *testing.T) {
	text, err := os.ReadFile(h.Root("e2e", "testdata", "broken_quiz.txt"))
	require.NoError(t, err)
	reports := strings.Split(strings.TrimSpace(string(text)), "\n")
	require.Len(t, reports, 40)
	others := []string{
		"I can't submit quiz 4. The button does nothing.",
		"Could I get two more days for quiz 3? I am travelling for work and won't be able to submit it in time.",
		"My laptop was stolen so I cannot submit quiz 3 before the deadline. May I please have an extension?",
		"How many decimal places should we give in quiz 3?",
		"I think the answer key for quiz 3 is wrong. Why was my correct answer marked as incorrect?",
		"The images in quiz 3 do not load, so I can't see the histogram.",
		"I can't upload my essay, the submit button gives an error.",
	}
	queue := asked(t, append(others, reports...)...)

	largest, grouped := 0, entries(queue, reports...)
	for _, members := range grouped {
		largest = max(largest, len(members))
	}
	t.Logf("%d entries, the largest of %d reports", len(grouped), largest)
	require.GreaterOrEqual(t, largest, 32, grouped)
	require.Len(t, entries(queue, append(others, reports...)...), len(grouped)+len(others))
}

func TestTheExampleCoursesBrokenQuizIsOneEntry(t *testing.T) {
	queue, reports := queueOf(t, forum.Example()), []string{"p305", "p307", "p310", "p312"}
	grouped := entries(queue, append(reports, "p300")...)
	require.Equal(t, []string{"p300"}, grouped["p300"], "the request for an extension")
	delete(grouped, "p300")
	require.Len(t, grouped, 1)
	for _, members := range grouped {
		require.Equal(t, reports, members)
	}
}

func TestPostsThatDifferInANumberStayApart(t *testing.T) {
	texts := []string{
		"I can't submit quiz 5. The button does nothing.",
		"I can't submit quiz 6. The button does nothing.",
		"How do I start question 3 of the homework? I don't see which formula applies.",
		"How do I start question 4 of the homework? I don't see which formula applies.",
		"Where can I download the spreadsheet used in 5.2?",
		"Where can I download the spreadsheet used in 5.3?",
	}
	require.Len(t, entries(asked(t, texts...), texts...), len(texts))
}

func TestPleasThatNameNothingStayApart(t *testing.T) {
	queue := asked(t, "Please help", "please help!", "Can anyone help me?", "Can anyone help me, please?", "Any update on this?", "Any updates on this?",
		"I have the same problem, can anyone help?", "I have the same problem. Can anyone help?")
	require.GreaterOrEqual(t, len(queue), 6)
	for id, row := range queue {
		require.Nil(t, row["repeat_of"], id)
	}
}

func TestAQuestionPointsToTheThreadThatAnsweredIt(t *testing.T) {
	queue := queueOf(t, h.File(t, "forum.csv", "id,parent,author,role,created_at,text\n"+
		"1,,sam,learner,2027-01-04T09:00:00Z,Why do we divide by n-1 instead of n for the sample variance?\n"+
		"2,1,ta,staff,2027-01-04T10:00:00Z,Because the mean was estimated from the same sample.\n"+
		"3,,kim,learner,2027-01-06T09:00:00Z,Can someone explain why the sample variance is divided by n-1 instead of n?\n"+
		"4,,lee,learner,2027-01-06T10:00:00Z,Can the sample variance ever be negative?\n"))
	require.Equal(t, "1", h.Field(queue["3"], "answered_earlier.id"))
	require.Contains(t, queue, "4")
	require.Nil(t, queue["4"]["answered_earlier"])
}
