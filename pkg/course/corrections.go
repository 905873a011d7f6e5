package course

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Labels is what staff say of a post in place of the model. A nil field is not corrected.
type Labels struct {
	Urgent   *bool `json:"urgent,omitempty"`
	Question *bool `json:"question,omitempty"`
	Blocked  *bool `json:"blocked,omitempty"`
	Distress *bool `json:"distress,omitempty"`
	Negative *bool `json:"negative,omitempty"`
	// Confusion is Confused, Neutral or Unconfused.
	Confusion *string `json:"confusion,omitempty"`
	// Topic is "" for none of the course's topics.
	Topic *string `json:"topic,omitempty"`
}

// Correction is a post with the labels that staff gave it.
type Correction struct {
	ID string `json:"id"`
	// Text is the post as the model read it.
	Text    string `json:"text"`
	Private bool   `json:"private"`
	Labels  `json:"labels"`
	By      string    `json:"by"`
	At      time.Time `json:"at"`
}

func labelsOf(c *storev1.Correction) Labels {
	if c == nil {
		return Labels{}
	}
	return Labels{c.Urgent, c.Question, c.Blocked, c.Distress, c.Negative, c.Confusion, c.Topic}
}

func (l Labels) stored(by string, at int64) *storev1.Correction {
	return &storev1.Correction{
		Urgent: l.Urgent, Question: l.Question, Blocked: l.Blocked, Distress: l.Distress, Negative: l.Negative,
		Confusion: l.Confusion, Topic: l.Topic, By: by, At: at,
	}
}

// Names lists the labels that are corrected.
func (l Labels) Names() (names []string) {
	set := []bool{l.Urgent != nil, l.Question != nil, l.Blocked != nil, l.Distress != nil, l.Negative != nil, l.Confusion != nil, l.Topic != nil}
	for i, name := range []string{"urgent", "question", "blocked", "distress", "negative", "confusion", "topic"} {
		if set[i] {
			names = append(names, name)
		}
	}
	return names
}

// Scores returns the corrected labels alone, as a model would give them if it were sure.
// A rating is the middle of its side of the scale.
func (l Labels) Scores() *v1.LabeledPost {
	const low, middle, high = 2.5, 4, 5.5
	chance := func(holds bool) float64 { return map[bool]float64{true: 1}[holds] }
	optional := func(holds *bool) *float64 {
		if holds == nil {
			return nil
		}
		return new(chance(*holds))
	}
	p := &v1.LabeledPost{Question: optional(l.Question), Blocked: optional(l.Blocked), Distress: optional(l.Distress)}
	if l.Urgent != nil {
		p.Urgency = &v1.Urgency{Rating: low + (high-low)*chance(*l.Urgent), Probability: chance(*l.Urgent), Urgent: *l.Urgent}
	}
	if l.Negative != nil {
		p.Sentiment = &v1.Sentiment{Rating: high - (high-low)*chance(*l.Negative), Negative: chance(*l.Negative)}
	}
	if level := l.Confusion; level != nil {
		p.Confusion = &v1.Confusion{
			Rating: map[string]float64{Unconfused: low, Neutral: middle, Confused: high}[*level], Level: *level,
			Unconfused: chance(*level == Unconfused), Neutral: chance(*level == Neutral), Confused: chance(*level == Confused),
		}
	}
	if l.Topic != nil {
		p.Topic = &v1.Topic{Name: *l.Topic, Probability: 1}
	}
	return p
}

// corrected returns p itself, or a copy with staff's labels in the place of the model's.
func corrected(p *v1.LabeledPost, c *storev1.Correction) *v1.LabeledPost {
	if c == nil {
		return p
	}
	p, staff := proto.CloneOf(p), labelsOf(c).Scores()
	p.Urgency, p.Confusion, p.Sentiment = cmp.Or(staff.Urgency, p.Urgency), cmp.Or(staff.Confusion, p.Confusion), cmp.Or(staff.Sentiment, p.Sentiment)
	p.Question, p.Blocked, p.Distress = cmp.Or(staff.Question, p.Question), cmp.Or(staff.Blocked, p.Blocked), cmp.Or(staff.Distress, p.Distress)
	p.Topic = cmp.Or(staff.Topic, p.Topic)
	// A post that the model could not read stays in the queue, under staff's reason if they give one.
	if unscored := p.Unscored; unscored != nil {
		if p.Unscored = nil; needOf(p) == "" {
			p.Unscored = unscored
		}
	}
	return p
}

// Corrections returns every correction, the latest first.
func (c Course) Corrections(ctx context.Context) ([]Correction, error) {
	var all []Correction
	err := c.walk(ctx, correctedIndex, store.Range{}, func(ids []string) error {
		some, err := c.corrections(ctx, ids)
		all = append(all, some...)
		return err
	})
	return all, err
}

// CorrectionsPage returns some of Corrections, and the cursor of the rest or "".
func (c Course) CorrectionsPage(ctx context.Context, after string, limit int) ([]Correction, string, error) {
	from, err := decodeCursor(after)
	if err != nil {
		return nil, "", err
	}
	members, err := c.all.store.Range(ctx, c.Name, correctedIndex, store.Range{From: from, Limit: limit + 1})
	if err != nil {
		return nil, "", err
	}
	next := ""
	if len(members) > limit {
		members, next = members[:limit], encodeCursor(members[limit])
	}
	page, err := c.corrections(ctx, idsOf(members))
	return page, next, err
}

func (c Course) corrections(ctx context.Context, ids []string) ([]Correction, error) {
	records, err := read[storev1.Post](ctx, c, postKey, ids)
	found := []Correction{}
	for _, r := range records {
		if stored := r.Triage.GetMarks().GetCorrection(); stored != nil && !r.Pending.GetDeleted() {
			found = append(found, Correction{
				r.Labeled.Id, r.Labeled.GetText(), isPrivate(r), labelsOf(stored), stored.By, unixTime(stored.At),
			})
		}
	}
	return found, err
}
