package table

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// excelize holds some parts of a workbook in memory whole, and each row of the others. These limits bound both.
const (
	maxUnpackedBytes = 2 << 30
	maxResidentBytes = 64 << 20
	maxStylingBytes  = 16 << 20
	// Real sheets shrink some ten times, and a column of one repeated value some fifty.
	maxCompression = 200
	maxElementXML  = 2 * MaxRowBytes
	maxElementTags = 10 * maxColumns
	// A row can name the same long shared string in every cell.
	maxExpandedRow = 128 << 20
)

var errBomb = errors.New("the workbook unpacks to more than can be read safely: save the sheet as CSV")

// checkArchive refuses a workbook that is damaged or would take too much memory, and counts its rows.
func checkArchive(r io.ReaderAt, size int64) (rows int64, err error) {
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return 0, fmt.Errorf("the workbook is damaged or cut short: %w", err)
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasPrefix(partName(f), "xl/") }) {
		return 0, errors.New("this is a zip archive but not an .xlsx workbook: unpack it, or save it as .xlsx or CSV")
	}
	var unpacked, resident, styling uint64
	var streamed []*zip.File
	for _, f := range archive.File {
		name, n := partName(f), min(f.UncompressedSize64, maxUnpackedBytes+1)
		unpacked += n
		isStreamed := name == "xl/sharedstrings.xml" || strings.HasPrefix(name, "xl/worksheets/sheet")
		if !isStreamed || n <= inMemoryPartBytes {
			resident += n
		}
		if isStreamed || strings.HasPrefix(name, "xl/worksheets/") && strings.HasSuffix(name, ".xml") {
			streamed = append(streamed, f)
		} else if strings.HasSuffix(name, ".xml") || strings.HasSuffix(name, ".rels") {
			styling += n
		}
	}
	if unpacked > min(maxUnpackedBytes, maxResidentBytes+maxCompression*uint64(size)) || resident > maxResidentBytes || styling > maxStylingBytes {
		return 0, errBomb
	}
	var m measures
	for _, f := range streamed {
		if err := m.add(f); err != nil {
			return 0, err
		}
	}
	if m.mostValues*m.longestString > maxExpandedRow {
		return 0, errBomb
	}
	return m.rows, nil
}

func partName(f *zip.File) string {
	return strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))
}

// measures describes the rows and shared strings of a workbook.
type measures struct {
	rows, mostValues, longestString int64
}

// add runs through a part's tags without parsing them, which is many times faster than excelize will be.
func (m *measures) add(f *zip.File) error {
	part, err := f.Open()
	if err != nil {
		return fmt.Errorf("the workbook is damaged: %w", err)
	}
	defer part.Close()
	var size, tags, values int64
	var last string
	for reader, atTag := bufio.NewReaderSize(part, 64<<10), false; ; {
		piece, err := reader.ReadSlice('<')
		if atTag {
			switch name := localName(piece); string(name) {
			case "row":
				m.rows++
				size, tags, values, last = 0, 0, 0, "row"
			case "si":
				size, tags, last = 0, 0, "si"
			case "v":
				values++
				m.mostValues = max(m.mostValues, values)
			case "/sheetData", "/sst":
				last = "end"
			}
		}
		if size, tags, atTag = size+int64(len(piece)), tags+1, err == nil; last == "si" {
			m.longestString = max(m.longestString, size)
		}
		switch {
		case last != "end" && (size > maxElementXML || tags > maxElementTags):
			return fmt.Errorf("a row of the workbook is over the limit of %d MiB", MaxRowBytes>>20)
		// excelize takes XML that stops halfway for the end of the sheet.
		case errors.Is(err, io.EOF) && last != "" && last != "end":
			return errors.New("the workbook is damaged: a sheet is cut short")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return fmt.Errorf("the workbook is damaged: %w", err)
		}
	}
}

// localName returns the name at the start of a tag without its namespace, and with the "/" of an end tag.
func localName(tag []byte) []byte {
	if end := bytes.IndexAny(tag, " \t\r\n>"); end >= 0 {
		tag = tag[:end]
	}
	colon := bytes.IndexByte(tag, ':')
	if colon < 0 {
		return tag
	}
	if tag[0] == '/' {
		return append([]byte("/"), tag[colon+1:]...)
	}
	return tag[colon+1:]
}
