package postfile

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// builder turns the records of one file into posts.
type builder struct {
	course      string
	courseGiven bool
	wantLabels  bool
	dates       dates
	sawIDZero   bool
}

func (b *builder) build(r *record) Row {
	row := Row{Line: r.line, Err: r.err}
	if row.Err == nil {
		row.Post, row.Err = b.post(r)
	}
	if row.Err == nil && b.wantLabels {
		row.Labels, row.Err = readLabels(&r.values)
	}
	if row.Err == nil {
		return row
	}
	if r.sheet != "" {
		row.Err = fmt.Errorf("sheet %q: %w", r.sheet, row.Err)
	}
	return Row{Line: r.line, Err: row.Err}
}

func (b *builder) post(r *record) (*v1.Post, error) {
	if p := r.post; p != nil {
		if b.courseGiven || p.Course == "" {
			p.Course = b.course
		}
		if err := post.Check(p); err != nil {
			return nil, fmt.Errorf("post %s: %w", post.Quote(p.Id), err)
		}
		return p, nil
	}
	v := &r.values
	if err := tidy(v); err != nil {
		return nil, err
	}
	p := &v1.Post{Course: b.course}
	for _, c := range [...]column{course, id, thread, parent, authorID, authorName, role, category, title, body, bodyFormat, url,
		anonymous, anonymousToPeers, private, resolved, deleted, backfill, accepted} {
		if err := columns[c].field.Set(p, v[c]); err != nil {
			return nil, err
		}
	}
	if err := completeAuthor(p, v); err != nil {
		return nil, err
	}
	if err := b.setTimes(p, r); err != nil {
		return nil, err
	}
	// Databases write parent 0 for a thread's opener, unless they count posts from 0.
	if b.sawIDZero = b.sawIDZero || p.Id == "0"; p.Parent == "0" && !b.sawIDZero {
		p.Parent = ""
	}
	if p.Parent == "" && strings.EqualFold(v[postType], "Comment") {
		p.Parent = p.Thread
	}
	switch strings.ToLower(v[visibility]) {
	case "private", "staff", "staff only", "instructors", "instructors only", "hidden":
		p.Private = true
	}
	if p.Id != "" {
		return p, post.Check(p)
	}
	p.Id = "(hash)"
	if err := post.Check(p); err != nil {
		return nil, err
	}
	p.Id = contentHash(p)
	return p, nil
}

// tidy undoes what databases, data frames and spreadsheets do to missing values and numeric ids.
func tidy(v *values) error {
	for c := range columnCount {
		if c != body && isMissing(v[c]) && (c != course || v[c] != "NA") {
			v[c] = ""
		}
	}
	for _, c := range [...]column{id, thread, parent, authorID, author} {
		var err error
		if v[c], err = tidyID(columns[c].field, v[c]); err != nil {
			return err
		}
	}
	return nil
}

func tidyID(field post.Field, value string) (string, error) {
	// Without a point or a sign, 12e45 is a hexadecimal id.
	if !strings.ContainsAny(value, ".+") {
		return value, nil
	}
	digits, exact := post.WholeNumber(value)
	if !exact {
		return value, fmt.Errorf("%s %s has lost digits in a spreadsheet: export it again, or format the column as text", field, post.Quote(value))
	}
	return digits, nil
}

func isMissing(value string) bool {
	switch value {
	case "NULL", "null", "None", "NaN", "nan", "NaT", "NA", "N/A", "n/a", "#N/A", "<NA>", `\N`, "0000-00-00 00:00:00":
		return true
	}
	return false
}

func completeAuthor(p *v1.Post, v *values) error {
	name := cmp.Or(v[authorName], strings.TrimSpace(v[firstName]+" "+v[lastName]))
	if err := post.AuthorName.Set(p, name); err != nil {
		return err
	}
	// Two learners may share a name, so a user name or an address is the better id.
	if v[author] == "" && v[authorID] == "" {
		if err := post.AuthorID.Set(p, v[email]); err != nil {
			return err
		}
	}
	post.SetAuthor(p, cmp.Or(v[author], name))
	staff, ok := post.ParseBool(v[isStaff])
	if ok && staff && v[role] == "" {
		return post.Role.Set(p, post.Staff)
	}
	return nil
}

func (b *builder) setTimes(p *v1.Post, r *record) error {
	var stamps [3]*timestamppb.Timestamp
	for i, spelling := range timeSpellings(r) {
		if spelling.value == "" {
			continue
		}
		t, err := b.dates.parse(spelling.value, r.epoch)
		if err != nil {
			return fmt.Errorf("%s %s %w", columns[spelling.column].field, post.Quote(spelling.value), err)
		}
		if t.Unix() > 0 || t.Unix() < 0 && !t.IsZero() {
			stamps[i] = timestamppb.New(t)
		}
	}
	p.CreatedAt, p.UpdatedAt = stamps[0], stamps[1]
	p.Deleted = p.Deleted || stamps[2] != nil
	return nil
}

// contentHash is the id of a row that has none. Spacing, line ends and the composition of accents do not enter it,
// so every spelling of a file gives the same ids.
func contentHash(p *v1.Post) string {
	const idBytes = 12
	var created string
	if p.CreatedAt != nil {
		created = p.CreatedAt.AsTime().Round(time.Second).Format(time.RFC3339)
	}
	content := make([]byte, 0, len(p.Body)+256)
	for _, part := range [...]string{p.Course, p.Thread, p.GetAuthor().GetId(), created, p.Title, p.Body} {
		for word := range strings.FieldsSeq(norm.NFC.String(part)) {
			content = append(append(content, word...), ' ')
		}
		content = append(content, '\n')
	}
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:idBytes])
}
