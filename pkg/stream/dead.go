package stream

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/bus"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Refusal is a message that can never be processed, and why.
type Refusal struct {
	Message bus.Message
	Cause   error
}

// Dead publishes refused messages as dead letters.
func (w Writer) Dead(ctx context.Context, role string, refusals []Refusal) error {
	messages := make([]bus.Message, len(refusals))
	for i, r := range refusals {
		letter := &v1.DeadLetter{
			Origin: r.Message.Origin(), Topic: r.Message.Topic, Role: role, Cause: Text(cut(r.Cause.Error())),
			FailedAt: timestamppb.Now(), Key: r.Message.Key, Value: r.Message.Value, Headers: map[string]string{},
		}
		for name, value := range r.Message.Headers {
			if len(letter.Headers) < maxHeaders || strings.EqualFold(name, HeaderContentType) {
				letter.Headers[Text(cut(name))] = Text(cut(value))
			}
		}
		var err error
		if messages[i], err = w.message(bus.Dead, []byte(letter.Origin), letter); err != nil {
			return err
		}
	}
	return w.Bus.Publish(ctx, messages)
}

// A letter keeps a message's key and value whole, and only so much of the rest, so that it always fits its topic.
const maxHeaders, maxText = 32, 1 << 10

func cut(s string) string { return s[:min(len(s), maxText)] }

// DeadLetters visits, once each, the dead letters that have not been replayed.
func (w Writer) DeadLetters(ctx context.Context, visit func([]*v1.DeadLetter) error) error {
	everything := bus.Span{FromStart: true, Bounded: true}
	// A letter's key is its origin, and a tombstone under that key says that it was replayed.
	done := map[string]bool{}
	err := bus.Each(ctx, w.Bus, bus.Dead, everything, func(batch []bus.Message) error {
		for _, m := range batch {
			done[string(m.Key)] = m.Value == nil
		}
		return nil
	})
	if err != nil {
		return err
	}
	return bus.Each(ctx, w.Bus, bus.Dead, everything, func(batch []bus.Message) error {
		var letters []*v1.DeadLetter
		for _, m := range batch {
			if finished, known := done[string(m.Key)]; finished || !known {
				continue
			}
			done[string(m.Key)] = true
			letter := &v1.DeadLetter{}
			if err := Read(m, letter); err != nil {
				letter = &v1.DeadLetter{Origin: Text(string(m.Key)), Cause: err.Error(), Value: m.Value}
			}
			letters = append(letters, letter)
		}
		return visit(letters)
	})
}

// Replay publishes the dead letters with some origins, or with none all, to their topics, and returns how many.
func (w Writer) Replay(ctx context.Context, origins []string) (int, error) {
	replayed, missing := 0, slices.Clone(origins)
	err := w.DeadLetters(ctx, func(letters []*v1.DeadLetter) error {
		var messages, marks []bus.Message
		for _, l := range letters {
			if l.Topic != "" && (len(origins) == 0 || slices.Contains(origins, l.Origin)) {
				messages = append(messages, bus.Message{Topic: l.Topic, Key: l.Key, Value: l.Value, Headers: l.Headers})
				marks = append(marks, bus.Message{Topic: bus.Dead, Key: []byte(l.Origin)})
				missing = slices.DeleteFunc(missing, func(origin string) bool { return origin == l.Origin })
			}
		}
		if err := w.Bus.Publish(ctx, messages); err != nil {
			return err
		}
		replayed += len(messages)
		return w.Bus.Publish(ctx, marks)
	})
	if err == nil && len(missing) > 0 {
		err = fmt.Errorf("no dead letter has the origin %s", strings.Join(missing, ", "))
	}
	return replayed, err
}
