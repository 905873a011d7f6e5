package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/channel"
	"github.com/handraise/handraise/pkg/channel/catalog"
	"github.com/handraise/handraise/pkg/channel/topic"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/policy"
	"github.com/handraise/handraise/services/alert"
	"github.com/handraise/handraise/services/web"
)

func (p *process) startAlerts(ctx context.Context) error {
	book, err := p.config.Policies()
	if err != nil {
		return err
	}
	channels, err := catalog.Open(p.config.Channels)
	if err != nil {
		return err
	}
	outlets := map[string]alert.Outlet{policy.Topic: {Channel: topic.Channel{Bus: p.out.Bus, Log: p.log}, Type: "topic", Others: true}}
	for name, c := range channels {
		outlet := alert.Outlet{Channel: c, Type: p.config.Channels[name].Type}
		if outlet.Courses, outlet.Others = book.Audience(name); len(outlet.Courses) == 0 && !outlet.Others {
			p.log.Warn("no course notifies a channel", zap.String("channel", name))
		}
		outlets[name] = outlet
	}
	dashboard := defaultListen
	if p.runs(web.Name) {
		dashboard = p.address.String()
	}
	role := alert.New(alert.Options{
		Env: p.env, Store: p.store, Courses: p.courses, Policy: book.For, Outlets: outlets,
		Links: alert.Links(p.dashboardURL(dashboard)), Now: time.Now,
	})
	p.background(func() { role.Run(ctx) })
	return nil
}

// alertProbes says who uses each channel, and with send tries it.
func (a *app) alertProbes(send bool) (probes []probe) {
	// The config was checked before any command ran.
	book, _ := a.config.Policies()
	channels, _ := catalog.Open(a.config.Channels)
	if len(channels) == 0 {
		return []probe{{"channel", func(context.Context) (string, error) {
			return "none, so nobody is sent anything; alerts show in the log", nil
		}}}
	}
	for _, name := range slices.Sorted(maps.Keys(channels)) {
		probes = append(probes, probe{"channel", func(ctx context.Context) (string, error) {
			settings := a.config.Channels[name]
			found := name + ": " + settings.Type
			if settings.Type == "webhook" && settings.Secret == "" {
				found += " with no secret, so unsigned"
			}
			found += ", for " + audience(book, name)
			if !send {
				return found + "; --send tries it", nil
			}
			if err := channels[name].Send(ctx, alert.Test(alert.Links(a.configuredURL()), time.Now())); err != nil {
				return "", fmt.Errorf("%s: %w", name, err)
			}
			return found + "; it took a test message", nil
		}})
	}
	return probes
}

func audience(book policy.Book, channel string) string {
	courses, others := book.Audience(channel)
	if others {
		courses = append(courses, "courses that name no channel")
	}
	if len(courses) == 0 {
		return "no course"
	}
	return strings.Join(courses, ", ")
}

func (a *app) alertsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "alerts", Short: "Preview what alert settings would send, and see how the channels are doing",
		Example: `  handraise alerts preview --course stats101 --sensitivity "about ten a day"`,
	}
	cmd.AddCommand(a.previewCommand(), a.channelsCommand())
	return addDeployment(group(cmd))
}

func (a *app) channelsCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use: "channels", Short: "List each channel's last success, last error and pending messages", Example: "  handraise alerts channels", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := out.prepare(); err != nil {
				return err
			}
			return a.using(cmd.Context(), needs{store: true}, func(d *deployment) error {
				all, err := channel.ListHealth(cmd.Context(), d.store)
				if err != nil {
					return err
				}
				return writeList(&out, all, []string{"channel", "type", "last success", ">pending", "error"}, func(h channel.Health) []string {
					success := "never"
					if !h.LastSuccess.IsZero() {
						success = h.LastSuccess.Format("2 Jan 15:04 MST")
					}
					return []string{h.Name, h.Type, success, strconv.Itoa(h.Pending), h.Error}
				})
			})
		},
	}
	out.addFlags(cmd, table, export.JSONL)
	return cmd
}
