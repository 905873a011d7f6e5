// Package models holds the models that are built into the program. The Python beside them trains them.
package models

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed default
var files embed.FS

// Names lists the built-in models.
func Names() []string { return []string{"default"} }

// BuiltIn returns the files of the named model, if it is built in.
func BuiltIn(name string) (fs.FS, bool) {
	if !slices.Contains(Names(), name) {
		return nil, false
	}
	folder, err := fs.Sub(files, name)
	return folder, err == nil
}
