package table_test

import (
	"archive/zip"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type sheet struct {
	name string
	rows [][]any
}

func workbook(t testing.TB, sheets ...sheet) string {
	t.Helper()
	book := excelize.NewFile()
	for _, s := range sheets {
		_, err := book.NewSheet(s.name)
		must(t, err)
		for i, row := range s.rows {
			cell, err := excelize.CoordinatesToCellName(1, i+1)
			must(t, err)
			must(t, book.SetSheetRow(s.name, cell, &row))
		}
	}
	var file strings.Builder
	must(t, book.Write(&file))
	return file.String()
}

// withPart returns the workbook with one part's content replaced.
func withPart(t *testing.T, book, name, content string) string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	must(t, err)
	var file strings.Builder
	w := zip.NewWriter(&file)
	for _, part := range archive.File {
		if part.Name != name {
			must(t, w.Copy(part))
		}
	}
	part, err := w.Create(name)
	must(t, err)
	_, err = io.WriteString(part, content)
	must(t, err)
	must(t, w.Close())
	return file.String()
}

func TestEverySheetWithTheHeaderIsRead(t *testing.T) {
	expect(t, workbook(t,
		sheet{"Notes", [][]any{{"Column", "Meaning"}, {"text", "what was written"}, {"id", "its number"}}},
		sheet{"A", [][]any{{"Forum export"}, nil, {nil, "ID", "Text"}, {nil, 123456789012345, " a\nb "}, nil, {nil, 2}}},
		sheet{"B", [][]any{{"text", "id"}, {"c", 3, "a remark beside the table"}}},
	), "A4:|123456789012345|a\nb$", "A6:|2|$", "B2:c|3$")
}

func TestAHarmfulOrDamagedWorkbookIsRefused(t *testing.T) {
	book := workbook(t, sheet{"Sheet1", [][]any{{"text"}, {"a"}}})
	const part, start, end = "xl/worksheets/sheet1.xml", `<worksheet><sheetData><row><c t="s"><v>0</v></c></row><row>`, "</row></sheetData></worksheet>"
	longString := withPart(t, book, "xl/sharedStrings.xml", "<sst><si><t>text</t></si><si><t>"+strings.Repeat("a", 1<<20)+"</t></si></sst>")
	for _, c := range []struct{ content, want string }{
		{withPart(t, book, "xl/media/a.png", strings.Repeat(" ", 65<<20)), "unpacks to more"},
		{withPart(t, book, "xl/styles.xml", strings.Repeat("<xf/>", 300_000)), "unpacks to more"},
		{withPart(t, book, part, start+"<c><v>"+strings.Repeat("1", 9<<20)+"</v></c>"+end), "over the limit"},
		{withPart(t, book, part, start+strings.Repeat("<c/>", 200_000)+end), "over the limit"},
		{withPart(t, longString, part, start+strings.Repeat(`<c t="s"><v>1</v></c>`, 1000)+end), "unpacks to more"},
		{withPart(t, book, part, start+"<c><v>1"), "cut short"},
		{book[:len(book)/2], "cut short"},
		{workbook(t, sheet{"Marks", [][]any{{"name", "mark"}}}), `the columns found are "name", "mark"`},
	} {
		if rows, err := rowsOf(c.content); len(rows) > 0 || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %d rows and %v, want %q", len(rows), err, c.want)
		}
	}
}

// The parts are fuzzed unpacked, since a changed archive only fails its checksum.
func FuzzASheetGivesRowsAsWideAsTheHeader(f *testing.F) {
	const cells = `<row r="1"><c t="s"><v>0</v></c></row><row r="3"><c r="A3" t="inlineStr"><is><t>a</t></is></c><c s="1"><f>1</f><v>1.5</v></c></row>`
	f.Add("<worksheet><sheetData>"+cells+"</sheetData></worksheet>", "<sst><si><t>text</t></si></sst>")
	f.Add(`<x:worksheet><x:sheetData><x:row><x:c t="s"><x:v>-1</x:v></x:c></x:row></x:sheetData></x:worksheet>`, "<sst><si><r><t>text</t></r></si></sst>")
	book := workbook(f, sheet{"Sheet1", [][]any{{"text"}, {"a"}}})
	f.Fuzz(func(t *testing.T, sheet, sharedStrings string) {
		rows, _ := rowsOf(withPart(t, withPart(t, book, "xl/worksheets/sheet1.xml", sheet), "xl/sharedStrings.xml", sharedStrings))
		requireOrderAndWidth(t, rows)
	})
}
