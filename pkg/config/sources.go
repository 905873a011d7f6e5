package config

// Sources is the forums that ingest reads, by name.
type Sources map[string]struct{}
