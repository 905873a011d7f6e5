package sqlitestore_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/store"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
	"github.com/handraise/handraise/pkg/store/storetest"
)

func open(t *testing.T, dir string) *sqlitestore.Store {
	s, err := sqlitestore.Open(t.Context(), dir, false)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, s.Close()) })
	return s
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store { return open(t, t.TempDir()) })
}

func TestOnlyTheOwnerMayReadTheFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "odd ?#% name")
	open(t, dir)
	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		info, err := file.Info()
		require.NoError(t, err)
		require.Zero(t, info.Mode().Perm()&0o077, file.Name())
	}
}

func TestAFileFromALaterReleaseIsRefused(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, open(t, dir).Write(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.Exec("PRAGMA user_version = 99")
		return err
	}))
	_, err := sqlitestore.Open(t.Context(), dir, false)
	require.ErrorContains(t, err, "upgrade Handraise")
}
