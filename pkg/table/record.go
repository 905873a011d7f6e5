package table

import (
	"errors"
	"strings"
)

// encoding/csv is not used here: when strict it refuses stray quotes, when lazy it lets an unclosed quote swallow the
// rows below, and it has no limit on a row's size.

// quoting is a way to read the quotes inside a quoted cell.
type quoting int

const (
	doubled quoting = iota // as RFC 4180 has it
	paired                 // "She said "no", twice"
	single                 // "A 5" disk", on one line
	literal                // quotes mean nothing, as in most TSV
)

var (
	errNeedMore = errors.New("the record goes on past the text at hand")
	errUnclosed = errors.New(`a quote is opened here and not closed: end the cell with ", and write any quote inside it as ""`)
)

// maxColumns is a spreadsheet's limit.
const maxColumns = 1 << 14

// dialect is how a file separates its cells. A file of one column has the line end as its separator.
type dialect struct {
	separator byte
	width     int // of the header, or zero above it
}

// split reads the record at the start of text. It returns the bytes that it used or, with an error, looked at.
func (d dialect) split(text string, all bool, q quoting) (cells []string, n int, err error) {
	cells = make([]string, 0, d.width)
	for {
		var cell string
		start := n + leadingSpaces(text[n:])
		if q != literal && start < len(text) && text[start] == '"' {
			cell, n, err = d.quotedCell(text, start+1, all, q)
		} else {
			n = start
			for n < len(text) && text[n] != d.separator && text[n] != '\n' {
				n++
			}
			cell = text[start:n]
		}
		switch {
		case err != nil:
			return nil, n, err
		case n == len(text) && !all:
			return nil, n, errNeedMore
		case len(cells) <= maxColumns:
			cells = append(cells, strings.Clone(strings.TrimSpace(cell)))
		}
		if n == len(text) || text[n] == '\n' {
			return cells, min(n+1, len(text)), nil
		}
		n++
	}
}

func leadingSpaces(s string) int {
	n := 0
	for n < len(s) && s[n] == ' ' {
		n++
	}
	return n
}

// quotedCell reads the cell whose content begins at text[start], and returns the index of the separator after it.
func (d dialect) quotedCell(text string, start int, all bool, q quoting) (cell string, end int, err error) {
	inner, wrapped := false, false
	for i := start; ; i++ {
		next := strings.IndexByte(text[i:], '"')
		if next < 0 {
			if all {
				return "", len(text), errUnclosed
			}
			return "", len(text), errNeedMore
		}
		wrapped = wrapped || q != doubled && strings.Contains(text[i:i+next], "\n")
		i += next
		end = i + 1 + leadingSpaces(text[i+1:])
		closes := end == len(text) || text[end] == d.separator || text[end] == '\n'
		opensCell := text[i-1] == d.separator || text[i-1] == '\n'
		switch {
		case wrapped && (q == single || opensCell && !closes):
			return "", i, errUnclosed
		case inner:
			inner = false
		case closes && q == doubled:
			return strings.ReplaceAll(text[start:i], `""`, `"`), end, nil
		case closes:
			return strings.ReplaceAll(text[start:i], `\"`, `"`), end, nil
		case q == doubled && text[i+1] == '"':
			i++
		case q == doubled:
			return "", i, errUnclosed
		default:
			inner = q == paired
		}
	}
}

// salvage reads a record whose quotes break the rules, if one reading gives it exactly the header's width.
func (d dialect) salvage(text string, all bool) (cells []string, n int, err error) {
	looked := 0
	for _, q := range [...]quoting{paired, single, literal} {
		cells, n, err = d.split(text, all, q)
		looked = max(looked, n)
		// An odd quote in a CSV is a cell that lost its end, and may have lost more.
		broken := q == literal && d.separator != '\t' && strings.Count(text[:n], `"`)%2 == 1
		if err == nil && !broken && !d.swallowsRows(text[:n]) && (len(cells) == d.width || d.width == 0) {
			return cells, n, nil
		}
	}
	return nil, looked, errUnclosed
}

// swallowsRows tells whether a record that breaks the rules starts with a whole row and takes in another.
func (d dialect) swallowsRows(record string) bool {
	first, rest, _ := strings.Cut(record, "\n")
	width := func(line string) int { return 1 + strings.Count(strings.TrimSuffix(line, "\n"), string(d.separator)) }
	for line := range strings.Lines(rest) {
		if width(first) >= d.width && width(line) >= d.width {
			return true
		}
	}
	return false
}

// isWholeLines recognises rows of a TSV without quoting that would pass for one record, because a text in the first
// starts with a quote and a text in the last ends with one.
func (d dialect) isWholeLines(record string) bool {
	record = strings.TrimSuffix(record, "\n")
	if d.separator != '\t' || d.width < 2 || !strings.Contains(record, "\n") {
		return false
	}
	for line := range strings.Lines(record) {
		if line != "\n" && strings.Count(line, "\t") != d.width-1 {
			return false
		}
	}
	return true
}
