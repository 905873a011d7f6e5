package repeats_test

import (
	"crypto/sha3"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/repeats"
)

func TestPostsThatNameDifferentPartsDiffer(t *testing.T) {
	const subject = " It concerns pooled variance."
	meaning := repeats.Pack([]float32{0.6, -0.8})
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"How do I start question 3?", "How do I start question 4?", false},
		{"Is 5.2 required?", "is 5.3 required", false},
		{"Is module 5.2 required?", "Is the 5.2 video required?", true},
		{"A hint for Q3b?", "A hint for Q3c?", false},
		{"A hint for Q3b?", "A hint for question 3?", true},
		{"My 2nd written assignment has no rubric", "Essay 3 has no rubric", false},
		{"I reloaded the quiz 3 times", "I reloaded quiz 4", true},
		{"How do I start question 3?", "Q3: where to start", true},
		{"Stuck on the third question.", "stuck on problem #4", false},
		{"Stuck on the 3rd question.", "stuck on question no. three", true},
		{"HW2 Q1 is unclear", "Homework 3, question 1 is unclear", false},
		{"Exercise 5.2, part (a)", "exercise 5.2 part b", false},
		{"Exercise 5.2.", "Exercise 5.3.", false},
		{"Quiz 6 will not submit", "The quiz will not submit", true},
		{"Quiz 5 worked but quiz 6 fails", "quiz 06 fails", true},
	} {
		a, b := repeats.New(c.a+subject, meaning, false), repeats.New(c.b+subject, meaning, false)
		require.Equal(t, c.same, repeats.Same(a, b), "%q and %q", c.a, c.b)
		require.Equal(t, c.same, repeats.Same(b, a), "%q and %q", c.b, c.a)
	}
}

// same compares two texts whose embeddings are at a cosine.
func same(a, b string, cosine float64, fault bool) bool {
	one, other := repeats.Pack([]float32{1, 0}), repeats.Pack([]float32{float32(cosine), float32(math.Sqrt(1 - cosine*cosine))})
	return repeats.Same(repeats.New(a, one, fault), repeats.New(b, other, fault))
}

func TestPostsOnOneSubjectMustAlsoShareTellingWords(t *testing.T) {
	const asked = "Why is the pooled variance 2.56 for the twins data?"
	require.True(t, same(asked, "I can't get 2.56 when pooling the variances of the twins", 0.8, false))
	require.False(t, same(asked, "When should a variance be pooled at all, and who decides?", 0.8, false))
	require.False(t, same(asked, asked, 0.5, false))
	require.False(t, same("Where do I submit my essay for peer review?", "Is peer review of my essay submitted?", 0.85, false))
}

func TestEachLearnersAttemptNeedsItsOwnVerdict(t *testing.T) {
	const attempt = "I wrote: tidal turbines power coastal villages cheaply."
	require.False(t, same(attempt, "Tidal turbines are powering coastal villages. Is that correct?", 0.9, false))
	require.True(t, same(attempt, attempt, 1, false))
}

func TestPostsThatFillInOneFormDifferByWhatTheyAdd(t *testing.T) {
	var form, one, other string
	for i := range 60 {
		form += fmt.Sprint(100+i, " ")
	}
	for i := range 6 {
		one, other = one+fmt.Sprint(200+i, " "), other+fmt.Sprint(300+i, " ")
	}
	require.False(t, same(form+one, form+other, 0.97, false))
	require.True(t, same(form+one, form, 0.97, false))
}

func TestPleasThatNameNothingRepeatNothing(t *testing.T) {
	for _, plea := range []string{"Please help!", "I have the same problem, can anyone help?", "Any update on this?", "I get an error too"} {
		require.False(t, same(plea, plea, 1, true), plea)
	}
}

