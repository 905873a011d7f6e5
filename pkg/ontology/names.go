package ontology

import (
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/handraise/handraise/pkg/clean"
)

// fold gives labels that differ only in case, hyphens, spacing or apostrophes the same key.
func fold(label string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) || strings.ContainsRune("_'’", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, strings.TrimSuffix(norm.NFKC.String(label), "."))
}

// localName is what follows an IRI's namespace.
func localName(iri string) string {
	iri = strings.TrimRight(iri, "#/")
	local := iri[strings.LastIndexAny(iri, "#/:")+1:]
	if unescaped, err := url.PathUnescape(local); err == nil {
		return unescaped
	}
	return local
}

// nameFromIRI names a concept that has no label: StandardError and
// Standard_error both give "standard error", and ROCCurve gives "ROC curve".
func nameFromIRI(iri string) string {
	local := []rune(strings.ReplaceAll(localName(iri), "_", " "))
	var spaced strings.Builder
	for i, r := range local {
		startsWord := unicode.IsUpper(r) && i > 0 &&
			(unicode.IsLower(local[i-1]) || unicode.IsUpper(local[i-1]) && i+1 < len(local) && unicode.IsLower(local[i+1]))
		if startsWord {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
	}
	words := strings.Fields(clean.Line(spaced.String()))
	for i, word := range words {
		if len(word) == 1 || word != strings.ToUpper(word) {
			words[i] = strings.ToLower(word)
		}
	}
	if len(words) == 0 {
		return clean.Line(iri)
	}
	return strings.Join(words, " ")
}

// quoteSome lists the first few names for a message.
func quoteSome(names []string) string {
	const most = 8
	quoted := make([]string, 0, most+1)
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, strconv.Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, "and "+strconv.Itoa(len(names)-most)+" more")
	}
	return strings.Join(quoted, ", ")
}
