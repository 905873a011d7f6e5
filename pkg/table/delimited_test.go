package table_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/table"
)

func score(cells []string) int {
	known := map[string]bool{}
	for _, cell := range cells {
		if key := table.Key(cell); key == "id" || key == "text" || key == "note" {
			known[key] = true
		}
	}
	if !known["text"] {
		return 0
	}
	return len(known)
}

func rowsOf(content string) (rows []table.Row, err error) {
	err = table.Read(strings.NewReader(content), int64(len(content)), score, func(r table.Row) error {
		rows = append(rows, r)
		return nil
	})
	return rows, err
}

// expect compares each row, written as "line:cell|cell" or "line:!error", with the start that is wanted of it.
func expect(t *testing.T, content string, want ...string) {
	t.Helper()
	rows, err := rowsOf(content)
	var got []string
	for _, r := range rows {
		text := strings.Join(r.Cells, "|") + "$"
		if r.Err != nil {
			text = "!" + r.Err.Error()
		}
		got = append(got, fmt.Sprintf("%s%d:%.100s", r.Sheet, r.Line, text))
	}
	if err != nil || !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("%.80q\n got %q, %v\nwant %q", content, got[:min(len(got), 9)], err, want)
	}
}

func TestEverySpellingOfATableGivesTheSameCells(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("id\ttext\r\n1\t\"é, a\r\nb\"\r\n")
	for _, content := range []string{
		"id,text\n1,\"é, a\nb\"\n", "\ufeffID;Text \r\n1;\"é, a\r\nb\"", "id|text\r1|\"é, a\rb\"\r", utf16,
		"\"id\", \"text\"\n 1 , \"é, a\nb\" \n,\n\n", "id,text\n1,\"é, a\nb\",,\nid,text\n",
	} {
		expect(t, content, "2:1|é, a\nb$")
	}
	for _, above := range []string{"sep=;\n\n", "Forum export, week 2\n;\n", "Text\nmade by;\"Ren\n", "```csv\n\n"} {
		expect(t, above+"id;text\n1;a, b\n", "4:1|a, b$")
	}
}

func TestOneColumnKeepsItsCommas(t *testing.T) {
	expect(t, "text\nno, not; this\n\"a \"\"b\"\"\"\n\"Mode\" is odd, no?\n", "2:no, not; this$", `3:a "b"$`, `4:"Mode" is odd, no?$`)
}

func TestRaggedRowsArePaddedOrRefused(t *testing.T) {
	expect(t, "id,text,note\n1,a\n2,a, b,c\n3,c,d\n", "2:1|a|$", "3:!the row has 4 cells and the header has 3", "4:3|c|d$")
}

func TestStrayQuotesAreText(t *testing.T) {
	expect(t, "id,text,note\n1,a 5\" disk,x\n2,\"she said \"no\", twice\",x\n3,\"a 5\" disk, old\",x\n4,\"say \\\"hi\\\"\",x\n5,\"Mode\" is odd,x\n",
		`2:1|a 5" disk|x$`, `3:2|she said "no", twice|x$`, `4:3|a 5" disk, old|x$`, `5:4|say "hi"|x$`, `6:5|"Mode" is odd|x$`)
	expect(t, "id\ttext\n1\t\"Open\n2\tplain\n3\tclosed\"\n4\t\"Last\n", `2:1|"Open$`, "3:2|plain$", `4:3|closed"$`, `5:4|"Last$`)
}

func TestATextThatStartsWithAQuotationSwallowsNoRows(t *testing.T) {
	for _, separator := range []string{"\t", ","} {
		file := "id|text\n1|\"Mode\" is like \"mean\".\n2|plain\n\n3|swap it for \"median?\"\n"
		expect(t, strings.ReplaceAll(file, "|", separator), `2:1|"Mode" is like "mean".$`, "3:2|plain$", `5:3|swap it for "median?"$`)
	}
}

