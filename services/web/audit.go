package web

import (
	"github.com/handraise/handraise/pkg/access"
)

type auditAnswer struct {
	Events []access.Event `json:"events"`
	Paging
	RetentionDays int `json:"retention_days"`
}

func audit(r *request) (any, error) {
	limit, err := r.limit(50, apiListSize)
	if err != nil {
		return nil, err
	}
	events, next, err := r.site.Accounts.Audit(r.Context(), r.course.Name, r.query.Get("after"), limit)
	return auditAnswer{events, pagingTo(next), int(access.AuditRetention.Hours() / 24)}, err
}
