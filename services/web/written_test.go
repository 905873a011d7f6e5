package web

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/ontology"
)

func TestTheFlaggedSentenceIsMarkedWhereItWasWritten(t *testing.T) {
	w := written(course.Item{Body: "Hello.\nWhy is it **n-1**\nhere? Thanks", Flagged: "Why is it n-1 here?"}, 0)
	require.Equal(t, marked{"Hello.\n", "Why is it **n-1**\nhere?", " Thanks"}, w.Body)
	require.Equal(t, "Mail me at.", written(course.Item{Body: "Mail sam@example.edu", Flagged: "Mail me at."}, 0).Quote)

	w = written(course.Item{Body: strings.Repeat("words and more ", 500) + "Help! " + strings.Repeat("words ", 500), Flagged: "Help!"}, 400)
	require.Equal(t, "Help!", w.Body.Mark)
	require.True(t, w.Cut && len(w.Body.Before+w.Body.After) < 450)
}

func TestAPostInHTMLKeepsItsWordsParagraphsLinksAndImages(t *testing.T) {
	item := course.Item{Format: "html", Body: `<p>Is 1 &lt; 2?</p><ul><li>see <a href="https://example.edu/x">this</a></li></ul><img alt="plot" src="x">`}
	require.Equal(t, "Is 1 < 2?\n\n• see this (https://example.edu/x)\n\n[image: plot]", written(item, 0).Body.Before)
}

func FuzzWritten(f *testing.F) {
	f.Add("<p>Ünï <a href='http://a'>b</a> "+strings.Repeat("é", 90), "Ünï b", 40)
	f.Fuzz(func(t *testing.T, body, flagged string, limit int) {
		if !utf8.ValidString(body) || !utf8.ValidString(flagged) {
			t.Skip()
		}
		b := written(course.Item{Format: "html", Body: body, Flagged: flagged}, limit%500).Body
		require.True(t, utf8.ValidString(b.Before) && utf8.ValidString(b.Mark) && utf8.ValidString(b.After))
	})
}

func TestBoxesOfAnyGraphStayApartAndInThePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		o, size := &ontology.Ontology{}, 1+random.IntN(30)
		for i := range size {
			concept := ontology.Concept{Name: fmt.Sprint(i)}
			for _, j := range random.Perm(size)[:random.IntN(min(size, 5))] {
				concept.Prerequisites = append(concept.Prerequisites, fmt.Sprint(j)) // Cycles included.
			}
			o.Concepts = append(o.Concepts, concept)
		}
		g := graphAround(o, []string{"0"}, nil)
		for i, n := range g.Nodes {
			require.True(t, n.X >= 0 && n.X+nodeWidth <= g.Width && n.Y >= 0 && n.Y+nodeHeight <= g.Height)
			for _, other := range g.Nodes[:i] {
				require.True(t, n.Y != other.Y || max(n.X-other.X, other.X-n.X) >= nodeWidth)
			}
		}
	}
}
