// Package topics sorts posts into topics that an instructor has only named, described or given a few
// examples of.
//
// Everything about a list is worked out once, in NewSorter. Sorting a post then takes one pass of a
// sentence encoder and a dot product for each topic and example.
package topics

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// These limits keep NewSorter to seconds.
const (
	maxTopics    = 1000
	maxExamples  = 5000 // in all
	maxNameRunes = 100
	maxTextRunes = 5000
	maxFileBytes = 1 << 20
)

// Topic is one of an instructor's topics. A name is enough.
type Topic struct {
	Name        string   `json:"name"`
	Description string   `json:"description,omitempty"`
	Examples    []string `json:"examples,omitempty"`
}

// List is a course's topics.
type List struct {
	Topics []Topic `json:"topics"`
}

func (l *List) check() error {
	if len(l.Topics) == 0 {
		return errors.New("it lists no topics")
	}
	if len(l.Topics) > maxTopics {
		return fmt.Errorf("it lists %d topics, and the limit is %d", len(l.Topics), maxTopics)
	}
	examples := 0
	named := map[string]bool{}
	exemplified := map[string]string{}
	for i, t := range l.Topics {
		if err := t.check(); err != nil {
			return fmt.Errorf("topic %d (%.40q) %w", i+1, t.Name, err)
		}
		name := strings.ToLower(t.Name)
		if named[name] {
			return fmt.Errorf("it lists the topic %q twice", t.Name)
		}
		named[name] = true
		for _, example := range t.Examples {
			if other, ok := exemplified[example]; ok && other != t.Name {
				return fmt.Errorf("%.60q is an example of both %q and %q, and a post gets only one topic", example, other, t.Name)
			}
			exemplified[example] = t.Name
		}
		examples += len(t.Examples)
	}
	if examples > maxExamples {
		return fmt.Errorf("it gives %d examples, and the limit is %d", examples, maxExamples)
	}
	return nil
}

func (t Topic) check() error {
	switch {
	case wordless(t.Name):
		return errors.New("has no name, or none with a letter or digit")
	case utf8.RuneCountInString(t.Name) > maxNameRunes:
		return fmt.Errorf("has a name of over %d characters: put the rest in its description", maxNameRunes)
	case strings.ContainsFunc(t.Name, unicode.IsControl):
		return errors.New("has a control character in its name")
	case utf8.RuneCountInString(t.Description) > maxTextRunes:
		return fmt.Errorf("has a description of over %d characters", maxTextRunes)
	}
	for _, example := range t.Examples {
		if wordless(example) {
			return fmt.Errorf("has an example with no letter or digit: %.40q", example)
		}
		if utf8.RuneCountInString(example) > maxTextRunes {
			return fmt.Errorf("has an example of over %d characters", maxTextRunes)
		}
	}
	return nil
}

func wordless(text string) bool { return !wordOrNumber.MatchString(text) }
