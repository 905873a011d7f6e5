package scoring

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/RadhiFadlillah/whatlanggo"
)

// Why a post is unscored. Staff read these.
const (
	reasonNoText   = "no text to read"
	reasonImage    = "only an image"
	reasonCode     = "only code"
	reasonLink     = "only a link"
	reasonLanguage = "not in English"
	reasonNoScore  = "the model gave no usable score"
)

// unreadable returns why a model plainly cannot read a cleaned post, or "" if it may be able to.
// knows reports whether a word is in the model's vocabulary.
func unreadable(text string, multilingual bool, knows func(word string) bool) string {
	t := takeCensus(text)
	switch {
	case t.empty:
		return whatIsLeft(text)
	case multilingual || t.mostlyEnglish():
		return ""
	case t.otherScript > t.latin/2 || otherLanguage(text, knows):
		return reasonLanguage
	}
	return ""
}

func whatIsLeft(text string) string {
	switch {
	case strings.Contains(text, "[image]"):
		return reasonImage
	case strings.Contains(text, "[code]"):
		return reasonCode
	case strings.Contains(text, "[link]"):
		return reasonLink
	}
	return reasonNoText
}

// otherLanguage decides on a post in Latin script that has few of English's commonest words. Such a
// post is usually a heading, code or mathematics, which a detector misjudges, so it is asked only
// when the model's vocabulary lacks many of the words too.
func otherLanguage(text string, knows func(string) bool) bool {
	const enoughWords = 200
	var words []string
	unknown := 0
	for field := range strings.FieldsSeq(text) {
		if word := proseWord(field); word != "" {
			words = append(words, word)
			if !knows(word) {
				unknown++
			}
		}
		if len(words) == enoughWords {
			break
		}
	}
	if len(words) < 3 || unknown < 2 || unknown*4 < len(words) {
		return false
	}
	prose := strings.Join(words, " ")
	best := whatlanggo.DetectLang(prose)
	if best == whatlanggo.Eng || best < 0 {
		return false
	}
	// Close relatives such as Spanish and Portuguese lower each other's confidence, and only the
	// lead over English matters.
	duel := whatlanggo.DetectWithOptions(prose, whatlanggo.Options{Whitelist: map[whatlanggo.Lang]bool{best: true, whatlanggo.Eng: true}})
	return duel.Confidence >= 0.3
}

// proseWord returns the word in a run of non-space characters, or "" if the run is a placeholder,
// a number, a single letter or looks like code.
func proseWord(field string) string {
	word := strings.TrimRight(strings.TrimLeft(field, `("'¿¡«“„`), `.,;:!?)"'»”“…`)
	if utf8.RuneCountInString(word) < 2 {
		return ""
	}
	for _, r := range word {
		if !unicode.Is(unicode.Latin, r) && !unicode.IsMark(r) && r != '\'' && r != '’' && r != '-' {
			return ""
		}
	}
	return word
}
