package clean

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// byteAt returns s[i], or zero outside s.
func byteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return 0
	}
	return s[i]
}

func isDigit(b byte) bool  { return b-'0' <= 9 }
func isLetter(b byte) bool { return (b|0x20)-'a' <= 'z'-'a' }
func isAlnum(b byte) bool  { return isDigit(b) || isLetter(b) }

func oneOf(b byte, set string) bool { return strings.IndexByte(set, b) >= 0 }

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_'
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// words returns the runs of letters and apostrophes in s, in lower case.
func words(s string) []string {
	s = strings.ReplaceAll(strings.ToLower(s), "’", "'")
	return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' })
}

// vocabulary is a fixed set of lower-case words.
type vocabulary map[string]bool

func newVocabulary(list string) vocabulary {
	v := vocabulary{}
	for word := range strings.FieldsSeq(list) {
		v[word] = true
	}
	return v
}

func (v vocabulary) has(word string) bool { return v[strings.ToLower(word)] }

func (v vocabulary) occursIn(s string) bool {
	for _, word := range words(s) {
		if v[word] {
			return true
		}
	}
	return false
}

// editor replaces spans of a string from left to right, and copies nothing until the first replacement.
type editor struct {
	src  string
	done int // src[:done] has been dealt with
	out  strings.Builder
}

func (e *editor) replace(from, to int, with string) {
	e.out.WriteString(e.src[e.done:from])
	e.out.WriteString(with)
	e.done = to
}

func (e *editor) String() string {
	if e.done == 0 {
		return e.src
	}
	return e.out.String() + e.src[e.done:]
}

// indexFrom returns the index of the first sub in s at or after from, or -1.
func indexFrom(s, sub string, from int) int {
	if i := strings.Index(s[from:], sub); i >= 0 {
		return from + i
	}
	return -1
}
