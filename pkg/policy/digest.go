package policy

import (
	"time"

	alertsv1 "github.com/handraise/handraise/proto/handraise/alerts/v1"
)

// dormant is how long after a course's last live question or confused post its digests stop.
const dormant = 3 * 24 * time.Hour

// NextDigest is when a course's next digest is due, in Unix milliseconds, or 0 for
// none. Only live posts make a course active, so history never starts digests.
func (p Policy) NextDigest(w *alertsv1.Watch, now time.Time) int64 {
	if p.Digest == nil {
		return 0
	}
	next := p.Digest.Next(now, p.Zone)
	if next.Sub(time.UnixMilli(w.Active)) > dormant {
		return 0
	}
	return next.UnixMilli()
}
