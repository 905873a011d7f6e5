// Package config is Handraise's settings: one YAML file, overridden by HANDRAISE_* variables and then by flags.
package config

import (
	"errors"
	"strings"

	"github.com/handraise/handraise/pkg/bus/kafkabus"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/store/redisstore"
)

// Config is every setting.
type Config struct {
	// Data is the folder of the embedded bus and store.
	Data string `yaml:"data" env:"DATA"`
	// Listen is the HTTP address of serve.
	Listen string `yaml:"listen" env:"LISTEN"`
	// Roles are the roles that serve runs; none means all.
	Roles []string `yaml:"roles" env:"ROLES"`

	// Model is default, convl, a model folder, or a Hugging Face name.
	Model string `yaml:"model" env:"MODEL"`
	// TopicModel is the folder of a model that sorts posts into a course's own topics, in place of the built-in one.
	TopicModel string `yaml:"topic_model" env:"TOPIC_MODEL"`
	// Device is cpu or cuda.
	Device string `yaml:"device" env:"DEVICE"`
	// Workers is how many cores the classifier uses; 0 means all.
	Workers int `yaml:"workers" env:"WORKERS"`
	// Runtime is the folder of ONNX Runtime, when it is not beside the binary.
	Runtime string `yaml:"runtime" env:"RUNTIME"`

	// Prefix goes before every Kafka topic and Redis key, so that deployments can share servers.
	Prefix string `yaml:"prefix" env:"PREFIX"`
	// Kafka, when it has brokers, replaces the embedded bus.
	Kafka Kafka `yaml:"kafka" envPrefix:"KAFKA_"`
	// Redis, when it has a URL, replaces the embedded store.
	Redis Redis `yaml:"redis" envPrefix:"REDIS_"`

	// RetentionDays is how long after its receipt a post is erased; 0 means never.
	RetentionDays int `yaml:"retention_days" env:"RETENTION_DAYS"`
	// MaxBacklog is how many live posts may wait for the workers before POST /v1/posts refuses more.
	MaxBacklog int64 `yaml:"max_backlog" env:"MAX_BACKLOG"`
	// Log says what is logged, and how.
	Log Log `yaml:"log" envPrefix:"LOG_"`

	// Courses holds the settings of courses, by name. A course needs no entry to be monitored.
	Courses map[string]Course `yaml:"courses"`
	// Sources holds the forums that ingest reads, by name.
	Sources Sources `yaml:"sources"`
	// Web is the settings of the dashboard.
	Web      Web `yaml:"web" envPrefix:"WEB_"`
	Alerting `yaml:",inline"`
}

// Default is the settings with no file.
func Default() Config {
	return Config{
		Data: "handraise-data", Model: "default", Device: "cpu",
		RetentionDays: 730, MaxBacklog: 1_000_000, Log: Log{Level: "info"},
	}
}

// Log is the settings of the log.
type Log struct {
	// Level is debug, info, warn or error.
	Level string `yaml:"level" env:"LEVEL"`
	// Format is text or json. Unset, it is text on a terminal and for every command but serve.
	Format string `yaml:"format" env:"FORMAT"`
}

// Sources is the forums that ingest reads, by name.
type Sources map[string]forum.Settings

// Course is the settings of one course.
type Course struct {
	// Ontology gives the course's concepts and their prerequisites.
	Ontology Ontology `yaml:"ontology"`
	// Topics is the file of the course's own topics, in place of the built-in ones.
	Topics string `yaml:"topics"`
	// Staff lists the author ids of staff whom the forum does not mark as such.
	Staff []string `yaml:"staff"`
	// Sessions name the parts of the course, which then replace weeks in reports.
	Sessions       []course.Session `yaml:"sessions"`
	CourseAlerting `yaml:",inline"`
}

// Kafka is written as HOST:PORT[,HOST:PORT...], or in full.
type Kafka struct{ kafkabus.Config }

// UnmarshalYAML takes either form.
func (k *Kafka) UnmarshalYAML(decode func(any) error) error {
	return shortOrFull(decode, func(brokers string) { k.Brokers = list(brokers) }, &k.Config)
}

// Redis is written as a URL, or in full.
type Redis struct{ redisstore.Config }

// UnmarshalYAML takes either form.
func (r *Redis) UnmarshalYAML(decode func(any) error) error {
	return shortOrFull(decode, func(url string) { r.URL = url }, &r.Config)
}

// Ontology is written as its location, or in full.
type Ontology struct{ ontology.Source }

// UnmarshalYAML takes either form.
func (o *Ontology) UnmarshalYAML(decode func(any) error) error {
	return shortOrFull(decode, func(location string) { o.Location = location }, &o.Source)
}

func shortOrFull(decode func(any) error, short func(string), full any) error {
	var text string
	if decode(&text) != nil {
		return decode(full)
	}
	short(text)
	return nil
}

// list splits what is written with commas.
func list(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
}

// Check finds settings that cannot work.
func (c Config) Check() error {
	var problems []error
	need := func(holds bool, problem string) {
		if !holds {
			problems = append(problems, errors.New(problem))
		}
	}
	need(c.Data != "", "data cannot be empty")
	need(c.Workers >= 0, "workers cannot be negative")
	need(c.RetentionDays >= 0 && c.RetentionDays <= 36500, "retention_days must be from 0 (keep for ever) to 36500")
	need(c.MaxBacklog > 0, "max_backlog must be above 0")
	need(c.Log.Format == "" || c.Log.Format == "text" || c.Log.Format == "json", "log.format must be text or json")
	for name, settings := range c.Courses {
		need(name != "", "a course's name cannot be empty")
		for _, s := range settings.Sessions {
			need(s.Name != "" && !s.Start.IsZero(), "each session of "+name+" needs a name and a start, such as 2027-01-11")
		}
	}
	return errors.Join(append(problems, c.Web.check(), c.checkAlerting())...)
}
