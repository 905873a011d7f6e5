package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/config"
)

func TestAFileThatIsEmptiedAndFilledInOneTickCountsAsChanged(t *testing.T) {
	path, tick := filepath.Join(t.TempDir(), "topics.yaml"), time.Now()
	a := &app{config: config.Config{Courses: map[string]config.Course{"c": {Topics: path}}}}
	save := func(content string) map[string]fileState {
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		require.NoError(t, os.Chtimes(path, tick, tick))
		return a.fileStates()
	}
	require.NotEqual(t, save(""), save("- exams"))
}
