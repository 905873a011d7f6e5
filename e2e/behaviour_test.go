package e2e_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	h "github.com/handraise/handraise/e2e/harness"
)

// TestTheShippedModelPassesTheBehaviouralSuite counts a post as right only when every expectation of it holds.
func TestTheShippedModelPassesTheBehaviouralSuite(t *testing.T) {
	suite, err := os.ReadFile(h.Root("models", "data", "behaviour.tsv"))
	require.NoError(t, err)
	var (
		cases [][]string
		posts []h.Row
	)
	for _, line := range strings.Split(strings.TrimSpace(string(suite)), "\n")[1:] {
		cells := strings.Split(line, "\t")
		cases, posts = append(cases, cells), append(posts, h.Row{"id": cells[0], "body": cells[3]})
	}
	right, checks, held := 0, 0, 0
	for i, row := range scanned(t, posts) {
		likely := func(name string) bool {
			p, _ := h.Field(row, name).(float64)
			return p >= 0.5
		}
		labels := map[string]bool{
			"urgent": h.Field(row, "urgency.urgent") == true, "confused": h.Field(row, "confusion.level") == "confused",
			"blocked": likely("blocked"), "distress": likely("distress"), "question": likely("question"), "negative": likely("sentiment.negative"),
		}
		var missed []string
		for expected := range strings.FieldsSeq(cases[i][2]) {
			label, negated := strings.CutPrefix(expected, "!")
			require.Contains(t, labels, label)
			if checks++; labels[label] == negated || row["unscored"] != nil {
				missed = append(missed, expected)
			} else {
				held++
			}
		}
		if len(missed) == 0 {
			right++
		} else {
			t.Logf("%s should be %s", cases[i][0], missed)
		}
	}
	t.Logf("%d of %d posts are right, and %d of %d expectations", right, len(cases), held, checks)
	require.GreaterOrEqual(t, float64(right)/float64(len(cases)), 0.95)
}
