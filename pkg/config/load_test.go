package config_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/config"
)

func load(t *testing.T, yaml string, variables map[string]string) (config.Config, string, error) {
	dir := t.TempDir()
	path := filepath.Join(dir, "handraise.yaml")
	require.NoError(t, os.WriteFile(path, []byte(yaml), 0o600))
	c, err := config.Load(path, variables)
	return c, dir, err
}

func TestVariablesOverrideTheFileWhichOverridesTheDefaults(t *testing.T) {
	c, _, err := load(t, "kafka: a:1, b:2\nredis: redis://file\nworkers: 3\nlog: {level: debug}",
		map[string]string{"HANDRAISE_REDIS": "redis://variable", "HANDRAISE_WORKERS": "5", "HANDRAISE_KAFKA_SASL_USERNAME": "me"})
	require.NoError(t, err)
	require.Equal(t, []string{"a:1", "b:2"}, c.Kafka.Brokers)
	require.Equal(t, []any{"redis://variable", 5, "me", "debug", 730}, []any{c.Redis.URL, c.Workers, c.Kafka.SASL.Username, c.Log.Level, c.RetentionDays})
}

func TestAVariablesTextIsNeverReadAsYAML(t *testing.T) {
	for _, secret := range []string{"a: {b} #\"c\nworkers: 9", "null", "007", "${OTHER}"} {
		c, _, err := load(t, "redis:\n  password: ${SECRET}", map[string]string{"SECRET": secret})
		require.NoError(t, err)
		require.Equal(t, secret, c.Redis.Password)
		require.Zero(t, c.Workers)
	}
}

func TestRelativePathsStartAtTheFile(t *testing.T) {
	c, dir, err := load(t, `{data: here, courses: {a.b/c: {ontology: own.ttl, topics: t.yaml, staff: [007, u1]}, b: {ontology: statistics},
		c: {ontology: {location: "https://sparql.example/query.rq", language: de}}}}`, nil)
	require.NoError(t, err)
	own := c.Courses["a.b/c"]
	require.Equal(t, []string{filepath.Join(dir, "here"), filepath.Join(dir, "own.ttl"), filepath.Join(dir, "t.yaml")}, []string{c.Data, own.Ontology.Location, own.Topics})
	require.Equal(t, []string{"007", "u1"}, own.Staff)
	require.Equal(t, "statistics", c.Courses["b"].Ontology.Location)
	require.Equal(t, "https://sparql.example/query.rq", c.Courses["c"].Ontology.Location)
}

func TestAFileSavedOnWindowsOrLeftEmptyLoads(t *testing.T) {
	for yaml, workers := range map[string]int{"\ufeffworkers: 2\r\nprefix: a.\r\n": 2, "": 0, "# nothing\n": 0, config.Starter: 0} {
		c, _, err := load(t, yaml, nil)
		require.NoError(t, err)
		require.NoError(t, c.Check())
		require.Equal(t, workers, c.Workers)
	}
}

func TestAMisspeltVariableIsAnErrorAndSomebodyElsesIsNot(t *testing.T) {
	_, err := config.Load("", map[string]string{"HANDRAISE_RETENTON_DAYS": "3"})
	require.ErrorContains(t, err, "did you mean HANDRAISE_RETENTION_DAYS")
	_, err = config.Load("", map[string]string{"HANDRAISE_WEB_PORT": "tcp://127.0.0.1:80", "HANDRAISE_TOKEN": "x", "HANDRAISE_URL": "x", "HANDRAISE_BIN": "x"})
	require.NoError(t, err)
}

func TestWhatWouldBeIgnoredIsAnError(t *testing.T) {
	for yaml, says := range map[string]string{
		"workers: 1\n---\nworkers: 2":         "more than one",
		"workers: 1\nworkers: 2":              "already defined",
		"courses: {c: {ontology: {file: x}}}": `unknown key "file"`,
	} {
		_, _, err := load(t, yaml, nil)
		require.ErrorContains(t, err, says)
	}
}

func TestAMistakeInTheFileIsToldWithItsFix(t *testing.T) {
	for yaml, says := range map[string]string{
		"workers: 1\nretention_days: \"365\"": "line 2: expected a whole number, without quotes",
		"courses: {c: {staff: u1}}":           "line 1: expected a list",
		"log: debug":                          "line 1: expected keys with values",
		"listen: [a]":                         "line 1: expected text",
		"sources: {s: {interval: soon}}":      "line 1: expected a duration",
		"courses: {c: {sessions: [{name: a, start: 11/01/2027}]}}": `"11/01/2027" must be written like 2027-01-11`,
		"log:\n\tlevel: debug": "plain spaces to indent and after each colon: yaml: line 2",
		"prefix: caf\xe9.":     "saved as UTF-8",
	} {
		_, _, err := load(t, yaml, nil)
		require.ErrorContains(t, err, says)
	}
}

func FuzzAFileLoadsOrIsNamedInTheError(f *testing.F) {
	f.Add(config.Starter, "")
	f.Add("data: ${V}\nkafka: a:1, b:2\nredis: {url: &u x}\ncourses: {c: {ontology: *u, sessions: [{name: a, start: 2027-01-11}]}}", "a: b")
	path := filepath.Join(f.TempDir(), "handraise.yaml")
	f.Fuzz(func(t *testing.T, yaml, variable string) {
		require.NoError(t, os.WriteFile(path, []byte(yaml), 0o600))
		if c, err := config.Load(path, map[string]string{"V": variable}); err != nil {
			require.ErrorContains(t, err, path)
		} else {
			require.NotEmpty(t, c.Data)
		}
	})
}
