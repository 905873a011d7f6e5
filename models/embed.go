// Package models holds the models that are built into the program. The Python beside them trains them.
package models

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed convl default topics
var files embed.FS

// Names lists the built-in models.
func Names() []string { return []string{"default", "convl"} }

// BuiltIn returns the files of the named model, if it is built in.
func BuiltIn(name string) (fs.FS, bool) {
	if !slices.Contains(Names(), name) {
		return nil, false
	}
	folder, err := fs.Sub(files, name)
	return folder, err == nil
}

// Topics returns the files of the encoder that sorts posts into a course's own topics.
func Topics() fs.FS {
	folder, _ := fs.Sub(files, "topics") // fails only for a malformed name
	return folder
}
