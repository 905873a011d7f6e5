// Package examples holds the example files that are built into the binary.
package examples

import _ "embed" // for go:embed

// Statistics is the bundled ontology of introductory and medical statistics,
// as OWL in Turtle.
//
//go:embed statistics.ttl
var Statistics string
