package config

import _ "embed" // For Starter.

// Starter is a commented config to begin from.
//
//go:embed starter.yaml
var Starter string
