package postfile

import (
	"slices"

	"github.com/handraise/handraise/pkg/table"
)

func readTableRecords(in *input, yield func(*record) error) error {
	var header []string
	var layout []match
	var export *exportTable
	var r record
	return table.Read(in.File, in.size, scoreHeader, func(row table.Row) error {
		if !slices.Equal(header, row.Header) {
			header, layout, export = row.Header, matchHeader(row.Header), exportTableOf(row.Header)
		}
		r = record{line: row.Line, sheet: row.Sheet, epoch: row.Epoch, done: row.Done, err: row.Err}
		if export != nil && row.Err == nil {
			r.post, r.err = export.post(row.Cells, in.site)
			return yield(&r)
		}
		c := chooser{values: &r.values}
		for i, cell := range row.Cells {
			if layout[i].rank > 0 {
				c.offer(layout[i], cell)
			}
		}
		return yield(&r)
	})
}

func matchHeader(header []string) []match {
	const longestName = 80
	layout := make([]match, len(header))
	for i, name := range header {
		if len(name) <= longestName {
			layout[i] = matchName(name)
		}
	}
	// In a list of questions, "question" is the text. Beside other labels it is one of them.
	if i := indexOf(layout, question); i >= 0 && indexOf(layout, body) < 0 && indexOf(layout, urgency) < 0 && indexOf(layout, confusion) < 0 {
		layout[i].column = body
	}
	return layout
}

func indexOf(layout []match, c column) int {
	return slices.IndexFunc(layout, func(m match) bool { return m.rank > 0 && m.column == c })
}

func scoreHeader(cells []string) int {
	layout := matchHeader(cells)
	if indexOf(layout, body) < 0 {
		return 0
	}
	return len(slices.DeleteFunc(layout, func(m match) bool { return m.rank == 0 }))
}
