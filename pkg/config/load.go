package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/caarlos0/env/v11"
	"go.yaml.in/yaml/v3"
)

// Load reads a file, if path is not empty, over the defaults, and then the variables over that.
func Load(path string, variables map[string]string) (Config, error) {
	c := Default()
	if path != "" {
		if err := c.read(path, variables); err != nil {
			return c, fmt.Errorf("reading the config %s: %w", path, err)
		}
	}
	if brokers := variables["HANDRAISE_KAFKA"]; brokers != "" {
		c.Kafka.Brokers = list(brokers)
	}
	if url := variables["HANDRAISE_REDIS"]; url != "" {
		c.Redis.URL = url
	}
	if err := env.ParseWithOptions(&c, env.Options{Prefix: "HANDRAISE_", Environment: variables}); err != nil {
		return c, fmt.Errorf("reading the HANDRAISE_* variables: %w", err)
	}
	return c, misspelt(variables)
}

// misspelt finds a variable that is nearly a setting's. Others may be anybody's: Kubernetes sets several for a service named handraise.
func misspelt(variables map[string]string) error {
	settings, err := env.GetFieldParamsWithOptions(new(Config), env.Options{Prefix: "HANDRAISE_"})
	known := []string{"HANDRAISE_CONFIG", "HANDRAISE_KAFKA", "HANDRAISE_REDIS"}
	for _, setting := range settings {
		known = append(known, setting.Key)
	}
	for name := range variables {
		if !strings.HasPrefix(name, "HANDRAISE_") || slices.Contains(known, name) {
			continue
		}
		if i := slices.IndexFunc(known, func(key string) bool { return levenshtein.ComputeDistance(name, key) <= len(key)/20+1 }); i >= 0 {
			return fmt.Errorf("there is no variable %s: did you mean %s?", name, known[i])
		}
	}
	return err
}

var reference = regexp.MustCompile(`\$\{(\w+)\}`)

func (c *Config) read(path string, variables map[string]string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return errors.Unwrap(err)
	}
	// Only a Decoder refuses unknown keys, and only a Node can be edited, so the file is decoded both ways.
	strict := yaml.NewDecoder(bytes.NewReader(text))
	strict.KnownFields(true)
	if err := strict.Decode(new(Config)); errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return explain(err)
	}
	if !errors.Is(strict.Decode(new(any)), io.EOF) {
		return errors.New("it holds more than one YAML document")
	}
	var tree yaml.Node
	if err := yaml.Unmarshal(text, &tree); err != nil {
		return err
	}
	if err := expand(&tree, variables); err != nil {
		return err
	}
	data := c.Data
	c.Data = ""
	if err := tree.Decode(c); err != nil {
		return err
	}
	c.anchor(filepath.Dir(path))
	if c.Data == "" {
		c.Data = data
	}
	return nil
}

// expand replaces ${NAME} in values after parsing, so a variable's text is never read as YAML.
func expand(node *yaml.Node, variables map[string]string) (err error) {
	node.Value = reference.ReplaceAllStringFunc(node.Value, func(match string) string {
		value, set := variables[match[2:len(match)-1]]
		if !set {
			err = fmt.Errorf("line %d: the variable %s is not set", node.Line, match)
		}
		return value
	})
	for _, child := range node.Content {
		err = errors.Join(err, expand(child, variables))
	}
	return err
}

// anchor makes the file's relative paths start at its own folder.
func (c *Config) anchor(dir string) {
	path := func(p *string) {
		if *p != "" && !filepath.IsAbs(*p) {
			*p = filepath.Join(dir, *p)
		}
	}
	// These may also be built-in names or URLs.
	pathIfThere := func(p *string) {
		if _, err := os.Stat(filepath.Join(dir, *p)); err == nil || filepath.Ext(*p) != "" && !strings.Contains(*p, "://") {
			path(p)
		}
	}
	for _, p := range []*string{
		&c.Data, &c.Runtime, &c.TopicModel,
		&c.Kafka.TLS.CAFile, &c.Kafka.TLS.CertFile, &c.Kafka.TLS.KeyFile,
		&c.Redis.TLS.CAFile, &c.Redis.TLS.CertFile, &c.Redis.TLS.KeyFile,
	} {
		path(p)
	}
	pathIfThere(&c.Model)
	for name, settings := range c.Courses {
		pathIfThere(&settings.Ontology.Location)
		path(&settings.Topics)
		c.Courses[name] = settings
	}
}
