package postfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/table"
)

var jsonStart = regexp.MustCompile(`^\s*(?:(?://|` + "```" + `).*\s*)*(?:\{|\[\s*(?:[{\[\]"]|//|$|\d+\s*[,\]]\s*[\d{]|null))`)

func isJSON(head string) bool { return jsonStart.MatchString(head) }

func readJSONRecords(in *input, yield func(*record) error) error {
	if err := findTextKey(in); err != nil {
		return err
	}
	text := in.text()
	var r record
	return splitJSON(text, func(o object) error {
		r = record{line: o.line, epoch: table.ExcelEpoch(), done: text.BytesRead(), err: o.err}
		var replies string
		if r.err == nil {
			replies, r.err = readObject(o.text, &r.values)
		}
		if r.values[course] == "" {
			r.values[course] = o.course
		}
		if err := yield(&r); err != nil || replies == "" {
			return err
		}
		return yield(&record{line: o.line, err: fmt.Errorf("the replies nested under %q were not read: give each as a post of its own, with a parent", replies)})
	})
}

// findTextKey refuses a file in which no object has text, with one message instead of one for each.
func findTextKey(in *input) error {
	errFound := errors.New("found")
	var keys []string
	err := splitJSON(in.text(), func(o object) error {
		object, err := post.ParseObject(o.text)
		if err == nil && hasText(object) {
			return errFound
		}
		if keys == nil {
			object.ForEach(func(key, _ gjson.Result) bool {
				keys = append(keys, key.Str)
				return true
			})
		}
		return nil
	})
	if err == nil && keys != nil {
		return table.NoHeader(keys)
	}
	return nil
}

// hasText reports whether an object has a key for a post's text, or needs none. A title is enough only where no
// unknown key could be holding the rest.
func hasText(object gjson.Result) bool {
	var found, titled, identified, unknown bool
	object.ForEach(func(key, value gjson.Result) bool {
		m := matchName(key.Str)
		found = m.rank > 0 && (m.column == body && value.Type != gjson.JSON || m.column == deleted && value.Bool())
		titled, identified = titled || m.column == title, identified || m.rank > 0 && m.column == course
		unknown = unknown || m.rank == 0
		return !found
	})
	return found || titled && identified && !unknown
}

// readObject fills v from an object's keys, and those one level down: {"author": {"id": 7}} is "author_id".
// It returns the key under which the object has replies, if it does.
func readObject(text string, v *values) (replies string, err error) {
	object, err := post.ParseObject(strings.Clone(text))
	if err != nil {
		return "", err
	}
	c := chooser{values: v}
	object.ForEach(func(key, value gjson.Result) bool {
		m := matchName(key.Str)
		switch {
		case value.IsObject() && (m.column != body || m.rank > 2):
			value.ForEach(func(inner, value gjson.Result) bool {
				err = offerJSON(&c, matchNested(m, key.Str, inner.Str), value)
				return err == nil
			})
		case value.IsArray() && among(key.Str, "replies", "comments", "answers", "children", "responses"):
			if holdsPosts(value.Raw) {
				replies = key.Str
			}
		default:
			err = offerJSON(&c, m, value)
		}
		return err == nil
	})
	return replies, err
}

func matchNested(outer match, outerName, name string) match {
	if outer.rank > 0 && outer.column == author {
		outerName = "author"
	}
	return matchName(outerName + name)
}

func offerJSON(c *chooser, m match, value gjson.Result) error {
	if m.rank == 0 || value.Type == gjson.Null {
		return nil
	}
	spelling, err := columns[m.column].field.Spelling(value)
	switch {
	case err == nil:
	case value.IsArray() && (m.column == role || m.column == category):
		var items []string
		for _, item := range value.Array() {
			items = append(items, item.String())
		}
		spelling = strings.Join(items, ", ")
	case m.column == isStaff || m.column >= urgency:
		spelling = value.Raw
	// Under a looser name, a value of the wrong type is something else, such as "post": 3.
	case m.rank > 1 && value.Type == gjson.JSON, m.rank > 2 && m.column == body:
		return nil
	default:
		return err
	}
	c.offer(m, strings.TrimSpace(spelling))
	return nil
}
