package clean

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// alias is one way in which authors may name themselves.
type alias struct {
	text string
	// An everyday word is a name only where the sentence shows it: "I'm Will", not "Will this be graded?".
	everyday bool
}

const maxAliases = 24

// aliases returns the author's name, user name and their parts, longest first.
func aliases(author *v1.Author) []alias {
	var all []alias
	add := func(text string) {
		letters := strings.ContainsFunc(text, unicode.IsLetter)
		length := utf8.RuneCountInString(text)
		switch {
		case length < 2, !letters && length < 6, length == 2 && !isOrdinaryWord(text), len(all) == maxAliases:
		case slices.ContainsFunc(all, func(a alias) bool { return strings.EqualFold(a.text, text) }):
		// A cry for help is never masked, whatever its author is called.
		case !namesNobody(text) && !speechWords.has(text):
			all = append(all, alias{text, everydayWords.has(text) || len(text) == 2})
		}
	}
	name := Line(author.GetName())
	add(name)
	add(author.GetId())
	// People also type their name without its accents or its spaces.
	if plain := withoutAccents(name); plain != name {
		add(plain)
		name += " " + plain
	}
	if first, last, two := strings.Cut(Line(author.GetName()), " "); two && len(first)+len(last) > 5 {
		add(first + last)
		add(first + "_" + last)
	}
	if !strings.Contains(name, "@") {
		for field := range strings.FieldsSeq(name) {
			add(strings.Trim(field, `.,()"`))
			for part := range strings.FieldsFuncSeq(field, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }) {
				if len(part) > 2 {
					add(part)
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b alias) int { return len(b.text) - len(a.text) })
	return all
}

func withoutAccents(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0x300 && r < 0x370 {
			return -1
		}
		return r
	}, norm.NFD.String(s))
}

// namesNobody recognises "Anonymous", "A Student" and "Dr".
func namesNobody(text string) bool {
	for field := range strings.FieldsSeq(text) {
		if len(field) > 1 && !titles.has(strings.TrimSuffix(field, ".")) {
			return false
		}
	}
	return true
}

// maskAuthor replaces the author's name wherever it stands as a word.
func maskAuthor(s string, author *v1.Author) string {
	if s == "" || author.GetName() == "" && author.GetId() == "" {
		return s
	}
	all := aliases(author)
	var starts [256]bool
	for _, a := range all {
		first := firstRune(a.text)
		starts[string(unicode.ToLower(first))[0]], starts[string(unicode.ToUpper(first))[0]], starts[a.text[0]] = true, true, true
	}
	e := editor{src: s}
	for i := 0; i < len(s); i++ {
		if !starts[s[i]] || isLetter(byteAt(s, i-1)) && s[i] < utf8.RuneSelf {
			continue
		}
		follows := e.done > 0 && i == e.done+1 && s[e.done] == ' '
		for _, a := range all {
			end := i + len(a.text)
			if !hasPrefixFold(s[i:], a.text) || !standsAlone(s, i, end) || a.everyday && !usedAsName(s, i, end, follows) {
				continue
			}
			if follows {
				e.replace(e.done, end, "")
			} else {
				e.replace(i, end, markName)
			}
			i = end - 1
			break
		}
	}
	return e.String()
}

// standsAlone reports whether s[from:to] is a whole word, and no LaTeX command or placeholder.
func standsAlone(s string, from, to int) bool {
	if isUnspaced(firstRune(s[from:])) {
		return true
	}
	joins := func(r rune) bool { return isWordRune(r) && !isUnspaced(r) }
	before := lastRune(unshield(s[max(0, from-utf8.UTFMax):from]))
	if joins(before) || joins(firstRune(s[to:])) || before == '\\' || strings.HasPrefix(s[to:], "'t") || strings.HasPrefix(s[to:], "’t") {
		return false
	}
	return !slices.Contains([]string{markImage, markLink, markCode, markName, markEmail, markPhone}, s[max(0, from-1):min(len(s), to+1)])
}

// usedAsName reports whether the everyday word s[from:to] introduces or signs for its author.
func usedAsName(s string, from, to int, followsName bool) bool {
	const reach = 24
	lead := strings.TrimRight(s[max(0, from-reach):from], " ")
	phrase := " " + strings.Join(words(lead), " ")
	endsWith := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(phrase, " "+ending) })
	}
	last := byteAt(lead, len(lead)-1)
	if isLetter(last) && endsWith("name is", "name's", "call me") {
		return true
	}
	capital := unicode.IsUpper(firstRune(s[from:])) && unicode.IsLower(lastRune(s[:to]))
	// A signature may end with an initial: "Will B."
	if rest := s[to:]; len(rest) <= len(" B.") && !strings.Contains(rest, "?") && (capital || rest == "") {
		if endsWith("thanks", "regards", "cheers", "sincerely") || capital && oneOf(last, ".!?,-~)") || capital && strings.ContainsRune("–—", lastRune(lead)) {
			return true
		}
	}
	if !capital {
		return false
	}
	if followsName || isLetter(last) && endsWith("i'm", "im", "i am", "this is") {
		return true
	}
	opens := lead == "" || oneOf(last, ".!,")
	return opens && strings.HasPrefix(s[to:], " here") ||
		last != '.' && last != '!' && endsWith("regards", "cheers", "sincerely", "thanks", "best") && !isLetter(byteAt(s, to+1))
}
