package export

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/table"
)

// ReadAuthors reads a list of author ids: one column of a text file or a spreadsheet.
// A heading is returned with the rest, where it matches nobody. An id with stray characters is returned with and without them.
func ReadAuthors(path string) ([]string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var rows [][]string
	// The table reader keeps the first row back as the header, and here it may be an id.
	header := func(cells []string) int {
		rows = append(rows, slices.Clone(cells))
		return len(cells)
	}
	err = table.Read(bytes.NewReader(data), int64(len(data)), header, func(row table.Row) error {
		rows = append(rows, slices.Clone(row.Cells))
		return row.Err
	})
	if err != nil && !errors.Is(err, table.ErrEmpty) {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	var authors []string
	for _, cells := range rows {
		cells = slices.DeleteFunc(cells, func(cell string) bool { return clean.Line(cell) == "" })
		// A second column may say yes or no, which would be wrong to ignore.
		if len(cells) > 1 {
			return nil, fmt.Errorf("%s has more than one column: save the author ids alone, one a line", path)
		}
		// An id that was pasted may have gained a no-break space, or lost its composed accents.
		for _, cell := range cells {
			authors = append(authors, cell, clean.Line(cell))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(authors))), nil
}
