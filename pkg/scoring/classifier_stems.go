package scoring

import (
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/porter"
)

// stems returns the Porter stems of a text's words, without case, digits or punctuation. That is how
// models/papers prepares posts for a model that it trains with --stem.
func stems(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' })
	for i, word := range words {
		stemmer := snowballstem.NewEnv(word)
		porter.Stem(stemmer)
		words[i] = stemmer.Current()
	}
	return strings.Join(words, " ")
}
