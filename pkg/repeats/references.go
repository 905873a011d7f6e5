package repeats

import (
	"slices"
	"strconv"
	"strings"
)

// kind is a sort of thing that a course numbers.
type kind uint8

const (
	noKind kind = iota
	quiz
	assignment
	lecture
	question
	unit
	part
	// outline is a place such as 5.2, which learners call a module, a video, a quiz or nothing at all.
	outline
)

func kindOf(word string) kind {
	switch strings.TrimSuffix(word, "s") {
	case "quiz", "quizze", "test", "exam", "midterm":
		return quiz
	case "hw", "homework", "assignment", "pset", "set", "lab", "project", "essay":
		return assignment
	case "lecture", "video", "slide":
		return lecture
	case "q", "qn", "question", "problem", "prob", "exercise", "ex", "task", "item":
		return question
	case "week", "wk", "unit", "module", "chapter", "ch", "session", "lesson", "section":
		return unit
	case "part", "step":
		return part
	}
	return noKind
}

// reference is a numbered part of a course that a post names, such as quiz 6.
type reference struct {
	kind   kind
	number int
}

type references []reference

// maxReferences bounds the cost of comparing two posts that list a whole syllabus.
const maxReferences = 32

// referencesIn finds "quiz 6", "Q3b", "question #3", "part (b)", "week two", "the third question" and a bare "5.2".
func referencesIn(words []string) (found references) {
	at := func(i int) string {
		if i < 0 || i >= len(words) {
			return ""
		}
		return words[i]
	}
	add := func(k kind, number int) {
		if r := (reference{k, number}); number > 0 && len(found) < maxReferences && !slices.Contains(found, r) {
			found = append(found, r)
		}
	}
	for i, word := range words {
		if isNumber(word) {
			add(outline, place(word))
			continue
		}
		k, next := kindOf(word), i+1
		if k == noKind {
			continue
		}
		if at(next) == "no" || at(next) == "number" {
			next++
		}
		switch number := cardinal(at(next)); {
		case number > 0 && !isMeasure(at(next+1)):
			add(k, number)
			// "A" and "I" are more often words than parts, and "s" is left by an apostrophe.
			if letter := at(next + 1); letter > "a" && letter < "i" {
				add(part, letterOf(letter))
			} else if letter == "a" && k == question {
				add(part, 1)
			}
		case k == part && at(next) < "i":
			add(part, letterOf(at(next)))
		case slices.Contains([]string{"writing", "written", "practice", "weekly", "optional"}, at(i-1)):
			add(k, ordinal(at(i-3), at(i-2)))
		default:
			add(k, ordinal(at(i-2), at(i-1)))
		}
	}
	return found
}

// cardinal returns 3 for "3", "3.2" and "three", or 0.
func cardinal(word string) int {
	if !isNumber(word) {
		return 1 + slices.Index([]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}, word)
	}
	whole, _, _ := strings.Cut(word, ".")
	number, _ := strconv.ParseUint(whole, 10, 16) // One too large to number anything becomes the largest.
	return int(number)
}

// ordinal returns 3 where two words end in "third" or are "3" and "rd", or 0.
func ordinal(before, word string) int {
	if isNumber(before) && slices.Contains([]string{"st", "nd", "rd", "th"}, word) {
		return cardinal(before)
	}
	return 1 + slices.Index([]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"}, word)
}

// letterOf returns 2 for "b", or 0.
func letterOf(word string) int {
	if len(word) != 1 || isNumber(word) {
		return 0
	}
	return int(word[0]-'a') + 1
}

// place returns 502 for "5.2", or 0 for a number that looks like no place in an outline.
func place(number string) int {
	major, minor, _ := strings.Cut(number, ".")
	if len(major) > 2 || len(minor) > 2 || cardinal(major) == 0 || cardinal(minor) == 0 {
		return 0
	}
	return 100*cardinal(major) + cardinal(minor)
}

// isMeasure tells "the quiz 3 times" from "quiz 3".
func isMeasure(word string) bool {
	return slices.Contains([]string{"times", "minutes", "hours", "days", "weeks"}, word)
}

func (rs references) number(k kind) bool {
	return slices.ContainsFunc(rs, func(r reference) bool { return r.kind == k })
}

func (rs references) share(others references, k kind) bool {
	return slices.ContainsFunc(rs, func(r reference) bool { return r.kind == k && slices.Contains(others, r) })
}

// conflict tells whether two posts both number some kind of thing, and never the same one.
func (rs references) conflict(others references) bool {
	return slices.ContainsFunc(rs, func(r reference) bool { return others.number(r.kind) && !rs.share(others, r.kind) })
}

// bits has a bit for each thing that can break. Neighbouring numbers never share one.
func (rs references) bits() (set uint64) {
	for _, r := range rs {
		if slices.Contains(breakable(), r.kind) {
			set |= 1 << ((21*int(r.kind) + r.number) % 64)
		}
	}
	return set
}
