package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestANewCourseLearnsFromOtherCoursesInTheFilesOrder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "labels.csv")
	require.NoError(t, os.WriteFile(path, []byte("course,text,urgency\na,one,1\nb,two,7\nc,three,1\na,four,7\n"), 0o600))
	run := &adapting{}
	run.input.options.Course = "next-term"
	lessons, err := run.lessons(t.Context(), []string{path})
	require.NoError(t, err)
	var texts []string
	for _, lesson := range lessons["next-term"] {
		texts = append(texts, lesson.Text)
	}
	require.Equal(t, strings.Fields("one two three four"), texts)
}
