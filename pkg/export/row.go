package export

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// row is a labelled post as flat columns, in CSV and in Parquet. What a post lacks is empty or null.
type row struct {
	Course    string     `parquet:"course"`
	ID        string     `parquet:"id"`
	Thread    string     `parquet:"thread,optional"`
	Parent    string     `parquet:"parent,optional"`
	Learner   *string    `parquet:"learner"`
	Role      string     `parquet:"role"`
	Category  string     `parquet:"category,optional"`
	CreatedAt *time.Time `parquet:"created_at,timestamp(microsecond)"`
	UpdatedAt *time.Time `parquet:"updated_at,timestamp(microsecond)"`
	Text      *string    `parquet:"text"`
	Concepts  []string   `parquet:"concepts,list"`

	UrgencyRating      *float64 `parquet:"urgency_rating"`
	UrgencyProbability *float64 `parquet:"urgency_probability"`
	Urgent             *bool    `parquet:"urgent"`
	ConfusionRating    *float64 `parquet:"confusion_rating"`
	ConfusionLevel     *string  `parquet:"confusion_level"`
	Unconfused         *float64 `parquet:"unconfused"`
	Neutral            *float64 `parquet:"neutral"`
	Confused           *float64 `parquet:"confused"`
	SentimentRating    *float64 `parquet:"sentiment_rating"`
	Negative           *float64 `parquet:"negative"`
	Question           *float64 `parquet:"question"`
	Blocked            *float64 `parquet:"blocked"`
	Distress           *float64 `parquet:"distress"`
	Topic              *string  `parquet:"topic"`
	TopicProbability   *float64 `parquet:"topic_probability"`
	Unscored           *string  `parquet:"unscored"`
	Model              string   `parquet:"model"`

	Private  bool `parquet:"private"`
	Resolved bool `parquet:"resolved"`
	Accepted bool `parquet:"accepted"`
	Backfill bool `parquet:"backfill"`
}

func rowOf(p *v1.LabeledPost) row {
	r := row{
		Course: p.Course, ID: p.Id, Thread: p.Thread, Parent: p.Parent, Learner: p.Learner, Role: p.Role, Category: p.Category,
		CreatedAt: timeOf(p.CreatedAt), UpdatedAt: timeOf(p.UpdatedAt), Text: p.Text, Concepts: p.Concepts,
		Question: p.Question, Blocked: p.Blocked, Distress: p.Distress, Unscored: p.Unscored, Model: p.Model,
		Private: p.Private, Resolved: p.Resolved, Accepted: p.Accepted, Backfill: p.Backfill,
	}
	if u := p.Urgency; u != nil {
		r.UrgencyRating, r.UrgencyProbability, r.Urgent = &u.Rating, &u.Probability, &u.Urgent
	}
	if c := p.Confusion; c != nil {
		r.ConfusionRating, r.ConfusionLevel = &c.Rating, &c.Level
		r.Unconfused, r.Neutral, r.Confused = &c.Unconfused, &c.Neutral, &c.Confused
	}
	if s := p.Sentiment; s != nil {
		r.SentimentRating, r.Negative = &s.Rating, &s.Negative
	}
	if t := p.Topic; t != nil {
		r.Topic, r.TopicProbability = &t.Name, &t.Probability
	}
	return r
}

func timeOf(t *timestamppb.Timestamp) *time.Time {
	if t == nil {
		return nil
	}
	return new(t.AsTime())
}
