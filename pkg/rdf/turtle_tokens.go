package rdf

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// at returns 0 past the end of the text.
func (p *turtle) at(i int) byte {
	if i < len(p.text) {
		return p.text[i]
	}
	return 0
}

func (p *turtle) skipSpace() {
	for inComment := false; p.pos < len(p.text); p.pos++ {
		switch c := p.text[p.pos]; {
		case c == '\n' || c == '\r':
			inComment = false
		case c == '#':
			inComment = true
		case c != ' ' && c != '\t' && !inComment:
			return
		}
	}
}

func (p *turtle) peek() byte {
	p.skipSpace()
	return p.at(p.pos)
}

func (p *turtle) accept(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.pos++
	return true
}

// nameRune returns the width of the name character (PN_CHARS) at i, or 0.
func (p *turtle) nameRune(i int) int {
	if c := p.at(i); c < utf8.RuneSelf {
		if isLetter(c) || isDigit(c) || c == '_' || c == '-' {
			return 1
		}
		return 0
	}
	r, width := utf8.DecodeRuneInString(p.text[i:])
	for _, span := range [...][2]rune{
		{0xB7, 0xB7}, {0xC0, 0xD6}, {0xD8, 0xF6}, {0xF8, 0x37D}, {0x37F, 0x1FFF}, {0x200C, 0x200D}, {0x203F, 0x2040},
		{0x2070, 0x218F}, {0x2C00, 0x2FEF}, {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD}, {0x10000, 0xEFFFF},
	} {
		if span[0] <= r && r <= span[1] {
			return width
		}
	}
	return 0
}

// name reads a prefix or a blank node's label, which may hold dots but not end in one.
func (p *turtle) name() string {
	start := p.pos
	for i := start; ; {
		if width := p.nameRune(i); width > 0 {
			i += width
			p.pos = i
		} else if p.at(i) == '.' && i > start {
			i++
		} else {
			return p.text[start:p.pos]
		}
	}
}

// keyword reads a name, and returns nothing if it turns out to be a prefix.
func (p *turtle) keyword() string {
	if name := p.name(); p.at(p.pos) != ':' {
		return name
	}
	return ""
}

func (p *turtle) localName() (string, error) {
	start := p.pos
	for i := start; ; {
		width := p.nameRune(i)
		switch c := p.at(i); {
		case c == '.' && i > start:
			i++
			continue
		case c == ':':
			width = 1
		case c == '%':
			if _, ok := p.hex(i+1, 2); !ok {
				return "", errors.New(`"%" in a name must be followed by two hexadecimal digits`)
			}
			width = 3
		case c == '\\':
			if !strings.ContainsRune(`_~.-!$&'()*+,;=/?#@%`, rune(p.at(i+1))) {
				return "", errors.New("a name has a backslash that escapes nothing")
			}
			width = 2
		case width == 0:
			return strings.ReplaceAll(p.text[start:p.pos], `\`, ""), nil
		}
		i += width
		p.pos = i
	}
}

func (p *turtle) hex(i, digits int) (rune, bool) {
	if i+digits > len(p.text) {
		return 0, false
	}
	value, err := strconv.ParseUint(p.text[i:i+digits], 16, 31)
	return rune(value), err == nil
}

func (p *turtle) iriRef() (Term, error) {
	if !p.accept('<') {
		return Term{}, p.expected("an IRI in angle brackets")
	}
	reference, err := p.delimited(">", "<\"{}|^` \t\r\n", "")
	if err != nil {
		return Term{}, fmt.Errorf("in an IRI: %w", err)
	}
	return p.resolve(p.base, reference)
}

func (p *turtle) quoted() (string, error) {
	end, forbidden := p.text[p.pos:p.pos+1], "\r\n"
	if long := strings.Repeat(end, 3); strings.HasPrefix(p.text[p.pos:], long) {
		end, forbidden = long, ""
	}
	p.pos += len(end)
	text, err := p.delimited(end, forbidden, `tbnrf"'\`)
	if err != nil {
		return "", fmt.Errorf("in a string: %w", err)
	}
	return text, nil
}

// delimited reads past end. It undoes numeric escapes and those whose letters are given.
func (p *turtle) delimited(end, forbidden, escapes string) (string, error) {
	var unescaped strings.Builder
	from := p.pos
	for i := from; i < len(p.text); {
		switch c := p.text[i]; {
		case c == end[0] && strings.HasPrefix(p.text[i:], end):
			p.pos = i + len(end)
			if unescaped.Len() == 0 {
				return p.text[from:i], nil
			}
			return unescaped.String() + p.text[from:i], nil
		case c == '\\':
			r, width := p.escape(i+1, escapes)
			if width == 0 {
				p.pos = i
				return "", fmt.Errorf("%.2q is not a valid escape", p.text[i:])
			}
			unescaped.WriteString(p.text[from:i])
			unescaped.WriteRune(r)
			i += 1 + width
			from = i
		case strings.IndexByte(forbidden, c) >= 0:
			return "", fmt.Errorf("found %q before the closing %s", c, end)
		default:
			i++
		}
	}
	return "", fmt.Errorf("the closing %s is missing", end)
}

// escape decodes what follows a backslash, and returns width 0 if that is invalid.
func (p *turtle) escape(i int, letters string) (r rune, width int) {
	digits := 4
	switch c := p.at(i); c {
	case 'U':
		digits = 8
	case 'u':
	default:
		if n := strings.IndexByte(letters, c); n >= 0 {
			return rune("\t\b\n\r\f\"'\\"[n]), 1
		}
		return 0, 0
	}
	if r, ok := p.hex(i+1, digits); ok && utf8.ValidRune(r) {
		return r, 1 + digits
	}
	return 0, 0
}

func (p *turtle) languageTag() (string, error) {
	start := p.pos
	if !isLetter(p.at(start)) {
		return "", p.expected("a language tag")
	}
	for c := p.at(p.pos); isLetter(c) || isDigit(c) || c == '-'; c = p.at(p.pos) {
		p.pos++
	}
	return p.text[start:p.pos], nil
}

func (p *turtle) number() (Term, bool) {
	skipSign := func(i int) int {
		if p.at(i) == '+' || p.at(i) == '-' {
			return i + 1
		}
		return i
	}
	skipDigits := func(i int) int {
		for isDigit(p.at(i)) {
			i++
		}
		return i
	}
	hasExponent := func(i int) bool { return p.at(i)|0x20 == 'e' && isDigit(p.at(skipSign(i+1))) }

	first := skipSign(p.pos)
	end, datatype := skipDigits(first), XSD+"integer"
	if p.at(end) == '.' && (isDigit(p.at(end+1)) || end > first && hasExponent(end+1)) {
		end, datatype = skipDigits(end+1), XSD+"decimal"
	}
	if end == first {
		return Term{}, false
	}
	if hasExponent(end) {
		end, datatype = skipDigits(skipSign(end+1)), XSD+"double"
	}
	number := NewLiteral(p.text[p.pos:end], "", datatype)
	p.pos = end
	return number, true
}
