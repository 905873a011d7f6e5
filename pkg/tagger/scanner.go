package tagger

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// scanner splits text into words, numbers and marks. Labels and posts go
// through the same one, so they are blind to the same things.
type scanner struct {
	text string
	pos  int
	// word is the current item in lower case, without accents or apostrophes.
	word []byte
	shape
}

// shape is how an item was written.
type shape uint8

const (
	capitals   shape = 1 << iota // "OR", and "ORs" too
	hyphenated                   // joined by a hyphen to the word before
	bracketed                    // a bracket or a quotation mark stands before it
	number
	mark
	code // part of a name in a program or an address, as in set.seed or max_depth
)

func (s *scanner) reset(text string) { s.text, s.pos = text, 0 }

func (s *scanner) runeAt(i int) (rune, int) {
	if i >= len(s.text) {
		return 0, 0
	} else if c := s.text[i]; c < utf8.RuneSelf {
		return rune(c), 1
	}
	return utf8.DecodeRuneInString(s.text[i:])
}

func (s *scanner) next() bool {
	s.word, s.shape = s.word[:0], 0
	for afterLast := s.pos; s.pos < len(s.text); {
		r, width := s.runeAt(s.pos)
		following, _ := s.runeAt(s.pos + width)
		switch {
		case r == ' ':
		case isDigit(r) || r == '.' && isDigit(following) && !s.afterLetter():
			s.readWord()
			return true
		case isWordRune(r):
			if !s.skipAddress() {
				s.readWord()
				return true
			}
			s.word, s.shape = append(s.word, '.'), mark
			return true
		case r == '—' || strings.ContainsRune(".,;:?!=<>%/^≤≥…。，、？！", r):
			s.pos += width
			s.word, s.shape = utf8.AppendRune(s.word, r), s.shape|mark
			return true
		case r == '\n' && following == '\n': // A single line break may only be a wrapped line.
			s.pos += width
			s.word, s.shape = append(s.word, '.'), mark
			return true
		case r == '-' || r >= utf8.RuneSelf && unicode.Is(unicode.Dash, r):
			if s.pos == afterLast && isWordRune(following) {
				s.shape |= hyphenated
			}
		case !unicode.IsSpace(r):
			s.shape |= bracketed
		}
		s.pos += width
	}
	return false
}

func (s *scanner) afterLetter() bool {
	r, _ := utf8.DecodeLastRuneInString(s.text[:s.pos])
	return isWordRune(r)
}

// skipAddress passes over a URL, whose words are not the writer's.
func (s *scanner) skipAddress() bool {
	rest := s.text[s.pos:]
	if !strings.HasPrefix(rest, "http://") && !strings.HasPrefix(rest, "https://") && !strings.HasPrefix(rest, "www.") {
		return false
	}
	if end := strings.IndexFunc(rest, unicode.IsSpace); end >= 0 {
		s.pos += end
	} else {
		s.pos = len(s.text)
	}
	return true
}

func (s *scanner) readWord() {
	start, upper, lower := s.pos, 0, 0
	var last rune
	for {
		r, width := s.runeAt(s.pos)
		switch {
		case 'a' <= r && r <= 'z':
			s.word = append(s.word, byte(r))
			lower++
		case 'A' <= r && r <= 'Z':
			s.word = append(s.word, byte(r)+'a'-'A')
			upper++
		case isDigit(r):
			s.word = append(s.word, byte(r))
		case r == ' ' || !s.readOther(r, width, last, upper+lower == 0):
			s.finishWord(start, upper, lower)
			return
		case isUnspaced(r):
			s.pos += width
			return
		case unicode.IsLetter(r):
			lower++
		}
		s.pos += width
		last = r
	}
}

// readOther takes in a character other than an ASCII letter or digit, and reports whether it belongs to the word.
func (s *scanner) readOther(r rune, width int, last rune, numeric bool) bool {
	following, n := s.runeAt(s.pos + width)
	switch {
	case r == '.' && numeric && isDigit(following):
		if len(s.word) == 0 {
			s.word = append(s.word, '0')
		}
		s.word = append(s.word, '.')
	case r == '\'' || r == '’':
		if afterThat, _ := s.runeAt(s.pos + width + n); following|0x20 == 's' && !isWordRune(afterThat) {
			s.pos += width + n
			return false
		}
		return isWordRune(following)
	case r == '#' && len(s.word) == 1 && !numeric && !isWordRune(following), r == '+' && !numeric && (following == '+' || last == '+'):
		s.word = append(s.word, byte(r)) // C#, C++
	case r == '\u00ad': // a soft hyphen
	case !isWordRune(r), isUnspaced(r) && len(s.word) > 0:
		return false
	default:
		for _, part := range norm.NFKD.String(string(r)) {
			if part < 0x300 || part > 0x36f { // These are the accents; other scripts' marks are letters.
				s.word = utf8.AppendRune(s.word, unicode.ToLower(part))
			}
		}
	}
	return true
}

func (s *scanner) finishWord(start, upper, lower int) {
	if upper > 1 && lower == 1 && s.text[s.pos-1] == 's' && s.word[len(s.word)-1] == 's' {
		s.word, lower = s.word[:len(s.word)-1], 0
	}
	switch {
	case upper+lower == 0:
		s.shape |= number
	case lower == 0:
		s.shape |= capitals
	}
	after, _ := s.runeAt(s.pos)
	second, _ := s.runeAt(s.pos + 1)
	dotted := start > 1 && s.text[start-1] == '.' && isLower(rune(s.text[start-2])) && isLower(rune(s.text[start]))
	if dotted || after == '_' && isWordRune(second) || after == '.' && isLower(second) || start > 1 && s.text[start-1] == '_' && s.text[start-2] != ' ' {
		s.shape |= code
	}
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isLower(r rune) bool { return 'a' <= r && r <= 'z' }

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return isLower(r|0x20) || isDigit(r)
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}

// isUnspaced recognises scripts that put no spaces between words. Each of their characters is an item.
func isUnspaced(r rune) bool {
	return r >= 0xE00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}
