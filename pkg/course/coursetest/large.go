package coursetest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/ontology"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// LargeConcepts is the size of the ontology that Fill gives a course.
const LargeConcepts = 120

// LargeConcept is the name of one of those concepts. Each rests on the two at a half and a third of its number.
func LargeConcept(i int) string { return fmt.Sprintf("notion%c%c", 'a'+i/26, 'a'+i%26) }

// Fill gives the course an invented term of 14 weeks, the same every time. Posts are of a usual
// length, four to a thread, and a few learners and concepts have far more than their share.
// Staff answer too little, so about a fifth of the posts wait in the queue.
func (b *Bench) Fill(posts, learners int) {
	o := &ontology.Ontology{}
	for i := range LargeConcepts {
		concept := ontology.Concept{Name: LargeConcept(i)}
		if i > 0 {
			concept.Prerequisites = slices.Compact([]string{LargeConcept(i / 3), LargeConcept(i / 2)})
		}
		o.Concepts = append(o.Concepts, concept)
	}
	require.NoError(b.t, b.Set(b.t.Context(), course.Choices{Ontology: o}))
	require.NoError(b.t, b.Courses.CatchUpChanged(b.t.Context()))

	random := rand.New(rand.NewPCG(1, 2))
	skewed := func(n int) int { return int(float64(n) * math.Pow(random.Float64(), 2)) }
	filler := strings.Fields("I read the notes for this week and then tried the exercise again but my result is not like the one in the video so here are my steps")
	var batch []*v1.Post
	for i := range posts {
		var words []string
		say := func(chance float64, text string) {
			if random.Float64() < chance {
				words = append(words, text)
			}
		}
		for range 20 + random.IntN(70) {
			words = append(words, filler[random.IntN(len(filler))])
		}
		say(0.5, LargeConcept(skewed(LargeConcepts)))
		say(0.2, "confused")
		say(0.3, "explains")
		say(0.12, "urgent")
		say(0.15, "question")
		say(0.01, "blocked")
		say(0.002, "distress")
		say(0.15, "unhappy")
		say(0.6, fmt.Sprint("topic", skewed(7)))
		say(1, fmt.Sprint("about matter", skewed(posts/4)))
		// Every learner posts at least once.
		author := skewed(learners)
		if every := posts / learners; i%every == 0 {
			author = i / every % learners
		}
		p := &v1.Post{
			Id: fmt.Sprint("p", i), Thread: fmt.Sprint("t", i/4), Body: strings.Join(words, " "), Url: fmt.Sprint("https://forum.example/p/", i),
			CreatedAt: At(98 * float64(i) / float64(posts)), Author: &v1.Author{Id: fmt.Sprint("u", author), Name: fmt.Sprint("Learner ", author), Role: course.Learner},
		}
		if i%4 == 3 && random.IntN(2) == 0 {
			p.Author = &v1.Author{Id: "ta", Name: "Teacher", Role: course.Staff}
		}
		if batch = append(batch, p); len(batch) == 2000 || i == posts-1 {
			b.Send(batch...)
			batch = nil
			clear(b.Stream)
		}
	}
}
