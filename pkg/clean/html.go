package clean

import (
	"strings"

	"golang.org/x/net/html"
)

// element is an open element whose content is rewritten when it closes. One that never closes hides nothing.
type element struct {
	name  string
	role  role
	start int // where its content begins in the output
}

type role int

const (
	ordinary role = iota
	hidden
	quotation
	codeBlock
	codeInline
	hyperlink
	mention
)

// maxDepth bounds how often the same content can be rewritten. Deeper elements are taken as ordinary.
const maxDepth = 32

// htmlText gathers the text of a stream of tags. It builds no tree, so its time is linear however tags nest.
type htmlText struct {
	*converter
	out     []byte
	open    []element
	tooDeep int
}

func (c *converter) fromHTML(s string) string {
	if !strings.Contains(s, "<") {
		if !strings.Contains(s, "&") {
			return s
		}
		return html.UnescapeString(escapeAmpersands(s))
	}
	t := htmlText{converter: c, out: make([]byte, 0, len(s))}
	z := html.NewTokenizer(strings.NewReader(c.escapeStrays(escapeAmpersands(s), false)))
	for {
		switch kind := z.Next(); kind {
		case html.ErrorToken:
			return string(t.out)
		case html.TextToken:
			t.out = append(t.out, z.Text()...)
		case html.StartTagToken, html.SelfClosingTagToken:
			tag := z.Token()
			if tag.Data != "script" && tag.Data != "style" || kind == html.SelfClosingTagToken {
				z.NextIsNotRawText()
			}
			t.start(tag)
		case html.EndTagToken:
			name, _ := z.TagName()
			t.end(string(name))
		}
	}
}

func (t *htmlText) start(tag html.Token) {
	t.separate(tag.Data)
	switch tag.Data {
	case "img":
		t.image(tag)
	case "sup":
		t.out = append(t.out, '^')
	case "iframe", "video", "audio", "embed":
		t.out = append(t.out, markLink+" "...)
	}
	role := roleOf(tag)
	// Ordinary elements matter only inside a special one, whose end tag they could be mistaken for.
	nested := len(t.open) > 0 && t.open[len(t.open)-1].name == tag.Data
	switch {
	case tag.Type == html.SelfClosingTagToken, role == ordinary && !nested:
	case len(t.open) < maxDepth:
		t.open = append(t.open, element{tag.Data, role, len(t.out)})
	case role == hidden:
		t.open[maxDepth-1] = element{tag.Data, role, len(t.out)}
	case nested:
		t.tooDeep++
	}
}

func (t *htmlText) end(name string) {
	for i := len(t.open) - 1; i >= 0; i-- {
		if e := t.open[i]; e.name == name {
			if t.tooDeep > 0 && e.role != hidden {
				t.tooDeep--
				break
			}
			t.open = t.open[:i]
			if e.role != ordinary {
				t.out = append(t.out[:e.start], t.rewrite(e.role, string(t.out[e.start:]))...)
			}
			break
		}
	}
	t.separate(name)
}

func (t *htmlText) rewrite(role role, content string) string {
	switch role {
	case quotation:
		if t.keepQuotes || isPastedError(strings.TrimSpace(content)) {
			return content
		}
		t.droppedQuote = true
	case codeBlock:
		return shrinkCode(unshield(content))
	case codeInline:
		if strings.Contains(content, "\n") && len(t.open) == 0 {
			return shrinkCode(unshield(content))
		}
		return shield(content)
	case hyperlink:
		if strings.HasPrefix(content, "@") {
			return t.rewrite(mention, content)
		}
		return content + linkSuffix(content)
	case mention:
		// A mention is a few words. More than that is the post itself, inside a mislabelled element.
		if strings.Count(strings.TrimSpace(content), " ") > 4 || groupNames.has(strings.TrimPrefix(content, "@")) {
			return content
		}
		return markName
	}
	return ""
}

func (t *htmlText) separate(name string) {
	if !inlineTags[name] {
		t.out = append(t.out, '\n')
	}
}

func (t *htmlText) image(tag html.Token) {
	alt, class := attribute(tag, "alt"), attribute(tag, "class")
	switch {
	case strings.Contains(class, "avatar"):
	case strings.Contains(class, "emoji"), strings.Contains(class, "emoticon"):
		t.out = append(t.out, alt+" "...)
	default:
		t.out = append(t.out, imageText(alt)...)
	}
}

func roleOf(tag html.Token) role {
	class := attribute(tag, "class")
	switch name := tag.Data; {
	case name == "script", name == "style", name == "head":
		return hidden
	case name == "blockquote", name == "aside" && strings.Contains(class, "quote"), strings.Contains(class, "gmail_attr"):
		return quotation
	case name == "pre":
		return codeBlock
	case name == "code":
		return codeInline
	case name != "a" && name != "span":
		return ordinary
	case strings.Contains(class, "mention"), attribute(tag, "data-mention") != "", isProfile(attribute(tag, "href")):
		return mention
	case attribute(tag, "href") != "":
		return hyperlink
	}
	return ordinary
}

// isProfile recognises links to a person's page in Moodle, Discourse, Open edX and Canvas.
func isProfile(href string) bool {
	return strings.Contains(href, "/user/view.php") || strings.Contains(href, "/user/profile.php") ||
		strings.HasPrefix(href, "/u/") || strings.HasPrefix(href, "/users/") || strings.Contains(href, "/courses/") && strings.Contains(href, "/users/")
}

func attribute(tag html.Token, name string) string {
	for _, a := range tag.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}
