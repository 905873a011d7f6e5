package post

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Decode reads one JSON object as crawlers really write it: with unknown fields, nulls, numbers for ids, camelCase
// names, "text" for "body", a string for the author, and Unix times. It does not call Check.
func Decode(data []byte) (*v1.Post, error) {
	object, err := ParseObject(string(data))
	if err != nil {
		return nil, err
	}
	p := &v1.Post{}
	var text, author gjson.Result
	object.ForEach(func(key, value gjson.Result) bool {
		switch field := fieldNamed(key.Str); {
		case field != "":
			err = setJSON(p, field, value)
		case key.Str == "text":
			text = value
		case key.Str == "author":
			author = value
		}
		return err == nil
	})
	if err == nil && p.Body == "" {
		err = setJSON(p, Body, text)
	}
	if err == nil {
		err = setAuthor(p, author)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func fieldNamed(key string) Field {
	switch field := Field(key); field {
	case Course, ID, Thread, Parent, Category, Title, Body, Format, URL, CreatedAt, UpdatedAt,
		Anonymous, Private, Resolved, Deleted, Backfill, Accepted:
		return field
	case "createdAt":
		return CreatedAt
	case "updatedAt":
		return UpdatedAt
	case "role":
		return Role
	case "author_id", "authorId":
		return AuthorID
	case "author_name", "authorName":
		return AuthorName
	// Ignoring these two as unknown would publish what was meant to be hidden.
	case "is_private", "isPrivate":
		return Private
	case "is_anonymous", "isAnonymous":
		return Anonymous
	}
	return ""
}

func setAuthor(p *v1.Post, author gjson.Result) (err error) {
	if author.IsObject() {
		author.ForEach(func(key, value gjson.Result) bool {
			switch key.Str {
			case "id":
				err = setJSON(p, AuthorID, value)
			case "name":
				err = setJSON(p, AuthorName, value)
			case "role":
				err = setJSON(p, Role, value)
			}
			return err == nil
		})
		return err
	}
	who, err := Field("author").Spelling(author)
	SetAuthor(p, who)
	return err
}

// SetAuthor takes a lone value for the author as the id and the name, where the post has none yet.
func SetAuthor(p *v1.Post, who string) {
	if who == "" {
		return
	}
	author := authorOf(p)
	if author.Id == "" {
		// A name may hold a tab or a line break, which an id may not.
		author.Id = strings.Join(strings.FieldsFunc(who, func(r rune) bool { return unicode.IsSpace(r) || isControl(r) }), " ")
	}
	if author.Name == "" {
		author.Name = who
	}
}

func setJSON(p *v1.Post, field Field, value gjson.Result) error {
	spelling, err := field.Spelling(value)
	if err != nil {
		return err
	}
	return field.Set(p, spelling)
}

// Spelling returns a JSON value as the text that Set takes, or an error if its type cannot be right for the field.
func (f Field) Spelling(value gjson.Result) (string, error) {
	switch value.Type {
	case gjson.Null:
		return "", nil
	case gjson.String:
		return value.Str, nil
	}
	got, want := "an array", "a string"
	isFlag := f.flag(&v1.Post{}) != nil
	if isFlag {
		want = "true or false"
	}
	switch {
	case value.IsObject():
		got = "an object"
	case value.IsBool() && isFlag:
		return value.Raw, nil
	case value.IsBool():
		got = value.Raw
	case value.Type != gjson.Number:
	case f == Body || f == Format || f == URL || f == Role:
		got = "a number"
	case !f.isID():
		return value.Raw, nil
	default:
		digits, exact := WholeNumber(value.Raw)
		if !exact {
			return "", fmt.Errorf("%s %s has lost digits: write it as a string", f, Quote(value.Raw))
		}
		return digits, nil
	}
	return "", fmt.Errorf("%s must be %s, not %s", f, want, got)
}

// ParseObject checks that text is one JSON object within the limits.
func ParseObject(text string) (gjson.Result, error) {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	switch {
	case len(text) > MaxJSONBytes:
		return gjson.Result{}, ErrJSONTooLong
	case !strings.HasPrefix(text, "{"):
		return gjson.Result{}, ErrNotObject
	case nestsTooDeeply(text):
		return gjson.Result{}, fmt.Errorf("the JSON nests deeper than the limit of %d levels", MaxDepth)
	case !gjson.Valid(text):
		// Only the offset is taken from encoding/json, whose message quotes the input.
		if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &struct{}{})); ok {
			return gjson.Result{}, fmt.Errorf("the JSON is not valid at byte %d of the post", syntax.Offset)
		}
		return gjson.Result{}, errors.New("the JSON is not valid")
	}
	return gjson.Result{Type: gjson.JSON, Raw: text}, nil
}

// Errors that readers of many posts also find for themselves.
var (
	ErrJSONTooLong = fmt.Errorf("the post is over the limit of %d MiB of JSON", MaxJSONBytes>>20)
	ErrNotObject   = errors.New("a post must be a JSON object")
)

func nestsTooDeeply(text string) bool {
	if strings.Count(text, "{")+strings.Count(text, "[") <= MaxDepth {
		return false
	}
	var n Nesting
	for i := range len(text) {
		if n.Step(text[i]); n.Depth > MaxDepth {
			return true
		}
	}
	return false
}

// Nesting follows JSON a byte at a time, in constant memory.
type Nesting struct {
	// Depth counts the objects and arrays that are open.
	Depth int
	// InString is set from a string's first quote until its last.
	InString bool
	escaped  bool
}

// Step takes the next byte.
func (n *Nesting) Step(b byte) {
	switch {
	case n.InString:
		n.InString, n.escaped = n.escaped || b != '"', !n.escaped && b == '\\'
	case b == '"':
		n.InString = true
	case b == '{', b == '[':
		n.Depth++
	case b == '}', b == ']':
		n.Depth--
	}
}
