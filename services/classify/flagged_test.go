package classify

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/scoring"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func TestATitleIsASentenceOfItsOwnAndOneSentenceIsNoChoice(t *testing.T) {
	item := course.Item{Reason: course.Urgent, Title: "Quiz  2", Text: "Quiz 2 I get 3.5 here. Why?"}
	require.Equal(t, []string{"Quiz 2", "I get 3.5 here.", "Why?"}, sentencesOf(item))
	item.Corrected = []string{"urgent"}
	require.Empty(t, sentencesOf(item), "staff raised this flag, and not the model")
	require.Empty(t, sentencesOf(course.Item{Reason: course.Urgent, Text: "Why?"}))

	long := sentencesOf(course.Item{Reason: course.Urgent, Text: strings.Repeat("More words. ", 100) + "Why?"})
	require.Len(t, long, flaggedSentences)
	require.Equal(t, "Why?", long[len(long)-1])
}

func TestTheFlaggedSentenceScoresHighestForThePostsReason(t *testing.T) {
	texts := []string{"unreadable", "asks", "presses"}
	results := []scoring.Result{
		{Unscored: "no words"},
		{Question: new(0.9), Urgency: &v1.Urgency{Probability: 0.2}},
		{Question: new(0.1), Urgency: &v1.Urgency{Probability: 0.8}},
	}
	require.Equal(t, "asks", strongest(course.Question, texts, results))
	require.Equal(t, "presses", strongest(course.Urgent, texts, results))
	require.Empty(t, strongest(course.Distress, texts, results))
}
