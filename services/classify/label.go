package classify

import (
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/repeats"
	"github.com/handraise/handraise/pkg/scoring"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Label sets the labels of cleaned posts, each under its course's tuner.
func Label(ctx context.Context, model *scoring.Model, posts []*v1.LabeledPost, tunerOf func(course string) *Tuner) error {
	_, err := label(ctx, model, posts, tunerOf)
	return err
}

// label also returns what the model gave for each post that it could read.
func label(ctx context.Context, model *scoring.Model, posts []*v1.LabeledPost, tunerOf func(string) *Tuner) (map[*v1.LabeledPost]*scoring.Result, error) {
	var live []*v1.LabeledPost
	for _, p := range posts {
		if !p.Deleted {
			live = append(live, p)
		}
	}
	results, err := model.Score(ctx, texts(live))
	if err != nil {
		return nil, err
	}
	scored, byTuner := map[*v1.LabeledPost]*scoring.Result{}, map[*Tuner][]*v1.LabeledPost{}
	for i, p := range live {
		r, tuner := &results[i], tunerOf(p.Course)
		if p.Model = model.Name() + tuner.suffix; r.Unscored != "" {
			p.Unscored = &r.Unscored
			continue
		}
		p.Urgency, p.Confusion, p.Sentiment = r.Urgency, r.Confusion, r.Sentiment
		p.Question, p.Blocked, p.Distress, p.Topic = r.Question, r.Blocked, r.Distress, r.Topic
		scored[p], byTuner[tuner] = r, append(byTuner[tuner], p)
	}
	for tuner, group := range byTuner {
		if err := tuner.sort(ctx, group); err != nil {
			return nil, err
		}
		for _, p := range group {
			if tuner.adaptation.Apply(model, p, scored[p].Features); course.Repeatable(p) {
				p.Embedding = repeats.Pack(scored[p].Embedding)
			}
		}
	}
	now := timestamppb.Now()
	for _, p := range posts {
		p.LabeledAt = now
	}
	return scored, nil
}

func texts(posts []*v1.LabeledPost) []string {
	texts := make([]string, len(posts))
	for i, p := range posts {
		texts[i] = p.GetText()
	}
	return texts
}
