package clean

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maskURLs replaces web addresses, which mean nothing to a model and often hold names and tokens.
func maskURLs(s string) string {
	for _, anchor := range [...]string{"://", "www."} {
		e := editor{src: s}
		for i := strings.Index(s, anchor); i >= 0; i = indexFrom(s, anchor, max(i+1, e.done)) {
			start := urlStart(s, i)
			if start < e.done {
				continue
			}
			url := urlAt(s[start:])
			mark := markLink
			if isImageFile(url) {
				mark = markImage
			}
			e.replace(start, start+len(url), mark)
		}
		s = e.String()
	}
	return s
}

// urlAt returns the address at the start of s, without the punctuation of the sentence around it.
func urlAt(s string) string {
	end := 0
	for open := 0; end < len(s) && s[end] < utf8.RuneSelf && !oneOf(unshield(s[end : end+1])[0], ` "'<>`); end++ {
		if s[end] == '(' {
			open++
		} else if s[end] == ')' {
			if open--; open < 0 {
				break
			}
		}
	}
	return strings.TrimRight(unshield(s[:end]), ".,;:!?*]")
}

// urlStart returns where the address around the "://" or "www." at s[at] begins, or -1.
func urlStart(s string, at int) int {
	if s[at] == 'w' {
		if isAlnum(byteAt(s, at-1)) || byteAt(s, at-1) == '@' || !isAlnum(byteAt(s, at+len("www."))) {
			return -1
		}
		return at
	}
	for _, scheme := range [...]string{"https", "http", "ftp", "file"} {
		if start := at - len(scheme); start >= 0 && strings.EqualFold(s[start:at], scheme) {
			return start
		}
	}
	return -1
}

// maskAtSigns replaces e-mail addresses and mentions.
func maskAtSigns(s string) string {
	e := editor{src: s}
	for i := strings.IndexByte(s, '@'); i >= 0; i = indexFrom(s, "@", max(i+1, e.done)) {
		if from, to := emailAround(s, i); to > 0 {
			e.replace(max(from, e.done), to, markEmail)
		} else if to := mentionEnd(s, i); to > 0 {
			e.replace(i, to, markName)
		}
	}
	return e.String()
}

// isHandleRune accepts what user names are made of. Scripts without spaces are left out: the sentence would go too.
func isHandleRune(r rune) bool {
	return isWordRune(r) && !isUnspaced(r) || r == '.' || r == '-'
}

func isUnspaced(r rune) bool {
	return r >= 0x0E00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
}

// handleAfter returns the user name or domain that follows the "@" at s[at].
func handleAfter(s string, at int) string {
	rest := s[at+1:]
	handle := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isHandleRune))]
	handle, _, _ = strings.Cut(handle, "..")
	return strings.TrimRight(handle, ".-")
}

// emailAround returns the span of the address whose "@" is s[at], or zeros.
func emailAround(s string, at int) (from, to int) {
	from = len(strings.TrimRightFunc(s[:at], func(r rune) bool { return isHandleRune(r) || r == '+' || r == '%' || r == '\'' }))
	for s[from] == '\'' {
		from++
	}
	domain := handleAfter(s, at)
	to = at + 1 + len(domain)
	dot := strings.LastIndexByte(domain, '.')
	if from == at || dot < 1 || len(domain)-dot <= 2 || !isOrdinaryWord(domain[dot+1:]) || byteAt(s, to) == '(' && dot < 3 {
		return 0, 0
	}
	return from, to
}

var longEndings = newVocabulary("info example test invalid online email school academy university college education tech cloud")

// isEmailInCode is stricter than emailAround, because X@self.weights is a matrix product.
func isEmailInCode(code string, at int) bool {
	_, to := emailAround(code, at)
	if to == 0 || byteAt(code, to) == '(' {
		return false
	}
	ending := code[strings.LastIndexByte(code[:to], '.')+1 : to]
	return len(ending) <= 3 || longEndings.has(ending)
}

var (
	// A call to one of these names nobody, and says that staff are wanted.
	groupNames = newVocabulary("staff ta tas instructor instructors teacher teachers professor prof admin admins moderators mods all everyone here channel")
	decorators = newVocabulary(`property staticmethod classmethod abstractmethod dataclass cache lru_cache wraps jit njit override
		test before after deprecated autowired param return returns throws media import pytest.fixture tf.function`)
)

// mentionEnd returns the end of the mention whose "@" is s[at], or zero.
func mentionEnd(s string, at int) int {
	if before := lastRune(s[:at]); isWordRune(before) && !isUnspaced(before) || before == ']' || before == ')' {
		return 0
	}
	const longestName = 60
	if open := strings.IndexByte(`["{`, byteAt(s, at+1)); open >= 0 && unicode.IsUpper(firstRune(s[at+2:])) {
		if end := indexFrom(s[:min(len(s), at+longestName)], `]"}`[open:open+1], at+2); end >= 0 {
			return end + 1
		}
	}
	handle := handleAfter(s, at)
	end := at + 1 + len(handle)
	if !unicode.IsLetter(firstRune(handle)) || len(handle) < 2 || byteAt(s, end) == '(' || groupNames.has(handle) || decorators.has(handle) {
		return 0
	}
	return end
}
