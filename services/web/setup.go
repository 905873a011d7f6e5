package web

import (
	"fmt"
	"slices"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/topics"
)

type setupAnswer struct {
	Posts int `json:"posts"`
	// Waiting counts the posts, of all courses, that are still on their way through the roles.
	Waiting int `json:"waiting"`
	// Concepts counts those of the course's ontology.
	Concepts int      `json:"concepts"`
	Topics   []string `json:"topics"`
	// OwnTopics tells the course's own topics from the built-in ones.
	OwnTopics   bool             `json:"own_topics"`
	StaffPosts  int              `json:"staff_posts"`
	MarkedStaff []string         `json:"marked_staff"`
	Sources     []forum.Health   `json:"sources"`
	Channels    []channel.Health `json:"channels"`
	// TakesExports is false in a process that has no bus.
	TakesExports bool `json:"takes_exports"`
}

func setup(r *request) (any, error) {
	ctx := r.Context()
	summary, err := r.course.Summary(ctx)
	if err != nil {
		return nil, err
	}
	a := setupAnswer{Posts: summary.Posts, StaffPosts: summary.Staff, TakesExports: r.site.Bus != nil}
	if o, err := r.ontology(); err != nil {
		return nil, err
	} else if o != nil {
		a.Concepts = len(o.Concepts)
	}
	tuning, err := r.course.Tuning(ctx)
	if err != nil {
		return nil, err
	}
	a.OwnTopics = tuning.Topics != ""
	if a.Topics, err = r.course.TopicNames(ctx); err != nil {
		return nil, err
	}
	marked, err := r.course.MarkedStaff(ctx)
	if err != nil {
		return nil, err
	}
	a.MarkedStaff = append([]string{}, marked...)
	if err := a.addHealth(r); err != nil {
		return nil, err
	}
	if r.stamp(fmt.Sprint(a)) {
		return unchanged{}, nil
	}
	return a, nil
}

func (a *setupAnswer) addHealth(r *request) error {
	sources, err := forum.ListHealth(r.Context(), r.site.Accounts.Store)
	if err != nil {
		return err
	}
	a.Sources = slices.DeleteFunc(append([]forum.Health{}, sources...), func(h forum.Health) bool { return h.Course != r.course.Name })
	channels, err := channel.ListHealth(r.Context(), r.site.Accounts.Store)
	if err != nil {
		return err
	}
	a.Channels = []channel.Health{}
	for _, h := range channels {
		if h.Serves(r.course.Name) {
			// The caller may have no role in the channel's other courses.
			h.Pending = 0
			if slices.Contains(h.Waiting, r.course.Name) {
				h.Pending = 1
			}
			h.Courses, h.Waiting = nil, nil
			a.Channels = append(a.Channels, h)
		}
	}
	if r.site.Bus == nil {
		return nil
	}
	waiting, err := bus.Backlog(r.Context(), r.site.Bus)
	a.Waiting = int(waiting)
	return err
}

// useDefaults changes what takes no file.
func useDefaults(r *request) (any, error) {
	var in struct {
		Ontology string `json:"ontology"`
		Topics   string `json:"topics"`
	}
	err := r.input(&in)
	var (
		choices course.Choices
		o       outcome
	)
	switch {
	case err != nil:
	case in.Ontology == ontology.Bundled && in.Topics == "":
		o.Message = "The course now uses the built-in statistics ontology. Past posts are being tagged."
		choices.Ontology, err = ontology.Load(r.Context(), ontology.Source{Location: ontology.Bundled})
	case in.Ontology == "none" && in.Topics == "":
		o.Message, choices.Ontology = "The course now has no ontology.", &ontology.Ontology{}
	case in.Topics == "built-in" && in.Ontology == "":
		o.Message, choices.Topics = "The course now uses the built-in topics. Past posts are being labelled again.", &topics.List{}
	default:
		err = badRequest("give ontology as statistics or none, or topics as built-in")
	}
	if err == nil {
		err = r.course.Set(r.Context(), choices)
	}
	if err != nil {
		return nil, err
	}
	if in.Topics != "" {
		return o, r.record(access.ChangedCourse, "topics: "+in.Topics)
	}
	return o, r.record(access.ChangedCourse, "ontology: "+in.Ontology)
}
