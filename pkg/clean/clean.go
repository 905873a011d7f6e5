// Package clean turns a post as written into the one line of plain text that models read and analysts see:
// no markup, quoted replies, redaction marks, contact details or author's name. Training uses the same code.
package clean

import (
	"strings"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// What stands in the text for the things that were taken out.
const (
	markImage = "[image]"
	markLink  = "[link]"
	markCode  = "[code]"
	markName  = "[name]"
	markEmail = "[email]"
	markPhone = "[phone]"
)

// Text returns the post's title and body as one line of plain text.
func Text(p *v1.Post) string {
	body := plain(p.GetBody(), p.GetFormat())
	title := heading(p.GetTitle(), p.GetFormat())
	opener := p.GetParent() == "" && p.GetThread() != "" && p.GetThread() == p.GetId()
	switch {
	case body == "":
		body = title
	case title == "", isReplyTitle(title) && !opener, body == title, strings.HasPrefix(body, title+" "):
	default:
		body = title + " " + body
	}
	return mask(body, p.GetAuthor())
}

// Category returns the post's category as one line, with contact details and the author's name masked.
func Category(p *v1.Post) string {
	return mask(heading(p.GetCategory(), p.GetFormat()), p.GetAuthor())
}

// heading cleans a one-line field. Forums do not render those, so only unmistakable markup goes.
func heading(s, format string) string {
	if format != "text" {
		format = ""
	}
	return plain(s, format)
}

// isReplyTitle recognises the title that a forum copies from the question on to each answer.
func isReplyTitle(title string) bool {
	prefix, _, found := strings.Cut(title, ":")
	if !found || len(prefix) > len("reply to ") {
		return false
	}
	switch strings.ToLower(strings.TrimSpace(prefix)) {
	case "re", "aw", "sv", "res", "antw", "odp", "reply", "reply to":
		return true
	}
	return false
}

// plain converts one field to a line of text in which code is still shielded.
func plain(s, format string) string {
	if s == "" {
		return ""
	}
	s = repair(s)
	c := converter{format: format}
	own := c.convert(s)
	if c.droppedQuote && leansOnQuote(own) {
		c.keepQuotes = true
		return c.convert(s)
	}
	return own
}

// converter removes the markup of one field.
type converter struct {
	format       string
	keepQuotes   bool
	droppedQuote bool
}

func (c *converter) convert(s string) string {
	switch c.format {
	case "text":
		s = c.blocks(s)
	case "html":
		s = c.blocks(c.fromHTML(s))
	case "markdown":
		s = c.fromMarkdown(c.blocks(s))
	default:
		s = c.fromUnknown(c.blocks(s))
	}
	return oneLine(c.dropBBCodeQuotes(s))
}

// mask hides addresses and people, then lets shielded code show again.
func mask(s string, author *v1.Author) string {
	return unshield(maskAuthor(maskPhones(maskAtSigns(maskURLs(s))), author))
}
