package topics

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// In a post of more different words than this, a mention may be in passing and counts for less.
const shortPost = 20

// mentions finds topics' names spelled out in a post. Embeddings blur jargon and numbers, which is
// how topics such as "ANOVA" and "Homework 3" are told from their neighbours.
type mentions struct {
	topics int
	byTerm map[string][]part
}

// part is the share of a topic's name that one term makes up, divided among the names that have it.
type part struct {
	topic int
	share float32
}

func newMentions(topics []Topic) *mentions {
	names := make([][]string, len(topics))
	uses := map[string]int{}
	for k, t := range topics {
		names[k] = terms(t.Name)
		for _, term := range names[k] {
			uses[term]++
		}
	}
	m := &mentions{topics: len(topics), byTerm: map[string][]part{}}
	for k, name := range names {
		for _, term := range name {
			m.byTerm[term] = append(m.byTerm[term], part{k, 1 / float32(len(name)*uses[term])})
		}
	}
	return m
}

// in says, from 0 to 1, how plainly a text names each topic.
func (m *mentions) in(text string) []float32 {
	found := make([]float32, m.topics)
	words := terms(text)
	brevity := float32(math.Sqrt(shortPost / float64(max(len(words), shortPost))))
	for _, term := range words {
		for _, p := range m.byTerm[term] {
			found[p.topic] += p.share * brevity
		}
	}
	return found
}

// trust is, for each topic, the share of the mentions of its name that are in its own examples.
// Without examples it is 1.
func (m *mentions) trust(topics []Topic) []float32 {
	own, all := make([]float32, len(topics)), make([]float32, len(topics))
	for k, t := range topics {
		for _, example := range t.Examples {
			found := m.in(example)
			own[k] += found[k]
			add(all, 1, found)
		}
	}
	for k := range own {
		own[k] = (own[k] + 1) / (all[k] + 1)
	}
	return own
}

var wordOrNumber = regexp.MustCompile(`\pL+|\d+(?:\.\d+)*`)

// terms returns a text's different stems. A number is joined to the word before it, so that
// "homework 2, question 3" does not mention "Homework 3".
func terms(text string) []string {
	var found []string
	previous := ""
	stemmer := snowballstem.NewEnv("")
	for _, word := range wordOrNumber.FindAllString(strings.ToLower(text), -1) {
		if unicode.IsDigit(rune(word[0])) {
			found = append(found, previous+" "+strings.TrimLeft(word, "0"))
			continue
		}
		stemmer.SetCurrent(inFull(word))
		english.Stem(stemmer)
		previous = stemmer.Current()
		found = append(found, previous)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func inFull(word string) string {
	switch word {
	case "hw":
		return "homework"
	case "wk":
		return "week"
	case "ch":
		return "chapter"
	case "lec":
		return "lecture"
	}
	return word
}
