package postfile

import (
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/platforms"
	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/table"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// exportTable reads the rows of a platform's export that is a table, as the objects that its JSON would hold.
type exportTable struct {
	export forum.Export
	keys   []string
}

func exportTableOf(header []string) *exportTable {
	t := &exportTable{}
	for _, name := range header {
		t.keys = append(t.keys, table.Key(name))
	}
	names, _ := t.object(t.keys) // Keys are letters and digits.
	for _, t.export = range platforms.Exports() {
		if t.export.Recognises(names) {
			return t
		}
	}
	return nil
}

func (t *exportTable) object(cells []string) (gjson.Result, error) {
	row := make(map[string]string, len(cells))
	for i, cell := range cells {
		if !utf8.ValidString(cell) {
			return gjson.Result{}, errors.New(`the row is not valid UTF-8: save the file as "CSV UTF-8"`)
		}
		if m := matchName(t.keys[i]); m.rank == 0 || m.column != body && m.column != title {
			var err error
			if cell, err = tidyID(post.Field(t.keys[i]), cell); isMissing(cell) {
				cell = ""
			} else if err != nil {
				return gjson.Result{}, err
			}
		}
		row[t.keys[i]] = cell
	}
	text, err := json.Marshal(row)
	return gjson.ParseBytes(text), err
}

func (t *exportTable) post(cells []string, site string) (p *v1.Post, err error) {
	row, err := t.object(cells)
	if err == nil {
		t.export.Posts(row, forum.Surroundings{Site: site}, func(only *v1.Post, skipped error) { p, err = only, skipped })
	}
	return p, err
}
