package config

import "github.com/handraise/handraise/pkg/forum"

// Sources is the forums that ingest reads, by name.
type Sources map[string]forum.Settings
