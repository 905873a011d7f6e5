package postfile

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/handraise/handraise/pkg/table"
)

// input is a file that can be read more than once, as finding its header and its date order needs.
type input struct {
	*os.File
	name string
	size int64
	// site and beside are for a platform's export: the start of its links, and the files that came with it.
	site   string
	beside fs.FS
}

func openInput(path string) (*input, error) {
	if path == "-" {
		return spool("stdin", os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err == nil && info.Mode().IsRegular() {
		return &input{File: file, name: path, size: info.Size(), beside: os.DirFS(filepath.Dir(path))}, nil
	}
	defer file.Close()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder: name the files in it", path)
	}
	return spool(path, file)
}

// spool copies a pipe to a temporary file. The file is unlinked at once, so no post stays behind after a crash.
func spool(name string, pipe io.Reader) (*input, error) {
	file, err := os.CreateTemp("", "handraise-")
	if err != nil {
		return nil, fmt.Errorf("making room for %s: %w", name, err)
	}
	in := &input{File: file, name: name}
	if err = os.Remove(file.Name()); err == nil {
		in.size, err = io.Copy(file, pipe)
	}
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("copying %s to a temporary file: %w", name, err)
	}
	return in, nil
}

func (in *input) text() *table.Text {
	return table.NewText(io.NewSectionReader(in, 0, in.size))
}
