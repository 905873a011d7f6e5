package post

import (
	"fmt"
	"strings"

	"google.golang.org/protobuf/types/known/timestamppb"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Field names a field of a post, as errors do.
type Field string

// The fields of a post.
const (
	Course     Field = "course"
	ID         Field = "id"
	Thread     Field = "thread"
	Parent     Field = "parent"
	AuthorID   Field = "author.id"
	AuthorName Field = "author.name"
	Role       Field = "author.role"
	Category   Field = "category"
	Title      Field = "title"
	Body       Field = "body"
	Format     Field = "format"
	URL        Field = "url"
	CreatedAt  Field = "created_at"
	UpdatedAt  Field = "updated_at"
	Anonymous  Field = "anonymous"
	Private    Field = "private"
	Resolved   Field = "resolved"
	Deleted    Field = "deleted"
	Backfill   Field = "backfill"
	Accepted   Field = "accepted"
)

func (f Field) isID() bool {
	return f == Course || f == ID || f == Thread || f == Parent || f == AuthorID
}

// Set gives a field the value that is spelled so. An empty spelling changes nothing, and a flag once set stays set,
// so that of two keys for the same thing neither can make a private post public.
func (f Field) Set(p *v1.Post, value string) error {
	if value == "" {
		return nil
	}
	if text := f.text(p); text != nil {
		*text = value
		return nil
	}
	if flag := f.flag(p); flag != nil {
		set, ok := ParseBool(value)
		if !ok {
			return fmt.Errorf("%s must be true or false, not %s", f, Quote(value))
		}
		*flag = *flag || set
		return nil
	}
	t, ok := ParseTime(strings.TrimSpace(value))
	if !ok {
		return fmt.Errorf("%s must be a time such as 2027-01-05T09:30:00Z or Unix seconds, not %s", f, Quote(value))
	}
	if f == CreatedAt {
		p.CreatedAt = timestamppb.New(t)
	} else {
		p.UpdatedAt = timestamppb.New(t)
	}
	return nil
}

func (f Field) text(p *v1.Post) *string {
	switch f {
	case Course:
		return &p.Course
	case ID:
		return &p.Id
	case Thread:
		return &p.Thread
	case Parent:
		return &p.Parent
	case AuthorID:
		return &authorOf(p).Id
	case AuthorName:
		return &authorOf(p).Name
	case Role:
		return &authorOf(p).Role
	case Category:
		return &p.Category
	case Title:
		return &p.Title
	case Body:
		return &p.Body
	case Format:
		return &p.Format
	case URL:
		return &p.Url
	}
	return nil
}

func (f Field) flag(p *v1.Post) *bool {
	switch f {
	case Anonymous:
		return &p.Anonymous
	case Private:
		return &p.Private
	case Resolved:
		return &p.Resolved
	case Deleted:
		return &p.Deleted
	case Backfill:
		return &p.Backfill
	case Accepted:
		return &p.Accepted
	}
	return nil
}

func authorOf(p *v1.Post) *v1.Author {
	if p.Author == nil {
		p.Author = &v1.Author{}
	}
	return p.Author
}
