// Package backup copies a store to a file and back. The file is the same for
// either back end, so it also moves a deployment from one to the other.
package backup

import (
	"compress/gzip"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"

	"github.com/handraise/handraise/pkg/store"
)

// format is the version of the file: gzip around a gob stream of one header and then store.Parts.
const format = 1

type header struct {
	Product string
	Format  int
}

// restoringKey is in the global space from the first write of a restore until its last.
const restoringKey = "restoring"

// Write copies a store, which may be in use.
func Write(ctx context.Context, s store.Store, file io.Writer) error {
	packed, err := gzip.NewWriterLevel(file, gzip.BestSpeed)
	if err != nil {
		return err
	}
	encoder := gob.NewEncoder(packed)
	if err := encoder.Encode(header{"handraise", format}); err != nil {
		return err
	}
	// A dump that fails leaves the gzip stream open, so the file can never pass for whole.
	if err := s.Dump(ctx, func(part store.Part) error { return encoder.Encode(part) }); err != nil {
		return err
	}
	return packed.Close()
}

// Restore fills an empty store from a file, which it first checks from end to end.
func Restore(ctx context.Context, s store.Store, file io.ReadSeeker) error {
	start := map[string]int{}
	err := read(file, func(i int, part store.Part) error {
		if part.Again {
			start[part.Space] = i
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	err = s.Dump(ctx, func(store.Part) error {
		return errors.New("the store is not empty: restore into a new --data folder, or a Redis or --prefix that has not been used")
	})
	if err != nil {
		return err
	}
	if err := s.Commit(ctx, store.Global, &store.Change{Put: map[string][]byte{restoringKey: []byte("yes")}}); err != nil {
		return err
	}
	err = read(file, func(i int, part store.Part) error {
		if i < start[part.Space] || part.Again {
			return nil
		}
		return s.Commit(ctx, part.Space, &part.Change)
	})
	if err != nil {
		return err
	}
	return s.Commit(ctx, store.Global, &store.Change{Put: map[string][]byte{restoringKey: nil}})
}

// CheckWhole refuses a store into which a restore is under way, or was cut short.
func CheckWhole(ctx context.Context, s store.Store) error {
	marks, err := s.Records(ctx, store.Global, []string{restoringKey})
	if err == nil && marks[0] != nil {
		err = errors.New("a restore into this store has not finished; if it was interrupted, restore again into an empty one")
	}
	return err
}

func read(file io.ReadSeeker, visit func(int, store.Part) error) error {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return fmt.Errorf("a backup is read twice, so it must be a file and not a pipe: %w", err)
	}
	var h header
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return errors.New("the file is not a Handraise backup")
	}
	decoder := gob.NewDecoder(unpacked)
	if decoder.Decode(&h) != nil || h.Product != "handraise" {
		return errors.New("the file is not a Handraise backup")
	}
	if h.Format > format {
		return fmt.Errorf("the backup has format %d and this Handraise reads up to %d: upgrade Handraise", h.Format, format)
	}
	for i := 0; ; i++ {
		var part store.Part
		if err := decoder.Decode(&part); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("the backup is damaged or cut short: %w", err)
		}
		if err := visit(i, part); err != nil {
			return err
		}
	}
}
