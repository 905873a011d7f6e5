package postfile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/table"
)

// object is the text of one JSON value that should be a post.
type object struct {
	line   int
	text   string
	course string // named by the object that wraps the array
	err    error
}

// splitter cuts JSON into posts without parsing them. A decoder would stop for good at the first bad one, and would
// hold one of any size in memory.
type splitter struct {
	*table.Text
	yield  func(object) error
	course string
	// export is set for a platform's export, where no object is a wrapper and an array may hold one more.
	export, nested bool
}

// splitJSON yields the posts in any sequence of objects, arrays of objects, and objects that wrap such arrays.
func splitJSON(text *table.Text, yield func(object) error) error {
	return (&splitter{Text: text, yield: yield}).split()
}

func (s *splitter) split() error {
	var err error
	values := 0
	for ; err == nil && s.skipFiller() != endOfText; values++ {
		err = s.topValue(values == 0)
	}
	if values == 0 {
		err = table.ErrEmpty
	}
	return cmp.Or(s.Err(), err)
}

const endOfText = -1

// skipFiller moves past space, commas, comment lines and code fences, and returns the byte after them.
func (s *splitter) skipFiller() int {
	for {
		text, all := s.Peek(len("```"))
		switch rest := strings.TrimLeft(text, " \t\n,"); {
		case len(rest) < len(text):
			s.Skip(len(text) - len(rest))
		case strings.HasPrefix(text, "\ufeff"):
			s.Skip(len("\ufeff"))
		case strings.HasPrefix(text, "//"), strings.HasPrefix(text, "```"):
			s.SkipLine()
		case text == "" && all:
			return endOfText
		default:
			return int(text[0])
		}
	}
}

func (s *splitter) topValue(first bool) error {
	switch s.skipFiller() {
	case '[':
		return s.array()
	case '{':
		if s.export {
			return s.post(true)
		}
		// The first object may be a wrapper of any size, so there the whole window is looked at.
		text, complete := s.peekValue(true)
		if !complete && first {
			text, _ = s.Peek(post.MaxJSONBytes)
		}
		if isWrapper(text, 0) {
			defer func() { s.course = "" }()
			return s.wrapper(text, 0)
		}
		return s.post(true)
	}
	line := s.Line()
	s.SkipLine()
	return s.emit(object{line: line, err: post.ErrNotObject})
}

// emit holds back what an error in reading has cut short.
func (s *splitter) emit(o object) error {
	if o.err != nil && s.Err() != nil {
		return s.Err()
	}
	return s.yield(o)
}

func (s *splitter) array() error {
	line := s.Line()
	s.Skip(1)
	for {
		switch s.skipFiller() {
		case ']':
			s.Skip(1)
			return nil
		case endOfText:
			return fmt.Errorf("the JSON array that starts on line %d never ends: the file is cut short", line)
		case '[':
			if s.export && !s.nested {
				s.nested = true
				err := s.array()
				if s.nested = false; err != nil {
					return err
				}
				continue
			}
		}
		if err := s.post(false); err != nil {
			return err
		}
	}
}

func (s *splitter) post(top bool) error {
	o := object{line: s.Line(), course: s.course}
	text, complete := s.peekValue(top)
	switch {
	case complete:
		o.text = text
		s.Skip(len(text))
	case len(text) > post.MaxJSONBytes:
		o.err = post.ErrJSONTooLong
		s.skipValue(top)
	default:
		o.err = errors.New("the JSON is not valid: a quote or a bracket is never closed")
		if lines := strings.Count(strings.TrimSpace(text), "\n"); lines > 0 {
			o.err = fmt.Errorf("%w, so lines %d to %d were not read", o.err, o.line, o.line+lines)
		}
		s.Skip(len(text))
	}
	return s.emit(o)
}

// valueEnd finds where a value ends, in text that may come in pieces.
type valueEnd struct {
	post.Nesting
	// At the top level, a "{" that starts a line begins the next post, so a line that is cut short costs one post.
	top      bool
	previous byte
	started  bool
}

