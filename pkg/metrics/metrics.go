// Package metrics is what Handraise exposes to Prometheus. No label names a course or a person.
package metrics

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/handraise/handraise/pkg/bus"
)

// Metrics is the instruments of one process.
type Metrics struct {
	Registry *prometheus.Registry

	Ingested    *prometheus.CounterVec
	Messages    *prometheus.CounterVec
	DeadLetters *prometheus.CounterVec
	Retries     *prometheus.CounterVec
	Delay       *prometheus.HistogramVec
}

// New makes the instruments.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	with := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Namespace: "handraise", Name: name, Help: help}, labels)
	}
	return &Metrics{
		Registry:    registry,
		Ingested:    counter("ingested_posts_total", "Posts received over HTTP, accepted or refused.", "result"),
		Messages:    counter("messages_total", "Messages that a role has finished with.", "role", "topic"),
		DeadLetters: counter("dead_letters_total", "Messages that a role sent to posts.dead.", "role"),
		Retries:     counter("retries_total", "Failed attempts that a role made again.", "role"),
		Delay: with.NewHistogramVec(prometheus.HistogramOpts{
			Namespace: "handraise", Name: "delay_seconds",
			Help:    "Time from a live post's publication until a role has finished with it.",
			Buckets: []float64{.01, .025, .05, .1, .25, .5, 1, 2.5, 5, 15, 60, 300},
		}, []string{"role"}),
	}
}

// Handler serves the instruments, with the Go runtime's and the process's own. Call it once.
func (m *Metrics) Handler() http.Handler {
	m.Registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return promhttp.HandlerFor(m.Registry, promhttp.HandlerOpts{})
}

// WatchLag reports the lag of every worked topic, as it is at each scrape.
func (m *Metrics) WatchLag(b bus.Bus) {
	m.Registry.MustRegister(lag{b, prometheus.NewDesc("handraise_lag_messages", "Messages that wait for a role.", []string{"topic"}, nil)})
}

type lag struct {
	bus  bus.Bus
	desc *prometheus.Desc
}

func (l lag) Describe(out chan<- *prometheus.Desc) { out <- l.desc }

// Collect leaves out a lag that it cannot learn, since the other metrics matter most in an outage.
func (l lag) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	for _, topic := range bus.Topics() {
		if !topic.Worked {
			continue
		}
		if n, err := l.bus.Lag(ctx, topic.Name); err == nil {
			out <- prometheus.MustNewConstMetric(l.desc, prometheus.GaugeValue, float64(n), topic.Name)
		}
	}
}
