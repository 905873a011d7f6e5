package clean

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Line makes any string safe to print on one line of a terminal. Escape sequences and control, bidirectional and
// zero-width characters go, and each run of white space becomes one space.
func Line(s string) string {
	return oneLine(dropControls(s))
}

var ansiSequence = regexp.MustCompile("\x1b(?:\\[[0-9;?]*[A-Za-z]|\\][^\a\x1b\n]*(?:\a|\x1b\\\\))")

// dropControls removes ASCII controls other than tabs and line breaks, and writes each line break as \n.
// The Stanford posts have a bell for a line break.
func dropControls(s string) string {
	i := 0
	for i < len(s) && (s[i] >= ' ' || s[i] == '\n' || s[i] == '\t') {
		i++
	}
	if i == len(s) {
		return s
	}
	if strings.Contains(s, "\x1b") {
		s = ansiSequence.ReplaceAllString(s, "")
	}
	out := make([]byte, 0, len(s))
	for i := range len(s) {
		switch b := s[i]; {
		case b >= ' ', b == '\n', b == '\t':
			out = append(out, b)
		case b == '\a', b == '\v', b == '\f', b == '\r' && byteAt(s, i+1) != '\n':
			out = append(out, '\n')
		}
	}
	return string(out)
}

// oneLine collapses white space, drops invisible characters and composes accents. It leaves the bytes that shield code.
func oneLine(s string) string {
	i := 0
	for i < len(s) && (s[i]-'!' <= '~'-'!' || s[i] == ' ' && i > 0 && s[i-1] != ' ') {
		i++
	}
	out := strings.TrimSuffix(s[:i], " ")
	if i == len(s) {
		return out
	}
	space := len(out) < i
	buf := append(make([]byte, 0, len(s)), out...)
	for _, r := range s[i:] {
		switch {
		case r == ' ' || (r < ' ' || r > '~') && unicode.IsSpace(r):
			space = len(buf) > 0
		case (r < ' ' || r > '~') && isInvisible(r):
		default:
			if space {
				buf, space = append(buf, ' '), false
			}
			buf = utf8.AppendRune(buf, r)
		}
	}
	return string(norm.NFC.Bytes(buf))
}

func isInvisible(r rune) bool {
	if r < ' ' {
		return !isShield(byte(r))
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}
