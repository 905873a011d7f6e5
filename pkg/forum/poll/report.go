package poll

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/forum"
)

// Metrics is the instruments of a process's sources.
type Metrics struct {
	up, succeeded             *prometheus.GaugeVec
	posts, requests, failures *prometheus.CounterVec
}

// NewMetrics registers the instruments.
func NewMetrics(registry prometheus.Registerer) *Metrics {
	with, labels := promauto.With(registry), []string{"source"}
	gauge := func(name, help string) *prometheus.GaugeVec {
		return with.NewGaugeVec(prometheus.GaugeOpts{Name: "handraise_source_" + name, Help: help}, labels)
	}
	counter := func(name, help string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: "handraise_source_" + name, Help: help}, labels)
	}
	return &Metrics{
		up:        gauge("up", "Whether the last poll worked in full, on the worker that polls the source."),
		succeeded: gauge("last_success_timestamp_seconds", "When a poll last worked in full; 0 for never."),
		posts:     counter("posts_total", "Posts, edits and deletions published from a forum."),
		requests:  counter("requests_total", "Requests sent to a forum."),
		failures:  counter("failures_total", "Polls that failed, wholly or in part."),
	}
}

// Requests returns what counts a source's requests.
func (m *Metrics) Requests(source string) func() { return m.requests.WithLabelValues(source).Inc }

// forget leaves the gauges to the worker that takes a source over.
func (m *Metrics) forget(source string) {
	m.up.DeleteLabelValues(source)
	m.succeeded.DeleteLabelValues(source)
}

// report records how a poll went. A failure is logged when it begins, changes or ends.
func (p *poller) report(ctx context.Context, began, next time.Time, failure error) {
	failure = cmp.Or(failure, p.trouble, p.unread())
	h, up, message := &p.health, 1.0, ""
	if failure == nil {
		h.LastSuccess, p.cursor.Succeeded = began, began
	} else {
		p.Metrics.failures.WithLabelValues(p.Name).Inc()
		if up, message = 0, failure.Error(); !errors.As(failure, new(*forum.Error)) {
			message = "Handraise's own bus or store did not answer: polling goes on when it is back"
		}
	}
	switch {
	case message == h.Error:
	case failure == nil:
		p.Log.Info("source recovered", zap.String("source", p.Name))
	default:
		p.Log.Warn("source failed", zap.String("source", p.Name), zap.Error(failure))
	}
	h.LastAttempt, h.NextAttempt, h.Error, h.Backfilling = began, next, message, !p.cursor.Filled
	p.Metrics.up.WithLabelValues(p.Name).Set(up)
	p.Metrics.succeeded.WithLabelValues(p.Name).Set(float64(max(h.LastSuccess.Unix(), 0)))
	if err := p.saveHealth(ctx); err != nil && ctx.Err() == nil {
		p.Log.Warn("the health of a source was not saved", zap.String("source", p.Name), zap.Error(err))
	}
}

// unread describes the threads that wait for another try, or is nil.
func (p *poller) unread() error {
	if len(p.retries) == 0 {
		return nil
	}
	first := slices.Min(slices.Collect(maps.Keys(p.retries)))
	return fmt.Errorf("%s could not be read, and will be tried again: %w", threads(int64(len(p.retries))), p.retries[first].cause)
}

func (p *poller) saveHealth(ctx context.Context) error {
	if err := p.ledger.save(ctx, cursorKey, p.cursor); err != nil {
		return err
	}
	counters, err := p.Store.Counters(ctx, p.ledger.space, []string{totalsKey, unseenKey})
	if err != nil {
		return err
	}
	notes := slices.Clone(p.advice)
	for _, reason := range slices.Sorted(maps.Keys(counters[1])) {
		notes = append(notes, threads(counters[1][reason])+" not fully monitored: "+reason)
	}
	for _, note := range notes {
		if !slices.Contains(p.health.Notes, note) {
			p.Log.Warn("source cannot see everything", zap.String("source", p.Name), zap.String("note", note))
		}
	}
	p.health.Posts, p.health.Notes = counters[0][postsField], notes
	return p.health.Save(ctx, p.Store)
}

func threads(n int64) string {
	if n == 1 {
		return "1 thread"
	}
	return fmt.Sprintf("%d threads", n)
}
