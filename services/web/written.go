package web

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/handraise/handraise/pkg/course"
)

// marked is text with perhaps one stretch marked.
type marked struct{ Before, Mark, After string }

// writing is a post as it is shown: always as text, whatever markup it was written in.
type writing struct {
	Title, Body marked
	// Quote is the flagged sentence, when cleaning has changed it too much for it to be found in the post.
	Quote string
	// Cut is set when Body leaves some of the post out.
	Cut bool
}

// written lays out a post with its flagged sentence marked, in about limit bytes, or with 0 whole.
func written(item course.Item, limit int) writing {
	body := item.Body
	if item.Format == "html" {
		body = textOfHTML(body)
	} else if body == "" && item.Title == "" {
		body = item.Text
	}
	w := writing{Title: marked{Before: item.Title}, Body: marked{Before: strings.TrimSpace(body)}}
	if item.Flagged != "" && !w.Body.mark(item.Flagged) && !w.Title.mark(item.Flagged) {
		w.Quote = item.Flagged
	}
	if b := &w.Body; limit > 0 && len(b.Before)+len(b.Mark)+len(b.After) > limit+limit/4 {
		w.Cut = true
		if b.Mark == "" {
			// The question often comes last.
			b.Before = head(b.Before, limit*2/3) + " " + strings.TrimPrefix(tail(b.Before, limit/3), "…")
		} else {
			b.Mark = head(b.Mark, limit)
			b.Before = tail(b.Before, max(limit-len(b.Mark)-min(len(b.After), limit/4), limit/4))
			b.After = head(b.After, max(limit-len(b.Mark)-len(b.Before), limit/4))
		}
	}
	return w
}

var word = regexp.MustCompile(`[\pL\pN]+`)

// mark looks for a sentence by its words, since cleaning changes what lies between them.
func (m *marked) mark(sentence string) bool {
	text := m.Before
	start := strings.Index(text, sentence)
	end := start + len(sentence)
	if start < 0 {
		words := word.FindAllString(sentence, 200)
		pattern, err := regexp.Compile(strings.Join(words, `[^\pL\pN]+`) + `[?!.]*`)
		if err != nil || len(words) == 0 {
			return false
		}
		at := pattern.FindStringIndex(text[:min(len(text), 20_000)])
		if at == nil {
			return false
		}
		start, end = at[0], at[1]
	}
	*m = marked{text[:start], text[start:end], text[end:]}
	return true
}

// head is the start of a text, in at most n bytes and if it can be whole words.
func head(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	if space := strings.LastIndexAny(text[:n], " \n"); space > n/2 {
		n = space
	}
	return text[:n] + "…"
}

// tail is the end of a text, likewise.
func tail(text string, n int) string {
	if len(text) <= n {
		return text
	}
	text = strings.ToValidUTF8(text[len(text)-n:], "")
	if space := strings.IndexAny(text, " \n"); space < n/2 {
		text = text[space+1:]
	}
	return "…" + text
}

var blankLines = regexp.MustCompile(`\n\s*\n\s*`)

// textOfHTML keeps the words and the paragraphs of a post that a forum gave as HTML, and says where its links and images were.
func textOfHTML(source string) string {
	var text strings.Builder
	link := ""
	for tokens := html.NewTokenizer(strings.NewReader(source)); tokens.Next() != html.ErrorToken; {
		t := tokens.Token()
		attribute := func(name string) string {
			if i := slices.IndexFunc(t.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
				return t.Attr[i].Val
			}
			return ""
		}
		switch opens := t.Type != html.EndTagToken; {
		case t.Type == html.TextToken:
			text.WriteString(t.Data)
		case t.Type == html.CommentToken:
		case t.Data == "a" && opens:
			link = webLink(attribute("href"))
		case t.Data == "a" && !strings.HasSuffix(text.String(), link):
			text.WriteString(" (" + link + ")")
			link = ""
		case t.Data == "img":
			text.WriteString(strings.TrimSuffix("[image: "+attribute("alt"), ": ") + "]")
		case t.Data == "li" && opens:
			text.WriteString("\n• ")
		case t.Data == "br" || t.Data == "tr" && opens:
			text.WriteString("\n")
		case t.Data == "td" || t.Data == "th":
			text.WriteString(" ")
		case slices.Contains([]string{"p", "div", "pre", "blockquote", "ul", "ol", "table", "h1", "h2", "h3", "h4"}, t.Data):
			text.WriteString("\n\n")
		}
	}
	return blankLines.ReplaceAllString(text.String(), "\n\n")
}
