package course

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/handraise/handraise/pkg/repeats"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// Item is a post as staff see it.
type Item struct {
	Course string `json:"course"`
	ID     string `json:"id"`
	Thread string `json:"thread"`
	// Reason, Priority, PeerAnswered and Backlog are set while the post is in the queue.
	Reason       Reason  `json:"reason,omitempty"`
	Priority     float64 `json:"priority"`
	PeerAnswered bool    `json:"peer_answered"`
	Backlog      bool    `json:"backlog"`
	// RepeatOf is the post above this one in the queue that asks the same.
	RepeatOf string `json:"repeat_of,omitempty"`
	// Earlier is an earlier post that asked the same and was answered.
	Earlier *Reference `json:"answered_earlier,omitempty"`

	// State is Unhandled, unless staff have Resolved or Snoozed the post.
	State        State     `json:"state"`
	SnoozedUntil time.Time `json:"snoozed_until,omitzero"`
	Assignee     string    `json:"assignee,omitempty"`
	// Revision names this text and these marks, for Triage. ChangedBy made the last change.
	Revision  string `json:"revision"`
	ChangedBy string `json:"changed_by,omitempty"`
	// Corrected names the labels that are staff's and not the model's.
	Corrected []string `json:"corrected,omitempty"`

	Urgency   *Urgency  `json:"urgency,omitempty"`
	Blocked   float64   `json:"blocked"`
	Distress  float64   `json:"distress"`
	Question  float64   `json:"question"`
	Negative  float64   `json:"negative"`
	Confusion string    `json:"confusion,omitempty"`
	Topic     string    `json:"topic,omitempty"`
	Concepts  []string  `json:"concepts,omitempty"`
	Unscored  string    `json:"unscored,omitempty"`
	Model     string    `json:"model"`
	Learner   string    `json:"learner,omitempty"`
	Name      string    `json:"name,omitempty"`
	Role      string    `json:"role"`
	Anonymous bool      `json:"anonymous"`
	Private   bool      `json:"private"`
	Category  string    `json:"category,omitempty"`
	CreatedAt time.Time `json:"created_at,omitzero"`
	URL       string    `json:"url,omitempty"`
	// Text is the post as the model read it; Title and Body are as written.
	Text  string `json:"text"`
	Title string `json:"title,omitempty"`
	Body  string `json:"body"`
	// Format is the markup of Body.
	Format string `json:"format,omitempty"`
	// Flagged is the sentence of Text that the model scores highest, once that is known.
	Flagged string `json:"flagged,omitempty"`

	// Answered holds for a question that has left the queue by an answer.
	Answered bool      `json:"-"`
	Received time.Time `json:"-"`
	// Undoable tells whether Triage has a change to undo.
	Undoable bool `json:"-"`
	question repeats.Question
	// thread is Thread, or what stands for it in a forum without threads.
	thread string
}

// Urgency is how soon staff need to see a post.
type Urgency struct {
	Rating      float64 `json:"rating"`
	Probability float64 `json:"probability"`
	Urgent      bool    `json:"urgent"`
}

// MarshalCSV makes the rating the cell.
func (u Urgency) MarshalCSV() ([]byte, error) {
	return strconv.AppendFloat(nil, u.Rating, 'f', -1, 64), nil
}

// Items visits, in order, those of some posts that have labels and are neither deleted nor erased.
func (c Course) Items(ctx context.Context, ids []string, visit func(Item) error) error {
	for page := range slices.Chunk(ids, pageSize) {
		records, err := read[storev1.Post](ctx, c, postKey, page)
		if err != nil {
			return err
		}
		for _, r := range records {
			if item, ok := itemOf(r); ok {
				if err := visit(item); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func itemOf(r *storev1.Post) (item Item, ok bool) {
	p := counted(r)
	if p == nil || r.Pending.GetDeleted() {
		return item, false
	}
	item = Item{
		Course: p.Course, ID: p.Id, Thread: p.Thread,
		Reason: Reason(r.Waiting.GetReason()), Priority: float64(r.Waiting.GetPriority()) / 100, PeerAnswered: r.Waiting.GetPeerAnswered(),
		Blocked: p.GetBlocked(), Distress: p.GetDistress(), Confusion: levelOf(p), Topic: p.GetTopic().GetName(),
		Concepts: p.Concepts, Unscored: p.GetUnscored(), Model: p.Model,
		Anonymous: r.Written.GetAnonymous(), Private: isPrivate(r), Category: p.Category,
		URL: r.Written.GetUrl(), Text: p.GetText(), Title: r.Written.GetTitle(), Body: r.Written.GetBody(),
		Answered: r.Answered, Received: time.Unix(r.Received, 0).UTC(), question: questionOf(r.Labeled),
		Question: p.GetQuestion(), Negative: p.GetSentiment().GetNegative(), Role: p.Role, Format: r.Written.GetFormat(), Flagged: r.GetFlagged(),
		thread: threadOf(p),
	}
	item.showMarks(r)
	if !item.Anonymous {
		item.Learner, item.Name = p.GetLearner(), cmp.Or(r.Author.GetName(), r.Author.GetId())
	}
	if u := p.Urgency; u != nil {
		item.Urgency = &Urgency{u.Rating, u.Probability, u.Urgent}
	}
	if posted := postedAt(p); posted != nil {
		item.CreatedAt = posted.AsTime()
	}
	return item, true
}

// Item returns one post, or a *NotFoundError.
func (c Course) Item(ctx context.Context, id string) (Item, error) {
	items, err := c.items(ctx, []string{id})
	if err != nil {
		return Item{}, err
	} else if len(items) == 0 {
		return Item{}, noPost(id)
	}
	return items[0], nil
}

func (c Course) items(ctx context.Context, ids []string) ([]Item, error) {
	items := make([]Item, 0, len(ids))
	err := c.Items(ctx, ids, func(item Item) error {
		items = append(items, item)
		return nil
	})
	return items, err
}

func noPost(id string) error {
	return &NotFoundError{"there is no post " + strconv.Quote(id) + "; it may have been deleted"}
}

// ForAnalysts returns a post without its author's name, its link, its words as written and
// staff's marks. ok is false for a private post, which analysts may not see at all.
func (item Item) ForAnalysts() (_ Item, ok bool) {
	return Item{
		Course: item.Course, ID: item.ID, Thread: item.Thread, State: Unhandled, Urgency: item.Urgency, Blocked: item.Blocked, Distress: item.Distress,
		Question: item.Question, Negative: item.Negative, Confusion: item.Confusion, Topic: item.Topic, Concepts: item.Concepts,
		Unscored: item.Unscored, Model: item.Model, Learner: item.Learner, Role: item.Role, Anonymous: item.Anonymous,
		Category: item.Category, CreatedAt: item.CreatedAt, Text: item.Text, Corrected: item.Corrected,
	}, !item.Private
}
