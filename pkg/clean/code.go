package clean

import (
	"slices"
	"strings"
	"unicode"
)

// Code passes through the later steps with each character that they would act on swapped for a control byte.
// Those bytes are free, because repair has removed them from the input.
const (
	shielded    = "<>&*_[]`\\#@-"
	firstShield = 0x0e
)

func isShield(b byte) bool { return b-firstShield < byte(len(shielded)) }

func shield(code string) string {
	out := []byte(code)
	for i, b := range out {
		k := strings.IndexByte(shielded, b)
		// Addresses, phone numbers and user names inside code are still masked, so they stay whole.
		joins := oneOf(b, "_-") && isAlnum(byteAt(code, i-1)) && isAlnum(byteAt(code, i+1))
		if k >= 0 && !joins && (b != '@' || !isEmailInCode(code, i)) {
			out[i] = firstShield + byte(k)
		}
	}
	return string(out)
}

func unshield(s string) string {
	var out []byte
	for i := range len(s) {
		if isShield(s[i]) {
			if out == nil {
				out = []byte(s)
			}
			out[i] = shielded[s[i]-firstShield]
		}
	}
	if out == nil {
		return s
	}
	return string(out)
}

const (
	shortCodeBytes = 200
	shortCodeLines = 5
	maxErrorLines  = 3
	maxErrorBytes  = 200
)

// shrinkCode returns a short block whole. A long one becomes a placeholder, its last errors, and every line where
// the author seems to be speaking, because people paste their question inside the block too.
func shrinkCode(code string) string {
	code = strings.TrimSpace(code)
	if len(code) <= shortCodeBytes && strings.Count(code, "\n") < shortCodeLines {
		return shield(strings.Join(strings.Fields(code), " "))
	}
	var kept []string
	errors := 0
	for _, line := range slices.Backward(strings.Split(code, "\n")) {
		line = strings.TrimSpace(line)
		switch {
		case len(kept) > 0 && kept[len(kept)-1] == line:
		case isErrorLine(line):
			if errors++; errors <= maxErrorLines {
				kept = append(kept, shorten(line))
			} else if speechWords.occursIn(line) {
				kept = append(kept, line)
			}
		case isSpeech(line):
			kept = append(kept, line)
		}
	}
	kept = append(kept, markCode)
	slices.Reverse(kept)
	return shield(strings.Join(kept, " "))
}

// shorten cuts a long error at a space, so that no half of an address escapes masking.
func shorten(line string) string {
	if len(line) <= maxErrorBytes || speechWords.occursIn(line) {
		return line
	}
	return line[:max(0, strings.LastIndexByte(line[:maxErrorBytes], ' '))]
}

var (
	errorWords  = newVocabulary("error fatal panic failed denied segmentation killed timeout")
	speechWords = newVocabulary("help please pls plz urgent stuck lost deadline sorry anyone why i'm im i've my me can't cant don't doesn't won't")
)

func isErrorLine(line string) bool {
	for _, keyword := range [...]string{"raise ", "throw ", "except ", "catch ", "} catch", "import ", "at ", "if ", "return "} {
		if strings.HasPrefix(line, keyword) {
			return false
		}
	}
	return strings.Contains(line, "Error") || strings.Contains(line, "Exception") || errorWords.occursIn(line)
}

// isSpeech tells a sentence from a line of code or a routine comment.
func isSpeech(line string) bool {
	const sentenceWords = 7
	fields, ordinary := strings.Fields(line), 0
	for _, field := range fields {
		if isOrdinaryWord(field) {
			ordinary++
		}
	}
	switch {
	case ordinary == 0:
		return false
	case strings.HasSuffix(line, "?"), ordinary > 1 && (slices.Contains(fields, "I") || speechWords.occursIn(line)):
		return true
	case strings.HasPrefix(line, "#"), strings.HasPrefix(line, "//"):
		return speechWords.occursIn(line)
	}
	return ordinary >= sentenceWords && 4*ordinary >= 3*len(fields) || ordinary == len(fields) && speechWords.occursIn(line)
}

func isOrdinaryWord(field string) bool {
	field = strings.Trim(field, `.,!?:;"“”`)
	return field != "" && !strings.ContainsFunc(field, func(r rune) bool {
		return !unicode.IsLetter(r) && !strings.ContainsRune("'’-", r)
	})
}
