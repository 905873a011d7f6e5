package course

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/store"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Standing is how one learner is doing.
type Standing struct {
	Course  string `json:"course"`
	Learner string `json:"learner"`
	// Name is the forum's name for the learner, or else Author.
	Name string `json:"name,omitempty"`
	// Author is the forum's id for the learner, as a staff list names them.
	Author string `json:"author,omitempty"`
	Vector
	// Unanswered counts their posts in the queue that nobody has answered; Answers, their replies that read as answers.
	Unanswered int    `json:"unanswered"`
	Answers    int    `json:"answers"`
	LastPost   string `json:"last_post,omitempty"`
	// Slipping is a prompt to reach out, for the Reasons given. Concern ranks it.
	Slipping bool     `json:"slipping"`
	Concern  float64  `json:"concern"`
	Reasons  []string `json:"reasons"`
	// ContactedBy is who last reached out to the learner.
	ContactedBy string    `json:"contacted_by,omitempty"`
	ContactedAt time.Time `json:"contacted_at,omitzero"`
}

// countLearner keeps a learner's history, which the reports read, and their vector, which is for outside tools.
func (l *ledger) countLearner(p *v1.LabeledPost, author *v1.Author, n int32) {
	history := l.history(*p.Learner)
	known := len(history.Aliases) > 0
	history.Aliases = withAlias(history.Aliases, author, n)
	if present := len(history.Aliases) > 0; present != known {
		l.tx.Add(totalsKey, learnersIndex, int64(n))
	}
	level := levelOf(p)
	if level == "" {
		return
	}
	history.Days = editDay(history.Days, dayOf(p), func(d *storev1.Day) {
		addLevel(d, level, n)
		if reasonOf(p) == Distress {
			d.Distress += n
		}
	})
	if threadOf(p) != p.Id && p.GetConfusion().GetLevel() == Unconfused && explains(p) {
		history.Answers += n
	}
	vector := vectorKey + *p.Learner
	l.tx.Add(vector, level, int64(n))
	if d := dayOf(p); d != undated {
		l.tx.Add(vector, "week:"+d.monday().date()+":"+level, int64(n))
	}
	for _, concept := range p.Concepts {
		l.tx.Add(vector, "concept:"+concept+":"+level, int64(n))
	}
}

// withAlias counts a post under its author's name. The most used name comes first.
func withAlias(aliases []*storev1.Alias, author *v1.Author, n int32) []*storev1.Alias {
	i := slices.IndexFunc(aliases, func(a *storev1.Alias) bool { return a.Id == authorOf(author) && a.Name == author.GetName() })
	if i < 0 {
		i, aliases = len(aliases), append(aliases, &storev1.Alias{Id: authorOf(author), Name: author.GetName()})
	}
	if aliases[i].Posts += n; aliases[i].Posts == 0 {
		aliases = slices.Delete(aliases, i, i+1)
	}
	slices.SortFunc(aliases, func(a, b *storev1.Alias) int {
		return cmp.Or(compareFlags(b.Name != "", a.Name != ""), cmp.Compare(b.Posts, a.Posts), cmp.Compare(a.Name, b.Name), cmp.Compare(b.Id, a.Id))
	})
	return aliases
}

// Learners lists every learner: first those who may be slipping, then the most confused.
func (c Course) Learners(ctx context.Context) ([]Standing, error) {
	summary, err := c.Summary(ctx)
	if err != nil {
		return nil, err
	}
	members, err := c.all.store.Range(ctx, c.Name, learnersIndex, store.Range{})
	if err != nil {
		return nil, err
	}
	var unpacker unpacker
	unsorted, order := make([]Standing, len(members)), make([]*Standing, len(members))
	for i, member := range members {
		pseudonym, history := unpacker.unpack(member)
		unsorted[i], order[i] = c.standing(pseudonym, history, summary.today), &unsorted[i]
	}
	slices.SortFunc(order, func(a, b *Standing) int {
		if order := cmp.Or(cmp.Compare(b.Concern, a.Concern), b.Confused-a.Confused, b.Total()-a.Total()); order != 0 {
			return order
		}
		return strings.Compare(a.Author, b.Author)
	})
	standings := make([]Standing, len(order))
	for i, s := range order {
		standings[i] = *s
	}
	return standings, nil
}

func (c Course) standing(pseudonym string, history *storev1.Learner, today day) Standing {
	alias := history.Aliases[0]
	s := Standing{Course: c.Name, Learner: pseudonym, Name: cmp.Or(alias.Name, alias.Id), Author: alias.Id, Answers: int(history.Answers)}
	var last day
	for _, d := range history.Days {
		s.add(vectorOf(d))
		s.Unanswered += int(d.Unanswered)
		last = day(d.Day)
	}
	s.LastPost = last.date()
	s.Concern, s.Reasons = slipping(history.Days, today)
	s.Slipping = s.Concern > 0
	s.ContactedBy, s.ContactedAt = history.ContactedBy, unixTime(history.ContactedAt)
	return s
}
