package bus

import "time"

// The topics, before any prefix.
const (
	Raw           = "posts.raw"
	RawBackfill   = "posts.raw.backfill"
	Clean         = "posts.clean"
	CleanBackfill = "posts.clean.backfill"
	Labeled       = "posts.labeled"
	Dead          = "posts.dead"
	Alerts        = "alerts"
)

// Retention is how long a topic that is not compacted keeps a message.
const Retention = 7 * 24 * time.Hour

// Topic says how a topic is kept.
type Topic struct {
	Name string
	// Compacted topics keep the last message of each key, however old.
	Compacted bool
	// Worked topics are read by a role, through Join.
	Worked bool
}

// Topics lists every topic, the worked ones in the order that a post passes through them.
func Topics() []Topic {
	return []Topic{
		{Name: Raw, Worked: true},
		{Name: RawBackfill, Worked: true},
		{Name: Clean, Worked: true},
		{Name: CleanBackfill, Worked: true},
		{Name: Labeled, Worked: true, Compacted: true},
		{Name: Dead},
		{Name: Alerts},
	}
}
