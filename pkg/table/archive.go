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
	// Each tag of the parts that are parsed whole takes up to 400 bytes.
	maxParsedTags    = 250_000
	maxSharedStrings = 5_000_000
	// Real sheets shrink some ten times, and a column of one repeated value some fifty.
	maxCompression = 200
	maxElementXML  = 2 * MaxRowBytes
	maxElementTags = 10 * maxColumns
	// A row can name the same long shared string in every cell.
	maxExpandedRow = 128 << 20
)

var errBomb = errors.New("the workbook unpacks to more than can be read safely: save the sheet as CSV")

// IsWorkbook tells an .xlsx file from any other zip archive.
func IsWorkbook(archive *zip.Reader) bool {
	return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasPrefix(partName(f), "xl/") })
}

// checkArchive refuses a workbook that is damaged or would take too much memory, and counts its rows.
func checkArchive(r io.ReaderAt, size int64) (rows int64, err error) {
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return 0, fmt.Errorf("the workbook is damaged or cut short: %w", err)
	}
	if !IsWorkbook(archive) {
		return 0, errors.New("this is a zip archive but not an .xlsx workbook: unpack it, or save it as .xlsx or CSV")
	}
	var unpacked, resident uint64
	for _, f := range archive.File {
		name, n := partName(f), min(f.UncompressedSize64, maxUnpackedBytes+1)
		unpacked += n
		if streamed := name == sharedStrings || strings.HasPrefix(name, "xl/worksheets/sheet"); !streamed || n <= inMemoryPartBytes {
			resident += n
		}
	}
	if unpacked > min(maxUnpackedBytes, maxResidentBytes+maxCompression*uint64(size)) || resident > maxResidentBytes {
		return 0, errBomb
	}
	var m measures
	for _, f := range archive.File {
		if name := partName(f); strings.HasSuffix(name, ".xml") || strings.HasSuffix(name, ".rels") {
			if err := m.add(f); err != nil {
				return 0, err
			}
		}
	}
	if m.mostValues*m.longestString > maxExpandedRow || m.parsedTags > maxParsedTags || m.strings > maxSharedStrings {
		return 0, errBomb
	}
	return m.rows, nil
}

const sharedStrings = "xl/sharedstrings.xml"

// parseCost weighs the tags of a part that excelize parses whole. It skips drawings, comments and the like.
func parseCost(name string, tags int64) int64 {
	switch {
	case name == "xl/calcchain.xml":
		// One small tag for each formula.
		return tags / 8
	case name == sharedStrings:
		return 0
	case strings.Count(name, "/") < 2, strings.HasPrefix(name, "xl/theme/"), strings.HasSuffix(name, ".rels"):
		return tags
	}
	return 0
}

func partName(f *zip.File) string {
	return strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))
}

// measures describes the rows and shared strings of a workbook.
type measures struct {
	rows, strings, mostValues, longestString, parsedTags int64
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
	isTable := partName(f) == sharedStrings || strings.HasPrefix(partName(f), "xl/worksheets/")
	for reader, atTag := bufio.NewReaderSize(part, 64<<10), false; ; {
		piece, err := reader.ReadSlice('<')
		if atTag && isTable {
			switch name := localName(piece); string(name) {
			case "row":
				m.rows++
				size, tags, values, last = 0, 0, 0, "row"
			case "si":
				m.strings++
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
		case isTable && last != "end" && (size > maxElementXML || tags > maxElementTags):
			return fmt.Errorf("a row of the workbook is over the limit of %d MiB", MaxRowBytes>>20)
		// excelize takes XML that stops halfway for the end of the sheet.
		case errors.Is(err, io.EOF) && last != "" && last != "end":
			return errors.New("the workbook is damaged: a sheet is cut short")
		case errors.Is(err, io.EOF):
			m.parsedTags += parseCost(partName(f), tags)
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
