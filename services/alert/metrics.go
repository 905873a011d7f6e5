package alert

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/store"
)

type instruments struct{ decisions, sent, failures *prometheus.CounterVec }

func newInstruments(o Options) instruments {
	registry := o.Env.Metrics.Registry
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Namespace: "handraise", Name: name, Help: help}, labels)
	}
	gauge := func(name, help string) *prometheus.Desc {
		return prometheus.NewDesc("handraise_channel_"+name, help, []string{"channel"}, nil)
	}
	registry.MustRegister(health{
		store:   o.Store,
		up:      gauge("up", "1 unless the last attempt to send to a channel failed."),
		pending: gauge("pending_messages", "Messages that a channel's failure holds up."),
		success: gauge("last_success_timestamp_seconds", "When a channel last took a message."),
	})
	i := instruments{
		decisions: counter("alert_decisions_total", "Decisions about posts, by their reason.", "reason"),
		sent:      counter("alerts_sent_total", "Messages that a channel took.", "channel", "kind"),
		failures:  counter("channel_failures_total", "Failed attempts to send to a channel.", "channel"),
	}
	for name := range o.Outlets {
		i.failures.WithLabelValues(name) // A rate needs the zero before the first failure.
	}
	return i
}

// health reads the store at each scrape, so that every copy reports the same.
type health struct {
	store                store.Store
	up, pending, success *prometheus.Desc
}

func (h health) Describe(out chan<- *prometheus.Desc) {
	out <- h.up
	out <- h.pending
	out <- h.success
}

func (h health) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	channels, _ := channel.ListHealth(ctx, h.store) // In an outage the other metrics matter more.
	for _, c := range channels {
		up := 1.0
		if c.Error != "" {
			up = 0
		}
		out <- prometheus.MustNewConstMetric(h.up, prometheus.GaugeValue, up, c.Name)
		out <- prometheus.MustNewConstMetric(h.pending, prometheus.GaugeValue, float64(c.Pending), c.Name)
		if !c.LastSuccess.IsZero() {
			out <- prometheus.MustNewConstMetric(h.success, prometheus.GaugeValue, float64(c.LastSuccess.Unix()), c.Name)
		}
	}
}
