package ontology

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/rdf"
	"github.com/handraise/handraise/pkg/table"
)

// column is what a spreadsheet's column holds. Zero is nothing of use.
type column int

const (
	conceptColumn column = iota + 1
	prerequisiteColumn
	dependentColumn
	synonymColumn
)

// columnsOf reads a header. Of the headings that could be the concept's, the most specific is.
func columnsOf(header []string, s Source) []column {
	conceptHeadings := []string{"concept", "conceptname", "topic", "topicname", "term", "skill", "name", "label", "title"}
	columns := make([]column, len(header))
	concept, best := -1, len(conceptHeadings)
	for i, heading := range header {
		key := table.Key(heading)
		unnumbered := strings.TrimRight(key, "0123456789")
		way := defaultDirection(unnumbered)
		if s.Property != "" || s.Inverse != "" {
			way = map[string]direction{table.Key(s.Property): toPrerequisite, table.Key(s.Inverse): toDependent}[key]
		}
		switch n := slices.Index(conceptHeadings, strings.TrimSuffix(key, "s")); {
		case key == "":
		case way == toPrerequisite:
			columns[i] = prerequisiteColumn
		case way == toDependent:
			columns[i] = dependentColumn
		case isSynonymName(unnumbered):
			columns[i] = synonymColumn
		case n >= 0 && n < best:
			concept, best = i, n
		}
	}
	if concept < 0 {
		return nil
	}
	columns[concept] = conceptColumn
	return columns
}

// headerScore accepts a header with a concept column. One with no prerequisite
// column must have nothing else in it that could be one.
func headerScore(header []string, s Source) (known int) {
	columns := columnsOf(header, s)
	linked := slices.Contains(columns, prerequisiteColumn) || slices.Contains(columns, dependentColumn)
	for i, c := range columns {
		if c != 0 {
			known++
		} else if header[i] != "" && !linked {
			return 0
		}
	}
	if !linked && (s.Property != "" || s.Inverse != "") {
		return 0
	}
	return known
}

// cell is a filled cell beside a concept.
type cell struct {
	concept rdf.Term
	column  column
	text    string
}

func (d *draft) readSpreadsheet(content []byte, s Source) error {
	var cells []cell
	var concept rdf.Term
	var header []string
	var columns []column
	score := func(header []string) int { return headerScore(header, s) }
	err := table.Read(bytes.NewReader(content), int64(len(content)), score, func(row table.Row) error {
		if row.Err != nil {
			return rowError(row, row.Err)
		}
		if !slices.Equal(header, row.Header) {
			header, columns, concept = row.Header, columnsOf(row.Header, s), rdf.Term{}
		}
		// An empty concept cell continues the one above, as merged cells do.
		if name := row.Cells[slices.Index(columns, conceptColumn)]; fold(clean.Line(name)) != "" {
			concept = rdf.NewLiteral(name, "", "")
			d.concept(concept)
		}
		for i, text := range row.Cells {
			if columns[i] <= conceptColumn || text == "" {
				continue
			} else if concept.Kind == 0 {
				return rowError(row, fmt.Errorf("%.40q has no concept beside it", text))
			}
			cells = append(cells, cell{concept, columns[i], text})
		}
		return nil
	})
	if missing, ok := errors.AsType[*table.NoHeaderError](err); ok {
		heading := "prerequisite"
		if s.Property != "" || s.Inverse != "" {
			heading = s.Property + s.Inverse
		}
		return fmt.Errorf(`%w; a spreadsheet needs a first row with the headings "concept" and %q`, missing, heading)
	} else if err != nil {
		return err
	}
	return d.readCells(cells)
}

func rowError(row table.Row, err error) error {
	if row.Sheet != "" {
		return fmt.Errorf("sheet %q, row %d: %w", row.Sheet, row.Line, err)
	}
	return fmt.Errorf("line %d: %w", row.Line, err)
}

// readCells runs once every concept is known, so that a cell can name one by a
// synonym, and a name with a comma in it is not taken for a list.
func (d *draft) readCells(cells []cell) error {
	known := map[string]rdf.Term{}
	for _, c := range cells {
		if c.column == synonymColumn {
			for _, name := range splitCell(c.text, nil) {
				d.concept(c.concept).addLabel(rdf.NewLiteral(name, "", ""), synonym)
				known[fold(name)] = c.concept
			}
		}
	}
	for id := range d.entries {
		known[id.Value] = id
	}
	for _, c := range cells {
		if c.column == synonymColumn {
			continue
		}
		for _, name := range splitCell(c.text, known) {
			other, ok := known[fold(name)]
			if !ok {
				other = rdf.NewLiteral(name, "", "")
			}
			concept, prerequisite := c.concept, other
			if c.column == dependentColumn {
				concept, prerequisite = prerequisite, concept
			}
			if err := d.link(concept, prerequisite); err != nil {
				return err
			}
		}
	}
	return nil
}

// splitCell returns the names in a cell, without words that stand for none.
func splitCell(text string, known map[string]rdf.Term) (names []string) {
	isKnown := func(name string) bool { return known[fold(clean.Line(name))].Kind != 0 }
	if isKnown(text) {
		return []string{clean.Line(text)}
	}
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(";\n", r) }) {
		if isKnown(part) {
			names = append(names, clean.Line(part))
			continue
		}
		depth := 0
		for _, name := range strings.FieldsFunc(part, func(r rune) bool {
			depth += strings.Count("([", string(r)) - strings.Count(")]", string(r))
			return depth <= 0 && (r == ',' || r == '|')
		}) {
			if name = clean.Line(name); isKnown(name) || !slices.Contains([]string{"", "none", "(none)", "n/a", "#n/a", "na", "null", "nan"}, fold(name)) {
				names = append(names, name)
			}
		}
	}
	return names
}