func TestAnUnclosedQuoteCostsOneRow(t *testing.T) {
	expect(t, "id,text\n1,\"open\n2,b\n", "2:!a quote is opened", "3:2|b$")
	expect(t, "id,text\n1,\"open\n2,b\n3,\"c, d\"\n4,e\n", "2:!a quote is opened", "3:2|b$", "4:3|c, d$", "5:4|e$")
	long := strings.Repeat("x", table.MaxRowBytes/2)
	expect(t, "id,text\n1,\"open\n2,"+long+"\n3,"+long+"\n4,"+long, "2:!a quote is opened", "3:2|xx", "4:3|xx", "5:4|xx")
}

func TestAnOversizedRowIsRefusedWhole(t *testing.T) {
	lines := table.MaxRowBytes / 2
	expect(t, "id,text\n1,\""+strings.Repeat("a,b\n", lines)+"\"\n2,b\n", "2:!the row is over the limit", fmt.Sprint(lines+3, ":2|b$"))
	expect(t, "id,text\n1,"+strings.Repeat("a", 3*table.MaxRowBytes)+"\n2,b\n", "2:!the row is over the limit", "3:2|b$")
}

func TestAnotherEncodingIsNamedNotGuessed(t *testing.T) {
	expect(t, "id,text\n1,caf\xe9\n2,b\n", "2:!the text is not UTF-8", "3:2|b$")
}

func TestAFileThatIsNoTableIsRefusedWithItsCause(t *testing.T) {
	for content, want := range map[string]string{
		" \n\n":                           "empty",
		"Export\nid;wor\x1bds\n1;hello\n": `the columns found are "id", "wor\x1bds"`,
		"\xd0\xcf\x11\xe0\xa1\xb1":        "save it as .xlsx",
		"\x1f\x8b\x08":                    "gunzip",
		"PK\x03\x04 cut":                  "damaged",
		"t\x00e\x00x\x00y\x00\n\x00":      "not UTF-8",
		"id,text\n" + strings.Repeat("x\",\"\n", 200_000): "too many quotes",
	} {
		if _, err := rowsOf(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", content, err, want)
		}
	}
}

func TestYieldsErrorStopsTheReading(t *testing.T) {
	stop, calls := errors.New("stop"), 0
	const content = "text\na\nb\n"
	err := table.Read(strings.NewReader(content), int64(len(content)), score, func(table.Row) error {
		calls++
		return stop
	})
	if !errors.Is(err, stop) || calls != 1 {
		t.Errorf("got %v after %d rows", err, calls)
	}
}

func TestWhateverEncodingCSVWritesIsReadBack(t *testing.T) {
	piece := rapid.SampledFrom([]string{"a", "é", `"`, ",", ";", "|", " ", "\n", `\`, strings.Repeat("long ", 500)})
	rapid.Check(t, func(t *rapid.T) {
		var file strings.Builder
		w := csv.NewWriter(&file)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune(",;\t|")).Draw(t, "separator"), rapid.Bool().Draw(t, "crlf")
		want := [][]string{{"id", "text", "note"}}
		cell := func() string { return strings.TrimSpace(strings.Join(rapid.SliceOfN(piece, 0, 8).Draw(t, "cell"), "")) }
		for i := range rapid.IntRange(0, 12).Draw(t, "rows") {
			want = append(want, []string{fmt.Sprint(i), cell(), cell()})
		}
		if err := w.WriteAll(want); err != nil {
			t.Fatal(err)
		}
		got, err := rowsOf(file.String())
		if err != nil || !slices.EqualFunc(got, want[1:], func(r table.Row, cells []string) bool { return slices.Equal(r.Cells, cells) }) {
			t.Fatalf("%q: got %v, %v", file.String(), got, err)
		}
	})
}

func FuzzRowsAreInOrderAndAsWideAsTheHeader(f *testing.F) {
	for _, seed := range []string{"id,text\n1,\"a\n2,\"b\" c\"\n", "sep=;\r\ntext;id\r\"\"\"\";", "x\n\nid\ttext\n\"\t\n\t\""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		rows, _ := rowsOf(content)
		requireOrderAndWidth(t, rows)
	})
}

func requireOrderAndWidth(t *testing.T, rows []table.Row) {
	t.Helper()
	for i, r := range rows {
		if r.Err == nil && len(r.Cells) != len(r.Header) || i > 0 && r.Line <= rows[i-1].Line {
			t.Fatalf("row %d of %v", i, rows)
		}
	}
}