// find returns how much of the next piece belongs to the value, or -1 for all of it and more.
func (e *valueEnd) find(piece string) (n int, complete bool) {
	for i := range len(piece) {
		b := piece[i]
		if e.started && !e.InString && e.Depth <= 0 && strings.IndexByte(",:]}\n", b) >= 0 {
			return i, true
		}
		if e.top && b == '{' && e.previous == '\n' {
			return i, false
		}
		e.Step(b)
		if e.previous, e.started = b, true; e.Depth <= 0 && !e.InString && (b == '}' || b == ']') {
			return i + 1, true
		}
	}
	return -1, false
}

// peekValue returns the next value or, if that is broken or over the limit, as much as belongs to it.
func (s *splitter) peekValue(top bool) (text string, complete bool) {
	end := valueEnd{top: top}
	for seen := 0; ; seen = len(text) {
		var all bool
		text, all = s.Peek(min(2*seen, post.MaxJSONBytes) + 1)
		if n, complete := end.find(text[seen:]); n >= 0 {
			return text[:seen+n], complete
		}
		if all || len(text) > post.MaxJSONBytes {
			return text, false
		}
	}
}

// skipValue moves past a value of any size in bounded memory.
func (s *splitter) skipValue(top bool) {
	for end := (valueEnd{top: top}); ; {
		text, all := s.Peek(1)
		if n, _ := end.find(text); n >= 0 {
			s.Skip(n)
			return
		}
		if s.Skip(len(text)); all {
			return
		}
	}
}

// maxWrapping allows {"data": {"forum": {"posts": [...]}}}.
const maxWrapping = 3

// isWrapper tells an object around an array of posts from a post. The text may stop partway.
func isWrapper(text string, depth int) bool {
	if depth == maxWrapping || !strings.Contains(text, "[") {
		return false
	}
	var hasText, hasPosts, named bool
	gjson.Parse(text).ForEach(func(key, value gjson.Result) bool {
		switch m := matchName(key.Str); {
		case value.IsArray():
			usualName := among(key.Str, "posts", "data", "items", "results", "rows", "records")
			holds := holdsPosts(value.Raw)
			hasPosts = hasPosts || holds || key.Str == "posts"
			named = named || usualName && holds
		case value.IsObject():
			hasPosts = hasPosts || isWrapper(value.Raw, depth+1)
		case m.rank > 0 && (m.column == body && key.Str != "message" || m.column == deleted):
			named, hasText = false, true
			return false
		case m.rank > 0 && m.column == body:
			// Replies of an API have a "message" that is no post.
			hasText = true
		}
		return true
	})
	return named || hasPosts && !hasText
}

// holdsPosts reports whether one of the first few elements of an array is an object with text. It may stop partway.
func holdsPosts(array string) bool {
	const elementsTried = 20
	tried, found := 0, false
	gjson.Parse(array).ForEach(func(_, element gjson.Result) bool {
		tried++
		found = element.IsObject() && hasText(element)
		return !found && tried < elementsTried
	})
	return found
}

// wrapper streams the arrays of posts in the object whose start is text, and skips its other members.
func (s *splitter) wrapper(text string, depth int) error {
	line := s.Line()
	if course := gjson.Get(text, "course"); course.Type == gjson.String {
		s.course = strings.Clone(course.Str)
	}
	s.Skip(1)
	for key := ""; ; {
		var err error
		switch next := s.skipFiller(); next {
		case '}':
			s.Skip(1)
			return nil
		case endOfText:
			return fmt.Errorf("the JSON object that starts on line %d never ends: the file is cut short", line)
		case ':':
			s.Skip(1)
		default:
			switch text, _ := s.peekValue(false); {
			case next == '[' && (key == `"posts"` || holdsPosts(text)):
				err = s.array()
			case next == '{' && isWrapper(text, depth+1):
				err = s.wrapper(text, depth+1)
			default:
				key = strings.TrimSpace(text)
				s.skipValue(false)
			}
		}
		if err != nil {
			return err
		}
	}
}
