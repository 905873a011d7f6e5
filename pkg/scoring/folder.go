package scoring

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/handraise/handraise/models"
)

// folder is a model's files, on disk or built into the program.
type folder struct {
	name  string
	files fs.FS
	dir   string // empty for a built-in model
}

func findFolder(name string) (folder, error) {
	name = cmp.Or(name, "default")
	if files, ok := models.BuiltIn(name); ok {
		return folder{name: name, files: files}, nil
	}
	locate := filepath.Abs
	if isHubName(name) {
		locate = fetch
	}
	dir, err := locate(name)
	if err != nil {
		return folder{}, fmt.Errorf("finding model %s: %w", name, err)
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return folder{}, fmt.Errorf("model %q is neither a folder nor built in (%s)", name, strings.Join(models.Names(), ", "))
	}
	return folder{name: name, files: os.DirFS(dir), dir: dir}, nil
}

// digest tells one set of a model's files from another. The model card is left out, because
// rewording it changes no score.
func (f folder) digest() (string, error) {
	entries, err := fs.ReadDir(f.files, ".")
	if err != nil {
		return "", err
	}
	sum := crc32.NewIEEE()
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() || name[0] == '.' || strings.HasSuffix(name, ".md") {
			continue
		}
		file, err := f.files.Open(entry.Name())
		if err != nil {
			return "", err
		}
		_, err = io.Copy(sum, file)
		file.Close()
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%04x", sum.Sum32()>>16), nil
}

// onDisk calls load with a real folder that holds graph, which hugot needs. A built-in model is
// unpacked into a private temporary folder that lasts only as long as the call.
func (f folder) onDisk(graph string, load func(dir string) error) error {
	if _, err := fs.Stat(f.files, graph); err != nil {
		return fmt.Errorf("it has no %s, the graph for this device", graph)
	}
	if f.dir != "" {
		return load(f.dir)
	}
	dir, err := os.MkdirTemp("", "handraise-model-")
	if err == nil {
		defer os.RemoveAll(dir)
		err = os.CopyFS(dir, f.files)
	}
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return fmt.Errorf("unpacking it (set TMPDIR to a writable folder): %w", err)
	}
	return load(dir)
}
