package web

import (
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/course"
)

// maxTerms bounds the work of one search.
const maxTerms = 12

// terms is the words of ?q, in lower case. What stands between double quotes is one term.
func (r *request) terms() (terms []string) {
	for i, part := range strings.Split(strings.ToLower(r.query.Get("q")), `"`) {
		if words := strings.Fields(part); i%2 == 0 {
			terms = append(terms, words...)
		} else if len(words) > 0 {
			terms = append(terms, strings.Join(words, " "))
		}
	}
	return terms[:min(len(terms), maxTerms)]
}

// holdsAll tells whether each term is in one of some texts.
func holdsAll(terms []string, texts ...string) bool {
	text := strings.ToLower(strings.Join(texts, "\n"))
	return !slices.ContainsFunc(terms, func(term string) bool { return !strings.Contains(text, term) })
}

// searchTests is the test for ?q, if there is one. It sees only what the item shows, so it cannot find an anonymous author.
func (r *request) searchTests() []func(course.Item) bool {
	terms := r.terms()
	if len(terms) == 0 {
		return nil
	}
	return []func(course.Item) bool{func(item course.Item) bool {
		return holdsAll(terms, item.Text, item.Title, item.Body, item.Name, item.Category)
	}}
}

// allOf is the test that all of some tests pass, or nil for none.
func allOf(tests []func(course.Item) bool) func(course.Item) bool {
	if len(tests) == 0 {
		return nil
	}
	return func(item course.Item) bool {
		return !slices.ContainsFunc(tests, func(test func(course.Item) bool) bool { return !test(item) })
	}
}
