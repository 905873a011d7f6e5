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

// markdownBudget bounds marks × length. Parsing is quadratic at worst, so a post above the bound has only its
// unmistakable markup removed.
const markdownBudget = 1 << 23

func (c *converter) fromMarkdown(s string) string {
	marks := 0
	for i := range len(s) {
		switch s[i] {
		case '*', '_', '[', ']', '<', '>', '`', '#', '\\', '&', '|', '\n':
			marks++
		case '-', '+':
			if !isAlnum(byteAt(s, i-1)) {
				marks++
			}
		case '.', ')':
			if isDigit(byteAt(s, i-1)) {
				marks++
			}
		}
	}
	if marks == 0 {
		return s
	}
	var rendered bytes.Buffer
	if marks > markdownBudget/len(s) || markdown().Convert([]byte(c.escapeStrays(shieldMaths(s), true)), &rendered) != nil {
		return c.fromUnknown(s)
	}
	return c.fromHTML(rendered.String())
}

var maths = regexp.MustCompile(`\$\$[^$]+\$\$|\$[^$\s](?:[^$\n]*[^$\s])?\$|\\[()\[\]{}\\]|[\w)]\*+[\w(]`)

// shieldMaths keeps LaTeX and products such as x*y*z from being read as escapes and emphasis.
func shieldMaths(s string) string {
	if !strings.ContainsAny(s, `$\*`) {
		return s
	}
	// Twice, because in x*y*z the two products share the y.
	return maths.ReplaceAllStringFunc(maths.ReplaceAllStringFunc(s, shield), shield)
}

var (
	codeSpan       = regexp.MustCompile("\\B(?:```[^`]+```|``[^`\n]+``|`[^`\n]+`)")
	inlineLink     = regexp.MustCompile(`(!?)\[([^\[\]]*)\]\((?:https?:|www\.|upload:|mailto:|data:|/)(?:[^\s()\[]|\([^\s()\[]*\))*(?: "[^"\n\[]*")?\)`)
	referenceLink  = regexp.MustCompile(`(!?)\[([^\[\]]*)\] ?\[(\w*)\]`)
	linkDefinition = regexp.MustCompile(`(?m)^ *\[(\w*)\]: *(?:(?:https?:|www\.|/)\S*|$)`)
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