func TestReportsOfOneFaultNeedShareLittleElse(t *testing.T) {
	const report = "I can't submit quiz 6"
	for other, want := range map[string]bool{
		"Quiz 6 freezes on the last page":                       true,
		"The sixth quiz gives an error when I hand it in":       true,
		"The site logs me out on submitting quiz 6":             true,
		"The quiz won't submit":                                 true,
		"I can't submit quiz 5":                                 false,
		"The homework won't upload":                             false,
		"The images in quiz 6 do not load":                      false,
		"There is an error in my grade for quiz 6":              false,
		"I am in hospital, so can't send quiz 6 tonight":        false,
		"Could I have two more days? I can't send quiz 6 today": false,
		"Sadly I did not send quiz 6":                           false,
		"Sadly I have failed to send quiz 6":                    false,
	} {
		require.Equal(t, want, same(report, other, 0.5, true), other)
	}
	require.False(t, same(report, "Quiz 6 freezes on the last page", 0.5, false))
	require.False(t, same(report, "Quiz 6 freezes on the last page", 0.05, true))
	require.False(t, same("I can't upload essay 2", "The button to review essay 2 is broken", 0.5, true))
}

func TestAReportWithNoNumberGathersNoNumberedOnes(t *testing.T) {
	require.False(t, same("The quiz timer won't start in Firefox", "The quiz 6 timer won't start in Firefox", 0.97, true))
	require.True(t, same("The quiz 6 timer won't start in Firefox", "The quiz timer won't start in Firefox", 0.97, true))
}

func TestReportsThatQuoteOneMessageAreOne(t *testing.T) {
	const report = "After lunch my tablet showed: token rejected, gateway certificate expired. Restarting the router and rebooting changed nothing."
	require.True(t, same(report, "Token rejected, gateway certificate expired. That banner appears whenever the Python sandbox launches.", 0.65, true))
	require.False(t, same(report, "Gateway expired, certificate token rejected. That banner appears whenever the Python sandbox launches.", 0.65, true))
}

func TestSketchesOfOneFaultAreNearThoughTheirWordsDiffer(t *testing.T) {
	// Signs differ in 56 places of 128.
	one, other := []byte(strings.Repeat("\x01", 128)), []byte(strings.Repeat("\xff", 56)+strings.Repeat("\x01", 72))
	for text, want := range map[string]bool{"Quiz 6 is broken": true, "Quiz 7 is broken": false, "I missed quiz 6": false} {
		_, near := repeats.New("Quiz 6 won't submit", one, true).Sketch().Distance(repeats.New(text, other, true).Sketch())
		require.Equal(t, want, near, text)
	}
}

func TestAPostWithNoEmbeddingRepeatsNothing(t *testing.T) {
	q := repeats.New("quiz 6", nil, true)
	require.False(t, repeats.Same(q, q))
	_, near := q.Sketch().Distance(q.Sketch())
	require.False(t, near)
}

func FuzzSketchSurvivesAnIndex(f *testing.F) {
	f.Add("the 2nd quiz, q.3 part (b), week two, 5.2 won't submit", []byte{1, 200, 3}, true)
	f.Fuzz(func(t *testing.T, text string, embedding []byte, fault bool) {
		repeats.ParseSketch(text)
		q := repeats.New(text, embedding, fault)
		repeats.Same(q, q)
		if sketch := q.Sketch(); !sketch.Empty() {
			require.Equal(t, sketch, repeats.ParseSketch(sketch.String()))
		}
	})
}

func BenchmarkQuestion(b *testing.B) {
	const text = `I've answered everything on quiz 6, but when I press Submit it spins and then says "Something went wrong". ` +
		`I tried three times, in two browsers, and cleared the cache as the help page suggests. It closes tonight, please help.`
	embedding := sha3.SumSHAKE128(nil, 128)
	for name, fault := range map[string]bool{"question": false, "fault": true} {
		b.Run("sketch of a "+name, func(b *testing.B) {
			for b.Loop() {
				repeats.New(text, embedding, fault).Sketch()
			}
		})
	}
	b.Run("comparison", func(b *testing.B) {
		q := repeats.New(text, embedding, false)
		for b.Loop() {
			repeats.Same(q, q)
		}
	})
}
