package store

import (
	"context"
	"iter"
)

// Prefix selects the members made of prefix and then UTF-8 text.
func Prefix(prefix string) Range {
	return Range{From: prefix, To: prefix + "\xff"}
}

// Pages walks a range of an index, r.Limit members at a time. The caller may
// change the index between pages.
func Pages(ctx context.Context, s Store, space, index string, r Range) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		for {
			page, err := s.Range(ctx, space, index, r)
			if err != nil {
				yield(nil, err)
				return
			}
			if len(page) == 0 {
				return
			}
			r.From = page[len(page)-1] + "\x00"
			if !yield(page, nil) || len(page) != r.Limit {
				return
			}
		}
	}
}
