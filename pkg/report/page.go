// Package report words and lays out the reports for a person at a terminal.
package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/mattn/go-runewidth"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/handraise/handraise/pkg/clean"
)

// Page collects a report. Every string that is put into a line is made safe to
// print, so users' text cannot move the cursor or forge a line.
type Page struct {
	// Width is the columns to wrap at.
	Width int
	// Styled turns on bold and dim text.
	Styled bool
	text   strings.Builder
}

// The styles of a line.
const (
	plain = ""
	bold  = "\x1b[1m"
	dim   = "\x1b[2m"
)

// WriteTo implements io.WriterTo.
func (p *Page) WriteTo(w io.Writer) (int64, error) {
	n, err := io.WriteString(w, strings.TrimLeft(p.text.String(), "\n"))
	return int64(n), err
}

func (p *Page) raw(style, line string) {
	if p.Styled && style != plain {
		line = style + line + "\x1b[0m"
	}
	p.text.WriteString(line + "\n")
}

func (p *Page) gap() { p.text.WriteString("\n") }

// Heading starts a section.
func (p *Page) Heading(format string, args ...any) {
	p.gap()
	p.raw(bold, clean.Line(words(format, args...)))
}

// Say adds a paragraph.
func (p *Page) Say(format string, args ...any) { p.wrap(plain, "", words(format, args...)) }

// wrap breaks between words only, so that a link stays whole.
func (p *Page) wrap(style, indent, text string) {
	line := ""
	for word := range strings.FieldsSeq(clean.Line(text)) {
		if line != "" && len(indent)+runewidth.StringWidth(line+" "+word) > p.Width {
			p.raw(style, indent+line)
			line = ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	if line != "" {
		p.raw(style, indent+line)
	}
}

// Table adds rows under a header. A header that starts with ">" aligns its column to the right.
func (p *Page) Table(header []string, rows [][]string) {
	names := make([]string, len(header))
	for i, name := range header {
		names[i] = strings.TrimPrefix(name, ">")
	}
	rows = append([][]string{names}, rows...)
	widths := make([]int, len(header))
	for _, row := range rows {
		for i := range row {
			row[i] = clean.Line(row[i])
			widths[i] = max(widths[i], runewidth.StringWidth(row[i]))
		}
	}
	style := dim
	for _, row := range rows {
		for i, cell := range row {
			if strings.HasPrefix(header[i], ">") {
				row[i] = runewidth.FillLeft(cell, widths[i])
			} else {
				row[i] = runewidth.FillRight(cell, widths[i])
			}
		}
		p.raw(style, strings.TrimRight("  "+strings.Join(row, "  "), " "))
		style = plain
	}
}

// words is Sprintf with thousands separators.
func words(format string, args ...any) string {
	return message.NewPrinter(language.English).Sprintf(format, args...)
}

// Count is a number with its noun, as in "1 post" and "1,200 posts".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return words("%d %s", n, noun)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Excerpt shortens text from the middle, since the question often comes last.
func Excerpt(text string, length int) string {
	runes := []rune(clean.Line(text))
	if len(runes) <= length {
		return string(runes)
	}
	head, tail := string(runes[:length/2]), string(runes[len(runes)-length/2:])
	if i := strings.LastIndexByte(head, ' '); i > 0 {
		head = head[:i]
	}
	if _, rest, found := strings.Cut(tail, " "); found {
		tail = rest
	}
	return head + " … " + tail
}

// limited makes the rows of the first limit items, or with a limit of 0 of all.
func limited[T any](items []T, limit int, row func(T) []string) (rows [][]string) {
	for _, item := range items {
		if len(rows) == limit && limit > 0 {
			break
		}
		rows = append(rows, row(item))
	}
	return rows
}

func (p *Page) more(n int) {
	if n > 0 {
		p.wrap(dim, "  ", words("%d more are not shown; --limit 0 lists all.", n))
	}
}
