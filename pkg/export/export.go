// Package export writes labelled posts and report rows as files for analysts.
package export

import (
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/stream"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// The formats.
const (
	JSONL   = "jsonl"
	CSV     = "csv"
	Parquet = "parquet"
)

// Posts writes the posts that each yields, in a format.
func Posts(out io.Writer, format string, each func(visit func(*v1.LabeledPost) error) error) error {
	switch format {
	case JSONL:
		return each(func(p *v1.LabeledPost) error { return Line(out, p) })
	case CSV:
		return Rows(out, "parquet", func(visit func(row) error) error {
			return each(func(p *v1.LabeledPost) error { return visit(rowOf(p)) })
		})
	case Parquet:
		// Small row groups keep memory flat.
		w := parquet.NewGenericWriter[row](out, parquet.Compression(&parquet.Snappy), parquet.MaxRowsPerRowGroup(25_000))
		err := each(func(p *v1.LabeledPost) error {
			_, err := w.Write([]row{rowOf(p)})
			return err
		})
		if err != nil {
			return err
		}
		return w.Close()
	}
	return fmt.Errorf("there is no format %q", format)
}

// Line writes one message as a line of JSON.
func Line(out io.Writer, m proto.Message) error {
	line, err := stream.JSON(m)
	if err == nil {
		_, err = out.Write(append(line, '\n'))
	}
	return err
}
