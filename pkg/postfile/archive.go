package postfile

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/table"
)

const (
	maxArchiveFiles = 10_000
	// Exports shrink some ten times. An archive may unpack to this allowance and so many times its size.
	unpackedAllowance = 64 << 20
	maxCompression    = 200
)

// archiveOf returns the zip archive that a file is, unless it is a workbook.
func archiveOf(in *input) *zip.Reader {
	if head, _ := in.text().Peek(2); !strings.HasPrefix(head, "PK") {
		return nil
	}
	archive, err := zip.NewReader(in, in.size)
	if err != nil || table.IsWorkbook(archive) {
		return nil
	}
	return archive
}

func memberName(f *zip.File) string { return strings.ReplaceAll(f.Name, `\`, "/") }

// readArchive reads the files of posts in an archive. A fault in one is reported, and the others are still read.
func (b builder) readArchive(in *input, archive *zip.Reader, progress func(int64), yield func(Row) error) error {
	members, err := membersWithPosts(archive, in.size)
	if err != nil {
		return err
	}
	var stopped error
	var faults []error
	var before int64
	for _, f := range members {
		packed := float64(f.CompressedSize64) / float64(max(f.UncompressedSize64, 1))
		err := b.readMember(in, archive, f, func(done int64) { progress(before + int64(packed*float64(done))) }, func(row Row) error {
			if row.Err != nil {
				row.Err = fmt.Errorf("in %.100q: %w", f.Name, row.Err)
			}
			stopped = yield(row)
			return stopped
		})
		if stopped != nil {
			return stopped
		} else if err != nil {
			faults = append(faults, fmt.Errorf("%.100q was not read to its end: %w", f.Name, err))
		}
		before += int64(f.CompressedSize64)
	}
	return errors.Join(faults...)
}

func (b builder) readMember(in *input, archive *zip.Reader, f *zip.File, progress func(int64), yield func(Row) error) error {
	if encrypted := f.Flags&1 != 0; encrypted {
		return errors.New("it has a password: unpack it first")
	}
	packed, err := f.Open()
	if err != nil {
		return err
	}
	defer packed.Close()
	member, err := spool("it", packed)
	if err != nil {
		return err
	}
	defer member.Close()
	member.site = in.site
	member.beside, _ = fs.Sub(archive, path.Dir(memberName(f))) // A folder with an odd name has no neighbours.
	return b.read(member, progress, yield)
}

// membersWithPosts picks a platform's exports by content, and other files by name. Attachments and notes are passed over.
func membersWithPosts(archive *zip.Reader, size int64) (members []*zip.File, err error) {
	room, names := uint64(unpackedAllowance+maxCompression*size), map[string]bool{}
	for _, f := range archive.File {
		if f.UncompressedSize64 > room || len(archive.File) > maxArchiveFiles {
			return nil, fmt.Errorf("the archive has over %d files, or unpacks to over %d times its size: unpack it first", maxArchiveFiles, maxCompression)
		}
		room -= f.UncompressedSize64
		names[memberName(f)] = true
	}
	for _, f := range archive.File {
		folder, name := path.Split(memberName(f))
		switch {
		case name == "", name == usersFile, strings.HasPrefix(name, "."):
		// Piazza's two layouts hold the same posts, and the nested one says more about them.
		case name == "class_content_flat.json" && names[folder+"class_content.json"]:
		case slices.Contains([]string{".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".mongo"}, strings.ToLower(path.Ext(name))), isExport(f):
			members = append(members, f)
		}
	}
	if len(members) == 0 {
		return nil, errors.New("the zip archive holds no forum export and no .csv, .tsv, .xlsx, .json or .jsonl file; if it is a spreadsheet, save it as .xlsx or CSV")
	}
	return members, nil
}

func isExport(f *zip.File) bool {
	packed, err := f.Open()
	if err != nil {
		return false
	}
	defer packed.Close()
	return exportOf(table.NewText(packed)) != nil
}
