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
// post is usually a heading, code or mathematics, which a detector misjudges. So the detector is asked
// only when the model's vocabulary lacks many of the words too, names aside, and is believed of a
// short post only when an accent or a common foreign word bears it out.
func otherLanguage(text string, knows func(string) bool) bool {
	const enoughWords = 200
	var words []string
	strange, borneOut := 0, strings.ContainsAny(text, "¿¡")
	mixedCase := strings.ContainsFunc(text, unicode.IsLower)
	for field := range strings.FieldsSeq(text) {
		word := proseWord(field)
		if word == "" {
			continue
		}
		if words = append(words, word); len(words) == enoughWords {
			break
		}
		borneOut = borneOut || commonElsewhere(word)
		name := mixedCase && strings.ContainsFunc(word, unicode.IsUpper)
		if !name && !strings.ContainsAny(word, "'’-") && !knows(word) {
			strange++
			borneOut = borneOut || utf8.RuneCountInString(word) < len(word)
		}
	}
	switch {
	case len(words) < 2 || strange*8 < len(words):
		return false
	case borneOut:
		return leadOverEnglish(strings.Join(words, " ")) >= 0.05
	case strange >= 3:
		return leadOverEnglish(strings.Join(words, " ")) >= 1.5/float64(strange)
	}
	return false
}

// commonElsewhere holds for the commonest words of Spanish, Portuguese, French, Italian, German, Dutch
// and Indonesian, less those that English or mathematics also use.
func commonElsewhere(word string) bool {
	switch strings.ToLower(word) {
	case "de", "la", "el", "que", "en", "los", "las", "por", "para", "una", "un", "se", "es", "hola", "gracias", "ayuda", "puedo", "tengo",
		"não", "nao", "uma", "eu", "da", "em", "ajuda", "obrigado", "obrigada",
		"le", "les", "je", "ne", "pas", "est", "une", "des", "du", "vous", "merci", "bonjour",
		"il", "di", "che", "sono", "grazie",
		"der", "das", "und", "ich", "nicht", "ist", "ein", "eine", "zu", "von", "für", "bitte", "danke", "hilfe",
		"het", "een", "ik", "niet",
		"saya", "tidak", "yang", "ini", "untuk", "bisa", "tolong":
		return true
	}
	return false
}

// leadOverEnglish is the detector's confidence, from 0 to 1, that prose is in some other language.
func leadOverEnglish(prose string) float64 {
	best := whatlanggo.DetectLang(prose)
	if best == whatlanggo.Eng || best < 0 {
		return 0
	}
	// Close relatives such as Spanish and Portuguese would lower each other's confidence.
	pair := map[whatlanggo.Lang]bool{best: true, whatlanggo.Eng: true}
	return whatlanggo.DetectWithOptions(prose, whatlanggo.Options{Whitelist: pair}).Confidence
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
