package ingest_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/services/ingest"
)

func TestSourcesThatWouldCollideAreRefused(t *testing.T) {
	on := func(site, forumCourse string) forum.Settings {
		return forum.Settings{Type: "moodle", URL: "https://" + site + ".example.edu", Token: "t", Course: "stats101", ForumCourse: forumCourse}
	}
	sources, err := ingest.OpenSources(map[string]forum.Settings{
		"a": on("one", "1"), "b-section": on("one", "2"), "c-again": on("one", "1"), "d-elsewhere": on("two", "3"), "e/f": on("one", "4"),
	})
	require.Len(t, sources, 2)
	require.Regexp(t, `"c-again": "a" already reads.*\n.*"d-elsewhere".*same ids.*\n.*"e/f": its name`, err)
}
