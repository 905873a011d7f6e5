package clean

import (
	"regexp"
	"strings"
	"unicode"
)

// blocks shrinks fenced code and drops quoted lines. It works line by line for Markdown too, where a parser would
// take the author's own words for part of the quotation or the fence that they follow.
func (c *converter) blocks(s string) string {
	if !strings.Contains(s, ">") && !strings.Contains(s, "```") && !strings.Contains(s, "~~~") && !strings.Contains(s, "wrote:") {
		return s
	}
	lines := strings.Split(s, "\n")
	out := make([]string, 0, len(lines))
	unclosed := map[string]bool{}
	for i := 0; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		if fence := openingFence(line); fence != "" {
			if n := fencedLines(lines[i+1:], fence, unclosed); n >= 0 {
				out = append(out, "", shrinkCode(strings.Join(lines[i+1:i+1+n], "\n")), "")
				i += n + 1
			} else if strings.Contains(line, " ") {
				out = append(out, strings.TrimLeft(line, "`~"))
			}
			continue
		}
		switch quoted := strings.TrimLeft(line, "> \t"); {
		case isAttribution(line, lines[i+1:]):
		case !strings.HasPrefix(line, ">"):
			out = append(out, lines[i])
		case quoted == "":
			out = append(out, "")
		case isPrompt(line, quoted):
			out = append(out, shield(line))
		case c.keepQuotes || isPastedError(quoted):
			out = append(out, quoted)
		default:
			c.droppedQuote = true
			out = append(out, "")
		}
	}
	if len(strings.TrimSpace(strings.Join(out, ""))) == 0 && !c.droppedQuote {
		return shield(strings.Trim(s, "`~ \n"))
	}
	return strings.Join(out, "\n")
}

// openingFence returns the fence that the line opens, if any.
func openingFence(line string) string {
	for _, fence := range [...]string{"```", "~~~"} {
		if strings.HasPrefix(line, fence) && !strings.Contains(strings.TrimLeft(line, fence[:1]), fence[:1]) {
			return fence
		}
	}
	return ""
}

// fencedLines counts the lines before the closing fence, or returns -1. Remembering a failed search keeps it linear.
func fencedLines(lines []string, fence string, unclosed map[string]bool) int {
	if !unclosed[fence] {
		for n, line := range lines {
			if line = strings.TrimSpace(line); strings.HasPrefix(line, fence) && strings.Trim(line, fence[:1]) == "" {
				return n
			}
		}
	}
	unclosed[fence] = true
	return -1
}

// isAttribution recognises the "On Monday, Sam wrote:" above a quotation.
func isAttribution(line string, following []string) bool {
	const longest = 160
	if !strings.HasPrefix(line, "On ") || !strings.HasSuffix(line, " wrote:") || len(line) > longest || speechWords.occursIn(line) {
		return false
	}
	for _, next := range following[:min(2, len(following))] {
		if strings.HasPrefix(strings.TrimSpace(next), ">") {
			return true
		}
	}
	return strings.Contains(line, "@") || strings.Contains(line, ", 20")
}

var statement = regexp.MustCompile(`<-|%>%|^[\w.$\[\]]+(?:\(| ?[-+*/]?= ?\S|$)|^(?:import|def|print) |^from \S+ import `)

// isPrompt tells R and Python sessions, and comparisons such as "> 30", from quotations.
func isPrompt(line, rest string) bool {
	if strings.HasPrefix(line, ">>> ") || oneOf(rest[0], "=<_") || isDigit(rest[0]) && !isSpeech(rest) {
		return true
	}
	oneWordSentence := isOrdinaryWord(rest) && unicode.IsUpper(firstRune(rest))
	return !oneWordSentence && statement.MatchString(rest)
}

// isPastedError recognises a program's message, which people set off as a quotation although it is their own news.
func isPastedError(line string) bool {
	label, _, found := strings.Cut(line, ":")
	return strings.HasPrefix(line, "Error in ") || found && strings.Count(label, " ") < 2 && isErrorLine(label)
}

var echoWords = newVocabulary("same too also ditto likewise neither")

// leansOnQuote reports whether what is left of a post says nothing without its quotation: "Same here!".
func leansOnQuote(own string) bool {
	const longestEcho = 60
	if len(own) > longestEcho {
		return false
	}
	address := strings.HasPrefix(own, "@") && !strings.Contains(own, " ")
	return address || !strings.ContainsFunc(own, unicode.IsLetter) || echoWords.occursIn(own) || strings.HasPrefix(own, "+1")
}

var bbcodeQuote = regexp.MustCompile(`(?i)\[(?:/quote|quote(?:[= ][^\[\]\n]*)?)\]`)

// dropBBCodeQuotes drops [quote]…[/quote]. What follows a tag that is never closed stays.
func (c *converter) dropBBCodeQuotes(s string) string {
	if !strings.Contains(s, "[quote") && !strings.Contains(s, "[QUOTE") {
		return s
	}
	var out []byte
	var open []int
	done := 0
	for _, m := range bbcodeQuote.FindAllStringIndex(s, -1) {
		out, done = append(append(out, s[done:m[0]]...), ' '), m[1]
		switch last := len(open) - 1; {
		case s[m[0]+1] != '/':
			open = append(open, len(out))
		case last >= 0 && !c.keepQuotes:
			out, open, c.droppedQuote = out[:open[last]], open[:last], true
		}
	}
	return string(out) + s[done:]
}
