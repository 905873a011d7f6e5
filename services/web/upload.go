package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/postfile"
	"github.com/handraise/handraise/pkg/rdf"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/topics"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const (
	// The limits on uploads, in bytes.
	maxExport, maxOntology, maxTopics = 512 << 20, rdf.MaxBytes, 1 << 20
	// uploadTime is how long a file may take to arrive.
	uploadTime = 15 * time.Minute
	// maxDetails is the most refused rows or warnings that an outcome lists.
	maxDetails = 20
)

// uploaded is a file in a folder of its own, which lasts as long as the request.
type uploaded struct {
	path      string
	dateOrder string
}

// explain words a reader's error for the person who sent the file, who knows nothing of the folder.
func (u uploaded) explain(err error) string {
	return strings.ReplaceAll(err.Error(), filepath.Dir(u.path)+string(filepath.Separator), "")
}

func upload(r *request) (any, error) {
	kind, known := map[string]struct {
		limit int64
		use   func(*request, uploaded) (outcome, error)
	}{"posts": {maxExport, usePosts}, "ontology": {maxOntology, useOntology}, "topics": {maxTopics, useTopics}}[r.PathValue("kind")]
	if !known {
		return nil, httpapi.Errorf(http.StatusNotFound, "an upload is posts, ontology or topics")
	}
	select {
	case r.site.uploads <- struct{}{}:
		defer func() { <-r.site.uploads }()
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
	dir, err := os.MkdirTemp("", "handraise-upload-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file, err := r.receive(dir, kind.limit)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, httpapi.Errorf(http.StatusRequestEntityTooLarge, "the file is over the limit of %d MiB", kind.limit>>20)
	} else if _, ours := errors.AsType[*os.PathError](err); ours {
		return nil, err
	} else if err != nil {
		return nil, badRequest("send one file as the field `file` of a multipart form: %v", err)
	}
	o, err := kind.use(r, file)
	if err != nil {
		return nil, err
	}
	return o, r.record(access.ChangedCourse, "uploaded "+r.PathValue("kind")+": "+filepath.Base(file.path))
}

var unsafeInName = regexp.MustCompile(`^\.+|[^\pL\pN._ ()-]+`)

func (r *request) receive(dir string, limit int64) (u uploaded, err error) {
	const formOverhead = 4 << 10
	if r.ContentLength > limit+formOverhead {
		return u, &http.MaxBytesError{Limit: limit}
	}
	_ = http.NewResponseController(r.w).SetReadDeadline(time.Now().Add(uploadTime)) // A connection without deadlines does without.
	r.Body = http.MaxBytesReader(r.w, r.Body, limit+formOverhead)
	parts, err := r.MultipartReader()
	for err == nil {
		part, failure := parts.NextPart()
		switch {
		case errors.Is(failure, io.EOF) && u.path != "":
			return u, nil
		case errors.Is(failure, io.EOF):
			err = errors.New("there was none")
		case failure != nil:
			err = failure
		case part.FormName() == "date_order":
			var order []byte
			order, err = io.ReadAll(io.LimitReader(part, 8))
			u.dateOrder = string(order)
		case part.FormName() != "file" || part.FileName() == "":
		case u.path != "":
			err = errors.New("there were several")
		default:
			// The name only tells the readers the format, and words their errors.
			u.path = filepath.Join(dir, tail(unsafeInName.ReplaceAllString(part.FileName(), "_"), 120))
			err = save(u.path, part)
		}
	}
	return u, err
}

func save(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

func usePosts(r *request, file uploaded) (o outcome, err error) {
	if r.site.Bus == nil {
		return o, httpapi.Errorf(http.StatusNotImplemented, "this server has no bus to send posts to: start it with --kafka, or use `handraise import`")
	} else if !slices.Contains([]string{"", "dmy", "mdy"}, file.dateOrder) {
		return o, badRequest("date_order must be dmy or mdy")
	}
	var (
		accepted, barred = map[string]int{}, map[string]int{}
		refused          int
		outage           error
	)
	publish := func(ctx context.Context, posts []*v1.Post) error {
		// A file may name other courses in a column.
		posts = slices.DeleteFunc(posts, func(p *v1.Post) bool {
			if !r.caller.Roles.Allow(access.Admin, p.Course) {
				barred[p.Course]++
				return true
			}
			accepted[p.Course]++
			return false
		})
		if len(posts) > 0 {
			outage = r.site.Publish(ctx, posts)
		}
		return outage
	}
	damage := r.site.ReadPosts(r.Context(), file.path, postfile.Options{Course: r.course.Name, DateOrder: file.dateOrder}, publish, func(line int, cause error) {
		if refused++; refused <= maxDetails {
			o.Details = append(o.Details, fmt.Sprintf("Line %d: %v", line, cause))
		}
	})
	if err := errors.Join(outage, r.Context().Err()); err != nil {
		return o, err
	} else if damage != nil && len(accepted) == 0 && refused == 0 {
		return o, badRequest("nothing was changed: %s", file.explain(damage))
	}
	if refused > maxDetails {
		o.Details = append(o.Details, "And "+report.Count(refused-maxDetails, "more row")+".")
	}
	if damage != nil {
		o.Details = append(o.Details, "The rest could not be read: "+file.explain(damage))
	}
	if len(barred) > 0 {
		o.Details = append(o.Details, "Left out "+tally(barred)+", where you are not an admin.")
	}
	if o.Message, o.Failed = "No post could be read.", len(o.Details) > 0 || len(accepted) == 0; len(accepted) > 0 {
		o.Message = "Read " + tally(accepted) + ". They are being labelled, and will alert nobody."
	}
	if refused > 0 {
		o.Message += " " + report.Count(refused, "row") + " could not be used."
	}
	return o, nil
}

// tally is, for example, "12 posts for a, 3 posts for b".
func tally(byCourse map[string]int) string {
	var parts []string
	for i, name := range slices.Sorted(maps.Keys(byCourse)) {
		if i == maxDetails {
			return strings.Join(parts, ", ") + " and more"
		}
		parts = append(parts, report.Count(byCourse[name], "post")+" for "+name)
	}
	return strings.Join(parts, ", ")
}

func useOntology(r *request, file uploaded) (outcome, error) {
	// The location is the path of the server's own copy, so it is never taken for an endpoint.
	o, err := ontology.Load(r.Context(), ontology.Source{Location: file.path})
	if err != nil {
		return outcome{}, badRequest("nothing was changed: %s", file.explain(err))
	}
	done := outcome{Message: "Read " + report.Count(len(o.Concepts), "concept") + ". Past posts are being tagged.", Details: o.Warnings[:min(len(o.Warnings), maxDetails)]}
	return done, r.course.Set(r.Context(), course.Choices{Ontology: o})
}

func useTopics(r *request, file uploaded) (outcome, error) {
	list, err := topics.Read(file.path)
	if err != nil {
		return outcome{}, badRequest("nothing was changed: %s", file.explain(err))
	}
	done := outcome{Message: "Read " + report.Count(len(list.Topics), "topic") + ". Past posts are being labelled again."}
	return done, r.course.Set(r.Context(), course.Choices{Topics: list})
}
