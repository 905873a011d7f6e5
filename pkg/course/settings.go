package course

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/topics"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// Choices are settings of a course. A nil field leaves that setting alone; an empty one clears it.
type Choices struct {
	// Staff lists author ids.
	Staff    []string
	Ontology *ontology.Ontology
	Topics   *topics.List
	Sessions []Session
}

// Session is a named part of a course, which lasts until the next one starts.
type Session struct {
	// Name is what reports call the session.
	Name string `yaml:"name"`
	// Start is its first day, such as 2027-01-11.
	Start time.Time `yaml:"start"`
}

// Set changes settings. Past posts follow at the next Apply.
func (c Course) Set(ctx context.Context, choices Choices) error {
	return c.configure(ctx, choices, false)
}

// Seed is Set for what a config file says. It changes a setting only if the
// config says something new, so a restart undoes no choice made elsewhere.
func (c Course) Seed(ctx context.Context, choices Choices) error {
	return c.configure(ctx, choices, true)
}

func (c Course) configure(ctx context.Context, choices Choices, seeding bool) error {
	want, documents, err := choices.stored()
	if err != nil {
		return err
	}
	return c.revise(ctx, func(l *ledger, s *storev1.Settings) error {
		reference := s.Choices
		if seeding {
			reference = s.Seed
		}
		if choices.Staff != nil && !slices.Equal(reference.Staff, want.Staff) {
			reference.Staff, s.Choices.Staff = want.Staff, want.Staff
		}
		if choices.Ontology != nil && reference.Ontology != want.Ontology {
			reference.Ontology, s.Choices.Ontology = want.Ontology, want.Ontology
			l.tx.Put(ontologyKey, documents[ontologyKey])
		}
		if choices.Topics != nil && reference.Topics != want.Topics {
			reference.Topics, s.Choices.Topics = want.Topics, want.Topics
			l.tx.Put(topicsKey, documents[topicsKey])
		}
		if choices.Sessions != nil && !slices.EqualFunc(reference.Sessions, want.Sessions, equalSessions) {
			reference.Sessions, s.Choices.Sessions = want.Sessions, want.Sessions
		}
		return nil
	})
}

// revise changes the settings, and notes what past posts then need.
func (c Course) revise(ctx context.Context, change func(*ledger, *storev1.Settings) error) error {
	if err := c.list(ctx); err != nil {
		return err
	}
	changed := false
	err := c.update(ctx, func(l *ledger) error {
		s := l.settings.edit("")
		s.Choices, s.Seed = cmp.Or(s.Choices, &storev1.Choices{}), cmp.Or(s.Seed, &storev1.Choices{})
		old := proto.CloneOf(s)
		if err := change(l, s); err != nil {
			return err
		}
		if changed = !proto.Equal(old, s); changed {
			s.Revision++
		}
		if old.Choices.Ontology != s.Choices.Ontology || !slices.Equal(old.Choices.Staff, s.Choices.Staff) {
			s.Unapplied = s.Revision
		}
		if tuningOf(old) != tuningOf(s) {
			s.Mislabelled = s.Revision
		}
		return nil
	})
	if err != nil || !changed {
		return err
	}
	return c.enter(ctx, choresIndex, true)
}

func equalSessions(a, b *storev1.Session) bool { return proto.Equal(a, b) }

// stored returns the choices as the store keeps them, and the records that their digests stand for.
func (choices Choices) stored() (stored *storev1.Choices, documents map[string][]byte, err error) {
	stored = &storev1.Choices{Staff: slices.Compact(slices.Sorted(slices.Values(choices.Staff)))}
	for _, s := range choices.Sessions {
		stored.Sessions = append(stored.Sessions, &storev1.Session{Name: s.Name, Day: int32(dayAt(s.Start.Unix()))})
	}
	slices.SortStableFunc(stored.Sessions, func(a, b *storev1.Session) int { return cmp.Compare(a.Day, b.Day) })
	documents = map[string][]byte{}
	attach := func(key string, document any) string {
		encoded, failure := json.Marshal(document)
		documents[key], err = encoded, cmp.Or(err, failure)
		return digestOf(encoded)
	}
	if choices.Ontology != nil && len(choices.Ontology.Concepts) > 0 {
		stored.Ontology = attach(ontologyKey, choices.Ontology)
	}
	if choices.Topics != nil && len(choices.Topics.Topics) > 0 {
		stored.Topics = attach(topicsKey, choices.Topics)
	}
	return stored, documents, err
}

func digestOf(encoded []byte) string {
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:16])
}

func (c Course) settings(ctx context.Context) (*storev1.Settings, error) {
	settings, err := read[storev1.Settings](ctx, c, settingsKey, []string{""})
	if err != nil {
		return nil, err
	}
	return settings[0], nil
}

// Staff returns the course's staff list, and then the authors who were marked as staff.
func (c Course) Staff(ctx context.Context) ([]string, error) {
	s, err := c.settings(ctx)
	return slices.Concat(s.GetChoices().GetStaff(), s.GetMarkedStaff()), err
}

// Ontology returns the course's ontology, or a *NotFoundError.
func (c Course) Ontology(ctx context.Context) (*ontology.Ontology, error) {
	o, _, err := c.ontology(ctx)
	return o, err
}

func (c Course) ontology(ctx context.Context) (*ontology.Ontology, string, error) {
	o, digest, err := document[ontology.Ontology](ctx, c, ontologyKey)
	if o == nil && err == nil {
		err = &NotFoundError{fmt.Sprintf("the course %q has no ontology: give one with --ontology, or in the config", c.Name)}
	}
	return o, digest, err
}

// document reads a JSON record with its digest, or nil if there is none.
func document[T any](ctx context.Context, c Course, key string) (value *T, digest string, err error) {
	records, err := c.all.store.Records(ctx, c.Name, []string{key})
	if err != nil || records[0] == nil {
		return nil, "", err
	}
	if err := json.Unmarshal(records[0], &value); err != nil {
		return nil, "", fmt.Errorf("decoding the %s of %q: %w", key, c.Name, err)
	}
	return value, digestOf(records[0]), nil
}
