package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/report"
)

// probe tests one thing, and says what it found.
type probe struct {
	name string
	run  func(context.Context) (string, error)
}

func (a *app) checkCommand() *cobra.Command {
	var send bool
	cmd := &cobra.Command{
		Use:     "check",
		Short:   "Test the config, the model and every connection",
		Example: "  handraise check --config handraise.yaml",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			failed := 0
			probes := []probe{{"config", a.checkConfig}, {"model", a.checkModel}, {"bus", a.checkBus}, {"store", a.checkStore}}
			for _, p := range slices.Concat(probes, a.sourceProbes(), a.alertProbes(send)) {
				ctx, cancel := context.WithTimeout(cmd.Context(), 30*time.Second)
				found, err := p.run(ctx)
				cancel()
				verdict := "ok"
				if err != nil {
					verdict, found = "FAILED", err.Error()
					failed++
				}
				for line := range strings.Lines(found) {
					fmt.Printf("%-7s %-7s %s\n", verdict, p.name, clean.Line(line))
					verdict, p.name = "", ""
				}
			}
			if failed > 0 {
				return errors.New(report.Count(failed, "check") + " failed")
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&send, "send", false, "send a test message to every channel")
	addSettings(cmd, "model", "topic-model", "device")
	return addDeployment(cmd)
}

func (a *app) checkConfig(ctx context.Context) (string, error) {
	_, unknownRole := a.roles()
	choices, err := a.courseChoices(ctx, true)
	return "settings for " + report.Count(len(choices), "course"), errors.Join(unknownRole, err)
}

func (a *app) checkModel(ctx context.Context) (string, error) {
	model, err := a.openModel()
	if err != nil {
		return "", err
	}
	defer model.Close()
	_, err = model.Score(ctx, []string{"Does the model run?"})
	return model.Name() + " on " + a.config.Device, err
}

func (a *app) checkBus(ctx context.Context) (found string, err error) {
	if found = "Kafka at " + strings.Join(a.config.Kafka.Brokers, ","); !a.onKafka() {
		if found = "embedded, in " + a.config.Data; !a.embeddedExists() {
			return found + ", which serve will create", nil
		}
	}
	err = a.using(ctx, needs{bus: true}, func(d *deployment) error {
		backlog, err := bus.Backlog(ctx, d.out.Bus)
		found += "; " + report.Count(int(backlog), "message") + " waiting"
		return err
	})
	return found, err
}

func (a *app) checkStore(ctx context.Context) (found string, err error) {
	if found = "Redis"; !a.onRedis() {
		if found = "embedded, in " + a.config.Data; !a.embeddedExists() {
			return found + ", which serve will create", nil
		}
	}
	err = a.using(ctx, needs{store: true}, func(d *deployment) error {
		names, err := d.courses.Names(ctx)
		found += "; " + report.Count(len(names), "course")
		return err
	})
	return found, err
}
