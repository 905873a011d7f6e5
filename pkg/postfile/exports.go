package postfile

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/platforms"
	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/table"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const usersFile = "users.json"

func splitExport(text *table.Text, yield func(object) error) error {
	return (&splitter{Text: text, yield: yield, export: true}).split()
}

// exportOf returns the platform whose JSON export text is, or nil. A few objects are tried, since the first may be damaged.
func exportOf(text *table.Text) (found *forum.Export) {
	const objectsTried = 5
	tried, enough := 0, errors.New("enough")
	// A file that cannot be split is reported by whichever reader gets it.
	_ = splitExport(text, func(o object) error {
		for _, export := range platforms.Exports() {
			if value, err := parseExported(&export, o); err == nil && export.Recognises(value) {
				found = &export
				return enough
			}
		}
		if tried++; tried == objectsTried {
			return enough
		}
		return nil
	})
	return found
}

func parseExported(export *forum.Export, o object) (gjson.Result, error) {
	if o.err != nil {
		return gjson.Result{}, o.err
	}
	// A post that waits in a batch must not hold on to the whole window.
	value, err := post.ParseObject(strings.Clone(o.text))
	if err == nil {
		return value, nil
	}
	if export.Repair != nil {
		o.text = export.Repair(o.text)
	}
	// A thread nests deeper than one post may.
	if value = forum.ParseJSON(o.text); value.IsObject() {
		return value, nil
	}
	return value, err
}

func exportReader(export *forum.Export) reader {
	return func(in *input, yield func(*record) error) (err error) {
		around := forum.Surroundings{Site: in.site}
		if export.Person != nil {
			if around.People, err = people(in, export, yield); err != nil {
				return err
			}
		}
		return readExport(in, export, around, yield)
	}
}

func readExport(in *input, export *forum.Export, around forum.Surroundings, yield func(*record) error) error {
	text := in.text()
	var r record
	return splitExport(text, func(o object) (stopped error) {
		emit := func(p *v1.Post, skipped error) {
			if r = (record{line: o.line, done: text.BytesRead(), post: p, err: skipped}); stopped == nil {
				stopped = yield(&r)
			}
		}
		if value, err := parseExported(export, o); err != nil {
			emit(nil, err)
		} else {
			export.Posts(value, around, emit)
		}
		return stopped
	})
}

// people reads the users.json beside an export. That has no roles, so whoever wrote one post as staff is staff in all.
func people(in *input, export *forum.Export, yield func(*record) error) (map[string]forum.Person, error) {
	known := map[string]forum.Person{}
	if err := readUsers(in.beside, export, known); err != nil {
		if err := yield(&record{line: 1, err: fmt.Errorf("names are missing, because %s could not be read: %w", usersFile, err)}); err != nil {
			return nil, err
		}
	}
	// Whatever goes wrong here does so again in the reading that follows.
	_ = readExport(in, export, forum.Surroundings{}, func(r *record) error {
		if author := r.post.GetAuthor(); author.GetRole() == post.Staff && author.Id != "" {
			known[strings.Clone(author.Id)] = forum.Person{Name: known[author.Id].Name, Staff: true}
		}
		return nil
	})
	return known, nil
}

func readUsers(beside fs.FS, export *forum.Export, known map[string]forum.Person) error {
	if beside == nil {
		return nil
	}
	file, err := beside.Open(usersFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	return splitExport(table.NewText(file), func(o object) error {
		user, err := parseExported(export, o)
		if id, person := export.Person(user); id != "" {
			known[id] = person
		}
		return err
	})
}
