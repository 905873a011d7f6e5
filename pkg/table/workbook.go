package table

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// inMemoryPartBytes is the size above which excelize streams a sheet through a temporary file.
const inMemoryPartBytes = 4 << 20

type sheet struct {
	name   string
	search *headerSearch
}

func readWorkbook(r io.ReaderAt, size int64, score HeaderScore, yield func(Row) error) (err error) {
	totalRows, err := checkArchive(r, size)
	if err != nil {
		return err
	}
	book, err := openWorkbook(r, size)
	if book != nil {
		defer func() { err = errors.Join(err, book.Close()) }()
	}
	if err != nil {
		return fmt.Errorf("opening the workbook: %w", err)
	}
	sheets, err := findTables(book, score)
	if err != nil {
		return err
	}
	epoch := ExcelEpoch()
	if props, err := book.GetWorkbookProps(); err == nil && props.Date1904 != nil && *props.Date1904 {
		epoch = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	var doneRows int64
	for _, s := range sheets {
		header, seen := s.search.header, 0
		for row, err := range sheetRows(book, s.name) {
			if err != nil {
				return err
			}
			seen, doneRows = seen+1, doneRows+1
			if seen <= s.search.index+1 || isHeaderAgain(row.Cells, header) {
				continue
			}
			if len(sheets) > 1 {
				row.Sheet = s.name
			}
			if row.Err == nil {
				row.Cells = fit(row.Cells, len(header))
			}
			row.Header, row.Epoch, row.Done = header, epoch, size*doneRows/max(totalRows, doneRows)
			if err := yield(row); err != nil {
				return err
			}
		}
	}
	return nil
}

func openWorkbook(r io.ReaderAt, size int64) (*excelize.File, error) {
	options := excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: inMemoryPartBytes}
	// From a reader, excelize first copies the whole archive into memory.
	if file, ok := r.(*os.File); ok {
		if _, err := os.Stat(file.Name()); err == nil {
			return excelize.OpenFile(file.Name(), options)
		}
	}
	return excelize.OpenReader(io.NewSectionReader(r, 0, size), options)
}

// findTables returns the sheets that have a header.
func findTables(book *excelize.File, score HeaderScore) ([]sheet, error) {
	var all, tables []sheet
	best := &headerSearch{}
	for _, name := range book.GetSheetList() {
		search := &headerSearch{score: score}
		for row, err := range sheetRows(book, name) {
			if err != nil {
				return nil, err
			}
			if !search.consider(row.Cells) {
				break
			}
		}
		if all = append(all, sheet{name, search}); search.beats(best) {
			best = search
		}
	}
	for _, s := range all {
		// A sheet of notes that explains the columns has a column's name somewhere down its length.
		if notes := s.search.index > 0 && 2*s.search.best <= best.best; s.search.best > 0 && !notes {
			tables = append(tables, s)
		}
	}
	return tables, best.err()
}

// sheetRows yields the rows that are not empty. An error ends the sheet.
func sheetRows(book *excelize.File, name string) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		rows, err := book.Rows(name)
		if err != nil {
			yield(Row{}, fmt.Errorf("reading sheet %q: %w", name, err))
			return
		}
		defer rows.Close()
		for line := 1; rows.Next(); line++ {
			cells, err := rows.Columns(excelize.Options{RawCellValue: true})
			if err != nil {
				yield(Row{}, fmt.Errorf("reading row %d of sheet %q: %w", line, name, err))
				return
			}
			size := 0
			for i, cell := range cells {
				cells[i] = strings.TrimSpace(cell)
				size += len(cells[i])
			}
			row := Row{Line: line, Cells: cells}
			if size > MaxRowBytes {
				row = Row{Line: line, Err: errTooLong}
			}
			if size > 0 && !yield(row, nil) {
				return
			}
		}
		if err := rows.Error(); err != nil {
			yield(Row{}, fmt.Errorf("reading sheet %q: %w", name, err))
		}
	}
}
