package scoring

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// census counts a text's words by kind, in one cheap pass that settles nearly every English post.
type census struct {
	empty       bool    // no letter or digit outside the cleaner's placeholders
	latin       float64 // words of two or more Latin letters
	english     float64 // those that are common in English and in few other languages
	otherScript float64 // words in other scripts, estimated from their letters
}

// mostlyEnglish holds for about a third of English prose or more, so a bilingual post is read.
func (c census) mostlyEnglish() bool { return c.english >= 0.12*(c.latin+c.otherScript) }

func takeCensus(text string) census {
	c := census{empty: true}
	for text != "" {
		r, n := utf8.DecodeRuneInString(text)
		switch {
		case r == '[':
			n = max(n, placeholderLength(text))
		case isLatin(r):
			n = runLength(text, isLatin)
			c.countLatin(text[:n])
		case unicode.IsLetter(r):
			n = runLength(text, func(r rune) bool { return !isLatin(r) && (unicode.IsLetter(r) || unicode.IsMark(r)) })
			c.countOther(text[:n], r)
		case unicode.IsDigit(r):
			c.empty = false
		}
		text = text[n:]
	}
	return c
}

func isLatin(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z'
	}
	return unicode.Is(unicode.Latin, r)
}

func runLength(text string, in func(rune) bool) int {
	for i, r := range text {
		if !in(r) {
			return i
		}
	}
	return len(text)
}

// placeholderLength is the length of the cleaner's placeholder that text starts with, or 0.
func placeholderLength(text string) int {
	for _, p := range [...]string{"[image]", "[link]", "[code]", "[name]", "[email]", "[phone]", "[redacted]"} {
		if strings.HasPrefix(text, p) {
			return len(p)
		}
	}
	return 0
}

func (c *census) countLatin(word string) {
	c.empty = false
	if len(word) > 1 {
		c.latin++
	}
	if commonInEnglish(word) {
		c.english++
	}
}

func (c *census) countOther(run string, first rune) {
	c.empty = false
	letters := utf8.RuneCountInString(run)
	switch {
	case unicode.In(first, unicode.Han, unicode.Hiragana, unicode.Katakana):
		c.otherScript += float64(letters) / 2 // written without spaces
	case unicode.Is(unicode.Common, first), letters < 3 && unicode.Is(unicode.Greek, first):
		// mathematics
	case letters > 1:
		c.otherScript += max(1, float64(letters)/8)
	}
}

// commonInEnglish leaves out words that are as common elsewhere, such as "a", "in", "is", "to" and "was".
func commonInEnglish(word string) bool {
	var lower [8]byte
	if len(word) > len(lower) {
		return false
	}
	for i := range len(word) {
		lower[i] = word[i] | 0x20
	}
	switch string(lower[:len(word)]) {
	case "the", "and", "that", "this", "these", "those", "it", "you", "your", "they", "them", "their", "there", "she", "his", "our",
		"with", "from", "about", "into", "but", "not", "if", "or", "because", "than", "then", "some", "any", "very", "just", "more",
		"have", "does", "did", "were", "been", "can", "cannot", "could", "would", "should", "get", "got", "know", "think", "need",
		"what", "when", "where", "which", "who", "why", "how", "please", "help", "thank", "thanks", "same", "too", "agree",
		"of", "for", "my", "using", "use", "see", "like", "work", "working", "don", "dont", "doesn", "didn", "isn", "won", "only", "after",
		"cant", "plz", "pls", "submit":
		return true
	}
	return false
}
