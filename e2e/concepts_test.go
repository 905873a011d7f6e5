package e2e_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
)

func TestTheTroublePlantedInTheExampleCourseComesOutOnTop(t *testing.T) {
	d := h.Embedded(t)
	report := h.Run(t, "scan", forum.Example(), "--ontology", "statistics", "--data", d.Data)
	require.Regexp(t, `(?s)Needs staff now.*Concepts.*standard error.*may be slipping.*Priya Raman`, report)

	require.Equal(t, "standard error", d.Report("concepts")[0]["concept"])
	require.Contains(t, d.Run("report", "concepts", "--concept", "confidence intervals"), "most likely starts at standard error")
	require.ElementsMatch(t, []any{"Priya Raman", "Elena Sokolova", "Marcus Webb"}, h.Column(d.Report("learners", "--limit", "3"), "name"))
}

func TestAConceptNarrowsThePostsButHidesNoCryForHelp(t *testing.T) {
	ontology := h.File(t, "concepts.csv", "concept,prerequisite\nconfidence interval,standard error\nregression,correlation\n")
	file := h.File(t, "forum.jsonl", h.Lines(t,
		h.Row{"id": "prerequisite", "body": forum.Puzzle}, h.Row{"id": "other", "body": "Is regression on the exam?"}, h.Row{"id": "plea", "body": forum.Plea}))
	args := []string{"scan", file, "--ontology", ontology, "--concept", "Confidence-Interval"}
	require.Equal(t, []any{"prerequisite"}, h.Column(h.Rows(t, h.Run(t, append(args, "--format", "jsonl")...)), "id"))
	require.Contains(t, h.Run(t, args...), "post plea")

	require.Contains(t, h.Try(t, "scan", file, "--ontology", ontology, "--concept", "regresion").Stderr, "regression")
	require.Contains(t, h.Try(t, "scan", file, "--concept", "regression").Stderr, "--ontology")
}

func TestPrerequisitesAreOneALineWhenPiped(t *testing.T) {
	ontology := h.File(t, "concepts.csv", "concept,prerequisite\nc,b\nb,a\na,c\n")
	require.Equal(t, []string{"b", "a"}, strings.Fields(h.Run(t, "prerequisites", "c", "--ontology", ontology)))
}
