package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/caarlos0/env/v11"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/term"

	"github.com/handraise/handraise/pkg/config"
	"github.com/handraise/handraise/pkg/scoring"
)

// version is that of the changelog's first entry.
const version = "0.1.0"

// app is what every command starts with.
type app struct {
	config config.Config
	log    *zap.Logger
}

func rootCommand() *cobra.Command {
	a := &app{}
	root := &cobra.Command{
		Use:           "handraise",
		Short:         "Find the forum posts that need staff now, the concepts that confuse and the learners who are slipping",
		Example:       "  handraise scan forum.csv\n  handraise serve",
		Version:       version,
		SilenceErrors: true, SilenceUsage: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return a.configure(cmd) },
	}
	root.PersistentFlags().String("config", "", "the YAML config `FILE` (or HANDRAISE_CONFIG)")
	root.AddCommand(
		a.scanCommand(), a.serveCommand(), a.importCommand(), a.tailCommand(), a.reportCommand(), a.exportCommand(),
		a.prerequisitesCommand(), a.evalCommand(), a.adaptCommand(), a.cleanCommand(), a.relabelCommand(),
		a.alertsCommand(), a.userCommand(), a.tokenCommand(), a.forgetCommand(), a.deadLettersCommand(), a.checkCommand(),
		a.backupCommand(), a.restoreCommand(), initCommand(),
	)
	showUsageAfterWrongArguments(root)
	return root
}

func showUsageAfterWrongArguments(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		showUsageAfterWrongArguments(cmd)
		if check := cmd.Args; check != nil && !cmd.HasSubCommands() {
			cmd.Args = func(cmd *cobra.Command, args []string) error {
				if err := check(cmd, args); err != nil {
					return fmt.Errorf("%w\nusage: %s", err, cmd.UseLine())
				}
				return nil
			}
		}
	}
}

// group makes a command that only holds others refuse a word that is none of them.
func group(cmd *cobra.Command) *cobra.Command {
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	return cmd
}

// settingFlags declares the flags that override settings, bound to those of c.
func settingFlags(c *config.Config) *pflag.FlagSet {
	flags := pflag.NewFlagSet("settings", pflag.ContinueOnError)
	flags.StringVar(&c.Data, "data", c.Data, "the `DIR` of the embedded bus and store")
	flags.StringSliceVar(&c.Kafka.Brokers, "kafka", c.Kafka.Brokers, "use the Kafka at `HOST:PORT` as the bus")
	flags.StringVar(&c.Redis.URL, "redis", c.Redis.URL, "use the Redis at `URL` as the store")
	flags.StringVar(&c.Prefix, "prefix", c.Prefix, "the `PREFIX` of Kafka topics and Redis keys")
	flags.StringVar(&c.Listen, "listen", c.Listen, "the HTTP `ADDR` (default "+defaultListen+")")
	flags.StringSliceVar(&c.Roles, "roles", c.Roles, "the `ROLES` to run, with commas (default all)")
	flags.StringVar(&c.Model, "model", c.Model, "the `MODEL`: default, convl, a folder, or a Hugging Face name")
	flags.StringVar(&c.TopicModel, "topic-model", c.TopicModel, "sort into a course's own topics with the model in `DIR`")
	flags.StringVar(&c.Device, "device", c.Device, "run the model on this `DEVICE`: cpu or cuda")
	return flags
}

// overrides marks the flags that come from settingFlags, since a command may use one of their names for something else.
const overrides = "overrides"

// addSettings gives a command some of the flags that override settings.
func addSettings(cmd *cobra.Command, names ...string) {
	defaults := config.Default()
	all := settingFlags(&defaults)
	for _, name := range names {
		flag := all.Lookup(name)
		flag.Annotations = map[string][]string{overrides: nil}
		cmd.PersistentFlags().AddFlag(flag)
	}
}

// addDeployment gives a command the flags that name a deployment.
func addDeployment(cmd *cobra.Command) *cobra.Command {
	addSettings(cmd, "data", "kafka", "redis", "prefix")
	return cmd
}

func (a *app) configure(cmd *cobra.Command) error {
	var err error
	path := cmp.Or(cmd.Flag("config").Value.String(), os.Getenv("HANDRAISE_CONFIG"))
	if a.config, err = config.Load(path, env.ToMap(os.Environ())); err != nil {
		return err
	}
	settings := settingFlags(&a.config)
	cmd.Flags().Visit(func(given *pflag.Flag) {
		if _, ok := given.Annotations[overrides]; !ok {
			return
		}
		setting := settings.Lookup(given.Name).Value
		if list, ok := given.Value.(pflag.SliceValue); ok {
			err = cmp.Or(err, setting.(pflag.SliceValue).Replace(list.GetSlice()))
		} else {
			err = cmp.Or(err, setting.Set(given.Value.String()))
		}
	})
	if err = cmp.Or(err, a.config.Check()); err != nil {
		return err
	}
	if a.log, err = newLogger(a.config.Log, cmd.Name() == "serve"); err != nil {
		return err
	}
	a.warnOfUnusedSettings(cmd, path)
	return nil
}

// warnOfUnusedSettings speaks up when a command is about to act on another deployment than its user seems to mean.
func (a *app) warnOfUnusedSettings(cmd *cobra.Command, path string) {
	if cmd.Flag("kafka") == nil {
		return
	}
	if _, err := os.Stat(starterPath); err == nil && path == "" {
		a.log.Warn(starterPath + " is not being read: name it with --config or HANDRAISE_CONFIG")
	}
	if cmd.Flag("data").Changed && a.onKafka() && a.onRedis() {
		a.log.Warn("--data has no effect, since the settings name Kafka and Redis")
	}
}

func newLogger(c config.Log, server bool) (*zap.Logger, error) {
	level, err := zapcore.ParseLevel(c.Level)
	if err != nil {
		return nil, err
	}
	layout := zap.NewProductionEncoderConfig()
	layout.EncodeTime, layout.EncodeDuration = zapcore.RFC3339TimeEncoder, zapcore.StringDurationEncoder
	if !server {
		layout.TimeKey = zapcore.OmitKey
	}
	encoder := zapcore.NewConsoleEncoder(layout)
	if c.Format == "json" || c.Format == "" && server && !isTerminal(os.Stderr) {
		encoder = zapcore.NewJSONEncoder(layout)
	}
	return zap.New(zapcore.NewCore(encoder, zapcore.Lock(os.Stderr), level)), nil
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// openModel comes before any goroutine that may use a relative path.
func (a *app) openModel() (*scoring.Model, error) {
	model, err := scoring.Open(scoring.Options{
		Model: a.config.Model, TopicModel: a.config.TopicModel, Device: a.config.Device, Workers: a.config.Workers, Runtime: a.config.Runtime,
	})
	if err != nil || a.config.TopicModel == "" {
		return model, err
	}
	// Found at first use, a wrong folder would hold up every post behind that one.
	if _, err := model.Encoder(); err != nil {
		return nil, errors.Join(err, model.Close())
	}
	return model, nil
}
