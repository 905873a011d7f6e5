// Package post decodes and checks posts, for every way in: HTTP, the posts.raw topic and files.
// Its errors never quote a post's text, so they are safe to log.
package post

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Limits, in bytes where they are sizes.
const (
	// MaxBytes limits the title and body together.
	MaxBytes = 1 << 20
	// MaxIDBytes limits the course and each id: of the post, its thread, its parent and its author.
	MaxIDBytes = 512
	// MaxNameBytes limits the author's name and the category.
	MaxNameBytes = 1024
	// MaxURLBytes limits the link to the post.
	MaxURLBytes = 8 << 10
	// MaxJSONBytes limits one post as JSON, where a character may take six bytes.
	MaxJSONBytes = 8 << 20
	// MaxDepth limits how deeply JSON nests.
	MaxDepth = 64
)

// Check reports why a post cannot be used, and normalises it in place: ids are trimmed and composed (NFC), an author's
// role becomes "learner" or "staff", and the format becomes its standard name. A second call changes nothing.
func Check(p *v1.Post) error {
	if p == nil {
		return errors.New("the post is empty")
	}
	author := p.GetAuthor()
	if author == nil {
		author = &v1.Author{}
	}
	for _, f := range [...]struct {
		field Field
		value *string
		limit int
	}{
		{Course, &p.Course, MaxIDBytes}, {ID, &p.Id, MaxIDBytes}, {Thread, &p.Thread, MaxIDBytes}, {Parent, &p.Parent, MaxIDBytes},
		{AuthorID, &author.Id, MaxIDBytes}, {AuthorName, &author.Name, MaxNameBytes}, {Category, &p.Category, MaxNameBytes},
		{URL, &p.Url, MaxURLBytes},
	} {
		if err := checkLabel(f.field, f.value, f.limit); err != nil {
			return err
		}
	}
	if p.Parent == p.Id {
		p.Parent = ""
	}
	if err := checkContent(p); err != nil {
		return err
	}
	role, err := standardRole(author.Role)
	if err != nil {
		return err
	}
	format, err := standardFormat(p.Format)
	if err != nil {
		return err
	}
	author.Role, p.Format = role, format
	if err := checkTime(CreatedAt, &p.CreatedAt); err != nil {
		return err
	}
	return checkTime(UpdatedAt, &p.UpdatedAt)
}

func checkLabel(field Field, value *string, limit int) error {
	if *value == "" {
		return nil
	}
	if !utf8.ValidString(*value) {
		return notUTF8(field)
	}
	// Fixed-width exports pad with NULs.
	s := strings.TrimFunc(*value, func(r rune) bool { return r == 0 || unicode.IsSpace(r) })
	if field != URL && len(s) <= limit {
		s = norm.NFC.String(s)
	}
	if len(s) > limit {
		return fmt.Errorf("%s is %d bytes long, over the limit of %d", field, len(s), limit)
	}
	if field.isID() && strings.ContainsFunc(s, isControl) {
		return fmt.Errorf("%s contains a control character", field)
	}
	*value = s
	return nil
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

func checkContent(p *v1.Post) error {
	switch size := len(p.Title) + len(p.Body); {
	case p.Course == "":
		return errors.New("course is missing")
	case p.Id == "":
		return errors.New("id is missing")
	case size > MaxBytes:
		return fmt.Errorf("title and body are %d bytes long, over the limit of %d MiB", size, MaxBytes>>20)
	case !utf8.ValidString(p.Title):
		return notUTF8(Title)
	case !utf8.ValidString(p.Body):
		return notUTF8(Body)
	case !p.Deleted && strings.TrimSpace(p.Body) == "" && strings.TrimSpace(p.Title) == "":
		return errors.New("body is missing: the post has no text")
	}
	return nil
}

func notUTF8(field Field) error { return fmt.Errorf("%s is not valid UTF-8", field) }

// Quote formats a rejected value for an error. Only a short one is shown: a long one is post text in the wrong place.
func Quote(value string) string {
	const longest, mostSpaces = 48, 7
	if len(value) > longest || strings.Count(value, " ") > mostSpaces {
		return fmt.Sprintf("(%d bytes of text)", len(value))
	}
	return fmt.Sprintf("%q", value)
}
