package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
)

// table is the format for a person.
const table = "table"

// choice is a flag that takes one of a few words.
type choice struct {
	value *string
	words []string
}

func oneOf(value *string, words ...string) choice { return choice{value, words} }

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.words, "|") }

func (c choice) Set(word string) error {
	if *c.value = strings.ToLower(word); !slices.Contains(c.words, *c.value) {
		return fmt.Errorf("use one of %s", strings.Join(c.words, ", "))
	}
	return nil
}

// output is where a command's result goes, and in which format.
type output struct {
	format, path string
	formats      []string
}

// addFlags offers some formats, the default first.
func (o *output) addFlags(cmd *cobra.Command, formats ...string) {
	o.formats = formats
	cmd.Flags().Var(oneOf(&o.format, formats...), "format", "the format (default the --output file's extension, or "+formats[0]+")")
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write to `FILE`, not standard output")
}

// prepare settles the format and finds, before any slow work, what would stop the result from being written.
func (o *output) prepare(inputs ...string) error {
	if o.path == "-" {
		o.path = ""
	}
	if o.format == "" {
		switch extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(o.path), ".")); {
		case slices.Contains(o.formats, extension):
			o.format = extension
		case slices.Contains([]string{"csv", "tsv", "xlsx", "xls", "ods", "parquet", "json", "jsonl", "html", "pdf"}, extension):
			return fmt.Errorf("this command does not write .%s files: choose another name, or give --format %s", extension, strings.Join(o.formats, "|"))
		default:
			o.format = o.formats[0]
		}
	}
	if o.path == "" {
		if o.format == export.Parquet && isTerminal(os.Stdout) {
			return errors.New("a terminal cannot show Parquet: give --output FILE")
		}
		return nil
	}
	target, err := os.Stat(o.path)
	if err != nil {
		if _, err := os.Stat(filepath.Dir(o.path)); err != nil {
			return fmt.Errorf("looking for the folder of --output: %w", err)
		}
		return nil
	}
	for _, path := range inputs {
		if source, err := os.Stat(path); err == nil && os.SameFile(source, target) {
			return fmt.Errorf("--output would overwrite the input %s", path)
		}
	}
	return nil
}

// write opens the destination only now, so a command that fails earlier leaves an old result as it was.
func (o *output) write(result func(io.Writer) error) (err error) {
	file := os.Stdout
	if o.path != "" {
		// Results hold learners' words, so they start out private.
		if file, err = os.OpenFile(o.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, file.Close()) }()
	}
	buffered := bufio.NewWriterSize(file, 64<<10)
	if err := result(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// page writes a report for a person.
func (o *output) page(fill func(*report.Page) error) error {
	page := &report.Page{Width: 100}
	if width, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil && o.path == "" {
		page.Width, page.Styled = min(max(width, 40), 110), os.Getenv("NO_COLOR") == ""
	}
	if err := fill(page); err != nil {
		return err
	}
	return o.write(func(w io.Writer) error {
		_, err := page.WriteTo(w)
		return err
	})
}

// writeRows writes as JSON Lines or CSV the rows that each yields.
func writeRows[T any](o *output, each func(visit func(T) error) error) error {
	return o.write(func(w io.Writer) error {
		if o.format == export.CSV {
			return export.Rows(w, "json", each)
		}
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		return each(func(row T) error { return encoder.Encode(row) })
	})
}

// writeList writes items as a table of cells, or in the format that was asked for.
func writeList[T any](o *output, items []T, header []string, cells func(T) []string) error {
	if o.format != table {
		return writeRows(o, func(visit func(T) error) error { return visitAll(items, 0, visit) })
	}
	return o.page(func(page *report.Page) error {
		rows := make([][]string, len(items))
		for i, item := range items {
			rows[i] = cells(item)
		}
		page.Table(header, rows)
		return nil
	})
}

// visitAll visits the first limit of some rows, or with a limit of 0 all.
func visitAll[T any](rows []T, limit int, visit func(T) error) error {
	for i, row := range rows {
		if i == limit && limit > 0 {
			break
		}
		if err := visit(row); err != nil {
			return err
		}
	}
	return nil
}

func brokenPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
