package export_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/export"
)

func FuzzEveryAuthorIsListedWithoutStrayCharacters(f *testing.F) {
	f.Add("\ufeffid\r\nu1\u00a0\r\n\r\nrene\u0301\r\n")
	f.Add("u1,yes\nu2,no\n")
	path := filepath.Join(f.TempDir(), "authors.csv")
	f.Fuzz(func(t *testing.T, text string) {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		authors, _ := export.ReadAuthors(path)
		require.NotContains(t, authors, "")
		for _, author := range authors {
			require.Contains(t, authors, clean.Line(author))
		}
	})
}
