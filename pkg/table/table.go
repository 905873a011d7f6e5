// Package table streams the rows of CSV, TSV and xlsx files as people really save them: with any usual separator,
// titles above the header, empty or ragged rows, stray quotes and several sheets.
package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"
)

// MaxRowBytes is the most text in one row.
const MaxRowBytes = 4 << 20

// Row is one row below a header.
type Row struct {
	// Sheet names the sheet, in a workbook that has several.
	Sheet string
	// Line is the line on which the row starts, or its number in the sheet, counted from 1.
	Line int
	// Header is the header above this row. Sheets may differ in it.
	Header []string
	// Cells has one trimmed value for each cell of Header.
	Cells []string
	// Epoch is day zero for date cells, which hold a number of days.
	Epoch time.Time
	// Done is roughly how many bytes of the file have been read.
	Done int64
	// Err says why this row could not be read, and then there are no Cells. Later rows are unaffected.
	Err error
}

// ErrEmpty reports a file with nothing in it.
var ErrEmpty = errors.New("the file is empty")

// Read calls yield for each row that is not empty, and stops at yield's first error, which it returns.
// It recognises the format by content. Its other errors are about the whole file.
func Read(r io.ReaderAt, size int64, score HeaderScore, yield func(Row) error) error {
	head := make([]byte, 8)
	n, err := r.ReadAt(head, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	switch head = head[:n]; {
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return readWorkbook(r, size, score, yield)
	case bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0")):
		return errors.New("this is an old .xls workbook or one with a password: save it as .xlsx, without a password")
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return errors.New("this file is compressed: unpack it with gunzip first")
	case bytes.HasPrefix(head, []byte("%PDF")):
		return errors.New("this is a PDF, not a table: export CSV or xlsx")
	}
	return readDelimited(r, size, score, yield)
}

func filled(cells []string) int {
	n := 0
	for _, cell := range cells {
		if cell != "" {
			n++
		}
	}
	return n
}

var (
	errNotUTF8 = errors.New(`the text is not UTF-8: save the file as "CSV UTF-8" or as .xlsx`)
	errTooLong = fmt.Errorf("the row is over the limit of %d MiB", MaxRowBytes>>20)
)

// ExcelEpoch is day zero of spreadsheets, apart from workbooks that say that they count from 1904.
func ExcelEpoch() time.Time { return time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC) }

// fit pads or cuts cells to the width of the header.
func fit(cells []string, width int) []string {
	return append(cells, make([]string, max(0, width-len(cells)))...)[:width]
}
