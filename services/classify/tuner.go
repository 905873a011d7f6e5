package classify

import (
	"context"
	"sync"

	"github.com/handraise/handraise/pkg/adapt"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/scoring"
	"github.com/handraise/handraise/pkg/topics"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Tuner is how one course's labels differ from the model's own. The zero value changes nothing.
type Tuner struct {
	suffix     string
	sorter     *topics.Sorter
	adaptation adapt.Adaptation
	// tuning is the digests of what was read, which may be newer than those that were asked for.
	tuning course.Tuning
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

// TunerOf makes the tuner for a course's settings. An adaptation of another model is left out.
func TunerOf(ctx context.Context, model *scoring.Model, c course.Course) (*Tuner, error) {
	list, topicsDigest, err := c.Topics(ctx)
	if err != nil {
		return nil, err
	}
	t, err := NewTuner(ctx, model, list)
	if err != nil {
		return nil, err
	}
	adaptation, digest, err := c.Adaptation(ctx)
	if err != nil {
		return nil, err
	}
	t.tuning, t.adaptation = course.Tuning{Topics: topicsDigest, Adaptation: digest}, adaptation.Under(model.Name(), topicsDigest)
	if t.suffix = t.tuning.Suffix(); t.adaptation.Empty() {
		t.suffix = course.Tuning{Topics: topicsDigest}.Suffix()
	}
	return t, nil
}

// Suffix follows the model's name in the posts that the tuner labels.
func (t *Tuner) Suffix() string { return t.suffix }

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
	tuner *Tuner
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
	if s.tuner == nil || s.tuner.tuning != tuning {
		s.tuner, err = TunerOf(ctx, ts.model, c)
	}
	return s.tuner, err
}
