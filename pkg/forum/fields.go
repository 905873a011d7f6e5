package forum

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// unwrap opens MongoDB's typed values, such as {"$date": {"$numberLong": "1"}}.
func unwrap(value gjson.Result) gjson.Result {
	for value.IsObject() {
		var inner gjson.Result
		value.ForEach(func(key, v gjson.Result) bool {
			if strings.HasPrefix(key.Str, "$") {
				inner = v
			}
			return false
		})
		if !inner.Exists() {
			break
		}
		value = inner
	}
	return value
}

// ID reads an id that is a string, a number or a typed value. Anything else gives "".
func ID(value gjson.Result) string {
	switch value = unwrap(value); value.Type {
	case gjson.String:
		return strings.TrimSpace(value.Str)
	case gjson.Number:
		digits, _ := post.WholeNumber(value.Raw) // One that lost digits stays as written.
		return digits
	}
	return ""
}

// Prefixed tells apart ids that are counted separately. No id stays none.
func Prefixed(prefix, id string) string {
	if id == "" {
		return ""
	}
	return prefix + id
}

// IsNumber reports whether s is digits alone.
func IsNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// Flag reads true and false, also as numbers and words.
func Flag(value gjson.Result) bool {
	set, _ := post.ParseBool(value.String())
	return set
}

// Time reads RFC 3339 or a Unix time of any unit. It gives nil for none, and for anything else.
func Time(value gjson.Result) *timestamppb.Timestamp {
	t, ok := post.ParseTime(strings.TrimSpace(unwrap(value).String()))
	if !ok || t.Unix() <= 0 {
		return nil
	}
	return timestamppb.New(t)
}

// CheckTimes reports the first of an object's times that is there and cannot be read.
func CheckTimes(object gjson.Result, keys ...string) error {
	for _, key := range keys {
		spelling := strings.TrimSpace(unwrap(object.Get(key)).String())
		if _, ok := post.ParseTime(spelling); !ok && spelling != "" {
			return fmt.Errorf("%s %s is not a time such as 2027-01-05T09:30:00Z or Unix seconds", key, post.Quote(spelling))
		}
	}
	return nil
}

// OutrankExports dates a live post's version at the end of its second. The same
// version in an export, which lacks roles or links, then loses in either order.
func OutrankExports(p *v1.Post) *v1.Post {
	if changed := cmp.Or(p.UpdatedAt, p.CreatedAt); changed != nil {
		p.UpdatedAt = timestamppb.New(changed.AsTime().Truncate(time.Second).Add(time.Second - time.Microsecond))
	}
	return p
}

// Author makes a post's author, or nil for a learner of whom nothing is known.
func Author(id, name string, staff bool) *v1.Author {
	switch {
	case staff:
		return &v1.Author{Id: id, Name: name, Role: post.Staff}
	case id == "" && name == "":
		return nil
	}
	return &v1.Author{Id: id, Name: name, Role: post.Learner}
}

// Mark joins the fields of a listing's row whose change calls for reading its thread.
func Mark(row gjson.Result, keys ...string) string {
	var mark strings.Builder
	for _, key := range keys {
		mark.WriteString(row.Get(key).Raw + "\x00")
	}
	return mark.String()
}

// OrAttachment gives a post that is only a file an image as its HTML, so that staff are shown it as one that cannot be scored.
func OrAttachment(html string, attached bool) string {
	if attached && strings.TrimSpace(html) == "" {
		return "<img>"
	}
	return html
}
