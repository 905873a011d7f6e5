package course

import (
	"context"
	"strings"

	"github.com/handraise/handraise/pkg/topics"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// Tuning is the digests of the settings that change a course's labels, each "" when there is none.
type Tuning struct{ Topics, Adaptation string }

func tuningOf(s *storev1.Settings) Tuning { return Tuning{s.Choices.GetTopics(), s.Adaptation} }

// Suffix follows the model's name in the posts that were labelled under the tuning.
func (t Tuning) Suffix() (suffix string) {
	if t.Topics != "" {
		suffix += "+topics." + t.Topics[:6]
	}
	if t.Adaptation != "" {
		suffix += "+adapted." + t.Adaptation[:6]
	}
	return suffix
}

// follows tells whether a post's model field says that it was labelled under the tuning.
func (t Tuning) follows(model string) bool {
	base, ok := strings.CutSuffix(model, t.Suffix())
	return ok && !strings.Contains(base, "+topics.") && !strings.Contains(base, "+adapted.")
}

// Tuning says, in one small read, which topics and adaptation the course has now.
func (c Course) Tuning(ctx context.Context) (Tuning, error) {
	s, err := c.settings(ctx)
	if err != nil {
		return Tuning{}, err
	}
	return tuningOf(s), nil
}

// Topics returns the course's own topics with their digest, or nil when it has the built-in ones.
func (c Course) Topics(ctx context.Context) (*topics.List, string, error) {
	return document[topics.List](ctx, c, topicsKey)
}
