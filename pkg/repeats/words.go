package repeats

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// maxText is how much of a post is read, from its two ends, which bounds the cost of comparing two.
const maxText = 4096

// split returns a text's words and numbers in lower case. "Q3b" is three of them, and "5.2" is one.
func split(text string) []string {
	if len(text) > maxText {
		text = text[:maxText/2] + " " + text[len(text)-maxText/2:]
	}
	text = strings.ToLower(text)
	const gap, letter, digit = 0, 1, 2
	words, start, was := make([]string, 0, len(text)/4), 0, gap
	for i, r := range text {
		is := gap
		if unicode.IsLetter(r) {
			is = letter
		} else if isNumber(text[i:]) || r == '.' && was == digit && isNumber(text[i+1:]) {
			is = digit
		}
		if is != was {
			if was != gap {
				words = append(words, text[start:i])
			}
			start, was = i, is
		}
	}
	if was != gap {
		words = append(words, text[start:])
	}
	return words
}

func isNumber(word string) bool { return word != "" && '0' <= word[0] && word[0] <= '9' }

// stem joins "graded", "grading" and "grader". Its mistakes matter little, since no single word decides.
func stem(word string) string {
	if isNumber(word) {
		return word
	}
	for _, ending := range [...]string{"ing", "ed", "es", "s", "e"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= 3 {
			word = rest
			break
		}
	}
	return word[:min(len(word), 5)]
}

// wording is the words of a post that bear on what it asks.
type wording struct {
	// stems are in the post's order, and distinct is the same sorted, each once.
	stems, distinct []string
}

func wordingOf(words []string) wording {
	stems := make([]string, 0, len(words))
	for _, word := range words {
		if isNumber(word) || len(word) > 1 && sensesOf(word)&empty == 0 {
			stems = append(stems, stem(word))
		}
	}
	distinct := slices.Clone(stems)
	slices.Sort(distinct)
	return wording{stems, slices.Compact(distinct)}
}

// weight is how much it tells that two posts share a stem. A figure such as 2.56 tells most.
func weight(stem string) float64 {
	switch {
	case len(stem) == 1 || sensesOf(stem)&routine != 0:
		return 0.2
	case isNumber(stem):
		return 2
	}
	return 1
}

// overlap is the share of two posts' words that they have in common, by weight, from 0 to under 1.
// It is held down for posts with few words, which agree by chance.
func (w wording) overlap(other wording) float64 {
	const doubt = 2
	var shared, own, others float64
	for _, stem := range w.distinct {
		own += weight(stem)
		if _, ok := slices.BinarySearch(other.distinct, stem); ok {
			shared += weight(stem)
		}
	}
	for _, stem := range other.distinct {
		others += weight(stem)
	}
	return shared / (doubt + math.Sqrt(own*others))
}

// beyond counts the distinct words that another post lacks.
func (w wording) beyond(other wording) (n int) {
	for _, stem := range w.distinct {
		if _, ok := slices.BinarySearch(other.distinct, stem); !ok {
			n++
		}
	}
	return n
}

// showsAttempt tells whether a post offers its author's own work for a verdict.
func showsAttempt(words []string) bool {
	text := " " + strings.Join(words, " ") + " "
	return slices.ContainsFunc([]string{
		" what do you think ", " your thoughts ", " your opinion ", " how about ", " what about ",
		" it correct ", " that correct ", " this correct ", " i correct ", " sentence ",
		" i wrote ", " i edited ", " would write ", " one write ", " i write ", " we say ", " i say ", " to say ",
		" my edit ", " my version ", " my attempt ", " my solution ", " my code ", " my proof ",
	}, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// quotes tells whether two posts share a run of words, as those that paste one error message do.
func (w wording) quotes(other wording) bool {
	const run = 5
	for i := 0; i+run <= len(w.stems); i++ {
		for j := 0; j+run <= len(other.stems); j++ {
			if slices.Equal(w.stems[i:i+run], other.stems[j:j+run]) {
				return true
			}
		}
	}
	return false
}
