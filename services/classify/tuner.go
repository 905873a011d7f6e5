package classify

import (
	"context"
	"sync"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/scoring"
	"github.com/handraise/handraise/pkg/topics"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Tuner is how one course's labels differ from the model's own. The zero value changes nothing.
type Tuner struct {
	suffix string
	sorter *topics.Sorter
}

// NewTuner sorts posts into a list of topics; nil keeps the built-in ones.
func NewTuner(ctx context.Context, model *scoring.Model, list *topics.List) (*Tuner, error) {
	if list == nil {
		return &Tuner{}, nil
	}
	encoder, err := model.Encoder()
	if err != nil {
		return nil, err
	}
	sorter, err := topics.NewSorter(ctx, encoder, list)
	return &Tuner{sorter: sorter}, err
}

func (t *Tuner) sort(ctx context.Context, posts []*v1.LabeledPost) error {
	if t.sorter == nil {
		return nil
	}
	sorted, err := t.sorter.Sort(ctx, texts(posts))
	for i, topic := range sorted {
		posts[i].Topic = topic
	}
	return err
}

// tuners keeps each course's tuner for as long as its settings stand.
type tuners struct {
	model   *scoring.Model
	courses *course.Courses
	built   sync.Map // *slot by course
}

// slot is built by one batch while the course's others wait, and other courses do not.
type slot struct {
	sync.Mutex
	tuning course.Tuning
	tuner  *Tuner
}

func newTuners(model *scoring.Model, courses *course.Courses) *tuners {
	return &tuners{model: model, courses: courses}
}

func (ts *tuners) of(ctx context.Context, name string) (*Tuner, error) {
	c := ts.courses.Course(name)
	tuning, err := c.Tuning(ctx)
	if err != nil || tuning == (course.Tuning{}) {
		ts.built.Delete(name)
		return &Tuner{}, err
	}
	kept, _ := ts.built.LoadOrStore(name, &slot{})
	s := kept.(*slot)
	s.Lock()
	defer s.Unlock()
	if s.tuning != tuning {
		tuner, built, err := ts.build(ctx, c)
		if err != nil {
			return nil, err
		}
		s.tuner, s.tuning = tuner, built
	}
	return s.tuner, nil
}

// build returns a tuner with the digests of what it read, which may be newer than those that were asked for.
func (ts *tuners) build(ctx context.Context, c course.Course) (tuner *Tuner, tuning course.Tuning, err error) {
	var list *topics.List
	if list, tuning.Topics, err = c.Topics(ctx); err != nil {
		return nil, tuning, err
	}
	if tuner, err = NewTuner(ctx, ts.model, list); err != nil {
		return nil, tuning, err
	}
	tuner.suffix = tuning.Suffix()
	return tuner, tuning, nil
}
