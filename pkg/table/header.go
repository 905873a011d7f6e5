package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// headerSearchRows is how many rows, not counting empty ones, may come before the header.
const headerSearchRows = 50

// HeaderScore says how many of a row's cells are column names that the caller knows, or zero if a table with that
// header would be of no use. Key gives the form in which to compare names.
type HeaderScore func(cells []string) int

// NoHeaderError reports that no row near the top was accepted as the header.
type NoHeaderError struct {
	// Columns are the cells of the row that looked most like a header, shortened and quoted for printing.
	Columns []string
}

func (e *NoHeaderError) Error() string {
	return "the columns found are " + strings.Join(e.Columns, ", ")
}

// Key reduces a column name to lower-case letters and digits, without any note in brackets after it:
// "Created At (UTC)", "created_at" and "createdAt" all give "createdat".
func Key(name string) string {
	if i := strings.IndexAny(name, "(["); i > 0 {
		name = name[:i]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// NoHeader returns the error for a file in which only these names were found.
func NoHeader(names []string) *NoHeaderError {
	const mostNames, longestName = 30, 30
	e := &NoHeaderError{}
	for _, name := range names {
		if name != "" && len(e.Columns) < mostNames {
			e.Columns = append(e.Columns, fmt.Sprintf("%.*q", longestName, name))
		}
	}
	return e
}

// headerSearch picks the header among the first rows of a table.
type headerSearch struct {
	score  HeaderScore
	seen   int
	best   int      // the header's score, or zero
	index  int      // how many rows that are not empty come before it
	header []string // while best is zero, the likeliest row, for the error
}

// consider looks at the next row that is not empty, and reports whether to go on.
func (h *headerSearch) consider(cells []string) bool {
	score := h.score(cells)
	wider := filled(cells) > filled(h.header)
	if h.seen > 0 && !h.couldFollowTitles(cells, score, wider) {
		score = 0
	}
	// A title such as "Messages" can pass for a header, so a better and wider row below takes its place.
	if h.seen == 0 || score > h.best && (h.best == 0 || wider) || h.best == 0 && wider && looksLikeNames(cells) {
		h.best, h.index, h.header = score, h.seen, cells
	}
	h.seen++
	return h.seen <= headerSearchRows
}

// couldFollowTitles keeps a row of data from passing for the header because one of its values is, say, "Comment".
func (h *headerSearch) couldFollowTitles(cells []string, score int, wider bool) bool {
	const mostTitlesAboveOneColumn, convincing = 8, 4
	if filled(cells) == 1 {
		return h.seen <= mostTitlesAboveOneColumn
	}
	return score >= convincing || !slices.ContainsFunc(cells, isNumber) && (wider || 2*score > filled(cells))
}

func isNumber(cell string) bool {
	return cell != "" && strings.Trim(cell, "0123456789.-") == ""
}

// beats compares two readings of a file.
func (h *headerSearch) beats(other *headerSearch) bool {
	if h.best != other.best {
		return h.best > other.best
	}
	if h.best > 0 && h.index != other.index {
		return h.index < other.index
	}
	return filled(h.header) > filled(other.header)
}

func (h *headerSearch) err() error {
	switch {
	case h.best > 0:
		return nil
	case h.header == nil:
		return ErrEmpty
	case slices.ContainsFunc(h.header, func(cell string) bool { return strings.Contains(cell, "\x00") || !utf8.ValidString(cell) }):
		return errNotUTF8
	}
	return NoHeader(h.header)
}

func looksLikeNames(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.Count(cell, " ") > 2 || isNumber(cell) })
}

// isHeaderAgain recognises the header that is repeated where files were joined.
func isHeaderAgain(cells, header []string) bool {
	return len(header) > 1 && len(cells) == len(header) && slices.Equal(cells[1:], header[1:]) && Key(cells[0]) == Key(header[0])
}
