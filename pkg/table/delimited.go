package table

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// records reads the records of a delimited file.
type records struct {
	dialect
	open func() *Text
	text *Text
	// wasted counts bytes that were looked at for a record that then failed.
	wasted int64
}

func readDelimited(r io.ReaderAt, size int64, score HeaderScore, yield func(Row) error) error {
	open := func() *Text { return NewText(io.NewSectionReader(r, 0, size)) }
	d, search := findDialect(open, score)
	if err := search.err(); err != nil {
		return err
	}
	rs := records{dialect: d, open: open, text: open()}
	for seen := 0; seen <= search.index; {
		if row, more := rs.next(); !more || row.Err == nil {
			seen++
		}
	}
	header, epoch := search.header, ExcelEpoch()
	if rs.width = len(header); rs.width == 1 {
		rs.separator = '\n'
	}
	for {
		row, more := rs.next()
		switch {
		case rs.text.Err() != nil:
			return rs.text.Err()
		case !more:
			return nil
		// This keeps the time linear for a file in which every line sends the parser far ahead in vain.
		case rs.wasted > 4*(MaxRowBytes+size):
			return fmt.Errorf("line %d: too many quotes are left open to read on", row.Line)
		case row.Err == nil && isHeaderAgain(row.Cells, header):
			continue
		case row.Err == nil:
			row.Cells, row.Err = rs.check(row.Cells)
		}
		row.Header, row.Epoch, row.Done = header, epoch, rs.text.BytesRead()
		if err := yield(row); err != nil {
			return err
		}
	}
}

// findDialect tries each separator on the top of the file, and keeps the one that gives the best header.
func findDialect(open func() *Text, score HeaderScore) (dialect, *headerSearch) {
	separators := ",\t;|"
	head, _ := open().Peek(len(`"sep=;"`))
	if declared, ok := strings.CutPrefix(strings.TrimPrefix(head, `"`), "sep="); ok && declared != "" && declared[0] != '"' {
		separators = declared[:1]
	}
	var chosen dialect
	best := &headerSearch{}
	for _, separator := range []byte(separators) {
		rs := records{dialect: dialect{separator: separator}, open: open, text: open()}
		search := &headerSearch{score: score}
		for rs.text.skipped+rs.wasted < 2*MaxRowBytes {
			if row, more := rs.next(); !more || row.Err == nil && !search.consider(row.Cells) {
				break
			}
		}
		if search.beats(best) {
			chosen, best = rs.dialect, search
		}
	}
	return chosen, best
}

func (rs *records) check(cells []string) ([]string, error) {
	if len(cells) > rs.width && filled(cells[rs.width:]) > 0 {
		return nil, fmt.Errorf("the row has %d cells and the header has %d: put quotes around a cell that contains %q",
			len(cells), rs.width, rs.separator)
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return !utf8.ValidString(cell) }) {
		return nil, errNotUTF8
	}
	return fit(cells, rs.width), nil
}

// next returns the next record that is not empty.
func (rs *records) next() (row Row, more bool) {
	for {
		if text, _ := rs.text.Peek(1); text == "" {
			return Row{}, false
		}
		row = Row{Line: rs.text.Line()}
		if row.Cells, row.Err = rs.record(); row.Err != nil || !rs.isEmpty(row.Cells) {
			return row, true
		}
	}
}

func (rs *records) isEmpty(cells []string) bool {
	// Text copied from a chat or a README brings its code fence along.
	return filled(cells) == 0 || len(cells) == 1 && strings.HasPrefix(cells[0], "```") && len(cells[0]) <= len("```csv")
}

func (rs *records) record() ([]string, error) {
	text, all := rs.text.Peek(1)
	cells, n, err := rs.split(text, all, doubled)
	for errors.Is(err, errNeedMore) && len(text) <= MaxRowBytes {
		text, all = rs.text.Peek(min(2*len(text), MaxRowBytes+1))
		cells, n, err = rs.split(text, all, doubled)
	}
	switch {
	case errors.Is(err, errNeedMore):
		return nil, rs.skipOversized()
	case err == nil && rs.isWholeLines(text[:n]):
		rs.wasted += int64(n)
		cells, n, err = rs.split(text, all, literal)
	case err != nil:
		const reach = 64 << 10
		rs.wasted += int64(n)
		text, all = rs.text.Peek(n + reach)
		cells, n, err = rs.salvage(text, all)
	}
	if err != nil {
		rs.wasted += int64(n)
		rs.text.SkipLine()
		return nil, err
	}
	if rs.text.Skip(n); n > MaxRowBytes {
		return nil, errTooLong
	}
	return cells, nil
}

// skipOversized moves past a record that is over the limit. If that is only because a quote is never closed,
// it goes back to the record's second line, so that the rows below are not lost.
func (rs *records) skipOversized() error {
	start, line := rs.text.skipped, rs.text.Line()
	if rs.skipWellQuoted() {
		if last := rs.text.Line() - 1; last > line {
			return fmt.Errorf("%w: it runs to line %d", errTooLong, last)
		}
		return errTooLong
	}
	rs.wasted += rs.text.skipped
	for rs.text = rs.open(); rs.text.skipped < start && rs.text.Err() == nil; {
		text, _ := rs.text.Peek(1)
		if text == "" {
			break
		}
		rs.text.Skip(int(min(int64(len(text)), start-rs.text.skipped)))
	}
	rs.text.SkipLine()
	return errUnclosed
}

// skipWellQuoted moves to the end of the record in bounded memory, and reports whether its quotes were in order.
func (rs *records) skipWellQuoted() bool {
	cellStart, quoted, justClosed := true, false, false
	for {
		text, all := rs.text.Peek(1)
		for i := range len(text) {
			b := text[i]
			switch {
			case quoted:
				quoted, justClosed = b != '"', b == '"'
			case b == '\n':
				rs.text.Skip(i + 1)
				return true
			case b == '"' && (cellStart || justClosed):
				quoted, cellStart = true, false
			case b == rs.separator:
				cellStart, justClosed = true, false
			case b != ' ' && justClosed:
				return false
			case b != ' ':
				cellStart = false
			}
		}
		if rs.text.Skip(len(text)); all {
			return !quoted
		}
	}
}
