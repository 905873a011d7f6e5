// Package postfile streams posts from files, recognised by content: CSV, TSV, xlsx, JSON, JSON Lines, the forum
// platforms' own exports, and zip archives of these.
package postfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/table"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Options says what a file itself may leave open.
type Options struct {
	// Course is for rows that name none, and replaces the id in a platform's export. It defaults to the file's base name without its extension.
	Course string
	// Site starts the links of a platform's export that has none.
	Site string
	// DateOrder is "dmy" or "mdy". When it is empty, the file's own dates must settle how to read 01/02/2027.
	DateOrder string
	// Labels asks for Row.Labels. Without it, a bad label never refuses a row.
	Labels bool
	// Progress, if set, is told how many of the file's bytes have been read.
	Progress func(done, total int64)
}

// Row is one post of a file, or the reason why a row cannot be used.
type Row struct {
	// Line is where the row starts, counted from 1.
	Line int
	// Post has passed post.Check. It is nil when Err is set.
	Post   *v1.Post
	Labels Labels
	// Err is about this row alone. It does not repeat the file's name or Line.
	Err error
}

// record is a row or an object of any format, with its values by column.
type record struct {
	line   int
	sheet  string
	values values
	// post takes the place of values in a platform's export.
	post  *v1.Post
	epoch time.Time
	done  int64
	err   error
}

// reader reads one kind of file.
type reader func(in *input, yield func(*record) error) error

func readerOf(in *input) reader {
	const headBytes = 4 << 10
	if export := exportOf(in.text()); export != nil {
		return exportReader(export)
	}
	if head, _ := in.text().Peek(headBytes); isJSON(head) {
		return readJSONRecords
	}
	return readTableRecords
}

// Read calls yield for each row of the file at path, or of standard input for "-". It stops at yield's first error
// and returns that as it is. Any other error is about the whole file, and names it.
func Read(path string, o Options, yield func(Row) error) error {
	order, err := parseDateOrder(o.DateOrder)
	if err != nil {
		return err
	}
	if o.Site = strings.TrimRight(o.Site, "/"); o.Site != "" {
		if _, err := forum.ParseSite(o.Site); err != nil {
			return fmt.Errorf("the site %w", err)
		}
	}
	in, err := openInput(path)
	if err != nil {
		return err
	}
	defer in.Close()
	base := filepath.Base(in.name)
	b := builder{
		course: cmp.Or(o.Course, strings.TrimSuffix(base, filepath.Ext(base)), base), courseGiven: o.Course != "",
		wantLabels: o.Labels, dates: dates{order: order},
	}
	var stopped error
	emit := func(row Row) error {
		stopped = yield(row)
		return stopped
	}
	done := int64(-1)
	progress := func(now int64) {
		if o.Progress != nil && now > done {
			done = now
			o.Progress(done, in.size)
		}
	}
	in.site = o.Site
	if archive := archiveOf(in); archive != nil {
		err = b.readArchive(in, archive, progress, emit)
	} else {
		err = b.read(in, progress, emit)
	}
	if stopped != nil {
		return stopped
	}
	if err != nil {
		return fmt.Errorf("%s: %w", in.name, err)
	}
	progress(in.size)
	return nil
}

// read works on a copy of the builder, since what one file shows of its dates and ids holds for no other.
func (b builder) read(in *input, progress func(int64), yield func(Row) error) error {
	read := readerOf(in)
	b.dates.reread = func(yield func(*record) error) error { return read(in, yield) }
	err := read(in, func(r *record) error {
		row := b.build(r)
		if b.dates.unsettled != nil {
			return b.dates.unsettled
		}
		progress(r.done)
		return yield(row)
	})
	if _, ok := errors.AsType[*table.NoHeaderError](err); ok {
		return fmt.Errorf(`no text column: name the one that holds the posts "text" or "body"; %w`, err)
	}
	return err
}

// ReadJSON reads the body of a request: one post, an array of posts or JSON Lines. Each post must have its own course
// and id. It stops at the first error from yield or r, and returns that as it is.
func ReadJSON(r io.Reader, yield func(Row) error) error {
	return splitJSON(table.NewText(r), func(o object) error {
		row := Row{Line: o.line, Err: o.err}
		if row.Err == nil {
			row.Post, row.Err = post.Decode([]byte(o.text))
		}
		if row.Err == nil {
			row.Err = post.Check(row.Post)
		}
		if row.Err != nil {
			row.Post = nil
		}
		return yield(row)
	})
}
