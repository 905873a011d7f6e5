package repeats

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// reference is a numbered part of a course that a post names, such as quiz 6.
type reference struct{ kind, number string }

type references []reference

// kindOf gives one name to the words for one kind of part, or "" for any other word.
func kindOf(word string) string {
	switch strings.TrimSuffix(word, "s") {
	case "q", "qn", "question", "problem", "prob", "exercise", "ex", "task", "item":
		return "question"
	case "hw", "homework", "assignment", "pset", "set", "lab", "project", "essay":
		return "assignment"
	case "quiz", "quizze", "test", "exam", "midterm":
		return "quiz"
	case "week", "wk", "unit", "module", "chapter", "ch", "session", "lesson", "section":
		return "unit"
	case "lecture", "video", "slide":
		return "lecture"
	case "part", "step":
		return "part"
	}
	return ""
}

var (
	cardinals = strings.Fields("one two three four five six seven eight nine ten eleven twelve")
	ordinals  = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")
)

// referencesIn finds "quiz 6", "Q3b", "question #3", "part (b)", "week two" and "the third question".
func referencesIn(text string) (found references) {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i := range words {
		words[i] = strings.Trim(words[i], ".")
	}
	words = slices.DeleteFunc(words, func(w string) bool { return w == "" || w == "no" || w == "number" })
	at := func(i int) string {
		if i < 0 || i >= len(words) {
			return ""
		}
		return words[i]
	}
	for i, word := range words {
		number := ""
		if digit := strings.IndexFunc(word, unicode.IsDigit); digit > 0 {
			word, number = strings.TrimRight(word[:digit], "."), word[digit:]
		}
		kind := kindOf(word)
		switch {
		case kind == "":
			continue
		case number != "":
		case at(i+1) != "" && unicode.IsDigit(rune(at(i + 1)[0])), kind == "part" && len(at(i+1)) == 1:
			number = at(i + 1)
		case slices.Contains(cardinals, at(i+1)):
			number = strconv.Itoa(1 + slices.Index(cardinals, at(i+1)))
		default:
			number = ordinal(at(i - 1))
		}
		if r := (reference{kind, strings.TrimLeft(number, "0")}); number != "" && len(found) < maxReferences && !slices.Contains(found, r) {
			found = append(found, r)
		}
	}
	return found
}

// maxReferences bounds the cost of comparing two posts that list a whole syllabus.
const maxReferences = 32

// ordinal returns 3 for "third" and "3rd", or "".
func ordinal(word string) string {
	if i := slices.Index(ordinals, word); i >= 0 {
		return strconv.Itoa(i + 1)
	}
	if number := strings.TrimRight(word, "stndrh"); len(number) == len(word)-2 && strings.Trim(number, "0123456789") == "" {
		return number
	}
	return ""
}

// compare tells whether two posts name the same part, and whether they name only different ones of some kind.
func (rs references) compare(others references) (shared, conflict bool) {
	for _, r := range rs {
		sameKind := func(other reference) bool { return other.kind == r.kind }
		common := slices.ContainsFunc(others, func(other reference) bool { return sameKind(other) && slices.Contains(rs, other) })
		shared = shared || common
		conflict = conflict || !common && slices.ContainsFunc(others, sameKind)
	}
	return shared, conflict
}

func (rs references) bits() (set uint64) {
	for _, r := range rs {
		h := fnv.New32a()
		h.Write([]byte(r.kind + r.number))
		set |= 1 << (h.Sum32() % 64)
	}
	return set
}
