package course

import (
	"context"
	"slices"

	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/store"
)

// Diagnosis is where the confusion about a concept most likely starts.
type Diagnosis struct {
	Concept string `json:"concept,omitempty"`
	// Concepts holds the concept and its prerequisites, the most surely confusing first.
	Concepts []Concept `json:"concepts"`
	// Origin is one of those, or "" when none confuses more than the course's posts at large.
	Origin string `json:"origin,omitempty"`
	// Posts are the most confused posts about Origin.
	Posts []Item `json:"posts,omitempty"`
}

// shownPosts is how many posts back a diagnosis.
const shownPosts = 5

// Diagnose looks for the confusion about a concept among its prerequisites. With no concept, it lists them all.
func (c Course) Diagnose(ctx context.Context, concept string) (d Diagnosis, err error) {
	if concept == "" {
		d.Concepts, err = c.Concepts(ctx)
		return d, err
	}
	o, family, err := c.family(ctx, concept)
	if err != nil {
		return d, err
	}
	d.Concept = family[0]
	if d.Concepts, err = c.ConceptsNamed(ctx, family); err != nil {
		return d, err
	}
	summary, err := c.Summary(ctx)
	if err != nil {
		return d, err
	}
	if d.Origin = origin(o, d.Concepts, summary.Vector); d.Origin == "" {
		return d, nil
	}
	r := store.Prefix(d.Origin + "\x00")
	r.Limit = shownPosts
	members, err := c.all.store.Range(ctx, c.Name, confusedIndex, r)
	if err != nil {
		return d, err
	}
	d.Posts, err = c.items(ctx, idsOf(members))
	return d, err
}

// Family returns the name that the course's ontology has for a concept, and then all of its prerequisites.
func (c Course) Family(ctx context.Context, concept string) ([]string, error) {
	_, family, err := c.family(ctx, concept)
	return family, err
}

func (c Course) family(ctx context.Context, concept string) (*ontology.Ontology, []string, error) {
	o, err := c.Ontology(ctx)
	if err != nil {
		return nil, nil, err
	}
	name, err := o.Find(concept)
	if err != nil {
		return nil, nil, &NotFoundError{err.Error()}
	}
	return o, append([]string{name}, o.Prerequisites(name)...), nil
}

// origin starts at the most confusing concept, and steps down to a prerequisite
// for as long as there is one that confuses nearly as surely. ranked is in the order of Concepts.
func origin(o *ontology.Ontology, ranked []Concept, course Vector) string {
	const nearly = 0.7
	usual := min(float64(course.Confused)/float64(course.Total()), 0.5)
	suspects := slices.DeleteFunc(slices.Clone(ranked), func(c Concept) bool {
		return !c.Telling() || c.Share < usual
	})
	if len(suspects) == 0 {
		return ""
	}
	top, found := suspects[0].Low, ""
	for i := 0; i >= 0; {
		found = suspects[i].Concept
		suspects = slices.Delete(suspects, i, i+1)
		below := o.Prerequisites(found)
		i = slices.IndexFunc(suspects, func(c Concept) bool { return c.Low >= nearly*top && slices.Contains(below, c.Concept) })
	}
	return found
}
