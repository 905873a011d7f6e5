package access

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/handraise/handraise/pkg/httpapi"
	"github.com/handraise/handraise/pkg/store"
)

// expiringIndex lists, by time, the records that Sweep deletes.
const expiringIndex = "expiring"

// refusal is a mistake in what was asked, worded for whoever asked.
func refusal(format string, args ...any) error {
	return httpapi.Errorf(http.StatusBadRequest, format, args...)
}

// expiry is part of every record that lasts for a time only.
type expiry struct {
	Expires time.Time `json:"expires"`
}

func (e expiry) over(now time.Time) bool { return !now.Before(e.Expires) }

func (e expiry) schedule(tx *store.Tx, key string) {
	tx.Index(expiringIndex, stamp(e.Expires)+key, true)
}

const stampSize = 16

func stamp(t time.Time) string { return fmt.Sprintf("%0*x", stampSize, t.UnixMicro()) }

// Sweep deletes the sessions, links and counts of attempts that have expired, and the audit log's oldest entries.
func (a Accounts) Sweep(ctx context.Context) error {
	now := a.Now()
	for members, err := range store.Pages(ctx, a.Store, store.Global, expiringIndex, store.Range{To: stamp(now), Limit: 500}) {
		if err != nil {
			return err
		}
		err := a.update(ctx, func(tx *store.Tx) error {
			for _, member := range members {
				tx.Index(expiringIndex, member, false)
				if e := store.GetJSON[expiry](tx, member[stampSize:]); e != nil && e.over(now) {
					tx.Put(member[stampSize:], nil)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return a.sweepAudit(ctx, now.Add(-AuditRetention))
}
