package clean

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
)

var markdown = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe()))
})

// Parsing is quadratic at worst, so a post above either bound has only its unmistakable markup removed.
const (
	markdownBudget = 1 << 22 // marks × length
	tableBudget    = 1 << 14 // pipes × lines, because short rows are padded
)

func (c *converter) fromMarkdown(s string) string {
	marks := countMarks(s)
	if marks == 0 {
		return s
	}
	tooCostly := marks > markdownBudget/len(s) || strings.Count(s, "|")*strings.Count(s, "\n") > tableBudget
	var rendered bytes.Buffer
	if tooCostly || markdown().Convert([]byte(c.escapeStrays(shieldMaths(s), true)), &rendered) != nil {
		return c.fromUnknown(s)
	}
	return c.fromHTML(rendered.String())
}

// countMarks counts the characters that could mean something in Markdown.
func countMarks(s string) int {
	marks := 0
	for i := range len(s) {
		switch s[i] {
		case '*', '_', '[', ']', '<', '>', '`', '#', '\\', '&', '|':
			marks++
		case '-', '+', '=':
			if i == 0 || oneOf(s[i-1], "\n\t") || s[i-1] == ' ' && !isAlnum(byteAt(s, i-2)) {
				marks++
			}
		case '.', ')':
			if isDigit(byteAt(s, i-1)) && oneOf(byteAt(s, i+1), " \t") {
				marks++
			}
		}
	}
	return marks
}

// shieldMaths keeps LaTeX and products such as x*y*z from being read as escapes and emphasis.
func shieldMaths(s string) string {
	e := editor{src: s}
	for i := 0; i < len(s); i++ {
		n := 0
		switch s[i] {
		case '$':
			n = formulaLength(s[i:])
		case '\\':
			if oneOf(byteAt(s, i+1), `()[]{}\",;|`) {
				n = 2
			}
		case '*':
			stars := len(s[i:]) - len(strings.TrimLeft(s[i:], "*"))
			if before, after := byteAt(s, i-1), byteAt(s, i+stars); (isAlnum(before) || before == ')') && (isAlnum(after) || after == '(') {
				n = stars
			} else {
				i += stars - 1
			}
		case ']':
			// "[deadline]: tonight" would vanish as the definition of a link.
			if target, ok := strings.CutPrefix(s[i:], "]:"); ok && !linkTarget.MatchString(target) {
				n = 1
			}
		}
		if n > 0 {
			e.replace(i, i+n, shield(s[i:i+n]))
			i += n - 1
		}
	}
	return e.String()
}

// formulaLength measures the $…$ or $$…$$ at the start of s. It is zero for "$5 and $6".
func formulaLength(s string) int {
	if strings.HasPrefix(s, "$$") {
		if end := indexFrom(s, "$$", 2); end > 0 {
			return end + 2
		}
		return 0
	}
	end := indexFrom(s, "$", 1)
	if end < 0 || s[1] == ' ' || s[end-1] == ' ' || strings.ContainsAny(s[:end], "\n`") {
		return 0
	}
	return end + 1
}

var (
	codeSpan       = regexp.MustCompile("\\B(?:```[^`]+```|``[^`\n]+``|`[^`\n]+`)")
	inlineLink     = regexp.MustCompile(`(!?)\[([^\[\]]*)\]\((?:https?:|www\.|upload:|mailto:|data:|/)(?:[^\s()\[]|\([^\s()\[]*\))*(?: "[^"\n\[]*")?\)`)
	referenceLink  = regexp.MustCompile(`(!?)\[([^\[\]]*)\] ?\[(\w*)\]`)
	linkDefinition = regexp.MustCompile(`(?m)^ *\[(\w*)\]: *(?:(?:https?:|www\.|/)\S*|$)`)
	linkTarget     = regexp.MustCompile(`^ *<?(?:https?:|www\.|upload:|/)`)
	bold           = regexp.MustCompile(`(^|[\s("])\*{2,3}([^*\s](?:[^*\n]*[^*\s])?)\*{2,3}`)
)

// fromUnknown removes only the markup that cannot be anything else.
func (c *converter) fromUnknown(s string) string {
	if strings.Contains(s, "`") {
		s = codeSpan.ReplaceAllStringFunc(s, func(span string) string { return shrinkCode(strings.Trim(span, "`")) })
	}
	if strings.Contains(s, "](") {
		s = inlineLink.ReplaceAllStringFunc(s, func(link string) string { return linkText(inlineLink.FindStringSubmatch(link)) })
	}
	if strings.Contains(s, "]:") {
		s = resolveReferences(s)
	}
	if strings.Contains(s, "**") {
		s = bold.ReplaceAllString(s, "$1$2")
	}
	return c.fromHTML(s)
}

// resolveReferences handles [text][1] where the post defines link 1. Otherwise that is an index into a matrix.
func resolveReferences(s string) string {
	defined := map[string]bool{}
	s = linkDefinition.ReplaceAllStringFunc(s, func(definition string) string {
		label := linkDefinition.FindStringSubmatch(definition)[1]
		defined[label] = true
		return ""
	})
	if len(defined) == 0 {
		return s
	}
	return referenceLink.ReplaceAllStringFunc(s, func(link string) string {
		if m := referenceLink.FindStringSubmatch(link); defined[m[3]] {
			return linkText(m)
		}
		return link
	})
}

// linkText takes a match whose first two groups are the "!" of an image and the text in brackets.
func linkText(match []string) string {
	if match[1] == "!" {
		return imageText(match[2])
	}
	return match[2] + linkSuffix(match[2])
}

// linkSuffix is what follows a link's text. Text that is itself an address gets its placeholder later.
func linkSuffix(text string) string {
	text = strings.TrimSpace(text)
	isAddress := !strings.Contains(text, " ") && (strings.Contains(text, "://") || strings.HasPrefix(text, "www.") || strings.Contains(text, "@"))
	if isAddress || strings.HasPrefix(text, markImage) {
		return ""
	}
	return " " + markLink
}

var idleAltWords = newVocabulary("image img picture photo screenshot screen shot capture enter description here alt text pasted untitled at am pm x")

// imageText keeps alt text unless an editor or a file name supplied it.
func imageText(alt string) string {
	alt, _, _ = strings.Cut(alt, "|")
	if !isImageFile(alt) {
		for _, word := range words(alt) {
			if !idleAltWords[word] {
				return " " + markImage + " " + alt + " "
			}
		}
	}
	return " " + markImage + " "
}

var imageExtensions = newVocabulary("png jpg jpeg gif webp svg bmp heic")

func isImageFile(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	return dot >= 0 && imageExtensions.has(name[dot+1:])
}
