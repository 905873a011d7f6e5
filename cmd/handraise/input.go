package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/postfile"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/roll"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
	"github.com/handraise/handraise/services/ingest"
)

// input reads files of posts for a command. What it refuses is reported as it
// is found and again, as a count, in the command's error.
type input struct {
	options                  postfile.Options
	posts, badRows, badFiles int
	bar                      *progressbar.ProgressBar
}

func (in *input) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&in.options.Course, "course", "", "the `COURSE` of rows that name none, and of a platform's export (default the file's name)")
	cmd.Flags().StringVar(&in.options.Site, "site", "", "the forum's `URL`, for links from an export that has none")
	cmd.Flags().Var(oneOf(&in.options.DateOrder, "dmy", "mdy"), "date-order", "how to read 01/02/2027 when the file does not show it")
}

// publish hands the files' posts to a function, as history.
func (in *input) publish(ctx context.Context, paths []string, seen *roll.Roll, to func(context.Context, []*v1.Post) error) error {
	return in.eachFile(ctx, paths, func(path string, options postfile.Options) error {
		return ingest.Files{
			Roll: seen,
			Publish: func(ctx context.Context, posts []*v1.Post) error {
				in.posts += len(posts)
				return ours(to(ctx, posts))
			},
			Refuse: func(line int, cause error) { in.refuse(path, line, cause) },
			Doubt:  func(line int, cause error) { in.tell(path, line, cause) },
		}.Read(ctx, path, options)
	})
}

// rows visits the files' usable rows, with the labels that they have.
func (in *input) rows(ctx context.Context, paths []string, visit func(postfile.Row) error) error {
	return in.eachFile(ctx, paths, func(path string, options postfile.Options) error {
		options.Labels = true
		return postfile.Read(path, options, func(row postfile.Row) error {
			if row.Err != nil {
				in.refuse(path, row.Line, row.Err)
				return ctx.Err()
			}
			in.posts++
			return ours(errors.Join(ctx.Err(), visit(row)))
		})
	})
}

// ownError is a failure of the command, which ends it. A fault in one file leaves the others to be read.
type ownError struct{ error }

func ours(err error) error {
	if err == nil {
		return nil
	}
	return ownError{err}
}

func (in *input) eachFile(ctx context.Context, paths []string, read func(string, postfile.Options) error) error {
	for _, path := range paths {
		options := in.options
		if isTerminal(os.Stderr) {
			options.Progress = func(done, total int64) { in.progress(path, done, total) }
		}
		err := read(path, options)
		in.clearBar()
		in.bar = nil
		if own, ok := errors.AsType[ownError](err); ok {
			return own.error
		} else if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			in.badFiles++
			fmt.Fprintln(os.Stderr, clean.Line(err.Error()))
		}
	}
	return nil
}

func (in *input) progress(path string, done, total int64) {
	if in.bar == nil {
		if total <= 0 {
			total = -1 // A pipe gets a spinner.
		}
		in.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowBytes(true),
			progressbar.OptionSetDescription(clean.Line(filepath.Base(path))), progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionClearOnFinish())
	}
	_ = in.bar.Set64(done) // A bar that cannot be drawn is no reason to stop.
}

func (in *input) clearBar() {
	if in.bar != nil {
		_ = in.bar.Clear() // As in progress.
	}
}

func (in *input) refuse(path string, line int, cause error) {
	in.badRows++
	in.tell(path, line, cause)
}

func (in *input) tell(path string, line int, cause error) {
	in.clearBar()
	fmt.Fprintln(os.Stderr, clean.Line(fmt.Sprintf("%s: line %d: %v", path, line, cause)))
}

// refused is the command's error when any input was refused.
func (in *input) refused() error {
	var parts []string
	if in.badFiles > 0 {
		parts = append(parts, report.Count(in.badFiles, "file"))
	}
	if in.badRows > 0 {
		parts = append(parts, report.Count(in.badRows, "row"))
	}
	if len(parts) == 0 {
		return nil
	}
	return fmt.Errorf("%s could not be used; %s read", strings.Join(parts, " and "), report.Count(in.posts, "post"))
}
